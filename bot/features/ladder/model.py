"""A ladder as it is stored: who stands on which step, and who has challenged whom."""

from typing import ClassVar

from msgspec import Struct, field

from bot.matches.people import Person
from bot.series.model import Series
from games.core.game import AnyGame
from games.core.types import Refusal
from games.registry import game_of


class Challenge(Struct, omit_defaults=True):
    number: int
    challenger_id: int
    defender_id: int
    last_moment: int
    """The running time at which its match is cut off."""
    match_id: int = 0

    @property
    def pair(self) -> set[int]:
        return {self.challenger_id, self.defender_id}


class Rest(Struct):
    """Two who have just played, and the running time until which neither can challenge the other."""

    pair: set[int]
    until: int


class Ladder(Series, kw_only=True, omit_defaults=True):
    """Its entrants stand in the order of their steps, the top first. It names nobody who has left it."""

    format: ClassVar[str] = "ladder"

    game_id: str
    options: dict[str, str] = field(default_factory=dict)
    """Those that make its variant."""
    threaded: bool = False

    challenges: list[Challenge] = field(default_factory=list)
    """The open ones."""
    challenges_made: int = 0
    rests: list[Rest] = field(default_factory=list)
    idle_days: dict[int, int] = field(default_factory=dict)
    """By person, for how many days they could have played and have not."""
    counted_to: int = 0
    """The running time up to which those days are counted."""

    @property
    def game(self) -> AnyGame:
        return game_of(self.game_id)

    @property
    def unique_key(self) -> str:
        return key_of(self.game, self.options)

    @property
    def order(self) -> list[Person]:
        return list(self.people.values())

    def index_of(self, person_id: int) -> int:
        """How many stand above a person."""
        if (index := self.find(person_id)) is None:
            raise Refusal("ladder-not-on")
        return index

    def challenges_of(self, person_id: int) -> list[Challenge]:
        return [each for each in self.challenges if person_id in each.pair]


def key_of(game: AnyGame, options: dict[str, str]) -> str:
    """A server has one ladder for each game or variant that has a rating of its own."""
    return f"ladder:{game.variant(options)}"
