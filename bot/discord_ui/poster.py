"""Posts a match's new messages, so that no crash leaves one that the bot does not know of."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.discord_ui.faults import Fault, fault_of
from bot.discord_ui.postbox import Postbox
from bot.matches.calls import Call, due_calls, mark_called, name_of
from bot.matches.posts import PUBLIC, Posting, Sitting
from bot.matches.time import Instant
from bot.screens.hand import direct_message
from bot.screens.message import Message
from bot.screens.table import table
from bot.storage.matches import MatchStore


class Poster:
    def __init__(self, postbox: Postbox, store: MatchStore, sitting: Sitting, now: Instant) -> None:
        self._postbox, self._store, self._sitting = postbox, store, sitting
        self._match, self._posts, self._now = sitting.match, sitting.posts, now

    async def post(
        self, channel_id: int, person_id: int, edition: int, message: Message, calls: Sequence[Call]
    ) -> None:
        names = tuple(name_of(self._match, call) for call in calls)
        posting = Posting(channel_id, edition, self._now.wall, self._posts.of(person_id), person_id, names)
        await self._send(posting, message, calls)

    async def recover(self, posting: Posting) -> None:
        """Learn what came of a posting: from the channel's history, or else by sending it again."""
        match, posts, now = self._match, self._posts, self._now
        calls = [call for call in due_calls(match, posts, now) if name_of(match, call) in posting.calls]
        if posting.person_id == PUBLIC:
            message = table(match, posts, now, calls=calls)
        elif (seat := match.find_seat(posting.person_id)) is not None:
            message = direct_message(match, posts, seat, now, next(iter(calls), None))
        else:
            posts.settle(posting)
            return
        if found := await self._postbox.find(posting, message):
            self._arrived(posting, found, calls)
            return
        posts.settle(posting)
        if posting.can_be_repeated(posts.of(posting.person_id)):
            await self._send(replace(posting, at=now.wall), message, calls)

    async def _send(self, posting: Posting, message: Message, calls: Sequence[Call]) -> None:
        self._posts.underway.append(posting)
        await self._store.save_posts(self._sitting)
        try:
            message_id = await self._postbox.send(posting, message, silent=not calls)
        except Exception as error:
            if fault_of(error) is not Fault.PASSING:
                self._posts.settle(posting)
            raise
        self._arrived(posting, [message_id], calls)

    def _arrived(self, posting: Posting, message_ids: Sequence[int], calls: Sequence[Call]) -> None:
        self._posts.settle(posting, *message_ids)
        for call in calls:
            mark_called(self._match, self._posts, call.seat, call.why)
