"""`/privacy`, and the file that it exports."""

import gzip
from typing import Any

import msgspec

from bot.matches.people import KEPT_AFTER_REMOVAL
from bot.matches.time import DAY
from bot.screens import ids
from bot.screens.confirming import question
from bot.screens.controls import Style
from bot.screens.message import Download, Message
from bot.screens.words import Words

LARGEST_UNPACKED = 2**20


def notice(words: Words) -> Message:
    return Message(
        words("privacy", days=KEPT_AFTER_REMOVAL // DAY),
        (
            ids.Export().button(words("privacy-export"), Style.PRIMARY),
            ids.AskToErase().button(words("privacy-erase"), Style.DANGER),
        ),
    )


def last_question(words: Words) -> Message:
    return question(words, "erase", ids.Erase())


def exported(document: dict[str, Any], words: Words) -> Message:
    content, name = msgspec.json.format(msgspec.json.encode(document), indent=1), "parlour-data.json"
    if len(content) > LARGEST_UNPACKED:
        content, name = gzip.compress(content), f"{name}.gz"
    return Message(words("privacy-exported"), Download(name, content))
