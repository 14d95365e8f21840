"""Chance that anyone can check once they have the seed."""

import hashlib
import hmac
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol, TypeVar

__all__ = [
    "SEED_BYTES", "Chance", "SeededChance", "T", "die", "keyed", "seed_from", "seed_hash", "shuffled",
    "throw",
]  # fmt: skip

T = TypeVar("T")

SEED_BYTES = 32


class Chance(Protocol):
    def below(self, bound: int) -> int:
        """The next draw, from 0 to `bound` - 1."""


@dataclass
class SeededChance:
    """HMAC-SHA256 over a counter, which no Python release can change under a stored match."""

    seed: bytes
    draws: int = 0
    equal_luck: bool = False
    """Whether `keyed` gives each occasion draws of its own."""

    def below(self, bound: int) -> int:
        return self.draw(self.draws.to_bytes(8, "big"), bound)

    def draw(self, message: bytes, bound: int) -> int:
        """The draw that the seed gives for `message`."""
        self.draws += 1
        return int.from_bytes(hmac.digest(self.seed, message, "sha256"), "big") % bound


@dataclass
class _Occasion:
    """The draws of one key, which no other draw can shift."""

    source: SeededChance
    key: tuple[str | int, ...]
    draws: int = 0

    def below(self, bound: int) -> int:
        message = ":".join(map(str, (*self.key, self.draws))).encode()
        self.draws += 1
        return self.source.draw(message, bound)


def keyed(chance: Chance, *key: str | int) -> Chance:
    """The chance for one occasion, such as `("deal", 3)`. Without equal luck it is `chance` itself.

    A key must not be used twice in a match, since it would give the same draws again.
    """
    if isinstance(chance, _Occasion):
        return _Occasion(chance.source, (*chance.key, *key))
    return _Occasion(chance, key) if isinstance(chance, SeededChance) and chance.equal_luck else chance


def seed_hash(seed: bytes) -> str:
    """What the table shows at the start, to bind the bot to its seed."""
    return hashlib.sha256(seed).hexdigest()


def seed_from(*parts: object) -> bytes:
    """A repeatable seed, for simulations and examples."""
    return hashlib.sha256(":".join(map(str, parts)).encode()).digest()


def die(chance: Chance) -> int:
    return chance.below(6) + 1


def throw(chance: Chance, count: int, first: int = 0) -> tuple[int, ...]:
    """So many dice, which equal luck keys by their positions, counted from `first`."""
    return tuple(die(keyed(chance, position)) for position in range(first, first + count))


def shuffled(chance: Chance, items: Iterable[T]) -> tuple[T, ...]:
    """Fisher-Yates, from the last place down."""
    pack = list(items)
    for place in range(len(pack) - 1, 0, -1):
        other = chance.below(place + 1)
        pack[place], pack[other] = pack[other], pack[place]
    return tuple(pack)
