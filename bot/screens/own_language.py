"""Buttons on a public message for those who read another language than it is in."""

from collections.abc import Iterable

from bot.matches.model import Match, Phase
from bot.matches.outbox import Outbox
from bot.matches.people import Person
from bot.screens.controls import Style
from bot.screens.custom_id import CustomId
from bot.screens.message import Button
from bot.screens.words import Words


class OwnScreen(CustomId, frozen=True):
    """Does what My hand and My board do. The language only keeps the ids of one message apart."""

    verb = "own"
    match_id: int
    language: str


class OpenInvitation(CustomId, frozen=True):
    verb = "invitation"
    match_id: int
    language: str | None = None


def screen_buttons(match: Match, posts: Outbox, place: int, language: str) -> list[Button]:
    """For the table of a place. One that runs by itself cannot be played from anywhere else."""
    if not match.is_open or (match.game.timer and not match.has_hands):
        return []
    here = (each for each in match.people.values() if posts.place_of(each.id) == place)
    key = "my-hand" if match.has_hands else "my-board"
    return [
        OwnScreen(match.id, each).button(Words(each)(key), Style.PRIMARY) for each in _others(here, language)
    ]


def invitation_buttons(match: Match, language: str) -> list[Button]:
    guests = match.lobby.guests if match.phase is Phase.LOBBY else []
    return [
        OpenInvitation(match.id, each).button(Words(each)("my-invitation"), Style.PRIMARY)
        for each in _others(guests, language)
    ]


def _others(people: Iterable[Person], language: str) -> list[str]:
    return sorted({each.language for each in people} - {language})
