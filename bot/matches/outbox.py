"""What has been sent for a match or a series, and so what is out of date. Only `bot.delivery` changes it."""

from collections.abc import Container, Sequence
from typing import TypeAlias

from msgspec import Struct

from bot.matches.stored_names import StoredAs
from games.core.types import Seat

PUBLIC = 0
"""In place of a person's id, for a table."""
NO_REVISION = 0
"""The revision of a message that has only rung, and is still to be filled in."""


class MessageRef(Struct, frozen=True):
    channel_id: int
    message_id: int
    edition: int = 0
    revision = StoredAs[int]("edition")
    """The table's version, or a hand's `hand_revision`, that the message shows."""

    def showing(self, revision: int) -> "MessageRef":
        return MessageRef(self.channel_id, self.message_id, revision)


def newer_of(known: MessageRef | None, post: MessageRef, to_delete: list[MessageRef]) -> MessageRef:
    """Of two messages for one place, the one that stays. The other is added to `to_delete`."""
    if known is None or known.message_id == post.message_id:
        return post
    older, newer = sorted((known, post), key=lambda each: each.message_id)
    to_delete.append(older)
    return newer


class PendingSend(Struct, frozen=True, omit_defaults=True):
    """A new message, stored before it is sent. If it is still there later, the message may exist or not."""

    channel_id: int
    edition: int
    revision = StoredAs[int]("edition")
    at: int
    """When it was sent, in wall time."""
    replaces: MessageRef | None = None
    person_id: int = PUBLIC
    calls: tuple[str, ...] = ()
    """Names for the notifications that it makes."""
    is_answer: bool = False
    """Whether it answers an interaction. An answer has no nonce, and cannot be given again."""
    place: int = 0
    """For a table, its index in `Outbox.places`."""

    def as_post(self, message_id: int) -> MessageRef:
        return MessageRef(self.channel_id, message_id, self.revision)

    def can_be_repeated(self, current: MessageRef | None) -> bool:
        """Whether it may be sent again, which it may not once another message has taken its place."""
        return not self.is_answer and _id_of(current) == _id_of(self.replaces)

    def could_be(self, message_id: int) -> bool:
        return message_id > _id_of(self.replaces)


def _id_of(post: MessageRef | None) -> int:
    return post.message_id if post else 0


class Showing(Struct, frozen=True, array_like=True):
    """When a version of a match was first before the eyes of whoever had to move, in running time."""

    version: int
    at: int


class OtherPlace(Struct, omit_defaults=True):
    """A further place with a table of its own. The fields that it shares with `Outbox` mean the same."""

    channel_id: int
    guild_id: int | None
    language: str
    people: list[int] = []
    """The ids of those who play from here, and are called here."""
    table: MessageRef | None = None
    anonymous: bool = False
    lost: bool = False
    press_only: bool = False
    without_bot = StoredAs[bool]("press_only")
    highlight: int = 0


class Outbox(Struct, omit_defaults=True):
    """Every message of one match or series. It is also the first place, whose fields it holds itself."""

    channel_id: int
    """Where the table belongs."""
    table: MessageRef | None = None
    hands: dict[int, MessageRef] = {}
    """The DM of each person, by their id."""
    called: dict[Seat, int] = {}
    """The latest turn that each seat has been told of."""
    reminded: dict[Seat, int] = {}
    litter: list[MessageRef] = []
    to_delete = StoredAs[list[MessageRef]]("litter")
    """Replaced messages that are still to be deleted."""
    underway: list[PendingSend] = []
    strangers: list[int] = []
    may_lack_access = StoredAs[list[int]]("strangers")
    """The ids of those who may be unable to see the private channel that the table has moved to."""
    thread_tried: bool = False
    anonymous: bool = False
    """Whether AutoMod has blocked the table, which then goes without names."""
    lost: bool = False
    """Whether the channel is gone or barred, and so is not tried again."""
    failures: int = 0
    """How many deliveries in a row have left something undone."""
    rejected: int = NO_REVISION
    """A revision of the table that Discord has refused as wrong, which only a call sends again."""
    unreached: dict[Seat, int] = {}
    """The latest turn for which a seat could only be called where it may not be able to look."""
    elsewhere: list[OtherPlace] = []
    """Only ever added to, since a pending send names its place by index."""
    guild_id: int | None = None
    """The server that the channel is in, or 0 for none, where that is not the match's own."""
    press_only: bool = False
    without_bot = StoredAs[bool]("press_only")
    """Whether the bot has no access to the channel, and so can only answer what is pressed there."""
    people: list[int] = []
    """Outside a server, who opened the table. Everyone who has no other place plays from the first."""
    highlight: int = 0
    """The number of the last highlight that a replaced table of this place has had the chance to keep."""
    showing: Showing | None = None
    """Kept only for a duel with a clock."""

    @property
    def places(self) -> list["Place"]:
        return [self, *self.elsewhere]

    def place_of(self, person_id: int) -> int:
        """The index of the place that a person plays from."""
        return next((index for index, each in enumerate(self.elsewhere, 1) if person_id in each.people), 0)

    def place_at(self, channel_id: int, person_id: int) -> int:
        """The index of the place in a channel, or else of the one that a person would move there."""
        here = (index for index, each in enumerate(self.places) if each.channel_id == channel_id)
        return next(here, self.place_of(person_id))

    def of(self, person_id: int, place: int = 0) -> MessageRef | None:
        """A person's hand, or for `PUBLIC` the table of a place."""
        return self.places[place].table if person_id == PUBLIC else self.hands.get(person_id)

    def is_underway(self, person_id: int, place: int = 0) -> bool:
        return any((each.person_id, each.place) == (person_id, place) for each in self.underway)

    def settle(self, posting: PendingSend, *message_ids: int) -> None:
        """Note the messages, if any, that have come of a pending send."""
        self.underway.remove(posting)
        for message_id in message_ids:
            if message_id == _id_of(self.of(posting.person_id, posting.place)):
                continue
            if posting.person_id == PUBLIC:
                self.set_table(posting.as_post(message_id), posting.place)
            else:
                self.set_hand(posting.person_id, posting.as_post(message_id))

    def drop_hands(self, person_ids: Sequence[int]) -> None:
        """Have these people's DMs deleted, since nothing would keep them true."""
        self.to_delete += [self.hands.pop(id) for id in person_ids]

    def forget_all_but(self, person_ids: Container[int]) -> None:
        self.underway = [
            each for each in self.underway if each.person_id == PUBLIC or each.person_id in person_ids
        ]
        self.may_lack_access = [id for id in self.may_lack_access if id in person_ids]
        for place in self.places:
            had_people, place.people = bool(place.people), [id for id in place.people if id in person_ids]
            if had_people and not place.people and is_dm(place):
                # The id of a DM would still name its person.
                table = place.table
                self.close(place)
                self.to_delete += [table] if table else []
        self.drop_hands([id for id in self.hands if id not in person_ids])

    def close(self, place: "Place") -> None:
        """Forget where a place was. It stays in the list, as one that is lost."""
        self.underway = [each for each in self.underway if each.channel_id != place.channel_id]
        self.to_delete = [each for each in self.to_delete if each.channel_id != place.channel_id]
        place.channel_id, place.guild_id, place.table, place.lost = 0, 0, None, True

    def set_table(self, post: MessageRef, place: int = 0) -> None:
        """Note a table of a place. Of two, the newer stays."""
        own = self.places[place]
        own.table = newer_of(own.table, post, self.to_delete)
        own.channel_id, own.lost = own.table.channel_id, own.lost and own.table is not post

    def set_hand(self, person_id: int, post: MessageRef) -> None:
        self.hands[person_id] = newer_of(self.hands.get(person_id), post, self.to_delete)


Place: TypeAlias = Outbox | OtherPlace


def is_dm(place: Place) -> bool:
    """Whether a place is one person's DM with the bot."""
    return place.guild_id == 0 and not place.without_bot


def can_post_in(place: Place) -> bool:
    """Whether the bot can send, edit and read messages there by itself, without a press to answer."""
    return not (place.lost or place.without_bot)


def needs_dm_calls(place: Place) -> bool:
    """Whether only a DM can ever call those who play from there."""
    return place.without_bot


def installed_server_of(place: Place, own_server: int) -> int:
    """The server that a place is in, if the bot is a member of it, or else 0."""
    return 0 if place.without_bot else server_of(place, own_server)


def server_of(place: Place, own_server: int) -> int:
    """The server that a place is in, or 0."""
    return own_server if place.guild_id is None else place.guild_id
