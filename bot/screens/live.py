"""The controls that keep a live table moving."""

from bot.matches import auto_roll
from bot.matches.model import Match
from bot.screens.custom_id import CustomId
from bot.screens.message import Button
from bot.screens.words import Words


class Nudge(CustomId, frozen=True):
    verb = "nudge"
    match_id: int


class AutoRoll(CustomId, frozen=True):
    verb = "auto-roll"
    match_id: int


def auto_roll_buttons(match: Match, words: Words) -> list[Button]:
    return [AutoRoll(match.id).button(words("auto-roll"))] if auto_roll.is_offered(match) else []
