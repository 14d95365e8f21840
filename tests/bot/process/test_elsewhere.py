"""Whole matches outside one server, across a restart: in a DM, by code, and in a person's install."""

import asyncio
import re
import signal
from random import Random

import pytest

from bot.bench.standin.payloads import EPHEMERAL, dm_channel_id
from tests.bot.process.users import SERVERS, User, bot_for, eventually, labelled, moves_on, stand_in

GAMES = {
    "chess": {"position": "7k/8/8/8/8/8/8/R3K3 w - - 94 60"},
    "ship": {},
    "ohhell": {},
}
"""A duel that the fifty-move rule soon ends, a dice game and a card game."""
BOTLESS_SERVER = 77 << 22


def in_dm(discord):
    user = User.new(discord, None)
    user.channel_id = dm_channel_id(user.id)
    return user


def table_of(user):
    """The newest of the match's own messages that is no hand or call, both of which link to it."""
    tables = [each for each in user.channel if not any("url" in part for part in each.parts)]
    return tables[-1]


async def begin(host, game):
    if game == "ohhell":
        while labelled(table_of(host), "Add computer") and "needed" in table_of(host).text:
            await host.press(table_of(host), "Add computer")
    await host.begin(table_of(host))


async def alone(discord, game):
    host = in_dm(discord)
    await host.command("play", game=game, **GAMES[game])
    await host.press(table_of(host), "Add computer")
    return [host]


async def by_code(discord, game):
    host, guest = User.new(discord), in_dm(discord) if game == "ship" else User.new(discord, SERVERS[1])
    await host.command("play", game=game, **GAMES[game])
    options = (await host.press(table_of(host), "Options")).shown
    code = re.search(r"code:(\S+)", (await host.press(options, "Invite by code")).shown.text)[1]
    await guest.command("join", code=code.lower())
    await eventually(lambda: f"Player {guest.id % 1000}" in table_of(host).text, "The guest's name")
    return [host, guest]


async def installed(discord, game):
    host = User.new(discord, BOTLESS_SERVER if game == "ship" else None)
    guest = host.friend()
    discord.interactions.installers |= {host.id, guest.id}
    discord.interactions.managers |= {host.id, guest.id}
    await host.command("play", game=game, **GAMES[game])
    await guest.press(table_of(host), "Join")
    return [host, guest]


async def play(users, rng, most):
    """Through `/next`, which works everywhere. Returns whether nothing waits any more."""
    for _ in range(most):
        screens = [(user, (await user.command("next")).shown) for user in users]
        assert all(screen.flags & EPHEMERAL for _, screen in screens)
        waiting = [(user, screen) for user, screen in screens if moves_on(screen)]
        if not waiting and "no open matches" in (await users[0].command("matches")).shown.text:
            return True
        for user, screen in waiting:
            while moves_on(screen) and most:
                control = rng.choice(moves_on(screen))
                values = [rng.choice(control["options"])["value"]] if "options" in control else []
                screen, most = (await user.use(screen, control, *values)).shown, most - 1
    return False


@pytest.mark.parametrize("gather", [alone, by_code, installed])
async def test_each_kind_of_game_is_played_to_its_end(tmp_path, gather):
    async with stand_in() as discord, bot_for(discord, tmp_path) as bot:
        tables = dict(
            zip(GAMES, await asyncio.gather(*(gather(discord, game) for game in GAMES)), strict=True)
        )
        await asyncio.gather(*(begin(users[0], game) for game, users in tables.items()))
        assert not any(await asyncio.gather(*(play(users, Random(0), 1) for users in tables.values())))
        await bot.stop(signal.SIGTERM)
        await bot.start()
        assert all(await asyncio.gather(*(play(users, Random(0), 400) for users in tables.values())))

        for user in (user for users in tables.values() for user in users):
            if gather is installed:
                await user.press(table_of(user), "More")
            await eventually(lambda user=user: "Final places" in table_of(user).text, "The last table")
            assert "Unrated" in table_of(user).text
        assert not discord.complaints
        assert (discord.statuses[403], "ERROR" in bot.log) == (0, False)


async def test_somebody_who_cannot_be_called_has_no_clock_and_the_table_says_so(tmp_path):
    async with stand_in() as discord, bot_for(discord, tmp_path):
        discord.dm_error = 50007
        host, _ = await installed(discord, "chess")
        await begin(host, "chess")
        await eventually(lambda: table_of(host).text.count("cannot be called") == 2, "The notice")
        assert "due <t:" not in table_of(host).text
