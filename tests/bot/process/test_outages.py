import asyncio
from contextlib import suppress

from sqlalchemy import make_url, select

from bot.bench.process import until
from bot.storage.tables import installation
from tests.bot.process.rig import PATIENCE, rigged, text_of

PRESSES = 6


class Line:
    """The way to the test's PostgreSQL server, which can be cut."""

    def __init__(self, url):
        self._url, self._port, self._ends = make_url(url), 0, []

    async def open(self):
        self._server = await asyncio.start_server(self._join, "127.0.0.1", self._port)
        self._port = self._server.sockets[0].getsockname()[1]
        return str(self._url.set(port=self._port))

    def cut(self):
        self._server.close()
        for end in self._ends:
            end.transport.abort()

    async def _join(self, reader, writer):
        far_reader, far_writer = await asyncio.open_connection(self._url.host, self._url.port)
        self._ends += [writer, far_writer]
        await asyncio.gather(self._carry(reader, far_writer), self._carry(far_reader, writer))

    async def _carry(self, reader, writer):
        with suppress(OSError):
            while chunk := await reader.read(2**16):
                writer.write(chunk)
        writer.close()


async def downtime(rig):
    return await rig.database.read(lambda each: each.scalar(select(installation.c.downtime)))


async def test_while_postgres_is_down_presses_are_answered_and_clocks_stand_still(postgres_url, tmp_path):
    line, loop = Line(postgres_url), asyncio.get_running_loop()
    async with rigged(postgres_url, tmp_path, games=["yams"], tables=3) as rig:
        rig.url, staged = await line.open(), rig.table("yams", "live")
        async with rig.bot() as bot:
            assert (await rig.move_in(staged)).is_shown
            before = await downtime(rig)
            line.cut()
            cut_at = loop.time()
            for _ in range(PRESSES):
                assert "did not count" in text_of((await rig.move_in(staged)).press.shown)
            await asyncio.sleep(1)
            lasted = loop.time() - cut_at
            await line.open()

            assert (await rig.move_in(staged)).is_shown
            await until(lambda: "works again" in bot.log, PATIENCE)
            assert await downtime(rig) - before >= 1000 * lasted
            assert "Traceback" not in bot.log
            assert "Discord took no answer" not in bot.log
            assert 1 <= bot.log.count("The database has failed") < PRESSES
        line.cut()
