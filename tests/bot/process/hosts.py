"""The bot as a host starts it, from its start file. `HOST_PYTHON` names another Python to start it with."""

import asyncio
import os
import shlex
import sys
from pathlib import Path
from subprocess import PIPE

from bot.bench.process import BotProcess

PYTHON = shlex.split(os.environ.get("HOST_PYTHON", "")) or [sys.executable]
START = (*PYTHON, str(Path(__file__).parents[3] / "bot/__main__.py"))
PATIENCE = 300
"""Under Wine on a busy machine, the imports alone take over a minute."""


class HostedBot(BotProcess):
    command, seconds_to_start = START, PATIENCE


async def parlour(folder, environment, *arguments, typed=""):
    """The exit code, the output and the errors of one command."""
    process = await asyncio.create_subprocess_exec(
        *START, *arguments, env=environment, cwd=folder, stdin=PIPE, stdout=PIPE, stderr=PIPE
    )
    try:
        out, err = await asyncio.wait_for(process.communicate(typed.encode()), PATIENCE)
    finally:
        if process.returncode is None:
            process.kill()
    return process.returncode, out.decode(errors="replace"), err.decode(errors="replace")
