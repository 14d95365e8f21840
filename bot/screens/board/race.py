"""The words and the one button that Goose and Snakes share."""

from collections.abc import Sequence
from typing import Any

from bot.screens.controls import Button, Control
from bot.screens.screen import Scene
from bot.screens.words import Words
from games.board.race import START, Leg, Race, Threw
from games.core.types import Action, Event, Seat

NEWS_WORDS = 18
"""Enough for a round of four."""


def label(scene: Scene[Any], action: Action, words: Words) -> str:
    return words("roll")


def controls(scene: Scene[Any], words: Words) -> Sequence[Control]:
    return [Button(words("roll"), action, emoji="🎲") for action in scene.legal]


def _leg(leg: Leg, words: Words) -> str:
    way = words("race-bounced" if leg.bounced else "race-to", to=leg.to)
    return way if leg.by == "throw" else words(f"leg-{leg.by}", way=way)


def narrate(event: Event, words: Words) -> str:
    if not isinstance(event, Threw):
        return words.tell(event)
    dice = "+".join(map(str, event.trip.dice))
    way = ", ".join(_leg(leg, words) for leg in event.trip.legs)
    return words("race-threw", who=words.name(event.seat), dice=dice, way=way)


def sum_up(events: Sequence[Event], words: Words) -> str | None:
    """Each pawn's ups and downs, as `🪜 3→12`."""
    jumps: dict[Seat, list[str]] = {}
    for event in events:
        if not isinstance(event, Threw):
            return None
        square = event.trip.source
        for leg in event.trip.legs:
            if leg.by != "throw":
                jumps.setdefault(event.seat, []).append(f"{words(f'sign-{leg.by}')} {square}→{leg.to}")
            square = leg.to
    return "\n".join(f"{words.name(seat)}: {', '.join(own)}" for seat, own in jumps.items()) or None


def square_of(race: Race, seat: Seat, words: Words) -> str:
    square = race.squares[seat]
    return words("race-at-start") if square == START else words("race-at", square=square)


def standing(race: Race, seat: Seat, words: Words) -> str:
    where = square_of(race, seat, words)
    return words("race-ready", where=where) if seat in race.round.ready else where


def readiness(race: Race, seat: Seat, words: Words) -> str:
    return words("race-is-ready") if seat in race.round.ready else ""


def status(race: Race, goal: int, words: Words) -> list[str]:
    """Who can win with the next throw."""
    lines = [] if any(race.squares) else [words("race-all-at-once")]
    for seat in race.round.due:
        dice, left = len(race.trips[seat].dice), goal - race.squares[seat]
        if dice <= left <= 6 * dice:
            lines.append(words("race-needs", who=words.name(seat), left=left))
    return lines


def describe(standings: Sequence[str], words: Words) -> str:
    pawns = " ".join(f"{words.name(seat)}: {text}." for seat, text in enumerate(standings))
    return f"{pawns} {words('board')}"
