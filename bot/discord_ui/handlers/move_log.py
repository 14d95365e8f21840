"""Moves: the public log of a match, while it is played and afterwards."""

from dataclasses import dataclass
from functools import partial

from bot.discord_ui.answers import MatchAnswers
from bot.discord_ui.transport.commands import on
from bot.discord_ui.transport.request import Request
from bot.screens import ids
from bot.screens.move_log import move_log
from bot.storage.match_store import MatchStore
from bot.workers.thinker import Thinker


@dataclass
class MoveLog:
    answers: MatchAnswers
    store: MatchStore
    thinker: Thinker

    @on(ids.Log)
    async def show(self, request: Request, pressed: ids.Log) -> None:
        match = (await self.answers.load(request, pressed.match_id)).match
        log = (await self.store.log(match.id))[: match.log_length]
        job = partial(
            move_log, match, log, (await request.words()).language, match.find_seat(request.person_id)
        )
        await request.reply(await self.thinker.run(job, owner=request.person_id))
