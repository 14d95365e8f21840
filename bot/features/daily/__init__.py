"""The feature `daily`."""
