"""Answering whatever somebody writes to the bot. The text itself is never read."""

from contextlib import suppress
from dataclasses import dataclass, field

import discord
from sqlalchemy.exc import DBAPIError

from bot.discord_ui.transport.encoder import Encoder
from bot.discord_ui.transport.faults import CALL_ERRORS
from bot.matches.people import Person
from bot.matches.time import Clock
from bot.matches.waits import waiting_since
from bot.screens.listing import most_urgent_first
from bot.screens.locales import ENGLISH
from bot.screens.message import Message
from bot.screens.what_waits import what_waits
from bot.screens.words import Words
from bot.services.lobbies import LobbyService
from bot.storage.match_store import MatchStore


@dataclass
class DirectMessages:
    store: MatchStore
    lobbies: LobbyService
    encoder: Encoder
    clock: Clock
    _being_answered: set[int] = field(default_factory=set)

    async def answer(self, received: discord.Message) -> None:
        """One answer stands for all that a person writes while it is on its way."""
        person_id = received.author.id
        if received.guild or received.author.bot or person_id in self._being_answered:
            return
        self._being_answered.add(person_id)
        try:
            try:
                message = await self._what_waits(person_id)
            except DBAPIError:
                message = Message(Words()("sorry-storage"))
            with suppress(*CALL_ERRORS):
                await received.channel.send(**await self.encoder.to_send(message))
        finally:
            self._being_answered.discard(person_id)

    async def _what_waits(self, person_id: int) -> Message:
        playing, invited = await self.store.open_for(person_id), await self.store.invitations_for(person_id)
        waiting = [each for each in playing if waiting_since(each.match, person_id) is not None]
        # A message does not say in which language its writer uses Discord.
        seated = (each.match.people[each.match.seat_of(person_id)] for each in playing)
        person = await self.lobbies.as_known(next(seated, Person(person_id, "", ENGLISH)))
        return what_waits(person, most_urgent_first(waiting, person_id), invited, self.clock.now())
