"""Parlour, a family games box for Discord."""
