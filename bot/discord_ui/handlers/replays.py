"""A match that is over: its replay, its animation and its record."""

import asyncio
from dataclasses import dataclass, field
from functools import partial

from bot.discord_ui.answers import MatchAnswers
from bot.discord_ui.channels import check_channel
from bot.discord_ui.series_answers import SeriesAnswers
from bot.discord_ui.transport.commands import on
from bot.discord_ui.transport.request import Request
from bot.matches.model import Match, Phase
from bot.matches.timeline import Timeline
from bot.screens import ids, replay
from bot.screens.downloads import downloads
from bot.services.series import SeriesService
from bot.services.servers import ServerService
from bot.services.timelines import Timelines
from bot.storage.match_store import MatchStore
from bot.workers.thinker import Thinker
from games.core.types import Refusal


@dataclass
class Replays:
    answers: MatchAnswers
    scoreboards: SeriesAnswers
    store: MatchStore
    servers: ServerService
    series: SeriesService
    timelines: Timelines
    thinker: Thinker
    _animating: asyncio.Lock = field(default_factory=asyncio.Lock)
    """An animation takes seconds to draw, so one is drawn at a time."""

    async def _over(self, request: Request, match_id: int) -> Match:
        """A match that cannot go on, as only such a one may be seen with open hands."""
        match = (await self.answers.load(request, match_id)).match
        match.require(Phase.FINISHED, Phase.CLOSED)
        if not match.has_started:
            raise Refusal("phase-closed")
        if await self.series.is_sealed(match):
            raise Refusal("sealed")
        return match

    @on(ids.Replay)
    async def step(self, request: Request, pressed: ids.Replay) -> None:
        """Only the replay's own buttons have a `key`. They turn its page, and the others open it."""
        match = await self._over(request, pressed.match_id or int(request.values[0]))
        person, at = await request.person(), pressed.at or 0
        timeline = await self.timelines.of(match, person.id) if at > 0 else Timeline(match, ())
        message = replay.page(match, timeline, at, person.language, text_only=person.preferences.text_only)
        if match.series:
            await self.scoreboards.clear_menu(request, match.series.series_id)
        await (request.show if pressed.key else request.reply)(message)
        if not pressed.key:
            # The first page needs no log, so the rest is worked out while that is being read.
            await self.timelines.of(match, person.id)

    @on(ids.ShareReplay)
    async def share(self, request: Request, pressed: ids.ShareReplay) -> None:
        match = await self._over(request, pressed.match_id)
        await check_channel(request, self.servers)
        if self._animating.locked():
            raise Refusal("film-busy")
        async with self._animating:
            await request.acknowledge()
            await request.post(replay.shared(match, await self.store.log(match.id), match.language))

    @on(ids.Download)
    async def download(self, request: Request, pressed: ids.Download) -> None:
        match = await self._over(request, pressed.match_id)
        job = partial(downloads, match, await self.store.log(match.id), await request.words())
        await request.reply(await self.thinker.run(job, owner=request.person_id))
