"""The feature `side_by_side`."""
