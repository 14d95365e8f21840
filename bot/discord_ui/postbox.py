"""The calls to Discord that no interaction pays for."""

import hashlib
from asyncio import shield
from typing import Final

import discord
import msgspec
from msgspec.structs import replace

from bot.discord_ui.faults import Fault, fault_of
from bot.discord_ui.studio import Studio
from bot.matches.posts import Post, Posting
from bot.screens.message import Message

LONGEST_NONCE = 25
HISTORY_PAGE = 100
WEEK_MINUTES: Final = 10080
THREAD_EXISTS = 160004


class Postbox:
    """Works from ids alone, so any process can deliver any match, whichever shard its server is on.

    Each call is shielded: cancelled while it waits out a global 429, discord.py would never call again.
    """

    def __init__(self, client: discord.Client, studio: Studio) -> None:
        self._client = client
        self._studio = studio

    async def send(self, posting: Posting, message: Message, *, silent: bool) -> int:
        """If the same posting is sent again within a few minutes, Discord answers with the first message."""
        identity = msgspec.json.encode((message.mark, replace(posting, at=0)))
        nonce = hashlib.sha256(identity).hexdigest()[:LONGEST_NONCE]
        channel = self._client.get_partial_messageable(posting.channel_id)
        arguments = await self._studio.to_send(message, can_wait=True)
        return int((await shield(channel.send(nonce=nonce, silent=silent, **arguments))).id)

    async def find(self, posting: Posting, message: Message) -> list[int]:
        """What has come of a posting, by the channel's history. Without leave to read that, nothing."""
        moment = (posting.at - discord.utils.DISCORD_EPOCH) << 22
        try:
            nearby = await shield(
                self._client.http.logs_from(posting.channel_id, HISTORY_PAGE, around=moment)
            )
        except discord.HTTPException as error:
            if fault_of(error) is Fault.PASSING:
                raise
            return []
        assert self._client.user is not None
        return sorted(
            int(each["id"])
            for each in nearby
            if int(each["author"]["id"]) == self._client.user.id
            and any(part.get("id") == message.mark for part in each.get("components", ()))
            and posting.could_be(int(each["id"]))
        )

    async def edit(self, post: Post, message: Message) -> bool:
        """False if the message has to be sent anew."""
        try:
            await shield(self._message(post).edit(**await self._studio.to_edit(message, can_wait=True)))
        except discord.RateLimited:
            # This is how the limit on editing old messages arrives.
            return False
        except discord.HTTPException as error:
            if fault_of(error) is not Fault.MESSAGE_GONE:
                raise
            return False
        return True

    async def delete(self, post: Post) -> None:
        try:
            await shield(self._message(post).delete())
        except discord.HTTPException as error:
            if fault_of(error) is Fault.PASSING:
                raise

    async def open_dm(self, person_id: int) -> int:
        return (await shield(self._client.create_dm(discord.Object(person_id)))).id

    async def open_thread(self, post: Post, name: str) -> int:
        start = self._client.http.start_thread_with_message
        try:
            await shield(
                start(post.channel_id, post.message_id, name=name, auto_archive_duration=WEEK_MINUTES)
            )
        except discord.HTTPException as error:
            if error.code != THREAD_EXISTS:
                raise
        # A thread has the id of the message that it was started from.
        return post.message_id

    async def has_left(self, guild_id: int, person_id: int) -> bool:
        """Discord announces leavers only under a privileged intent, so we ask."""
        try:
            await shield(self._client.http.get_member(guild_id, person_id))
        except discord.HTTPException as error:
            return fault_of(error) is Fault.PERSON_GONE
        return False

    def _message(self, post: Post) -> discord.PartialMessage:
        return self._client.get_partial_messageable(post.channel_id).get_partial_message(post.message_id)
