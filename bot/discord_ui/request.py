"""One interaction, and the ways to answer it, in time or after a deferral."""

import asyncio
import time
from typing import cast

import discord

from bot import metrics
from bot.discord_ui.services import services_of
from bot.matches.people import Person, Preferences, ServerSettings
from bot.matches.posts import Sitting
from bot.screens.message import Message
from bot.screens.words import Words, language_of
from games.core.types import Refusal

DEFER_AFTER_SECONDS = 2.0


class Request:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.services = services_of(interaction)
        self.person_id = interaction.user.id
        self.match_id: int | None = None
        """For the log, once it is known."""
        self._received = time.perf_counter()
        self._answering = asyncio.Lock()
        self._answered = False
        self._thinking = False
        self._preferences: Preferences | None = None

    @property
    def presser(self) -> Person:
        """Who this is, as far as the interaction itself says."""
        return Person(
            self.person_id, self.interaction.user.display_name, language_of(self.interaction.locale)
        )

    async def person(self) -> Person:
        if self._preferences is None:
            self._preferences = await self.services.directory.preferences(self.person_id)
        return Person(self.person_id, self.presser.name, self.presser.locale, self._preferences)

    async def words(self, game_id: str | None = None) -> Words:
        """In the person's own language, for a private answer."""
        return Words((await self.person()).language, game_id)

    def public_language(self, settings: ServerSettings) -> str:
        """The server's language, for a message that everyone sees."""
        return settings.language or language_of(self.interaction.guild_locale)

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refusal("server-only")
        return self.interaction.guild_id

    @property
    def channel_id(self) -> int:
        return self.interaction.channel_id or 0

    @property
    def values(self) -> list[str]:
        """What was chosen in a select."""
        return cast(dict[str, list[str]], self.interaction.data or {}).get("values", [])

    @property
    def stamp(self) -> int:
        """When Discord saw the press, which no connection can make earlier."""
        return (self.interaction.id >> 22) + discord.utils.DISCORD_EPOCH

    @property
    def on_ephemeral(self) -> bool:
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    @property
    def on_dm(self) -> bool:
        return (
            self.interaction.message is not None
            and self.interaction.guild_id is None
            and not self.on_ephemeral
        )

    @property
    def on_table(self) -> bool:
        return self.interaction.message is not None and not self.on_ephemeral and not self.on_dm

    def about(self, match_id: str | int) -> int:
        self.match_id = int(match_id)
        return self.match_id

    async def sitting(self, match_id: str | int) -> Sitting:
        sitting = await self.services.store.load(self.about(match_id))
        if not self.may_see(sitting):
            raise Refusal("unknown-match")
        return sitting

    def may_see(self, sitting: Sitting) -> bool:
        """A match of this server, or in a DM of any."""
        return self.interaction.guild_id in (None, sitting.match.guild_id)

    async def reply(self, message: Message | str) -> None:
        """A new message that only this person sees."""
        message = Message(message) if isinstance(message, str) else message
        await self._send(message, ephemeral=True)

    async def post(self, message: Message) -> int:
        """A new message that everyone sees; returns its id."""
        return await self._send(message, ephemeral=False)

    async def update(self, message: Message) -> None:
        """Replace the message that was pressed."""
        arguments = await self.services.studio.to_edit(message)
        async with self._answering:
            if self._answered:
                await self.interaction.edit_original_response(**arguments)
            else:
                await self.interaction.response.edit_message(**arguments)
                self._note_first_answer()

    async def show(self, message: Message) -> None:
        """Privately: in place of the private message that was pressed, or else as a new one."""
        await (self.update if self.on_ephemeral else self.reply)(message)

    async def acknowledge(self) -> None:
        """Answer without a word, if nothing has answered yet. More can follow."""
        async with self._answering:
            if not self._answered:
                await self.interaction.response.defer(ephemeral=True)
                self._note_first_answer()
                self._thinking = self.interaction.message is None

    def _note_first_answer(self) -> None:
        self._answered = True
        metrics.ANSWER_SECONDS.observe(time.perf_counter() - self._received)

    def seconds_to_defer(self) -> float:
        age = (self.services.clock.now().wall - self.stamp) / 1000
        return DEFER_AFTER_SECONDS - min(max(age, 0), DEFER_AFTER_SECONDS - 0.5)

    async def _send(self, message: Message, *, ephemeral: bool) -> int:
        studio, interaction = self.services.studio, self.interaction
        arguments = await studio.to_send(message)
        async with self._answering:
            if not self._answered:
                callback = await interaction.response.send_message(ephemeral=ephemeral, **arguments)
                self._note_first_answer()
                return callback.message_id or (await interaction.original_response()).id
            if self._thinking:
                self._thinking = False
                if ephemeral:
                    arguments["attachments"] = arguments.pop("files")
                    return (await interaction.edit_original_response(**arguments)).id
                # The placeholder is private, and a follow-up would take its place and stay so.
                await interaction.edit_original_response(content="✓")
            return int((await interaction.followup.send(ephemeral=ephemeral, wait=True, **arguments)).id)
