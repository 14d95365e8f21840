"""One bot to a SQLite file."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from filelock import FileLock, Timeout

from bot.errors import SetupError
from bot.storage.database import Database


@contextmanager
def sole_use(database: Database) -> Iterator[None]:
    """Keep other bots and restores off a SQLite file, or raise `SetupError` if one of them has it.

    The system frees the lock when its process ends, however that happens. PostgreSQL may be shared.
    """
    with ExitStack() as held:
        if database.file:
            file = database.file.resolve()
            try:
                file.parent.mkdir(parents=True, exist_ok=True)
                held.enter_context(FileLock(f"{file}.lock", blocking=False))
            except Timeout as error:
                raise SetupError(f"Another Parlour is running on {database.file}. Stop it first.") from error
            except OSError as error:
                raise SetupError(
                    f"Cannot open the database {database.file} ({error.strerror}). "
                    "Make sure that its folder is writable, or change PARLOUR_DATABASE_URL."
                ) from error
        yield
