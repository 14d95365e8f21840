"""What leaving and taking help mean for a match's places, and for whether it is rated."""

from collections.abc import Sequence
from enum import StrEnum

from bot.matches.model import NO_SERVER, Attendance, Cause, Help, Match
from games.core.types import Seat, ranked


class Unfair(StrEnum):
    COMPUTERS = "computers"
    COMPANIONS = "companions"
    POSITION = "position"
    CHANGED = "changed"
    """A move was taken back or a seat taken over, or in an earlier release a hint was given."""
    LEFT = "left"
    CUT_OFF = "cut-off"
    ELSEWHERE = "elsewhere"
    """It is not played within one server."""


def why_unfair(match: Match) -> Unfair | None:
    """Why a match counts for no rating or leaderboard, if it does not.

    Leaving spoils a larger table. Between two it is simply a loss, or it would be a way out of one.
    """
    if not match.has_table or any(player.person is None for player in match.players):
        return Unfair.COMPUTERS
    if match.has_companions:
        return Unfair.COMPANIONS
    if match.guild_id == NO_SERVER or match.joined_by_code:
        return Unfair.ELSEWHERE
    # Earlier releases kept no stopwatch, and have rated such a match.
    if match.cause is Cause.LAST_DAY and match.stopwatch:
        return Unfair.CUT_OFF
    if match.help is Help.OTHER:
        return Unfair.POSITION if match.options.get("position") else Unfair.CHANGED
    if len(match.players) > 2 and any(player.attendance is Attendance.LEFT for player in match.players):
        return Unfair.LEFT
    return None


def helped_seats(match: Match) -> list[Seat]:
    """Those who cannot gain rating: they took help or, by the end, a computer made most of their moves."""
    return [
        seat
        for seat, player in enumerate(match.players)
        if player.hinted or (match.result and len(player.made_for) > player.presses)
    ]


def is_rated_duel(match: Match) -> bool:
    """Whether no computer may move for a person who still holds their seat."""
    return match.game.duel and why_unfair(match) is None


def final_places(match: Match, places: Sequence[int]) -> tuple[int, ...]:
    """The game's places, but whoever left or resigned comes last, and their partner with them."""
    stayed = [player.attendance not in (Attendance.LEFT, Attendance.RESIGNED) for player in match.players]
    if all(stayed):
        return tuple(places)
    if not match.game.teams:
        return ranked((), [(here, -place) for here, place in zip(stayed, places, strict=True)]).places
    teams = ranked((), [(all(stayed[team::2]), -max(places[team::2])) for team in (0, 1)]).places
    return teams * (len(places) // 2)
