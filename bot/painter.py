"""A process that draws pictures, so that drawing never keeps the GIL from the event loop.

It is fed through plain pipes. An executor's threads would cost the bot a millisecond for each picture.
"""

import asyncio
import os
import pickle
import signal
import sys
from collections import deque
from contextlib import suppress
from subprocess import PIPE

from rendering.registry import Drawing

LENGTH_BYTES = 4


class Painter:
    """Its process starts when first needed, and again after it has died."""

    def __init__(self) -> None:
        self.queue: deque[asyncio.Future[bytes]] = deque()
        self._orders: asyncio.StreamWriter | None = None
        self._receiving: asyncio.Task[None] | None = None
        self._starting = asyncio.Lock()

    async def draw(self, drawing: Drawing) -> bytes:
        """Empty if the drawing fails or the process dies."""
        async with self._starting:
            orders = self._orders or await self._start()
        if orders.is_closing():
            return b""
        orders.write(pickle.dumps(drawing))
        picture: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()
        self.queue.append(picture)
        return await asyncio.shield(picture)

    async def aclose(self) -> None:
        if self._orders:
            self._orders.close()
        if self._receiving:
            await self._receiving

    async def _start(self) -> asyncio.StreamWriter:
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-P", "-m", __name__, stdin=PIPE, stdout=PIPE, env=environment
        )
        assert process.stdin
        self._orders, self._receiving = process.stdin, asyncio.create_task(self._receive(process))
        return process.stdin

    async def _receive(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdout
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            while True:
                length = int.from_bytes(await process.stdout.readexactly(LENGTH_BYTES))
                content = await process.stdout.readexactly(length)
                self.queue.popleft().set_result(content)
        self._orders = None
        while self.queue:
            self.queue.popleft().set_result(b"")
        await process.wait()


def _paint_until_the_bot_ends() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, ConnectionError, pickle.UnpicklingError):
        while True:
            drawing, content = pickle.load(sys.stdin.buffer), b""
            # The bot then draws it itself, and logs the error with its match.
            with suppress(Exception):
                content = drawing()
            sys.stdout.buffer.write(len(content).to_bytes(LENGTH_BYTES) + content)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    _paint_until_the_bot_ends()
