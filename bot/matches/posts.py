"""What has been shown of a match, and so what is out of date."""

import zlib
from collections.abc import Container
from dataclasses import dataclass, field

from msgspec import Struct

from bot.matches.model import Match
from games.core.types import Seat

PUBLIC = 0
"""In place of a person's id, for a message in a server's channel."""


class Post(Struct, frozen=True):
    channel_id: int
    message_id: int
    edition: int = 0
    """The table's version, or a hand's `hand_edition`, that the message shows."""


def newer_of(known: Post | None, post: Post, litter: list[Post]) -> Post:
    """Of two messages for one place, the one that stays. The other is added to `litter`."""
    if known is None or known.message_id == post.message_id:
        return post
    older, newer = sorted((known, post), key=lambda each: each.message_id)
    litter.append(older)
    return newer


class Posting(Struct, frozen=True, omit_defaults=True):
    """A new message, stored before it is sent. If it is still there later, the message may exist or not."""

    channel_id: int
    edition: int
    at: int
    """On the wall."""
    replaces: Post | None = None
    person_id: int = PUBLIC
    calls: tuple[str, ...] = ()
    """Names for the notifications that it makes."""
    is_answer: bool = False
    """An interaction's answer has no nonce, and cannot be given again."""

    def as_post(self, message_id: int) -> Post:
        return Post(self.channel_id, message_id, self.edition)

    def can_be_repeated(self, current: Post | None) -> bool:
        """Not once another message has taken the place that it was meant for."""
        return not self.is_answer and _id_of(current) == _id_of(self.replaces)

    def could_be(self, message_id: int) -> bool:
        return message_id > _id_of(self.replaces)


def _id_of(post: Post | None) -> int:
    return post.message_id if post else 0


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
    underway: list[Posting] = []
    strangers: list[Seat] = []
    """The seats that may be unable to see the private channel that the table has moved to."""
    thread_tried: bool = False
    anonymous: bool = False
    """AutoMod blocked the table, so it goes without names."""
    lost: bool = False
    """The channel is gone or barred, and is not tried again."""
    failures: int = 0

    def of(self, person_id: int) -> Post | None:
        return self.table if person_id == PUBLIC else self.hands.get(person_id)

    def is_underway(self, person_id: int) -> bool:
        return any(posting.person_id == person_id for posting in self.underway)

    def settle(self, posting: Posting, *message_ids: int) -> None:
        """Note what has come of a posting."""
        self.underway.remove(posting)
        for message_id in message_ids:
            if message_id == _id_of(self.of(posting.person_id)):
                continue
            if posting.person_id == PUBLIC:
                self.set_table(posting.as_post(message_id))
            else:
                self.set_hand(posting.person_id, posting.as_post(message_id))

    def forget_all_but(self, person_ids: Container[int]) -> None:
        self.hands = {id: post for id, post in self.hands.items() if id in person_ids}
        self.underway = [
            each for each in self.underway if each.person_id == PUBLIC or each.person_id in person_ids
        ]

    def set_table(self, post: Post) -> None:
        """Of two tables, the newer is the table."""
        self.table = newer_of(self.table, post, self.litter)
        self.channel_id, self.lost = self.table.channel_id, self.lost and self.table is not post

    def set_hand(self, person_id: int, post: Post) -> None:
        self.hands[person_id] = newer_of(self.hands.get(person_id), post, self.litter)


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
    facts = (
        list(cards),
        decision,
        match.phase,
        match.players[seat].is_here,
        person.language,
        person.preferences.text_only,
    )
    return zlib.crc32(repr(facts).encode())
