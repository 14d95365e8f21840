"""`/join`, and the code that a lobby gives for it."""

from dataclasses import dataclass

from bot.discord_ui.answers import MatchAnswers
from bot.discord_ui.channels import check_channel
from bot.discord_ui.transport.commands import Text, command, on
from bot.discord_ui.transport.request import Request
from bot.matches import codes, lobby
from bot.matches.loaded import LoadedMatch, Refused
from bot.matches.lobby_clock import lobby_expiry
from bot.matches.lobby_state import Form
from bot.matches.model import Match
from bot.matches.time import Instant
from bot.screens import ids
from bot.screens.message import timestamp
from bot.services.matches import MatchClaim, MatchService
from bot.services.servers import ServerService
from bot.storage.match_store import MatchStore
from games.core.types import Refusal


@dataclass
class Codes:
    answers: MatchAnswers
    store: MatchStore
    matches: MatchService
    servers: ServerService

    @on(ids.Code)
    async def give(self, request: Request, pressed: ids.Code) -> None:
        await self._check_server((await self.answers.load(request, pressed.match_id)).match.guild_id)

        def change(match: Match, now: Instant) -> None:
            lobby.require_host(match, request.person_id)
            codes.issue(match)

        match = (await self.matches.change_privately(pressed.match_id, change)).match
        time = timestamp(request.now.on_the_wall(lobby_expiry(match)))
        await request.reply((await request.words())("code-given", code=codes.written(match), time=time))

    @command("join", code="command-join-code")
    async def join(self, request: Request, code: Text) -> None:
        match_id, secret = codes.read(code)
        try:
            codes.check(match := (await self.store.load(match_id)).match, secret)
        except Refusal as refusal:
            raise Refusal("bad-code") from refusal
        language = request.public_language(await check_channel(request, self.servers))
        person, is_outsider = await request.person(), request.home_id != match.guild_id
        for guild_id in (match.guild_id, request.home_id) if is_outsider else ():
            await self._check_server(guild_id)
        await self.matches.check_room_for(person.id)

        def change(match: Match, now: Instant) -> None:
            codes.check(match, secret)
            match.joined_by_code |= is_outsider
            if match.joined_by_code and match.lobby.form is Form.SIDE_BY_SIDE:
                match.lobby.form = Form.FULL
            if match.find_seat(person.id) is None:
                lobby.join(match, person, now.running)

        async def commit(claim: MatchClaim) -> LoadedMatch:
            try:
                await self.matches.change(match_id, change, claim)
            except Refused as refused:
                # Without the match, which somebody who was not seated has no way to see.
                raise refused.refusal from refused
            return claim.held or await self.answers.deliverer.wait_for(match_id, claim)

        async def answer(request: Request, loaded: LoadedMatch, claim: MatchClaim) -> None:
            await self.answers.in_new_place(request, loaded, claim, language)

        await self.answers.commit(request, commit, answer, once=True)

    async def _check_server(self, guild_id: int) -> None:
        if guild_id and not (await self.servers.settings(guild_id)).outsiders:
            raise Refusal("no-outsiders")
