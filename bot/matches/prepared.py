"""The moves that a person has decided on before their turn."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from games.core.orders import Order
from games.core.types import Action


class StandingOrder(Struct, frozen=True, omit_defaults=True):
    order: Order
    deal: int
    """The one that it was given in, and ends with."""
    moves_left: int | None = None

    def after_move(self) -> Self | None:
        if self.moves_left is None:
            return self
        return replace(self, moves_left=self.moves_left - 1) if self.moves_left > 1 else None


class PreparedMoves(NamedTuple):
    queued: Action | None = None
    """Their next move, whatever the others do, unless one of the `plans` answers it."""
    plans: Sequence[list[Action]] = ()
    """Their conditional moves: lines that begin with the match's next action."""
    sketch: Sequence[Action] = ()
    """The line that they are putting together."""
    order: StandingOrder | None = None

    def after(self, action: Action) -> Self:
        """With the rest of the lines that began with the action just played."""
        return self._replace(
            plans=[line[1:] for line in self.plans if line[0] == action and line[1:]], sketch=()
        )

    def with_line(self, line: Sequence[Action]) -> Self:
        """With a line in place of any that it continues, or that replies otherwise to the same moves."""
        if any(old[: len(line)] == list(line) for old in self.plans):
            return self
        kept = [old for old in self.plans if _branches_off(old, line)]
        return self._replace(plans=[*kept, list(line)])


def _branches_off(old: Sequence[Action], new: Sequence[Action]) -> bool:
    """Whether two lines first differ in a move of the other side, so that both can stand."""
    differences = (index for index, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    return next(differences, 1) % 2 == 0
