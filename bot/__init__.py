"""Parlour, a family games box for Discord."""

from bot.compat import names
from games.compat.hook import OldNames, keep_old_names

keep_old_names(OldNames(names.MODULES, names.NAMES, names.ARGUMENTS, names.SUCCESSORS))
