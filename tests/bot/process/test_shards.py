import asyncio
import signal
from contextlib import AsyncExitStack

from sqlalchemy import update

from bot.storage.tables import matches
from bot.storage.work import LEASE
from tests.bot.process.rig import rigged


async def test_two_processes_share_postgresql_and_one_outlives_the_other(postgres_url, tmp_path):
    async with rigged(postgres_url, tmp_path, tables=36) as rig, AsyncExitStack() as running:
        first, second = bots = [
            rig.bot(PARLOUR_SHARD_COUNT="2", PARLOUR_SHARD_IDS=shard, PARLOUR_CALLS_A_SECOND="25")
            for shard in "01"
        ]
        await asyncio.gather(*map(running.enter_async_context, bots))
        on_shard_1 = {each.game_id: each for each in rig.staged if (each.guild_id >> 22) % 2 == 1}
        await rig.play(12)
        await rig.check_everything()

        # The second process dies holding a move that is committed, and that nobody has been shown.
        unshown = await rig.move_into_a_storm(on_shard_1["yams"])
        await second.stop(signal.SIGKILL)
        rig.discord.storm = None
        async with rig.database.writing() as connection:
            # In place of waiting half a minute for its claim to run out.
            claimed = (matches.c.id == unshown.id) & matches.c.claim.is_not(None)
            await connection.execute(update(matches).where(claimed).values(show_at=matches.c.show_at - LEASE))

        # A press in a DM goes to shard 0, whichever shard has the match's server.
        assert (await rig.move_in(on_shard_1["ohhell"])).is_shown
        await rig.check_everything()
        assert "ERROR" not in first.log + second.log
