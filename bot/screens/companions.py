"""Asking for the name of somebody who will play on a person's phone."""

from collections.abc import Sequence

from bot.matches import lobby
from bot.matches.companions import LONGEST_NAME, MOST_COMPANIONS
from bot.matches.model import Match
from bot.screens.custom_id import CustomId
from bot.screens.message import Message
from bot.screens.modal import Modal, TextField
from bot.screens.words import Words, literal

NAME = "name"


class AddCompanion(CustomId, frozen=True):
    verb = "companion"
    match_id: int


def name_modal(id: CustomId, remembered: Sequence[str], seated: Sequence[str], words: Words) -> Modal:
    """Its field holds the first of the `remembered` names that is not `seated` yet."""
    offered = [name for name in remembered if name not in seated]
    note = words("companion-earlier", names=", ".join(offered)) if offered else words("companion-note")
    field = TextField(NAME, words("companion-name"), LONGEST_NAME, next(iter(offered), ""), note)
    return Modal(id, words("add-companion"), [field])


def seated(match: Match, names: Sequence[str], words: Words) -> Message:
    """What takes the place of the private panel from which a companion was added."""
    has_room = lobby.has_room_at_table(match) and len(names) < MOST_COMPANIONS
    return Message(
        words("companions-seated", names=words.listing(f"**{literal(name)}**" for name in names)),
        (AddCompanion(match.id).button(words("add-companion")),) if has_room else None,
    )
