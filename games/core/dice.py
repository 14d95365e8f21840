"""Dice, and the turn that most dice games share: throw, keep some, throw the rest."""

from collections import Counter
from itertools import combinations
from typing import TypeAlias

from msgspec import Struct

from games.core.chance import Chance, keyed, throw
from games.core.types import ROLL, Action, Event, Refusal, Seat

Dice: TypeAlias = tuple[int, ...]
"""Faces, lowest first unless stated."""

FACES = range(1, 7)
THROWS = 3

KEEP = "keep:"
"""Followed by the faces to keep. The other dice are thrown in the same action."""
STOP: Action = "stop"


class Turn(Struct, frozen=True, omit_defaults=True):
    kept: Dice = ()
    thrown: Dice = ()
    throws: int = 0

    @property
    def dice(self) -> Dice:
        return joined(self.kept, self.thrown)


class Threw(Event, frozen=True, tag="threw"):
    seat: Seat
    thrown: Dice
    kept: Dice = ()


def joined(some: Dice, others: Dice) -> Dice:
    return tuple(sorted(some + others))


def without(dice: Dice, some: Dice) -> Dice:
    return tuple((Counter(dice) - Counter(some)).elements())


def sets(dice: Dice) -> list[tuple[int, int]]:
    """How many there are of which face: the biggest set first, and among equals the highest."""
    return sorted(((dice.count(face), face) for face in set(dice)), reverse=True)


def shape(dice: Dice) -> tuple[int, ...]:
    """The sizes of the sets: (3, 2) for a full house."""
    return tuple(count for count, _ in sets(dice))


def longest_run(dice: Dice) -> Dice:
    """The most faces in a row, and among equals the highest."""
    runs = (range(low, high + 1) for high in reversed(FACES) for low in range(1, high + 1))
    present = [tuple(run) for run in runs if all(face in dice for face in run)]
    return max(present, key=len, default=())


def subsets(dice: Dice) -> list[Dice]:
    """Every distinct choice among the dice, from all of them down to none."""
    sizes = range(len(dice), -1, -1)
    return list(dict.fromkeys(chosen for size in sizes for chosen in combinations(dice, size)))


def keeping(dice: Dice) -> Action:
    return KEEP + "".join(map(str, sorted(dice)))


def is_keep(action: Action) -> bool:
    return action.startswith(KEEP) and set(action.removeprefix(KEEP)) <= set("123456")


def kept_by(action: Action) -> Dice:
    """The dice that an action keeps, which for a first throw is none."""
    return tuple(map(int, action.removeprefix(KEEP))) if is_keep(action) else ()


def keeps(dice: Dice) -> list[Action]:
    """Every way to throw at least one of the dice again."""
    return [keeping(kept) for kept in subsets(dice)[1:]]


def fresh(chance: Chance, count: int, first: int = 0) -> Dice:
    return tuple(sorted(throw(chance, count, first)))


def throw_rest(turn: Turn, kept: Dice, count: int, chance: Chance) -> Turn:
    """The turn after throwing all of its `count` dice but `kept`. `chance` is keyed by round and seat."""
    return Turn(kept, fresh(keyed(chance, turn.throws), count - len(kept)), turn.throws + 1)


def why_not_throw(turn: Turn, action: Action, limit: int = THROWS) -> Refusal | None:
    """The rule of throw-keep-throw that an illegal action breaks, if any."""
    if not turn.throws:
        return Refusal("dice-throw-first")
    if action != ROLL and not is_keep(action):
        return None
    if turn.throws >= limit:
        return Refusal("dice-no-throws-left")
    if action == ROLL:
        return Refusal("dice-say-what-to-keep")
    if without(kept_by(action), turn.dice):
        return Refusal("dice-not-there", dice=" ".join(map(str, turn.dice)))
    return Refusal("dice-all-kept") if kept_by(action) == turn.dice else None
