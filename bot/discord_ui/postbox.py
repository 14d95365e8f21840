"""The calls to Discord that no interaction pays for."""

import hashlib
import zlib
from asyncio import shield
from typing import Final

import discord

from bot.discord_ui.faults import Fault, fault_of
from bot.discord_ui.layout import Studio
from bot.matches.posts import Post
from bot.screens.message import Message

LONGEST_NONCE = 25
SEND_ATTEMPTS = 3
WEEK_MINUTES: Final = 10080
THREAD_EXISTS = 160004
FIRST_MARK = 2**29
"""Far above the component ids that Discord hands out itself."""


class Postbox:
    """Works from ids alone, so any process can deliver any match, whichever shard its server is on.

    Each call is shielded: cancelled while it waits out a global 429, discord.py would never call again.
    """

    def __init__(self, client: discord.Client, studio: Studio) -> None:
        self._client = client
        self._studio = studio

    async def send(
        self, channel_id: int, message: Message, occasion: object, *, facts: object = (), silent: bool = False
    ) -> int:
        """Sending again for the same `occasion`, as after a crash, leaves one message and not two.

        Discord then answers with the first message. If that was about other `facts`, it is replaced.
        """
        channel = self._client.get_partial_messageable(channel_id)
        # A component's id is ours to choose, and comes back with the message.
        mark = FIRST_MARK + zlib.crc32(repr(facts).encode()) % FIRST_MARK
        for attempts_left in reversed(range(SEND_ATTEMPTS)):
            nonce = hashlib.sha256(repr((channel_id, occasion)).encode()).hexdigest()[:LONGEST_NONCE]
            arguments = await self._studio.to_send(message, can_wait=True)
            arguments["view"].children[0].id = mark
            sent = await shield(channel.send(nonce=nonce, silent=silent, **arguments))
            if not attempts_left or not _is_other(sent, mark):
                break
            await self.delete(Post(channel_id, sent.id))
            occasion = (occasion, sent.id)
        return int(sent.id)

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


def _is_other(sent: discord.Message, mark: int) -> bool:
    """Whether Discord has answered a send with an earlier message that shows something else."""
    marks = {getattr(component, "id", None) or 0 for component in sent.components}
    return sent.edited_at is not None or any(FIRST_MARK <= other != mark for other in marks)
