"""One interaction, and the ways to answer it, in time or after a deferral."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar, cast

import discord

from bot import metrics
from bot.delivery.open_hands import TOKEN_TIME, OpenHand, OpenHands
from bot.discord_ui.transport.encoder import Arguments, Encoder, as_edit
from bot.discord_ui.transport.internals import RawView, answer_with_edit
from bot.discord_ui.transport.menus import UsedMenu
from bot.discord_ui.transport.modals import modal_of, typed_in
from bot.matches.model import NO_SERVER
from bot.matches.people import Person, Preferences, ServerSettings
from bot.matches.time import SECOND, Clock, Instant
from bot.screens.custom_id import ON_TABLE, PART, seat_context
from bot.screens.message import Message
from bot.screens.modal import Modal
from bot.screens.words import Words, language_of
from bot.storage.settings import SettingsStore
from games.core.types import Refusal, Seat

__all__ = ["Request"]

T = TypeVar("T")

DEFER_AFTER_SECONDS = 2.0
ALREADY_ANSWERED = 40060


class Request:
    def __init__(
        self,
        interaction: discord.Interaction,
        settings: SettingsStore,
        encoder: Encoder,
        clock: Clock,
        open_hands: OpenHands,
    ) -> None:
        self.interaction, self._settings, self._encoder, self._clock = interaction, settings, encoder, clock
        self._open_hands = open_hands
        self.person_id = interaction.user.id
        self.match_id: int | None = None
        """For the log, once it is known."""
        self.context = ""
        """What followed the pressed id: which screen the control was on, where that matters."""
        self.seat: Seat | None = None
        """On a shared phone, the seat whose screen was pressed. A private answer is for it too."""
        self.refresh: Callable[[], Awaitable[None]] | None = None
        """Updates the pressed message before a private answer, unless something else has updated it."""
        self.used_menu = UsedMenu.of(interaction)
        """The menu that was pressed, until its message has been changed."""
        self.defer_at = asyncio.get_running_loop().time() + self.seconds_to_defer()
        self._received = time.perf_counter()
        self._answering = asyncio.Lock()
        self._answered = False
        self._thinking = False
        self._preferences: Preferences | None = None

    @property
    def now(self) -> Instant:
        return self._clock.now()

    @property
    def presser(self) -> Person:
        """Who this is, as far as the interaction itself says."""
        return Person(
            self.person_id, self.interaction.user.display_name, language_of(self.interaction.locale)
        )

    async def person(self) -> Person:
        if self._preferences is None:
            self._preferences = await self._settings.preferences(self.person_id)
        return Person(self.person_id, self.presser.name, self.presser.locale, self._preferences)

    async def words(self, game_id: str | None = None) -> Words:
        """In the person's own language, for a private answer."""
        return Words((await self.person()).language, game_id)

    def public_language(self, settings: ServerSettings) -> str:
        """The language of a message that everyone sees: the server's, or outside one the person's."""
        if not self.home_id:
            return (self._preferences and self._preferences.language) or self.presser.locale
        return settings.language or language_of(self.interaction.guild_locale)

    @property
    def is_without_bot(self) -> bool:
        """Whether the app is here only as a person's own install, and so can do nothing but answer."""
        interaction = self.interaction
        if interaction.guild_id is None:
            return interaction.context.private_channel
        return not (interaction.is_guild_integration() or interaction.client.get_guild(interaction.guild_id))

    @property
    def home_id(self) -> int:
        """The server that a match opened here belongs to, or `NO_SERVER`."""
        return NO_SERVER if self.is_without_bot else self.interaction.guild_id or NO_SERVER

    @property
    def guild_id(self) -> int:
        if not self.home_id:
            raise Refusal("server-only")
        return self.home_id

    @property
    def channel_id(self) -> int:
        return self.interaction.channel_id or 0

    @property
    def values(self) -> list[str]:
        """What was chosen in a select."""
        return cast(dict[str, list[str]], self.interaction.data or {}).get("values", [])

    @property
    def typed(self) -> dict[str, str]:
        """What was typed into a modal, by the names of its fields. It is empty for any other interaction."""
        return typed_in(self.interaction)

    @property
    def stamp(self) -> int:
        """When Discord saw the press, which no connection can make earlier."""
        return (self.interaction.id >> 22) + discord.utils.DISCORD_EPOCH

    @property
    def on_ephemeral(self) -> bool:
        """Whether the pressed message is a private panel. Discord may also make a whole table ephemeral."""
        message = self.interaction.message
        return message is not None and message.flags.ephemeral and self.context != ON_TABLE

    @property
    def on_dm(self) -> bool:
        """Whether the pressed message is a hand or a call in the person's DM with the bot."""
        in_dm = self.interaction.guild_id is None and not self.is_without_bot
        return (
            in_dm
            and self.interaction.message is not None
            and not self.on_ephemeral
            and self.context != ON_TABLE
        )

    @property
    def on_table(self) -> bool:
        return self.interaction.message is not None and not self.on_ephemeral and not self.on_dm

    @property
    def message_id(self) -> int:
        """Of the message that was pressed."""
        assert self.interaction.message is not None
        return self.interaction.message.id

    def used_menu_on(self, mark: int | None) -> bool:
        """Whether a menu was used on the public message with this mark, and is still to be cleared."""
        message = self.interaction.message
        if not (self.used_menu and message and self.on_table):
            return False
        return any(getattr(each, "id", None) == mark for each in message.components)

    async def reply(self, message: Message | str) -> None:
        """Answer with a new message that only this person sees."""
        if self.refresh:
            await self.refresh()
        message = Message(message) if isinstance(message, str) else self._for_seat(message)
        message_id, is_follow_up = await self._send(message, ephemeral=True)
        as_follow_up = partial(self.interaction.followup.edit_message, message_id)
        edit = as_follow_up if is_follow_up else self.interaction.edit_original_response
        self._note_private(message, message_id, edit)

    async def ask(self, modal: Modal) -> None:
        """Answer with a modal, which only a first answer can be."""
        async with self._answering:
            if self._answered:
                raise Refusal("busy")
            context = PART + self.context if self.context else ""
            await self.interaction.response.send_modal(modal_of(modal, f"{modal.id}{context}"))
            self._note_first_answer()

    def _for_seat(self, message: Message) -> Message:
        return message if self.seat is None else message.add_context(seat_context(self.seat))

    async def post(self, message: Message) -> int:
        """Answer with a new message that everyone sees, and return its id."""
        return (await self._send(message, ephemeral=False))[0]

    async def update(self, message: Message) -> None:
        """Replace the message that was pressed."""
        self.refresh = None
        arguments = await self._encoder.to_send(self._for_seat(message) if self.on_ephemeral else message)
        if self.used_menu:
            self.used_menu.clear_in(arguments["view"].to_components())
        await self._edit_pressed(arguments)
        if self.on_ephemeral:
            self._note_private(message, self.message_id, self.interaction.edit_original_response)
        elif self.on_dm:
            # They play there now.
            self._open_hands.forget(self.person_id, match_id=self.match_id)

    def _note_private(
        self, message: Message, message_id: int, edit: Callable[..., Awaitable[object]]
    ) -> None:
        """Note what a private message shows now, so that it is kept current for as long as that is a hand."""
        if message.open_hand:
            hand = OpenHand(*message.open_hand, message_id, self.stamp + TOKEN_TIME, edit)
            self._open_hands.keep(self.person_id, hand, self.now.wall)
        else:
            self._open_hands.forget(self.person_id, message_id=message_id)

    async def _edit_pressed(self, arguments: Arguments) -> None:
        self.used_menu = None
        async with self._answering:
            if not self._answered:
                answer = answer_with_edit(self.interaction, **as_edit(arguments))
                if (await self._first_answer(answer, arguments))[0]:
                    return
            await self.interaction.edit_original_response(**as_edit(arguments))

    async def _clear_menu(self) -> None:
        """Before a new message, since an answer can edit the pressed one only if that comes first."""
        menu, message = self.used_menu, self.interaction.message
        self.used_menu = None
        if menu and message and (components := menu.cleared_copy_of(message)):
            view, nobody = RawView(components, is_v2=True), discord.AllowedMentions.none()
            await self._edit_pressed({"view": view, "files": [], "allowed_mentions": nobody})

    async def show(self, message: Message) -> None:
        """Answer privately: in place of the private message that was pressed, or else with a new one."""
        await (self.update if self.on_ephemeral else self.reply)(message)

    async def say(self, key: str) -> None:
        await self.show(Message((await self.words())(key)))

    async def acknowledge(self) -> None:
        """Answer without a word, if nothing has answered yet. More can follow."""
        async with self._answering:
            if not self._answered:
                await self._defer()

    def seconds_to_defer(self) -> float:
        age = (self.now.wall - self.stamp) / SECOND
        return DEFER_AFTER_SECONDS - min(max(age, 0), DEFER_AFTER_SECONDS - 0.5)

    async def _defer(self) -> None:
        await self.interaction.response.defer(ephemeral=True)
        self._note_first_answer()
        self._thinking = self.interaction.message is None

    def _note_first_answer(self) -> None:
        self._answered = True
        metrics.ANSWER_SECONDS.observe(time.perf_counter() - self._received)

    async def _first_answer(self, answer: Awaitable[T], arguments: Arguments) -> tuple[bool, T | None]:
        """Whether an answer arrived, and its result. An upload that is late gives way to a deferral."""
        result = None
        try:
            async with asyncio.timeout_at(self.defer_at if arguments["files"] else None):
                result = await answer
        except TimeoutError:
            for file in arguments["files"]:
                file.reset()
            try:
                await self._defer()
                return False, None
            except discord.HTTPException as error:
                if error.code != ALREADY_ANSWERED:
                    raise
        self._note_first_answer()
        return True, result

    async def _send(self, message: Message, *, ephemeral: bool) -> tuple[int, bool]:
        """The new message's id, and whether it is a follow-up to the first answer."""
        await self._clear_menu()
        interaction, arguments = self.interaction, await self._encoder.to_send(message)
        async with self._answering:
            if not self._answered:
                answer = interaction.response.send_message(ephemeral=ephemeral, **arguments)
                arrived, callback = await self._first_answer(answer, arguments)
                if arrived:
                    id = (callback and callback.message_id) or (await interaction.original_response()).id
                    return id, False
            if self._thinking:
                self._thinking = False
                if ephemeral:
                    return (await interaction.edit_original_response(**as_edit(arguments))).id, False
                # The placeholder is private, and a follow-up would take its place and stay so.
                await interaction.edit_original_response(content="✓")
            return int(
                (await interaction.followup.send(ephemeral=ephemeral, wait=True, **arguments)).id
            ), True
