"""Side by side: everyone plays the same dice or deals in private, and the results are compared."""

from collections.abc import Sequence
from typing import Any, ClassVar

from msgspec import Struct

from bot.matches.lobby import computer_level
from bot.matches.model import Match, Phase
from bot.matches.people import PRESENT_FOR, TURN_TIME, Pace, Person
from bot.matches.results import Outcome
from bot.matches.time import DAY, MINUTE, Instant
from bot.series.equal_luck import (
    TIME_TO_CLOSE,
    EqualLuck,
    comparison_of,
    entrant_of,
    erase,
    options_for,
    run_of,
)
from bot.series.model import Entrant, Format, MatchRules, Reminder
from games.core.comparison import ENTRANT, Run
from games.core.options import LENGTH
from games.core.types import Refusal, ranked
from games.opponents.base import Level

FEWEST_ENTRANTS, MOST_ENTRANTS = 2, 25
STARTED, ENDED = 1, 2
"""The scoreboard's news."""


class Attempt(Struct, omit_defaults=True):
    match_id: int = 0
    seen_at: int = 0
    knows: bool = False
    """Whether they have seen that it has started, and so need no call."""
    done: bool = False
    """Whether their match is over."""
    run: Run = Run()
    """Until the series is over, this says only whether they have finished."""
    track: list[float] = []
    invited: bool = False
    """Whether they are only asked to a rematch, and have not joined."""


class SideBySide(EqualLuck, kw_only=True, omit_defaults=True):
    format: ClassVar[str] = "side-by-side"
    owner: ClassVar[str] = "side_by_side"

    attempts: list[Attempt]
    """By entrant."""
    expected: int = FEWEST_ENTRANTS
    """With fewer entrants than this, it stays open until its deadline."""
    ended_at: int = 0
    rematch_id: int | None = None
    lobby_id: int = 0
    """Of the lobby whose message it has taken over."""

    @property
    def unique_key(self) -> str | None:
        return key_of_lobby(self.lobby_id) if self.lobby_id else None

    @property
    def joined(self) -> list[int]:
        return [index for index, attempt in enumerate(self.attempts) if not attempt.invited]

    @property
    def invited(self) -> list[int]:
        return [index for index, attempt in enumerate(self.attempts) if attempt.invited and not attempt.done]

    def postpone(self, span: int) -> None:
        self.since, self.ends_at = self.since + span, self.ends_at + span

    @property
    def all_done(self) -> bool:
        return len(self.joined) >= self.expected and all(self.attempts[each].done for each in self.present)

    @property
    def places(self) -> tuple[int, ...]:
        return ranked((), [self.comparison.merit(attempt.run) for attempt in self.attempts]).places

    @property
    def closes_at(self) -> int | None:
        """When the results are compared."""
        if self.over:
            return None
        return self.since if self.all_done else self.ends_at + TIME_TO_CLOSE

    def takes_entries(self, now: Instant) -> bool:
        return not (self.over or self.all_done) and now.running < self.ends_at


def key_of_lobby(lobby_id: int) -> str:
    return f"lobby:{lobby_id}"


def time_allowed(pace: Pace) -> int:
    return max(30 * MINUTE, TURN_TIME.get(pace, 7 * DAY))


def from_lobby(lobby: Match, starter_id: int, channel_id: int, seed: bytes, now: Instant) -> SideBySide:
    lobby.require(Phase.LOBBY)
    comparison_of(lobby.game_id)
    people = lobby.people
    if len(people) < FEWEST_ENTRANTS:
        raise Refusal("side-alone")
    if len(people) > MOST_ENTRANTS:
        raise Refusal("table-full")
    return SideBySide(
        guild_id=lobby.guild_id,
        channel_id=channel_id,
        language=lobby.language,
        host_id=lobby.host_id,
        guests=[entrant_of(person) for person in people.values()],
        attempts=[
            Attempt(seen_at=lobby.players[seat].seen_at, knows=person.id == starter_id)
            for seat, person in people.items()
        ],
        pace=lobby.pace,
        since=now.running,
        game_id=lobby.game_id,
        options=options_for(lobby.game_id, lobby.chosen, live=lobby.pace.is_live),
        level=computer_level(lobby) or Level.NORMAL,
        seed=seed,
        ends_at=now.running + time_allowed(lobby.pace),
        lobby_id=lobby.id,
    )


def rematch_of(
    old: SideBySide, host: Person, asked: Sequence[Person], channel_id: int, seed: bytes, now: Instant
) -> SideBySide:
    """The same game with new luck. It calls those who are `asked`, and waits for as many as finished."""
    if not old.over:
        raise Refusal("phase-playing")
    return SideBySide(
        guild_id=old.guild_id,
        channel_id=channel_id,
        language=old.language,
        host_id=host.id,
        guests=[entrant_of(host), *(Entrant(person, gone=True) for person in asked)],
        attempts=[Attempt(knows=True), *(Attempt(invited=True) for _ in asked)],
        expected=max(FEWEST_ENTRANTS, sum(old.attempts[each].run.finished for each in old.present)),
        pace=old.pace,
        since=now.running,
        game_id=old.game_id,
        options=old.options,
        level=old.level,
        seed=seed,
        ends_at=now.running + time_allowed(old.pace),
    )


def join(series: SideBySide, person: Person, now: Instant) -> None:
    """Add an entrant, or let in one who is invited or whose match could not be opened."""
    if series.has(person.id):
        return
    if not series.takes_entries(now):
        raise Refusal("side-closed")
    if (own := series.find(person.id)) is not None:
        series.entrants[own], series.attempts[own] = entrant_of(person), Attempt(knows=True)
    elif len(series.entrants) == MOST_ENTRANTS:
        raise Refusal("table-full")
    else:
        series.entrants.append(entrant_of(person))
        series.attempts.append(Attempt(knows=True))


def decline(series: SideBySide, person_id: int) -> None:
    """Let a rematch stop waiting for somebody who was asked to it."""
    if (own := series.find(person_id)) not in series.invited or own is None:
        raise Refusal("side-not-in")
    series.attempts[own].done = True
    series.expected = max(FEWEST_ENTRANTS if series.invited else 1, series.expected - 1)


def _erase(series: SideBySide, person_id: int, now: Instant) -> None:
    if (own := series.find(person_id)) is not None and not series.over:
        if series.attempts[own].match_id:
            series.note_erased(person_id)
        elif own in series.invited:
            decline(series, person_id)
    erase(series, person_id, now)


def conclude(series: SideBySide, now: Instant) -> None:
    """End it, once the attempts have their runs."""
    series.over, series.ended_at, series.erased = True, now.running, []
    series.mark_scoreboard_stale()


def outcome_of(series: SideBySide, now: Instant) -> Outcome | None:
    """What it counts for, filed under its first match. Alone, or where nobody finished, that is nothing."""
    played = [index for index, attempt in enumerate(series.attempts) if attempt.match_id]
    if len(played) < FEWEST_ENTRANTS or not any(attempt.run.finished for attempt in series.attempts):
        return None
    places = series.places
    return Outcome(
        series.attempts[played[0]].match_id,
        series.game_id,
        [series.entrants[index].person for index in played],
        [places[index] for index in played],
        fair=False,
        length=series.options[LENGTH.name],
        ended_at=now.wall,
        unplaced=[seat for seat, index in enumerate(played) if not series.attempts[index].run.finished],
    )


def _to_open(series: SideBySide) -> list[int]:
    return [] if series.over else [index for index in series.people if not series.attempts[index].match_id]


def _opened(series: SideBySide, match: Match) -> None:
    assert match.series is not None
    series.attempts[match.series.number].match_id = match.id


def _not_opened(series: SideBySide, entrant: int, now: Instant) -> None:
    series.entrants[entrant].gone = True
    series.mark_scoreboard_stale()


def _score(series: SideBySide, match: Match, channel_id: int, now: Instant) -> None:
    assert match.series is not None
    attempt = series.attempts[match.series.number]
    if attempt.done or series.over:
        raise Refusal("side-closed")
    attempt.done, attempt.run = True, Run(finished=run_of(match).finished)
    attempt.seen_at = match.players[ENTRANT].seen_at


def _to_call(series: SideBySide) -> list[int]:
    """Those who still have to play, and at the end those who are not watching."""
    if series.over:
        return [
            each for each in series.people if series.attempts[each].seen_at + PRESENT_FOR < series.ended_at
        ]
    return [each for each in series.people if not series.attempts[each].done] + series.invited


def _first_call(series: SideBySide, entrant: int) -> int | None:
    """Somebody who was in the lobby just now is called only if they do not open their game."""
    attempt = series.attempts[entrant]
    if series.over:
        return 0
    if attempt.knows:
        return None
    return series.since + PRESENT_FOR if attempt.seen_at + PRESENT_FOR > series.since else 0


def _reminder(series: SideBySide) -> Reminder | None:
    return None if series.over else Reminder(series.ends_at - time_allowed(series.pace) // 4, series.ends_at)


def _export(series: SideBySide, entrant: int) -> dict[str, Any]:
    attempt = series.attempts[entrant]
    part = {"game": series.game_id, "match": attempt.match_id, "finished": attempt.run.finished}
    return part | {"place": series.places[entrant], "scores": attempt.track} if series.over else part


FORMAT = Format(
    series_type=SideBySide,
    is_over=lambda series: series.over,
    matches=MatchRules(
        to_open=_to_open,
        new_match=lambda series, entrant, seed, now: series.match_for(series.people[entrant], entrant, now),
        opened=_opened,
        not_opened=_not_opened,
        score=_score,
    ),
    deadline=lambda series: series.closes_at,
    news=lambda series: ENDED if series.over else STARTED,
    opening_news=STARTED,
    to_call=_to_call,
    first_call=_first_call,
    reminder=_reminder,
    erase=_erase,
    export=_export,
)
