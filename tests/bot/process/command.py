"""Running the `parlour` command as a process."""

import asyncio
from subprocess import PIPE

from bot.bench.process import PARLOUR, environment
from tests.bot.process.rig import PATIENCE


async def parlour(rig, *arguments, **settings):
    process = await asyncio.create_subprocess_exec(
        *PARLOUR,
        *arguments,
        env=environment(rig.discord, rig.url, **settings),
        cwd=rig.folder,
        stdout=PIPE,
        stderr=PIPE,
    )
    try:
        out, err = await asyncio.wait_for(process.communicate(), PATIENCE)
    finally:
        if process.returncode is None:
            process.kill()
    return process.returncode, out.decode(), err.decode()
