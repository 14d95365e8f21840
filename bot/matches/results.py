"""What a finished match counts for."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.matches import turns
from bot.matches.fairness import final_places, helped_seats, why_unfair
from bot.matches.model import Attendance, Cause, Help, Match, Player
from bot.matches.people import Person
from bot.matches.time import Instant
from games.core.options import LENGTH
from games.core.playthrough import Entry, Playthrough
from games.core.types import Refusal
from games.registry import family_of


class Outcome(NamedTuple):
    """All that records and ratings need of a match. The sequences are by seat."""

    match_id: int
    game_id: str
    people: Sequence[Person | None]
    places: Sequence[int]
    fair: bool
    """Whether people alone decided it, with no help but hints."""
    scores: Sequence[float] = ()
    """Empty where they could not be anybody's best."""
    length: str = LENGTH.default
    variant: str = ""
    """The scope of its own rating, if its rules have one."""
    hinted: Sequence[int] = ()
    """The seats that can lose rating but not gain it."""
    ended_at: int = 0
    unplaced: Sequence[int] = ()
    """The seats that come last without having played to a place, and so get no medal."""
    overturned: bool = False


def places_of(match: Match) -> tuple[int, ...]:
    """The one result of a match. Applying `final_places` again mends one that an earlier release stored."""
    assert match.result is not None
    return final_places(match, match.result.places)


def is_fair(match: Match) -> bool:
    """Whether people alone decide a match, with no help but hints."""
    return why_unfair(match) is None


def outcome_of(match: Match) -> Outcome:
    assert match.result is not None
    played_out = match.cause is Cause.PLAYED_OUT and all(
        player.holder is player.person for player in match.players
    )
    # A board game's score only says who got home.
    scored = played_out and match.help is Help.NONE and family_of(match.game_id) != "board"
    return Outcome(
        match.id,
        match.game_id,
        [player.person for player in match.players],
        places_of(match),
        is_fair(match),
        match.result.scores if scored else (),
        match.options[LENGTH.name],
        "" if (variant := match.game.variant(match.options)) == match.game_id else variant,
        helped_seats(match),
        match.ended_at,
        [seat for seat, player in enumerate(match.players) if _never_came(player)],
        match.overturned,
    )


def _never_came(player: Player) -> bool:
    is_absent = player.overdue or player.attendance in (Attendance.AWAY, Attendance.LEFT)
    return bool(is_absent) and not player.has_acted


def opening_of(match: Match) -> Playthrough[object, object]:
    """The match before its first action, to be played again from its log."""
    return Playthrough(match.game, len(match.players), match.options, match.seed)


def replay_of(match: Match, log: Sequence[Entry]) -> Playthrough[object, object]:
    return opening_of(match).after(log)


def rebuild_snapshot(match: Match, log: Sequence[Entry]) -> None:
    """Work the state out again from the log, or refuse a log that does not replay."""
    if len(log) != match.log_length:
        raise Refusal("record-result")
    match.set_state(replay_of(match, log).state)
    match.journal, match.earlier_lines = [], []


def take_result_from(match: Match, log: Sequence[Entry]) -> None:
    """Work the result out again. One that was resigned, claimed or agreed is not in the log, and stands."""
    replay = replay_of(match, log)
    if match.cause is Cause.PLAYED_OUT:
        if replay.result is None:
            raise Refusal("record-result")
        turns.finish(match, replay.result, Cause.PLAYED_OUT, Instant(match.ended_at))
