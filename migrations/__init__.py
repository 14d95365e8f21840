"""Alembic migrations, applied at start by `bot.storage.migrating`."""
