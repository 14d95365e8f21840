"""A match as it is stored. A field that is added needs a default, so that stored matches still load."""

from collections.abc import Sequence
from enum import IntEnum, StrEnum
from functools import cached_property
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw, Struct, field

from bot.matches.bank_state import Banks
from bot.matches.journal import Journal, Line, Note
from bot.matches.lobby_state import LobbyState
from bot.matches.meeting import Meeting, Stage
from bot.matches.people import NOBODY, PRESENT_FOR, Pace, Person
from bot.matches.prepared import PreparedMoves, StandingOrder
from bot.matches.stopwatch import Stopwatch
from bot.matches.stored_names import StoredAs
from bot.matches.talk_state import Talk
from bot.matches.time_control import TimeControl
from bot.matches.turn_clock import TurnClock
from games.core.game import AnyGame
from games.core.playthrough import Entry
from games.core.types import Action, Event, Refusal, Result, Seat
from games.opponents.base import Level
from games.registry import game_of

NO_SERVER = 0
"""In place of a server's id, for a match that belongs to none."""


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    PAUSED = "paused"
    FINISHED = "finished"
    CLOSED = "closed"
    """Over without a result."""


class Cause(StrEnum):
    """Why a match is paused or over."""

    PLAYED_OUT = "played-out"
    RESIGNATION = "resignation"
    DRAW = "draw"
    FORFEIT = "claim"
    FLAG = "flag"
    """A duel's clock has run out."""
    AGREEMENT = "agreement"
    NOBODY_THERE = "nobody-there"
    CHANNEL_LOST = "channel-lost"
    GAME_MISSING = "game-missing"
    """Its add-on has been removed, or is broken."""
    EXPIRY = "expiry"
    ADMIN = "admin"
    LAST_DAY = "last-day"
    """Its series could not wait any longer."""


class Attendance(StrEnum):
    HERE = "here"
    AUTOPILOT = "autopilot"
    AWAY = "away"
    LEFT = "left"
    RESIGNED = "resigned"


_GONE = frozenset({Attendance.LEFT, Attendance.RESIGNED})


class Assist(StrEnum):
    """Which actions a person lets the bot make when there is no other."""

    OFF = "off"
    ROLL = "roll"
    FORCED = "forced"


class Help(IntEnum):
    """The most that has had a part in a match beside its players' own choices."""

    NONE = 0
    HINTS = 1
    """These leave it rated."""
    OTHER = 2
    """A take-back, a set-up position or a change of player."""


class Nudge(NamedTuple):
    turn: int
    version: int


class Player(Struct, omit_defaults=True):
    """Whoever takes a seat: a person, or without one a computer.

    `clock` and `prepared` are small values with rules of their own. Their fields are stored flat.
    """

    person: Person | None = None
    level: Level = Level.EASY
    team: int = 0
    attendance: Attendance = Attendance.HERE
    autopilot_until: int = 0
    assist: Assist = Assist.OFF
    queued: Action | None = None

    fresh_from: int = 0
    """Controls from before this version are stale for this seat."""
    turn: int = 0
    """Which of the match's turns the seat is on; 0 while it is not awaited."""
    waiting_from: int = 0
    covered: bool = False
    """Time ran out, so a computer finishes this turn."""
    missed: int = 0
    seen_at: int = 0
    has_acted: bool = False
    read_to: int = 0
    """Where in the journal the person's last press begins."""
    last_choice: int | None = None
    """Where in the log a take-back would go."""
    before_choice: str = ""
    """In a duel, the snapshot there."""
    presses: int = 0
    hinted: bool = False
    """Whether they have had help, and so can lose rating but not gain it."""
    made_for: list[int] = []
    """Where in the log a computer has made a choice for them."""
    overdue: int = 0
    """In a rated duel or under a clock, the version at which their time ran out."""
    unreachable: bool = False
    """Whether nothing can call them, so that their clock does not run."""
    throws_ahead: int = 0
    """In a game of pure luck, how many of their next throws an earlier press stands for."""
    plans: list[list[Action]] = []
    """Their conditional moves: lines that begin with the match's next action."""
    sketch: list[Action] = []
    """The line that they are putting together."""
    order: StandingOrder | None = None
    ordered: list[int] = []
    """Where in the log their order has played. That is their own play, and no help."""
    nudge: Nudge | None = None
    """The last time that they were nudged."""

    @property
    def clock(self) -> TurnClock:
        return TurnClock(self.waiting_from, self.overdue, self.missed, self.covered)

    @clock.setter
    def clock(self, clock: TurnClock) -> None:
        self.waiting_from, self.overdue, self.missed, self.covered = clock

    @property
    def prepared(self) -> PreparedMoves:
        return PreparedMoves(self.queued, self.plans, self.sketch, self.order)

    @prepared.setter
    def prepared(self, moves: PreparedMoves) -> None:
        self.queued, self.plans, self.sketch = moves.queued, list(moves.plans), list(moves.sketch)
        self.order = moves.order

    @property
    def holder(self) -> Person | None:
        """The person whose seat this still is."""
        return None if self.attendance in _GONE else self.person

    @property
    def is_here(self) -> bool:
        return self.person is not None and self.attendance is Attendance.HERE

    @property
    def present_until(self) -> int:
        return self.seen_at + PRESENT_FOR

    @property
    def is_computer(self) -> bool:
        """Whether a computer acts for the seat at the moment."""
        return not self.is_here or self.covered


class Motion(StrEnum):
    DRAW = "draw"
    TAKE_BACK = "take-back"
    PAUSE = "pause"
    ABANDON = "abandon"
    TAKE_SEAT = "take-seat"


class Proposal(Struct):
    motion: Motion
    by: Person
    seat: Seat
    version: int
    agreed: list[int]


class SeriesSlot(NamedTuple):
    """What a match is to the series that opened it."""

    series_id: int
    number: int
    """Which of the series' matches it is."""
    entrants: tuple[int, ...]
    """Each seat's index among the series' entrants."""


class Subtitle(NamedTuple):
    """What a match is part of, such as a tournament's round: a message of the feature that opened it."""

    key: str
    values: dict[str, str | int]


class Match(Struct, kw_only=True, dict=True, omit_defaults=True):
    id: int = 0
    game_id: str
    rules_version: int
    guild_id: int
    language: str
    host_id: int
    players: list[Player]
    chosen: dict[str, str] = {}
    """The options that were picked in the lobby."""
    options: dict[str, str] = {}
    """Every option, once the match has started."""
    pace: Pace
    banks: Banks | None = None
    """A duel's clock, which takes the place of the pace's time for a turn."""
    hints: bool = True
    threaded: bool = False

    phase: Phase = Phase.LOBBY
    cause: Cause | None = None
    version: int = 1
    """Goes up with every change."""
    table_version: int = 1
    """The version of the last change that the public may know of."""
    changed_at: int = 0

    seed: bytes = b""
    draws: int = 0
    snapshot: Raw = Raw()
    log_length: int = 0
    turns: int = 0
    ticked_at: int = 0
    resumed_at: int = 0
    journal: list[Line] = []
    journal_length: int = 0
    earlier_lines: list[tuple[int, Line]] = []

    proposal: Proposal | None = None
    meeting: Meeting | None = None
    talk: Talk = Talk()
    former_ids: list[int] = []
    """Those whose seat somebody else has taken over."""
    # Stored for `help`.
    assisted: bool = False
    only_hints: bool = False
    chores: bool = False
    """Whether the bot makes the moves that need no decision for the absent. A new match says yes."""
    code: str = ""
    """The secret with which somebody elsewhere can join the lobby."""
    joined_by_code: bool = False
    seen_by_erased: bool = False
    """Whether somebody who has seen a hand has been erased, and could come back as a stranger."""
    result: Result | None = None
    started_at: int = 0
    ended_at: int = 0
    rematch_id: int | None = None
    night: SeriesSlot | None = None
    series = StoredAs[SeriesSlot | None]("night")
    last_moment: int = 0
    """The running time at which its series ends it, whatever else holds; 0 for none."""
    stopwatch: Stopwatch | None = None
    """Kept only with a `last_moment`, where the time used may decide."""
    subtitle: Subtitle | None = None
    private: bool = False
    """Whether one person plays it alone, from a private message. It has no table and makes no calls."""
    salt: str = ""
    """Where set, all that the computers draw their choices from, so that they play alike in other matches."""
    lobby: LobbyState = field(default_factory=LobbyState)
    uncounted: bool = False
    """Whether it is over, and its result is still to reach the ratings and its series."""
    owner: str = ""
    """The name of the feature that has opened a private match, and alone is asked about it."""
    overturned: bool = False
    """Whether its series counts another result than the one that was played."""

    def __repr__(self) -> str:
        """Without the seed and the hands, since it may reach a log."""
        return f"<Match {self.id} of {self.game_id}, {self.phase}, version {self.version}>"

    @property
    def game(self) -> AnyGame:
        """The rules that the match began with."""
        return game_of(self.game_id).at_version(self.rules_version)

    @cached_property
    def state(self) -> Any:
        return msgspec.json.decode(self.snapshot, type=self.game.state_type)

    def has_sound_snapshot(self) -> bool:
        """Whether the snapshot can be read. A game or a version of its rules that we lack is refused."""
        try:
            return bool(self.game) and (not self.has_started or self.state is not None)
        except msgspec.DecodeError:
            return False

    def set_state(self, state: Any) -> None:
        self.snapshot = Raw(msgspec.json.encode(state))
        self.state = state

    @cached_property
    def unsaved(self) -> list[Entry]:
        """The end of the log, which the next save adds."""
        return []

    @property
    def is_open(self) -> bool:
        return self.phase not in (Phase.FINISHED, Phase.CLOSED)

    @property
    def help(self) -> Help:
        return Help.OTHER if self.assisted and not self.only_hints else Help(self.assisted)

    def note_help(self, help: Help) -> None:
        most = max(self.help, help)
        self.assisted, self.only_hints = most is not Help.NONE, most is Help.HINTS

    @property
    def has_started(self) -> bool:
        return bool(self.seed)

    @property
    def is_live(self) -> bool:
        """Whether it runs live just now: by its pace, or because its people play together.

        Deadlines and penalties go by the pace alone.
        """
        return self.pace.is_live or (self.meeting is not None and self.meeting.stage is Stage.LIVE)

    @property
    def time_control(self) -> TimeControl | None:
        return self.banks.control if self.banks else None

    def set_time_control(self, control: TimeControl | None) -> None:
        """Give a duel that has not begun a clock, and the pace that goes with it, or take its clock away."""
        self.banks, self.pace = (Banks(control), control.pace) if control else (None, self.pace)

    @property
    def has_table(self) -> bool:
        """Whether it has a public message. Without one, only a press brings its screen up to date."""
        return not self.private

    @property
    def calls_anybody(self) -> bool:
        return not self.private

    @property
    def can_be_watched(self) -> bool:
        return not (self.private and self.is_open)

    @property
    def has_own_result(self) -> bool:
        """Whether its result counts by itself, and not only through the feature that owns it."""
        return self.result is not None and not self.private

    @property
    def takes_help(self) -> bool:
        """Whether the bot may move for its people, by chores or prepared moves, or give a seat to another."""
        return not self.private

    @property
    def has_hands(self) -> bool:
        return self.has_started and self.game.has_hands(self.options)

    @property
    def awaited(self) -> Sequence[Seat]:
        return self.game.waiting_for(self.state) if self.phase is Phase.PLAYING else ()

    @property
    def actors(self) -> Sequence[Seat]:
        return self.game.actors(self.state) if self.phase is Phase.PLAYING else ()

    @property
    def people(self) -> dict[Seat, Person]:
        """Those who hold a seat. A companion has the id of the person whose phone they play on."""
        return {seat: player.holder for seat, player in enumerate(self.players) if player.holder}

    @property
    def phones(self) -> dict[Seat, Person]:
        """The people with only one seat for each id: the one that its phone is at."""
        people = self.people
        if not self.has_companions:
            return people
        return {seat: person for seat, person in people.items() if seat == self.find_seat(person.id)}

    @property
    def has_companions(self) -> bool:
        return any(player.person and player.person.companion for player in self.players)

    def away_until(self, player: Player) -> int:
        """The running time at which a player's holiday ends. A live table waits for none."""
        return player.person.preferences.away_until if player.person and not self.pace.is_live else 0

    def time_away(self, player: Player, since: int, until: int | None = None) -> int:
        """How long a player's holiday stops their clock between two running times, or from one on."""
        if not (player.person and (end := self.away_until(player))):
            return 0
        return player.person.preferences.time_away(since, end if until is None else until)

    def seats_of(self, person_id: int) -> list[Seat]:
        """The seats on a person's phone: their own and their companions'."""
        return [seat for seat, person in self.people.items() if person.id == person_id]

    def is_on_shared_phone(self, seat: Seat) -> bool:
        """Whether others have had a seat on the same phone, and so may be looking at it."""
        own = self.players[seat].person
        people = (player.person for player in self.players if player.person)
        return own is not None and any(each.companion and each.id == own.id for each in people)

    def find_seat(self, person_id: int, named: Seat | None = None) -> Seat | None:
        """The seat that a person's press is for: the one `named`, or the next to act, or else their own."""
        seats = self.seats_of(person_id)
        if named is not None:
            return named if named in seats else None
        if not seats[1:]:
            return next(iter(seats), None)
        people, awaited, actors = self.people, self.awaited, self.actors
        return min(
            seats,
            key=lambda seat: (
                seat not in awaited,
                seat not in actors,
                self.players[seat].is_computer,
                seat in awaited and self.players[seat].order is not None,
                bool(people[seat].companion),
            ),
        )

    def seat_of(self, person_id: int, named: Seat | None = None) -> Seat:
        seat = self.find_seat(person_id, named)
        if seat is None:
            raise Refusal("not-seated")
        return seat

    def require(self, *phases: Phase) -> None:
        if self.phase not in phases:
            raise Refusal(f"phase-{self.phase}")

    def mark_table_stale(self) -> None:
        self.table_version = self.version

    def note(self, key: str, seat: Seat, *, secret: bool = False, detail: str = "") -> None:
        self._write([Line(note=Note(key, seat, secret, detail))])
        if not secret:
            self.mark_table_stale()

    def tell(
        self,
        events: Sequence[Event],
        made_for: Seat | None = None,
        *,
        quietly: bool = False,
        by_order: bool = False,
    ) -> None:
        """Add events to the journal. Of an action that was `made_for` a person, their own are marked so."""
        own = [event for event in events if getattr(event, "seat", None) == made_for][:1] or events[:1]
        self._write(
            [
                Line(
                    Raw(msgspec.json.encode(event)),
                    made_for=made_for if event in own else None,
                    quietly=quietly,
                    by_order=by_order and event in own,
                )
                for event in events
            ]
        )

    def _write(self, lines: list[Line]) -> None:
        read_to = min((each.read_to for each in self.players if each.holder), default=None)
        self.journal, self.journal_length, self.earlier_lines, _ = self.whole_journal.after(lines, read_to)

    @property
    def whole_journal(self) -> Journal:
        """The journal, whose fields are stored flat."""
        return Journal(self.journal, self.journal_length, self.earlier_lines, lambda: self.game.event_type)

    def news(self, start: int, seat: Seat | None) -> list[Event | Note]:
        """What `seat`, or the public, may know of the journal from line `start` on."""
        return [item for item, _ in self.marked_news(start, seat)]

    def marked_news(self, start: int, seat: Seat | None) -> list[tuple[Event | Note, bool]]:
        """The news, each with whether the reader may know it for a move that was made for a person."""
        return [(each.what, each.is_automatic) for each in self.whole_journal.news(start, seat)]


def new_match(game_id: str, players: list[Player], *, guild_id: int, language: str, pace: Pace) -> Match:
    """A new match under the game's latest rules, and with its first person as host."""
    people = (player.person for player in players if player.person)
    return Match(
        game_id=game_id,
        rules_version=game_of(game_id).version,
        guild_id=guild_id,
        language=language,
        host_id=next(people, NOBODY).id,
        players=players,
        pace=pace,
        chores=True,
    )
