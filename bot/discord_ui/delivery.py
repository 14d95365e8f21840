"""One round of bringing a match's table and hands up to date, and of calling those whose turn it is."""

import logging
from contextlib import suppress

import discord
from msgspec.structs import replace

from bot.discord_ui.faults import Fault, fault_of
from bot.discord_ui.postbox import Postbox
from bot.discord_ui.poster import Poster
from bot.matches import clocks, seating
from bot.matches.calls import Call, Why, due_calls, mark_called
from bot.matches.model import Cause, Match, Phase
from bot.matches.people import Notify, Pace
from bot.matches.posts import PUBLIC, Sitting, hand_edition
from bot.matches.service import Change
from bot.matches.time import DAY, Instant
from bot.screens.hand import direct_message
from bot.screens.message import Message, clipped
from bot.screens.naming import bare_names
from bot.screens.table import table
from bot.screens.words import Words
from bot.storage.matches import MatchStore
from bot.storage.people import Directory
from games.core.types import Seat

log = logging.getLogger(__name__)

CLOSED_DMS_REST = 7 * DAY
LONGEST_THREAD_NAME = 100


class Delivery:
    """`posts` is kept true after each call, so a failed round goes on where it was."""

    def __init__(
        self, postbox: Postbox, store: MatchStore, directory: Directory, sitting: Sitting, now: Instant
    ) -> None:
        self.postbox, self.directory = postbox, directory
        self.poster = Poster(postbox, store, sitting, now)
        self.match, self.posts, self.now = sitting.match, sitting.posts, now
        self.consequences: list[Change] = []
        """What was found out on the way and changes the match itself."""
        self.put_off: list[Exception] = []

    async def run(self) -> None:
        for posting in list(self.posts.underway):
            try:
                await self.poster.recover(posting)
            except discord.HTTPException as error:
                # A refusal is met again below, and dealt with there.
                if fault_of(error) is Fault.PASSING:
                    self.put_off.append(error)
        await self._move_into_thread()
        mentions = []
        for call in due_calls(self.match, self.posts, self.now):
            if call.why is Why.REMINDER and await self._has_left(call.seat):
                mark_called(self.match, self.posts, call.seat, call.why)
            elif not self._goes_by_dm(call) or not await self._send_hand(call.seat, call):
                mentions.append(call)
        await self._update_table(mentions)
        for seat in self.match.people:
            await self._update_hand(seat)
        while self.posts.litter:
            await self.postbox.delete(self.posts.litter[-1])
            self.posts.litter.pop()
        if self.put_off:
            raise self.put_off[0]

    def _goes_by_dm(self, call: Call) -> bool:
        if self.posts.lost or call.seat in self.posts.strangers:
            return True
        notify = self.match.people[call.seat].preferences.notify
        return notify is Notify.DM or (notify is Notify.AUTO and self.match.has_hands)

    async def _has_left(self, seat: Seat) -> bool:
        person_id = self.match.people[seat].id
        left = self.match.pace is not Pace.LIVE and await self.postbox.has_left(
            self.match.guild_id, person_id
        )
        if left:
            self._unseat(person_id)
        return left

    def _unseat(self, person_id: int) -> None:
        self.consequences.append(lambda match, now: seating.leave(match, person_id))

    async def _move_into_thread(self) -> None:
        match, posts = self.match, self.posts
        if not (match.threaded and match.has_started and posts.table) or posts.thread_tried:
            return
        if posts.is_underway(PUBLIC):
            return
        words = Words(match.language, match.game_id)
        name = clipped(
            f"{words('name')} · {', '.join(bare_names(match, match.language))}", LONGEST_THREAD_NAME
        )
        try:
            thread_id = await self.postbox.open_thread(posts.table, name)
        except discord.HTTPException as error:
            if fault_of(error) is Fault.PASSING:
                raise
            # The match is as good in the channel itself.
            posts.thread_tried = True
            return
        signpost = posts.table
        posts.thread_tried, posts.table, posts.channel_id = True, None, thread_id
        with suppress(discord.HTTPException):
            await self.postbox.edit(
                signpost, Message(words("in-thread", name=words("name"), thread=f"<#{thread_id}>"))
            )

    async def _update_table(self, mentions: list[Call]) -> None:
        match, posts = self.match, self.posts
        if posts.is_underway(PUBLIC):
            return None
        try:
            if not posts.lost:
                await self._show_table(mentions)
        except discord.HTTPException as error:
            fault = fault_of(error)
            if fault is Fault.BLOCKED_TEXT and not posts.anonymous:
                posts.anonymous = True
                return await self._update_table(mentions)
            if fault not in (Fault.PLACE_GONE, Fault.BLOCKED_TEXT):
                self.put_off.append(error)
                return None
            log.info("Match %s has lost its channel (%s)", match.id, error.code)
            posts.lost = True
        if posts.lost and match.phase is Phase.PLAYING:
            self.consequences.append(_pause_for_lost_channel)
        for call in mentions:
            mark_called(match, posts, call.seat, call.why)
        return None

    async def _show_table(self, mentions: list[Call]) -> None:
        match, posts, old = self.match, self.posts, self.posts.table
        if old and not mentions and old.edition == match.table_version:
            return
        message = table(match, posts, self.now, calls=mentions)
        if old and not mentions and await self.postbox.edit(old, message):
            posts.set_table(replace(old, edition=match.table_version))
        else:
            await self.poster.post(posts.channel_id, PUBLIC, match.table_version, message, mentions)

    async def _update_hand(self, seat: Seat) -> None:
        match, old = self.match, self.posts.hands.get(self.match.people[seat].id)
        if old is None:
            wanted = match.has_hands and match.is_open
        else:
            # A call by DM in a game without hands stays as it is until the next, or until the end.
            wanted = (match.has_hands or not match.is_open) and old.edition != hand_edition(match, seat)
        if wanted and not self.put_off:
            await self._send_hand(seat, None)

    async def _send_hand(self, seat: Seat, call: Call | None) -> bool:
        """A call needs a new message, since an edit notifies nobody. False if DMs are closed."""
        person_id = self.match.people[seat].id
        if self.posts.is_underway(person_id):
            return True
        mailbox = await self.directory.mailbox(person_id)
        if mailbox.closed_until > self.now.wall:
            return False
        try:
            channel_id = mailbox.channel_id or await self.postbox.open_dm(person_id)
            if channel_id != mailbox.channel_id:
                await self.directory.set_mailbox(
                    person_id, mailbox := replace(mailbox, channel_id=channel_id)
                )
            await self._show_hand(seat, channel_id, call)
        except discord.HTTPException as error:
            fault = fault_of(error)
            if fault is Fault.PASSING:
                self.put_off.append(error)
                return True
            if fault is Fault.OURS:
                log.exception("Discord refused a hand of match %s", self.match.id)
            if fault is Fault.PERSON_GONE and await self.postbox.has_left(self.match.guild_id, person_id):
                self._unseat(person_id)
            closed = replace(mailbox, channel_id=None, closed_until=self.now.wall + CLOSED_DMS_REST)
            await self.directory.set_mailbox(person_id, closed)
            self.posts.hands.pop(person_id, None)
            return False
        return True

    async def _show_hand(self, seat: Seat, channel_id: int, call: Call | None) -> None:
        match, posts, person = self.match, self.posts, self.match.people[seat]
        message = direct_message(match, posts, seat, self.now, call)
        old, edition = posts.hands.get(person.id), hand_edition(match, seat)
        if old and not call and await self.postbox.edit(old, message):
            posts.set_hand(person.id, replace(old, edition=edition))
        else:
            await self.poster.post(channel_id, person.id, edition, message, [call] if call else [])


def _pause_for_lost_channel(match: Match, now: Instant) -> None:
    match.require(Phase.PLAYING)
    clocks.pause(match, Cause.CHANNEL_LOST)
