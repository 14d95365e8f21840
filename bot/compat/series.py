"""The released table of scoreboards."""

from bot.screens.series import screens_by_format

SCREENS = screens_by_format()
