"""What a beat of Kems is made of: gestures, swaps and calls, and the actions that stand for them."""

from collections.abc import Sequence
from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct

from games.core.cards import CARD_BY_CODE, Card, code_of, rank_of
from games.core.types import Action, Seat

PLAYERS = 4
HAND = 4

Team: TypeAlias = int
"""0 for the even seats and 1 for the odd ones."""
TEAMS = (0, 1)


class Gesture(StrEnum):
    WINK = "wink"
    TONGUE = "tongue"
    YAWN = "yawn"
    GLASSES = "glasses"
    NOSE = "nose"
    EAR = "ear"
    WAVE = "wave"
    THUMB = "thumb"


class Verb(StrEnum):
    PASS = "pass"
    SWAP = "swap"
    KEMS = "kems"
    DOUBLE = "double"
    CONTRA = "contra"
    SIGNAL = "signal"


class Move(Struct, frozen=True, array_like=True):
    """A gesture, with a pass or a swap. Once revealed, a swap that lost its card gives nothing."""

    gesture: Gesture
    take: Card | None = None
    give: Card | None = None

    @property
    def action(self) -> Action:
        if self.take is None or self.give is None:
            return naming(Verb.PASS, self.gesture)
        return f"{Verb.SWAP}:{code_of(self.take)}:{code_of(self.give)}:{self.gesture}"

    @property
    def was_beaten(self) -> bool:
        return self.take is not None and self.give is None


Beat: TypeAlias = tuple[Move, ...]
"""The four moves as they were revealed, by seat."""


def naming(verb: Verb, gesture: Gesture) -> Action:
    return f"{verb}:{gesture}"


def verb_of(action: Action) -> Verb:
    return Verb(action.partition(":")[0])


def move_of(action: Action) -> Move:
    """The gesture that a legal action names, and its cards if it is a swap."""
    _, *codes, gesture = action.split(":")
    return Move(Gesture(gesture), *(CARD_BY_CODE[code] for code in codes))


def team_of(seat: Seat) -> Team:
    return seat % 2


def seats_of(team: Team) -> tuple[Seat, Seat]:
    return team, team + 2


def partner_of(seat: Seat) -> Seat:
    return (seat + 2) % PLAYERS


def is_four(hand: Sequence[Card]) -> bool:
    return len(hand) == HAND and len(set(map(rank_of, hand))) == 1


def by_rank(cards: Sequence[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: (rank_of(card), card)))


def gestures_of(history: Sequence[Beat], team: Team) -> list[Gesture]:
    return [beat[seat].gesture for beat in history for seat in seats_of(team)]


def seen_in_hand(history: Sequence[Beat], seat: Seat) -> list[Card]:
    """The cards that everyone has watched a seat take and keep."""
    held: list[Card] = []
    for beat in history:
        move = beat[seat]
        if move.take is not None and move.give is not None:
            held = [*(card for card in held if card != move.give), move.take]
    return held
