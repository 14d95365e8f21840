"""Parlour, a family games box for Discord."""

from bot.compat import install

install()
