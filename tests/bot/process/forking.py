"""`parlour run`, forked from a process that has done the imports, which take most of a start.

The benchmarks, `test_starting.py` and `test_whole_games.py` start it as a host does.
"""

import multiprocessing
import os
import sys

from bot.bench.process import BotProcess, until
from bot.cli import main

_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload(["__main__", "bot.cli.run", __name__])


def _run(environment, folder, log):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    with log.open("a") as file:
        for stream in (1, 2):
            os.dup2(file.fileno(), stream)
    sys.exit(main(["run"]))


class _Process(_context.Process):
    """With the names of asyncio's subprocess."""

    @property
    def returncode(self):
        return self.exitcode

    def send_signal(self, how):
        os.kill(self.pid, how)

    async def wait(self):
        await until(lambda: self.exitcode is not None, None)
        return self.exitcode


class ForkedBot(BotProcess):
    async def launch(self):
        self.process = _Process(target=_run, args=(self._environment, self._folder, self._log))
        self.process.start()
