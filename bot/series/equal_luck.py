"""What side by side and the daily challenge share: one seed, and a private match of it for each entrant."""

import hashlib
import hmac
from collections.abc import Sequence
from typing import Any, ClassVar

from msgspec import field

from bot.matches import turns
from bot.matches.model import Cause, Match, Player, SeriesSlot
from bot.matches.people import NOBODY, Person
from bot.matches.results import opening_of
from bot.matches.time import MINUTE, Instant
from bot.series.model import Entrant, Series
from games.core.comparison import ENTRANT, Comparison, Run
from games.core.options import LENGTH, LUCK, Options, complete
from games.core.playthrough import Entry
from games.core.types import Refusal
from games.opponents.base import Level
from games.registry import game_of

TIME_TO_CLOSE = MINUTE
"""How long after the deadline a series still waits to hear of its matches."""


class EqualLuck(Series, kw_only=True, omit_defaults=True):
    owner: ClassVar[str]
    """The name of its feature."""

    game_id: str
    options: dict[str, str]
    level: Level = Level.NORMAL
    seed: bytes
    ends_at: int
    """When entries close, in running time."""
    over: bool = False
    erased: list[str] = field(default_factory=list)
    """Until entries close, a keyed hash for each person who has had their try and been erased."""

    def __repr__(self) -> str:
        """Without the seed, since it may reach a log."""
        return f"<Series {self.id} of {self.game_id}, {self.format}>"

    @property
    def comparison(self) -> Comparison[Any]:
        return comparison_of(self.game_id)

    @property
    def last_moment(self) -> int:
        """When a match that is still open is closed, in running time."""
        return self.ends_at

    @property
    def salt(self) -> str:
        return hashlib.sha256(self.seed + b"computers").hexdigest()

    def note_erased(self, person_id: int) -> None:
        if (mark := self._mark_of(person_id)) not in self.erased:
            self.erased.append(mark)

    def _mark_of(self, person_id: int) -> str:
        return hmac.digest(self.seed, b"erased %d" % person_id, "sha256")[:8].hex()

    def match_for(self, person: Person, entrant: int, now: Instant) -> Match:
        """A person's try, unless they have had one before they were erased."""
        if self._mark_of(person.id) in self.erased:
            raise Refusal("had-try")
        players = [Player(level=self.level) for _ in range(self.comparison.players)]
        players[ENTRANT] = Player(person)
        match = turns.private_match(
            self.game_id,
            players,
            self.options,
            self.seed,
            self.salt,
            now,
            guild_id=self.guild_id,
            owner=self.owner,
        )
        match.series, match.last_moment = SeriesSlot(self.id, entrant, (entrant,)), self.last_moment
        return match


def comparison_of(game_id: str) -> Comparison[Any]:
    if (comparison := game_of(game_id).comparison) is None:
        raise Refusal("no-equal-luck")
    return comparison


def options_for(game_id: str, chosen: Options, *, live: bool = False) -> dict[str, str]:
    """Those of the quick game, unless another length was chosen."""
    return complete(game_of(game_id).options, {LENGTH.name: "quick", **chosen, LUCK.name: "equal"}, live=live)


def entrant_of(person: Person) -> Entrant:
    """Without their preferences, which are looked up when they are needed."""
    return Entrant(Person(person.id, person.name, person.locale))


def run_of(match: Match) -> Run:
    """Only a match that was played out counts as finished."""
    result = match.result if match.cause is Cause.PLAYED_OUT else None
    return comparison_of(match.game_id).run_of(match.state, result)


def track_of(match: Match, log: Sequence[Entry]) -> list[float]:
    replay = opening_of(match)
    return comparison_of(match.game_id).track(replay.state for _ in replay.follow(log))


def erase(series: EqualLuck, person_id: int, now: Instant) -> None:
    """Take a person out for good. Their result stays, as nobody's."""
    if (own := series.find(person_id)) is not None:
        series.entrants[own] = Entrant(NOBODY, gone=True)
    if series.host_id == person_id:
        series.host_id = NOBODY.id
