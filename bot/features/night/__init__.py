"""The feature `night`."""
