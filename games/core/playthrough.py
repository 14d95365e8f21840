"""A match in memory: its log, and the state that follows from it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Generic, NamedTuple, Self, TypeVar

from games.core.chance import SeededChance
from games.core.game import Game
from games.core.options import Options, has_equal_luck
from games.core.types import Action, Event, Result, Seat

__all__ = ["Entry", "Playthrough", "S", "V"]

S = TypeVar("S")
V = TypeVar("V")


class Entry(NamedTuple):
    """One line of a log."""

    seat: Seat
    action: Action


class Playthrough(Generic[S, V]):
    def __init__(
        self,
        game: Game[S, V],
        players: int,
        options: Options,
        seed: bytes,
        chance: SeededChance | None = None,
    ) -> None:
        self.game = game
        self.players = players
        self.options = options
        self.chance = chance or SeededChance(seed, equal_luck=has_equal_luck(options))
        self.log: list[Entry] = []
        self.events: Sequence[Event]
        """What came of the latest action."""
        self.state, self.events = game.start(players, options, self.chance)

    def play(self, seat: Seat, action: Action) -> None:
        self.state, self.events = self.game.play(self.state, seat, action, self.chance)
        self.log.append(Entry(seat, action))

    def follow(self, log: Iterable[Entry]) -> Iterator[Entry | None]:
        """Play a log, stopping before each entry to give it, and at the end to give `None`."""
        for entry in log:
            yield entry
            self.play(*entry)
        yield None

    def after(self, log: Iterable[Entry]) -> Self:
        """Play a log without stopping."""
        for _ in self.follow(log):
            pass
        return self

    def view(self, seat: Seat | None = None) -> V:
        return self.game.view(self.state, seat)

    @property
    def result(self) -> Result | None:
        return self.game.result(self.state)
