"""The slash commands. Their names and options are a promise, so they may only be added to."""

from typing import Any

from discord import Interaction, User, app_commands
from discord.app_commands import Choice, Range

from bot.discord_ui.handlers import (
    admin,
    finding,
    learning,
    looking_back,
    night,
    preferences,
    privacy,
    seats,
    starting,
    typed,
)
from bot.discord_ui.routing import serve
from bot.discord_ui.slash import said, suggestions
from bot.matches.night.model import MOST_GAMES, Picking
from bot.matches.people import Pace

# Importing a handler module is what routes its controls.
__all__ = ["COMMANDS", "seats"]

Text = Range[str, 1, 200]
PACES = [Choice(name=said(f"pace-{pace}"), value=pace.value) for pace in Pace]


async def _games(interaction: Interaction, current: str) -> list[Choice[str]]:
    return await suggestions(interaction, learning.suggest_games, current)


async def _matches(interaction: Interaction, current: str) -> list[Choice[str]]:
    return await suggestions(interaction, finding.suggest_matches, current)


async def _moves(interaction: Interaction, current: str) -> list[Choice[str]]:
    return await suggestions(interaction, typed.suggest, current, interaction.namespace.match)


async def _zones(interaction: Interaction, current: str) -> list[Choice[str]]:
    return await suggestions(interaction, preferences.suggest_zones, current)


@app_commands.command(description=said("command-play"))
@app_commands.guild_only()
@app_commands.describe(
    game=said("command-game"), pace=said("command-pace"), position=said("command-position")
)
@app_commands.choices(pace=PACES)
@app_commands.autocomplete(game=_games)
async def play(
    interaction: Interaction,
    game: Text | None = None,
    pace: str | None = None,
    position: Range[str, 1, 300] | None = None,
) -> None:
    await serve(interaction, starting.play, game, pace, position)


@app_commands.command(description=said("command-move"))
@app_commands.describe(move=said("command-move-move"), match=said("command-match"))
@app_commands.autocomplete(move=_moves, match=_matches)
async def move(interaction: Interaction, move: Text, match: Text | None = None) -> None:
    await serve(interaction, typed.move, move, match)


@app_commands.command(description=said("command-board"))
@app_commands.guild_only()
@app_commands.describe(match=said("command-match"))
@app_commands.autocomplete(match=_matches)
async def board(interaction: Interaction, match: Text | None = None) -> None:
    await serve(interaction, finding.board, match)


@app_commands.command(description=said("command-matches"))
async def matches(interaction: Interaction) -> None:
    await serve(interaction, finding.matches)


@app_commands.command(description=said("command-rules"))
@app_commands.describe(game=said("command-game"))
@app_commands.autocomplete(game=_games)
async def rules(interaction: Interaction, game: Text | None = None) -> None:
    await serve(interaction, learning.rules, game)


@app_commands.command(name="help", description=said("command-help"))
async def show_help(interaction: Interaction) -> None:
    await serve(interaction, learning.show_help)


@app_commands.command(description=said("command-roll"))
@app_commands.describe(dice=said("command-dice"))
async def roll(interaction: Interaction, dice: Text = "1d6") -> None:
    await serve(interaction, learning.roll, dice)


@app_commands.command(description=said("command-settings"))
@app_commands.describe(timezone=said("command-timezone"), quiet_hours=said("command-quiet-hours"))
@app_commands.autocomplete(timezone=_zones)
async def settings(
    interaction: Interaction, timezone: Text | None = None, quiet_hours: Text | None = None
) -> None:
    await serve(interaction, preferences.settings, timezone, quiet_hours)


@app_commands.command(name="admin", description=said("command-admin"))
@app_commands.guild_only()
@app_commands.default_permissions(manage_guild=True)
async def administer(interaction: Interaction) -> None:
    await serve(interaction, admin.admin)


@app_commands.command(name="night", description=said("command-night"))
@app_commands.guild_only()
@app_commands.describe(
    games=said("command-night-games"), picking=said("command-night-picking"), pace=said("command-pace")
)
@app_commands.choices(
    picking=[Choice(name=said(f"picking-{each}"), value=each.value) for each in Picking], pace=PACES
)
async def game_night(
    interaction: Interaction,
    games: Range[int, 2, MOST_GAMES] = 3,
    picking: str = Picking.LOSER.value,
    pace: str | None = None,
) -> None:
    await serve(interaction, night.night, games, picking, pace)


@app_commands.command(description=said("command-stats"))
@app_commands.guild_only()
@app_commands.describe(player=said("command-player"), game=said("command-game"))
@app_commands.autocomplete(game=_games)
async def stats(interaction: Interaction, player: User | None = None, game: Text | None = None) -> None:
    await serve(interaction, looking_back.stats, (player or interaction.user).id, game)


@app_commands.command(description=said("command-leaderboard"))
@app_commands.guild_only()
@app_commands.describe(game=said("command-game"))
@app_commands.autocomplete(game=_games)
async def leaderboard(interaction: Interaction, game: Text | None = None) -> None:
    await serve(interaction, looking_back.leaderboard, game)


@app_commands.command(description=said("command-history"))
@app_commands.guild_only()
@app_commands.describe(player=said("command-history-player"), game=said("command-game"))
@app_commands.autocomplete(game=_games)
async def history(interaction: Interaction, player: User | None = None, game: Text | None = None) -> None:
    await serve(interaction, looking_back.history, game, player.id if player else 0)


@app_commands.command(name="privacy", description=said("command-privacy"))
async def own_data(interaction: Interaction) -> None:
    await serve(interaction, privacy.privacy)


COMMANDS: list[app_commands.Command[Any, ..., None] | app_commands.Group] = [
    play,
    move,
    board,
    matches,
    rules,
    show_help,
    roll,
    settings,
    administer,
    game_night,
    stats,
    leaderboard,
    history,
    own_data,
]
