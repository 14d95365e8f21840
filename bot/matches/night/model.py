"""A night as it is stored. A field that is added needs a default, so that stored nights still load."""

from enum import StrEnum

from msgspec import Struct

from bot.matches.people import TURN_TIME, Pace, Person
from bot.matches.posts import Post, Posting, newer_of
from bot.matches.time import DAY, HOUR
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


class Guest(Struct, omit_defaults=True):
    """A person, or without one a computer. Once the night has started, a guest keeps their line for good."""

    person: Person | None = None
    gone: bool = False
    joined_after: int = 0
    """How many `deals` had been made when they last pressed Join."""


class Played(Struct, frozen=True):
    game_id: str
    points: dict[int, int]
    """By guest."""


class Night(Struct, kw_only=True, omit_defaults=True):
    id: int = 0
    guild_id: int
    channel_id: int
    language: str
    host_id: int
    guests: list[Guest]
    pace: Pace
    picking: Picking
    games: int
    quick: bool = True

    stage: Stage = Stage.GATHERING
    since: int = 0
    """The running time at which the stage began."""
    played: list[Played] = []
    game_id: str = ""
    """What is being played, or what has been drawn in case nobody chooses."""
    deals: int = 0
    """How many games have been chosen, abandoned ones included."""
    match_id: int | None = None
    stalled: bool = False
    """The last match could not be opened, so the next waits for a press."""

    version: int = 1
    edition: int = 1
    """Goes up with every change that shows."""
    board: Post | None = None
    litter: list[Post] = []
    underway: list[Posting] = []
    announced: int = 0
    """After how many `deals` the scoreboard was last brought down, with a call."""
    claimed_until: int = 0
    """Whoever has set this is delivering the night."""
    failures: int = 0
    retry_at: int = 0
    anonymous: bool = False
    lost: bool = False

    @property
    def present(self) -> list[int]:
        return [index for index, guest in enumerate(self.guests) if not guest.gone]

    @property
    def people(self) -> dict[int, Person]:
        """Those who are still here, by guest."""
        return {index: person for index in self.present if (person := self.guests[index].person)}

    @property
    def totals(self) -> list[int]:
        return [sum(game.points.get(index, 0) for game in self.played) for index in range(len(self.guests))]

    @property
    def places(self) -> tuple[int, ...]:
        return ranked(self.totals).places

    @property
    def choosers(self) -> list[Person]:
        """Who may start the next game. The host stands in for a loser who is a computer or has gone."""
        if self.picking is Picking.RANDOM:
            return list(self.people.values())
        last = self.played[-1].points if self.played and self.picking is Picking.LOSER else {}
        worst = min(last.values(), default=0)
        losers = [person for index, person in self.people.items() if last.get(index) == worst]
        return losers or [person for person in self.people.values() if person.id == self.host_id]

    @property
    def deadline(self) -> int | None:
        """When a night that has not started closes, or the drawn game starts by itself."""
        if self.stage is Stage.GATHERING:
            return self.since + (HOUR if self.pace is Pace.LIVE else 2 * DAY)
        if self.stage is Stage.CHOOSING and not (self.stalled or self.lost):
            return self.since + TURN_TIME.get(self.pace, TURN_TIME[Pace.RELAXED])
        return None

    @property
    def is_between_games(self) -> bool:
        return self.stage in (Stage.CHOOSING, Stage.OVER)

    @property
    def news(self) -> str | None:
        """A name for the announcement that is owed after a match, until it has been made."""
        return str(self.deals) if self.is_between_games and self.announced != self.deals else None

    @property
    def is_shown(self) -> bool:
        is_current = self.board is not None and self.board.edition == self.edition
        return not self.underway and (self.lost or (is_current and not self.litter))

    @property
    def due_at(self) -> int | None:
        """When the night next needs delivering."""
        at = 0 if self.stage in (Stage.DEALING, Stage.OVER) or not self.is_shown else self.deadline
        return None if at is None else max(at, self.claimed_until, self.retry_at)

    def find(self, person_id: int) -> int | None:
        """Their line, also if they have gone."""
        ids = [guest.person and guest.person.id for guest in self.guests]
        return ids.index(person_id) if person_id in ids else None

    def has(self, person_id: int) -> bool:
        return self.find(person_id) in self.people

    def require(self, *stages: Stage) -> None:
        if self.stage not in stages:
            raise Refusal("night-stale")

    def show(self) -> None:
        self.edition += 1
        self.retry_at = 0

    def settle(self, posting: Posting, *message_ids: int) -> None:
        """Note what has come of a posting."""
        self.underway = [each for each in self.underway if each != posting]
        for message_id in message_ids:
            if not self.board or self.board.message_id != message_id:
                self.set_board(posting.as_post(message_id))
            if self.news in posting.calls:
                self.announced = self.deals

    def set_board(self, post: Post) -> None:
        """Of two scoreboards, the newer is the scoreboard."""
        self.board = newer_of(self.board, post, self.litter)
        self.channel_id, self.lost = self.board.channel_id, False
