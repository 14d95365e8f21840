"""The connection to SQLite or PostgreSQL."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, nullcontext
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias, TypeVar

from sqlalchemy import URL, Connection, Dialect, ExceptionContext, Table, create_engine, event, make_url
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError, OperationalError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from bot import metrics
from bot.errors import SetupError
from bot.storage.postgres_url import for_asyncpg
from bot.storage.upsert import upsert

T = TypeVar("T")

Work: TypeAlias = Callable[[Connection], T]

DRIVERS = {"sqlite": "sqlite+aiosqlite", "postgresql": "postgresql+asyncpg", "postgres": "postgresql+asyncpg"}
CHECKPOINT_PAGES = 250
"""A checkpoint runs inside a commit, so every move waits for it. SQLite's own 1,000 make a longer wait."""
PRAGMAS = (
    "busy_timeout=5000",
    "journal_mode=WAL",
    "synchronous=FULL",
    "foreign_keys=ON",
    f"wal_autocheckpoint={CHECKPOINT_PAGES}",
)
POSTGRES_POOL = {"pool_size": 10, "max_overflow": 0, "pool_pre_ping": True}
"""An overflow would be a new connection, and a new server process, for nearly every query under load."""
POSTGRES_OUTAGES = ("08", "53", "57P")
"""The SQLSTATEs of a lost connection, a lack of room and a server that is stopping."""


class _Job(NamedTuple):
    work: Work[Any]
    durable: bool
    outcome: asyncio.Future[Any]


def async_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError) as error:
        raise SetupError("PARLOUR_DATABASE_URL is not a URL such as sqlite:///data/parlour.db.") from error
    if url.get_backend_name() not in DRIVERS:
        raise SetupError(f"PARLOUR_DATABASE_URL names {url.get_backend_name()}; use sqlite or postgresql.")
    if url.get_backend_name() == "sqlite" and url.database in (None, "", ":memory:"):
        raise SetupError("PARLOUR_DATABASE_URL must name a file, such as sqlite:///data/parlour.db.")
    return url.set(drivername=DRIVERS[url.get_backend_name()])


def _set_pragmas(connection: Any, record: object) -> None:
    cursor = connection.cursor()
    for pragma in PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _skip_disk_waits(connection: Any, record: object) -> None:
    connection.execute("PRAGMA synchronous=NORMAL")


def _count_statement(*execution: object) -> None:
    metrics.STATEMENTS.inc()


def _count_commit(*, durable: bool) -> None:
    metrics.COMMITS.inc()
    metrics.DISK_WAITS.inc(durable)


def _connect_to_postgres(dialect: Dialect, record: object, arguments: Any, named: Any) -> DBAPIConnection:
    try:
        return dialect.connect(*arguments, **named)
    except (OSError, dialect.loaded_dbapi.Error) as error:
        raise OperationalError(None, None, error) from error


def _report_outage(context: ExceptionContext) -> OperationalError | None:
    error = context.original_exception
    is_lost = isinstance(error, OSError) or (context.is_disconnect and isinstance(error, Exception))
    is_lost |= str(getattr(error, "sqlstate", "")).startswith(POSTGRES_OUTAGES)
    # The pool mends a connection that fails its ping.
    return OperationalError(None, None, error) if is_lost and not context.is_pre_ping else None


class Database:
    """`reading` and `writing` suit any query. What every move needs goes through `read` and `write`.

    On SQLite the first two cost several trips to a thread for each statement, and these at most one in all.
    That takes a second engine, and neither can go: `read` holds up the event loop and so suits no long query,
    `write` cannot await anything inside its transaction, and both releases offered `reading` and `writing`.

    A database that is out of reach, locked or full raises `OperationalError`, whichever kind it is.
    """

    def __init__(self, url: str) -> None:
        self.url = async_url(url)
        self.file = Path(str(self.url.database)) if self.url.get_backend_name() == "sqlite" else None
        options: dict[str, Any] = {}
        if not self.file:
            self.url, arguments = for_asyncpg(self.url)
            options = POSTGRES_POOL | {"connect_args": arguments}
        try:
            # Parameters hold seeds and hands, which must not reach a log with an error.
            self.engine = create_async_engine(self.url, hide_parameters=True, **options)
        except ModuleNotFoundError as error:
            raise SetupError(
                "PostgreSQL needs Parlour's `postgres` extra: pip install '.[postgres]'."
            ) from error
        self._without_transaction = self.engine.execution_options(isolation_level="AUTOCOMMIT")
        # SQLite has one writer. Queueing here is fair, and its own busy-waiting is not.
        self._one_writer = asyncio.Lock() if self.file else nullcontext()
        self._waiting: list[_Job] = []
        self._reader: Connection | None = None
        self._committer: ThreadPoolExecutor | None = None
        engines = [self.engine.sync_engine]
        if self.file:
            self._direct, self._unsynced = (
                create_engine(self.url.set(drivername="sqlite"), hide_parameters=True) for _ in range(2)
            )
            engines += [self._direct, self._unsynced]
            for engine in engines:
                event.listen(engine, "connect", _set_pragmas)
            event.listen(self._unsynced, "connect", _skip_disk_waits)
        else:
            event.listen(self.engine.sync_engine, "do_connect", _connect_to_postgres)
            event.listen(self.engine.sync_engine, "handle_error", _report_outage)
        for engine, execution in product(engines, ("do_execute", "do_executemany")):
            event.listen(engine, execution, _count_statement)

    def reading(self) -> AsyncConnection:
        return self.engine.connect()

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[AsyncConnection]:
        """One transaction, on disk once the block has ended."""
        async with self._one_writer, self.engine.begin() as connection:
            yield connection
        _count_commit(durable=True)

    async def read(self, work: Work[T]) -> T:
        """For a row by its key. SQLite waits for no writer, and has it sooner than a thread wakes."""
        if not self.file:
            async with self._without_transaction.connect() as connection:
                return await connection.run_sync(work)
        # The driver begins no transaction for a SELECT, so the connection that is kept holds no snapshot.
        self._reader = self._reader or self._direct.connect()
        return work(self._reader)

    async def write(self, work: Work[T], *, durable: bool = True) -> T:
        """All of `work` or none of it, on disk once this returns. It may be rolled back and run again.

        Unless it is `durable`, it does not wait for the disk, and so a power cut may undo it.
        On SQLite, whatever has queued up during one commit shares the next, and so one wait for the disk.
        """
        if not self.file:
            async with self.engine.begin() as connection:
                if not durable:
                    await connection.exec_driver_sql("SET LOCAL synchronous_commit = off")
                result = await connection.run_sync(work)
            _count_commit(durable=durable)
            return result
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Job(work, durable, outcome))
        if len(self._waiting) == 1:
            # A task of its own, so that nobody's commit depends on a caller who may be cancelled.
            self._committing = asyncio.create_task(self._commit_waiting())
        return await asyncio.shield(outcome)

    async def _commit_waiting(self) -> None:
        async with self._one_writer:
            jobs, self._waiting = self._waiting, []
            await self._commit(jobs)

    async def _commit(self, jobs: Sequence[_Job]) -> None:
        durable = any(job.durable for job in jobs)

        def in_thread() -> list[Any]:
            with (self._direct if durable else self._unsynced).begin() as connection:
                return [job.work(connection) for job in jobs]

        # A thread of its own, so that no commit queues behind other work.
        self._committer = self._committer or ThreadPoolExecutor(1, "commits")
        try:
            results = await asyncio.get_running_loop().run_in_executor(self._committer, in_thread)
        except Exception as error:
            # A full or locked database fails them all. One job's own fault must not.
            for job in jobs:
                if len(jobs) == 1 or isinstance(error, OperationalError):
                    job.outcome.set_exception(error)
                else:
                    await self._commit([job])
        else:
            _count_commit(durable=durable)
            for job, result in zip(jobs, results, strict=True):
                job.outcome.set_result(result)

    async def put(self, table: Table, row_id: int, **values: object) -> None:
        """Set some columns of a row, adding the row if need be."""
        put = upsert(self.engine.dialect, table, *values).values(id=row_id, **values)
        async with self.writing() as connection:
            await connection.execute(put)

    async def close(self) -> None:
        await self.engine.dispose()
        if self._reader:
            self._reader.close()
            self._reader = None
        if self._committer:
            self._committer.shutdown(wait=False)
            self._committer = None
        if self.file:
            self._direct.dispose()
            self._unsynced.dispose()
