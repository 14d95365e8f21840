"""A score sheet with one entry a seat in each of a fixed number of rounds."""

from msgspec import Struct

from games.core.options import Options, is_quick
from games.core.seats import put
from games.core.types import Result, Seat, ranked

ROUNDS, QUICK_ROUNDS = 10, 3


class Sheet(Struct, frozen=True):
    rounds: int
    rows: tuple[tuple[int, ...], ...]
    """Each seat's points, round by round."""

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(map(sum, self.rows))

    @property
    def finished_rounds(self) -> int:
        return len(self.rows[-1])

    @property
    def next_seat(self) -> Seat:
        return sum(map(len, self.rows)) % len(self.rows)

    @property
    def full(self) -> bool:
        return self.finished_rounds == self.rounds

    def written(self, seat: Seat, points: int) -> "Sheet":
        return Sheet(self.rounds, put(self.rows, seat, (*self.rows[seat], points)))

    def result(self) -> Result | None:
        return ranked(self.totals) if self.full else None


def rounds_of(options: Options) -> int:
    return QUICK_ROUNDS if is_quick(options) else ROUNDS


def blank_sheet(players: int, options: Options) -> Sheet:
    return Sheet(rounds_of(options), ((),) * players)
