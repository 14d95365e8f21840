"""The feature `tournament`."""
