"""Chance that anyone can check once they have the seed."""

import hashlib
import hmac
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol, TypeVar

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

    def below(self, bound: int) -> int:
        digest = hmac.digest(self.seed, self.draws.to_bytes(8, "big"), "sha256")
        self.draws += 1
        return int.from_bytes(digest, "big") % bound


def seed_hash(seed: bytes) -> str:
    """What the table shows at the start, to bind the bot to its seed."""
    return hashlib.sha256(seed).hexdigest()


def seed_from(*parts: object) -> bytes:
    """A repeatable seed, for simulations and examples."""
    return hashlib.sha256(":".join(map(str, parts)).encode()).digest()


def die(chance: Chance) -> int:
    return chance.below(6) + 1


def throw(chance: Chance, count: int) -> tuple[int, ...]:
    return tuple(die(chance) for _ in range(count))


def shuffled(chance: Chance, items: Iterable[T]) -> tuple[T, ...]:
    """Fisher-Yates, from the last place down."""
    pack = list(items)
    for place in range(len(pack) - 1, 0, -1):
        other = chance.below(place + 1)
        pack[place], pack[other] = pack[other], pack[place]
    return tuple(pack)
