"""Choosing a lobby's pace, or for a duel its clock."""

from bot.matches.model import Match
from bot.matches.people import Pace
from bot.matches.time_control import COMMON
from bot.screens import ids
from bot.screens.banks import pace_name
from bot.screens.controls import Item
from bot.screens.custom_id import CustomId
from bot.screens.message import Select
from bot.screens.modal import Modal, TextField
from bot.screens.words import Words

TYPED = "typed"
"""The menu's choice that opens the modal, and the name of its field."""
LONGEST_CLOCK = 40


class TypeClock(CustomId, frozen=True):
    verb = "type-clock"
    match_id: int


def pace_menu(match: Match, words: Words) -> Select:
    """One menu for both, since a clock takes the place of a pace."""
    current = str(match.time_control or match.pace)
    labels = {pace.value: words(f"pace-{pace}") for pace in Pace}
    if match.game.duel:
        clocks = [*COMMON, *([current] if match.time_control else [])]
        labels |= {each: words("clock-name", clock=each) for each in clocks} | {TYPED: words("clock-other")}
    items = [Item(label, value, chosen=value == current) for value, label in labels.items()]
    return ids.SetOption(match.id, "pace").select(pace_name(match, words), items)


def clock_modal(match_id: int, words: Words) -> Modal:
    field = TextField(TYPED, words("clock-field"), LONGEST_CLOCK, note=words("clock-note"))
    return Modal(TypeClock(match_id), words("clock-title"), [field])
