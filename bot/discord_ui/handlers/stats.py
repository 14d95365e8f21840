"""`/leaderboard`, `/stats` and `/history`."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from discord import User, app_commands

from bot.discord_ui.channels import check_channel
from bot.discord_ui.transport.commands import Text, command, on
from bot.discord_ui.transport.request import Request
from bot.discord_ui.visibility import can_see_channel
from bot.matches.model import NO_SERVER, Match
from bot.matches.ratings import OVERALL, Scope, all_scopes
from bot.matches.results import Outcome
from bot.screens import ids, scopes, stats
from bot.screens.message import Message
from bot.screens.words import Words
from bot.services.servers import ServerService
from bot.storage.match_store import MatchStore
from bot.storage.stats import HistoryEntry, StatsStore
from games.core.types import Refusal
from games.registry import game_ids

MOST_HIDDEN = 30
"""A page ends early once it has met so many hidden channels, since each may cost a call to Discord."""


async def _suggest(feature: object, request: Request, typed: str) -> list[tuple[str, str]]:
    language = (await request.words()).language
    return [(scopes.scope_name(scope, language), scope) for scope in scopes.search(typed)]


GAME = {"game": _suggest}


async def _scope(request: Request, game: str | None) -> Scope:
    """The scope that a command's option, a button's id or a menu's choice names."""
    return scopes.scope_named(game or next(iter(request.values), OVERALL), await request.words())


def _whose(request: Request, person_id: int) -> tuple[int, int]:
    """The server and the person to ask about. Outside a server, that can only be oneself."""
    if request.home_id:
        return request.guild_id, person_id
    if person_id not in (0, request.person_id):
        raise Refusal("stats-only-own")
    return NO_SERVER, request.person_id


@dataclass
class Stats:
    stats: StatsStore
    store: MatchStore
    servers: ServerService

    @command("leaderboard", GAME, game="command-game")
    @app_commands.guild_only()
    async def leaderboard(self, request: Request, game: Text | None = None) -> None:
        await self.show_leaders(request, ids.Leaders(game))

    @on(ids.Leaders)
    async def show_leaders(self, request: Request, pressed: ids.Leaders) -> None:
        await request.show(await self._leaders(request, pressed.scope, await request.words(), private=True))

    @on(ids.ShareLeaders)
    async def share_leaders(self, request: Request, pressed: ids.ShareLeaders) -> None:
        words = Words(request.public_language(await check_channel(request, self.servers)))
        await request.post(await self._leaders(request, pressed.scope, words, private=False))

    async def _leaders(self, request: Request, game: str | None, words: Words, *, private: bool) -> Message:
        guild_id, scope = request.guild_id, await _scope(request, game)
        leaders = await self.stats.leaders(guild_id, scope, request.person_id)
        month = await self.stats.months_leaders(guild_id, scope, request.person_id, request.now.wall)
        variants = await self.stats.played_among(guild_id, all_scopes().keys() - game_ids())
        return stats.leaderboard(leaders, scope, words, private=private, month=month, variants=variants)

    @command("stats", GAME, player="command-player", game="command-game")
    async def career(self, request: Request, player: User | None = None, game: Text | None = None) -> None:
        await self.show_career(request, ids.Stats(player.id if player else request.person_id, game))

    @on(ids.Stats)
    async def show_career(self, request: Request, pressed: ids.Stats) -> None:
        scope, asker = await _scope(request, pressed.scope), await request.person()
        guild_id, person_id = _whose(request, pressed.person_id)
        career = await self.stats.career(guild_id, scope, person_id)
        if person_id == request.person_id and not career.standings:
            await request.say("stats-none-own" if guild_id == NO_SERVER else "stats-none-own-here")
            return
        words, text_only = await request.words(), asker.preferences.text_only
        await request.show(stats.stats(career, person_id, scope, words, text_only=text_only))

    @command("history", GAME, player="command-history-player", game="command-game")
    async def history(self, request: Request, player: User | None = None, game: Text | None = None) -> None:
        await self.show_history(request, ids.History(game or OVERALL, player.id if player else 0))

    @on(ids.History)
    async def show_history(self, request: Request, pressed: ids.History) -> None:
        scope, words = await _scope(request, pressed.scope), await request.words()
        listed, older = await self._page(request, scope, pressed.person_id, pressed.before)
        played: list[Match | Outcome] = []
        for each in listed:
            with suppress(Refusal):
                played.append(each.outcome or (await self.store.load(each.match_id)).match)
        await request.show(
            stats.history(played, scope, pressed.person_id, words, older=older, newest=not pressed.before)
        )

    async def _page(
        self, request: Request, scope: Scope, person_id: int, before: int | None
    ) -> tuple[list[HistoryEntry], int | None]:
        """The entries that the asker may see, and where the next page begins if there is one."""
        (guild_id, person_id), size = _whose(request, person_id), stats.HISTORY_PAGE
        shown: list[HistoryEntry] = []
        sees: dict[int, bool] = {}
        while len(hidden := [channel for channel in sees if not sees[channel]]) < MOST_HIDDEN:
            some = await self.stats.entries(
                guild_id,
                scope,
                person_id,
                before=before,
                most=size + 1,
                asker_id=request.person_id,
                hidden=hidden,
            )
            new = {each.channel_id for each in some if not each.is_own} - sees.keys()
            answers = await asyncio.gather(*(can_see_channel(request, channel) for channel in new))
            sees.update(zip(new, answers, strict=True))
            shown += [each for each in some if each.is_own or sees[each.channel_id]]
            if shown[size:]:
                return shown[:size], shown[size - 1].number
            if not some[size:]:
                return shown, None
            before = some[-1].number
        return shown, before
