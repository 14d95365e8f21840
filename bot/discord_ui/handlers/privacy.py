"""`/privacy`: what is stored about the person who asks, a copy of it, and its end."""

import asyncio
from dataclasses import dataclass

from bot.discord_ui.transport.commands import command, on
from bot.discord_ui.transport.request import Request
from bot.screens import ids
from bot.screens import privacy as screens
from bot.screens.message import Message
from bot.services.privacy import PrivacyService


@dataclass
class Privacy:
    privacy: PrivacyService

    @command("privacy")
    async def open(self, request: Request) -> None:
        await request.show(screens.notice(await request.words()))

    @on(ids.Privacy)
    async def go_back(self, request: Request, pressed: ids.Privacy) -> None:
        await self.open(request)

    @on(ids.Export)
    async def export(self, request: Request, pressed: ids.Export) -> None:
        document = await self.privacy.export(request.person_id)
        await request.reply(await asyncio.to_thread(screens.exported, document, await request.words()))

    @on(ids.AskToErase)
    async def ask(self, request: Request, pressed: ids.AskToErase) -> None:
        await request.show(screens.last_question(await request.words()))

    @on(ids.Erase)
    async def erase(self, request: Request, pressed: ids.Erase) -> None:
        words = await request.words()
        await self.privacy.erase(request.person_id)
        await request.show(Message(words("privacy-erased")))
