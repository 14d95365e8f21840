"""A match that is over: its replay, its animation and its record."""

import asyncio
from dataclasses import dataclass, field

from bot.discord_ui.answers import MatchAnswers
from bot.discord_ui.channels import check_channel
from bot.discord_ui.transport.commands import on
from bot.discord_ui.transport.request import Request
from bot.matches.model import Match, Phase
from bot.screens import ids, replay
from bot.screens.downloads import downloads
from bot.storage.match_store import MatchStore
from bot.storage.settings import SettingsStore
from games.core.playthrough import Entry
from games.core.types import Refusal


@dataclass
class Replays:
    answers: MatchAnswers
    store: MatchStore
    settings: SettingsStore
    _animating: asyncio.Lock = field(default_factory=asyncio.Lock)
    """An animation takes seconds to draw, so one is drawn at a time."""

    async def _over(self, request: Request, match_id: int) -> tuple[Match, list[Entry]]:
        """A match with its log. Open hands are only for a match that cannot go on."""
        match = (await self.answers.load(request, match_id)).match
        match.require(Phase.FINISHED, Phase.CLOSED)
        if not match.has_started:
            raise Refusal("phase-closed")
        return match, await self.store.log(match.id)

    @on(ids.Replay)
    async def step(self, request: Request, pressed: ids.Replay) -> None:
        """Only the replay's own buttons have a `key`. They turn its page, and the others open it."""
        match, log = await self._over(request, pressed.match_id or int(request.values[0]))
        person = await request.person()
        message = await asyncio.to_thread(
            replay.step, match, log, pressed.at or 0, person.language, text_only=person.preferences.text_only
        )
        await (request.show if pressed.key else request.reply)(message)

    @on(ids.ShareReplay)
    async def share(self, request: Request, pressed: ids.ShareReplay) -> None:
        match, log = await self._over(request, pressed.match_id)
        await check_channel(request, self.settings)
        if self._animating.locked():
            raise Refusal("film-busy")
        async with self._animating:
            await request.acknowledge()
            await request.post(replay.shared(match, log, match.language))

    @on(ids.Download)
    async def download(self, request: Request, pressed: ids.Download) -> None:
        match, log = await self._over(request, pressed.match_id)
        await request.reply(await asyncio.to_thread(downloads, match, log, await request.words()))
