"""Test equipment: it runs and measures the bot from outside. Only `parlour bench` and the tests import it."""
