"""An empty SQLite database that is migrated once, since migrating for each test would take minutes in all."""

from pathlib import Path
from tempfile import TemporaryDirectory

from bot.storage.copying import make_one_file
from bot.storage.database import Database
from bot.storage.migrating import migrate

_template = bytearray()


async def prepare(url):
    """Put the template where a SQLite URL points, unless a file is there."""
    file = Database(url).file
    if file is None or file.exists():
        return
    if not _template:
        with TemporaryDirectory() as folder:
            database = Database(f"sqlite:///{Path(folder, 'template.db')}")
            await migrate(database)
            await database.close()
            make_one_file(database.file)
            _template.extend(database.file.read_bytes())
    file.write_bytes(_template)
