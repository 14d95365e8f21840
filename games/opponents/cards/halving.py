"""Choosing between actions by playing each one out over the same sampled deals."""

from collections.abc import Callable, Sequence
from typing import TypeVar

Option = TypeVar("Option")
Deal = TypeVar("Deal")


def best_of(
    options: Sequence[Option],
    sample: Callable[[], Deal],
    worth: Callable[[Option, Deal], float],
    playouts: int,
) -> Option:
    """Successive halving: the worse half drops out after each round. Level options keep their order."""
    totals = [0.0] * len(options)
    left = list(range(len(options)))
    rounds = (len(options) - 1).bit_length()
    for _ in range(rounds):
        for _ in range(max(1, playouts // rounds // len(left))):
            deal = sample()
            for index in left:
                totals[index] += worth(options[index], deal)
        left = sorted(left, key=lambda index: -totals[index])[: (len(left) + 1) // 2]
    return options[left[0]]
