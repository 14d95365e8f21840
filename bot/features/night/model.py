"""A game night: one group, one game after another, and points for each."""

from enum import StrEnum
from typing import ClassVar

from msgspec import Struct, field

from bot.matches.people import Person
from bot.matches.time import DAY, HOUR
from bot.series.model import Entrant, Series
from games.core.types import Refusal, ranked

MOST_GUESTS = 6
MOST_GAMES = 12


class Stage(StrEnum):
    GATHERING = "gathering"
    CHOOSING = "choosing"
    DEALING = "dealing"
    """The game is chosen, and its match is still to be opened."""
    PLAYING = "playing"
    OVER = "over"


class Picking(StrEnum):
    HOST = "host"
    RANDOM = "random"
    LOSER = "loser"


class Played(Struct, frozen=True):
    game_id: str
    points: dict[int, int]
    """By entrant."""


class Night(Series, kw_only=True, omit_defaults=True):
    format: ClassVar[str] = "night"

    picking: Picking
    games: int
    quick: bool = True

    stage: Stage = Stage.GATHERING
    played: list[Played] = field(default_factory=list)
    game_id: str = ""
    """What is being played, or what has been drawn in case nobody chooses."""
    deals: int = 0
    """How many games have been chosen, abandoned ones included."""
    match_id: int | None = None
    stalled: bool = False
    """The last match could not be opened, so the next waits for a press."""

    @property
    def totals(self) -> list[int]:
        return [sum(game.points.get(index, 0) for game in self.played) for index in range(len(self.entrants))]

    @property
    def places(self) -> tuple[int, ...]:
        return ranked(self.totals).places

    @property
    def everyone(self) -> list[Person]:
        """With those who have gone, whose names stay on the scoreboard."""
        return [entrant.person for entrant in self.entrants if entrant.person]

    def on_phone_of(self, person_id: int) -> list[Entrant]:
        """A person and their companions, who come and go together."""
        return [each for each in self.entrants if each.person and each.person.id == person_id]

    @property
    def choosers(self) -> list[Person]:
        """Who may start the next game. The host stands in for a loser who is a computer or has gone."""
        if self.picking is Picking.RANDOM:
            return list(self.people.values())
        last = self.played[-1].points if self.played and self.picking is Picking.LOSER else {}
        worst = min(last.values(), default=0)
        losers = [person for index, person in self.people.items() if last.get(index) == worst]
        return losers or [
            person for person in self.people.values() if person.id == self.host_id and not person.companion
        ]

    @property
    def deadline(self) -> int | None:
        """When a night that has not started closes, or the drawn game starts by itself."""
        if self.stage is Stage.GATHERING:
            return self.since + (HOUR if self.pace.is_live else 2 * DAY)
        if self.stage is Stage.CHOOSING and not (self.stalled or self.lost):
            return self.since + self.pace.time_to_choose
        return None

    @property
    def is_between_games(self) -> bool:
        return self.stage in (Stage.CHOOSING, Stage.OVER)

    def require(self, *stages: Stage) -> None:
        if self.stage not in stages:
            raise Refusal("night-stale")
