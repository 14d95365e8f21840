"""`/leaderboard`, `/stats` and `/history`."""

from contextlib import suppress
from dataclasses import dataclass

from discord import User, app_commands

from bot.discord_ui.channels import check_channel
from bot.discord_ui.options import suggest_games
from bot.discord_ui.transport.commands import Text, command, on
from bot.discord_ui.transport.request import Request
from bot.matches.ratings import OVERALL, Scope
from bot.screens import ids, stats
from bot.screens.box import game_named
from bot.screens.words import Words
from bot.storage.documents import Unreadable
from bot.storage.match_store import MatchStore
from bot.storage.settings import SettingsStore
from bot.storage.stats import StatsStore

GAME = {"game": suggest_games}


async def _scope(request: Request, game: str | None) -> Scope:
    """The scope that a command's option, a button's id or a menu's choice names."""
    game = game or next(iter(request.values), OVERALL)
    return OVERALL if game == OVERALL else game_named(game, await request.words())


@dataclass
class Stats:
    stats: StatsStore
    store: MatchStore
    settings: SettingsStore

    @command("leaderboard", GAME, game="command-game")
    @app_commands.guild_only()
    async def leaderboard(self, request: Request, game: Text | None = None) -> None:
        await self.show_leaders(request, ids.Leaders(game))

    @on(ids.Leaders)
    async def show_leaders(self, request: Request, pressed: ids.Leaders) -> None:
        scope = await _scope(request, pressed.scope)
        leaders = await self.stats.leaders(request.guild_id, scope, request.person_id)
        await request.show(stats.leaderboard(leaders, scope, await request.words(), private=True))

    @on(ids.ShareLeaders)
    async def share_leaders(self, request: Request, pressed: ids.ShareLeaders) -> None:
        settings, scope = await check_channel(request, self.settings), await _scope(request, pressed.scope)
        leaders = await self.stats.leaders(request.guild_id, scope, request.person_id)
        await request.post(
            stats.leaderboard(leaders, scope, Words(request.public_language(settings)), private=False)
        )

    @command("stats", GAME, player="command-player", game="command-game")
    @app_commands.guild_only()
    async def career(self, request: Request, player: User | None = None, game: Text | None = None) -> None:
        await self.show_career(request, ids.Stats(player.id if player else request.person_id, game))

    @on(ids.Stats)
    async def show_career(self, request: Request, pressed: ids.Stats) -> None:
        scope, asker = await _scope(request, pressed.scope), await request.person()
        career = await self.stats.career(request.guild_id, scope, pressed.person_id)
        words, text_only = await request.words(), asker.preferences.text_only
        await request.show(stats.stats(career, pressed.person_id, scope, words, text_only=text_only))

    @command("history", GAME, player="command-history-player", game="command-game")
    @app_commands.guild_only()
    async def history(self, request: Request, player: User | None = None, game: Text | None = None) -> None:
        await self.show_history(request, ids.History(game or OVERALL, player.id if player else 0))

    @on(ids.History)
    async def show_history(self, request: Request, pressed: ids.History) -> None:
        scope, page = await _scope(request, pressed.scope), stats.HISTORY_PAGE
        listed = await self.stats.history(
            request.guild_id, scope, pressed.person_id, before=pressed.before, most=page + 1
        )
        matches = []
        for each in listed[:page]:
            with suppress(Unreadable):
                matches.append((await self.store.load(each.match_id)).match)
        older, words = listed[page - 1].number if listed[page:] else None, await request.words()
        await request.show(
            stats.history(matches, scope, pressed.person_id, words, older=older, newest=not pressed.before)
        )
