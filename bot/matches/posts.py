"""What has been shown of a match, and so what is out of date and who is still to be called."""

import zlib
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import Struct

from bot.matches import clocks
from bot.matches.model import Match, Player
from bot.matches.people import TURN_TIME, Notify, Pace
from bot.matches.time import Instant
from games.core.types import Seat


class Post(Struct, frozen=True):
    channel_id: int
    message_id: int
    edition: int = 0
    """The table's version, or a hand's `hand_edition`, that the message shows."""


class Posts(Struct, omit_defaults=True):
    channel_id: int
    """Where the table belongs."""
    table: Post | None = None
    hands: dict[int, Post] = {}
    """The DM of each person, by their id."""
    called: dict[Seat, int] = {}
    """The latest turn that each seat has been told of."""
    reminded: dict[Seat, int] = {}
    litter: list[Post] = []
    """Replaced messages that are still to be deleted."""
    thread_tried: bool = False
    anonymous: bool = False
    """AutoMod blocked the table, so it goes without names."""
    lost: bool = False
    """The channel is gone or barred, and is not tried again."""
    failures: int = 0

    def set_table(self, post: Post) -> None:
        """Of two tables, the newer is the table."""
        self.table = self._newer(self.table, post)
        self.channel_id, self.lost = self.table.channel_id, self.lost and self.table is not post

    def set_hand(self, person_id: int, post: Post) -> None:
        self.hands[person_id] = self._newer(self.hands.get(person_id), post)

    def _newer(self, known: Post | None, post: Post) -> Post:
        if known is None or known.message_id == post.message_id:
            return post
        older, newer = sorted((known, post), key=lambda each: each.message_id)
        self.litter.append(older)
        return newer


@dataclass
class Sitting:
    """A match with its posts. Only whoever holds the claim may deliver it and change the posts."""

    match: Match
    posts: Posts
    claim: int | None = None
    # As loaded, so that a save writes only the difference.
    stored_roster: dict[int, bool] = field(default_factory=dict)
    stored_log_length: int = 0


def hand_edition(match: Match, seat: Seat) -> int:
    """Changes when a seat's cards do, or when it has something new to decide."""
    cards = match.game.hand(match.game.view(match.state, seat))
    decision = match.players[seat].fresh_from if seat in match.awaited else 0
    person = match.people[seat]
    facts = (list(cards), decision, match.is_open, person.language, person.preferences.text_only)
    return zlib.crc32(repr(facts).encode())


class Call(NamedTuple):
    """A notification that a seat is owed, at a running time."""

    seat: Seat
    at: int
    reminder: bool


def calls(match: Match, posts: Posts, now: Instant) -> list[Call]:
    """The next notification of each awaited person: one when the turn comes, and one before it runs out."""
    owed = []
    for seat in match.awaited:
        player = match.players[seat]
        if player.is_computer or not player.person or player.person.preferences.notify is Notify.SILENT:
            continue
        times = []
        if posts.called.get(seat) != player.turn and (at := _call_time(match, player)) is not None:
            times.append((at, False))
        if posts.reminded.get(seat) != player.turn and (limit := clocks.deadline(match, player)) is not None:
            times.append((limit - TURN_TIME[match.pace] // 4, True))
        if times:
            # Where both are overdue, the reminder stands for both.
            at, reminder = min(times, key=lambda time: (max(time[0], now.running), not time[1]))
            awake = player.person.preferences.awake_from(now.on_the_wall(max(at, now.running)))
            owed.append(Call(seat, awake - now.downtime, reminder))
    return owed


def _call_time(match: Match, player: Player) -> int | None:
    """Someone who was just here sees the table change, and is called only if they then stay away."""
    if match.pace is Pace.LIVE and player.seen_at and not player.missed:
        return None
    return 0 if player.missed else player.seen_at + clocks.PRESENT_FOR


def mark_called(match: Match, posts: Posts, seat: Seat, *, reminder: bool = False) -> None:
    posts.called[seat] = match.players[seat].turn
    if reminder:
        posts.reminded[seat] = match.players[seat].turn
