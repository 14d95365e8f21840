"""Dice games, one module each."""
