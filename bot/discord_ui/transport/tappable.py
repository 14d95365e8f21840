"""Commands that a text names, as mentions that can be tapped."""

import re
from collections.abc import Mapping
from copy import copy

from bot.screens.message import MOST_TEXT, Message, length

# Somebody's own text cannot match, since its backticks are escaped.
_COMMAND = re.compile(r"`/([a-z-]+)(?: ([^`\\]+))?`")


def with_tappable_commands(message: Message, ids: Mapping[str, int]) -> Message:
    """`ids` are Discord's, by the commands' names. A message that would grow too long stays as it is."""

    def mention(found: re.Match[str]) -> str:
        name, rest = found.groups()
        return f"</{name}:{ids[name]}>" + (f" `{rest}`" if rest else "") if name in ids else found[0]

    if "`/" not in message.text:
        return message
    changed = copy(message)
    changed.blocks = [
        _COMMAND.sub(mention, each) if isinstance(each, str) else each for each in message.blocks
    ]
    return changed if length(changed.text) <= MOST_TEXT else message
