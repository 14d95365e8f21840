"""The feature `review`."""
