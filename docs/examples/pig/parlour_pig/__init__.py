"""Pig, as an add-on for Parlour."""

FAMILY = "dice"
