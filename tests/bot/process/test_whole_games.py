"""From `/play` to the end, by the controls alone. `GAMES=all`, or `GAMES=chess,kems`, plays other games."""

import asyncio
import os
from random import Random

from bot.bench.process import BotProcess
from games.registry import BOX, game_of
from tests.bot.process import spec
from tests.bot.process.hosts import HostedBot
from tests.bot.process.users import User, labelled, moves_on, stand_in

CHOSEN = os.environ.get("GAMES", "goose,ship,ohhell")
GAMES = list(BOX) if CHOSEN == "all" else CHOSEN.split(",")
BOT = HostedBot if "HOST_PYTHON" in os.environ else BotProcess
"""The second runs the installed package, which under `make lowest` is the wheel."""
LONGEST_WAIT_SECONDS = 60
MOST_PRESSES = 5000


async def next_controls(user):
    """The message with this user's moves on it, or `None` once the match is over."""
    async with asyncio.timeout(LONGEST_WAIT_SECONDS):
        while not labelled(user.table, "Rematch"):
            for message in (*user.dms[-1:], user.table):
                if moves_on(message):
                    return message
            await asyncio.sleep(0.05)
    return None


async def play_at_random(discord, game):
    """Returns how many presses changed the message that was pressed."""
    user, rng, taken = User.new(discord), Random(game), 0
    await user.start(game, computers=game_of(game).players[0] - 1)
    for _ in range(MOST_PRESSES):
        try:
            message = await next_controls(user)
        except TimeoutError:
            raise AssertionError(f"{game} is stuck at: {user.table.text}") from None
        if message is None:
            return taken
        control = rng.choice(moves_on(message))
        values = [option["value"] for option in control.get("options", ())]
        count = max(1, control.get("min_values", 1)) if values else 0
        press = await user.use(message, control, *rng.sample(values, count))
        is_taken = press.shown is not None and press.shown.id == message.id
        taken += is_taken
        # A table that runs by itself takes any number of presses.
        await asyncio.sleep(1 if game_of(game).timer else 0 if is_taken else 0.2)
    raise AssertionError(f"{game} does not end")


async def test_each_game_is_played_to_its_end(tmp_path):
    url = os.environ.get("HOST_DATABASE_URL", "sqlite:///parlour.db")
    async with stand_in() as discord, BOT(discord, url, tmp_path) as bot:
        taken = await asyncio.gather(*(play_at_random(discord, game) for game in GAMES))
    print(dict(zip(GAMES, taken, strict=True)))
    assert all(taken)
    assert not discord.complaints
    assert "ERROR" not in bot.log
    # Every message of every game. `test_spec` has the other kinds of request.
    if spec.FILE.exists():
        assert spec.faults(each for each in discord.bodies if each[1] != "/users/@me/channels") == []
