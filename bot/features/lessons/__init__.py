"""The feature `lessons`."""
