"""Turning a PostgreSQL URL, as a provider hands it out, into what the asyncpg driver takes."""

from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from sqlalchemy import URL

from bot.errors import SetupError

DRIVER_ARGUMENTS = {
    *("host", "port", "user", "password", "passfile", "database", "service", "servicefile"),
    *("target_session_attrs", "krbsrvname", "gsslib", "command_timeout", "direct_tls", "dsn"),
}
"""SQLAlchemy hands these on as they stand."""
FILES = {"sslrootcert", "sslcert", "sslkey", "sslcrl"}
LIBPQ_PARAMETERS = {
    *("sslmode", "sslpassword", "sslnegotiation", *FILES),
    *("ssl_min_protocol_version", "ssl_max_protocol_version", "application_name", "options"),
}
"""asyncpg understands these only inside a URL of its own."""
IGNORED = {
    *("channel_binding", "gssencmode", "sslsni", "sslcompression", "client_encoding", "tcp_user_timeout"),
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count"),
    *("pgbouncer", "connection_limit", "pool_timeout", "supa", "uselibpqcompat"),
}
"""These are meant for other drivers, and asyncpg has nothing like them."""
SSL_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
SSL_SWITCH = {"true": "require", "1": "require", "false": "disable", "0": "disable"}
STATEMENT_CACHE = "prepared_statement_cache_size"
CONNECT_SECONDS = 5


def for_asyncpg(url: URL) -> tuple[URL, dict[str, Any]]:
    """The URL that SQLAlchemy can take, and the rest of it as `connect_args`.

    No statement is kept prepared unless the URL asks for it, since a pooler in transaction mode gives each
    transaction another server connection.
    """
    arguments: dict[str, Any] = {STATEMENT_CACHE: 0, "timeout": CONNECT_SECONDS}
    libpq: dict[str, str] = {}
    for name, (*_, value) in url.normalized_query.items():
        if name in LIBPQ_PARAMETERS:
            libpq[name] = value
        elif name == "ssl":
            libpq.setdefault("sslmode", SSL_SWITCH.get(value.lower(), value))
        elif name == "connect_timeout":
            arguments["timeout"] = _number(name, value) or None
        elif name == STATEMENT_CACHE:
            arguments[name] = _number(name, value)
        elif name not in DRIVER_ARGUMENTS | IGNORED and (name, value) != ("schema", "public"):
            raise SetupError(
                f"PARLOUR_DATABASE_URL has the unknown parameter “{name}”. Correct or remove it."
            )
    if libpq.get("sslmode", "prefer") not in SSL_MODES:
        raise SetupError(f"In PARLOUR_DATABASE_URL, sslmode must be one of: {', '.join(SSL_MODES)}.")
    if libpq.get("sslrootcert") == "system":
        # This is asyncpg's way to verify the server against the system's own certificates.
        arguments["ssl"] = True
        del libpq["sslrootcert"]
    for name in libpq.keys() & FILES:
        if not Path(libpq[name]).is_file():
            raise SetupError(f"In PARLOUR_DATABASE_URL, {name} names {libpq[name]}, which is not a file.")
    if libpq:
        arguments["dsn"] = f"postgresql://?{urlencode(libpq)}"
    arguments["statement_cache_size"] = arguments[STATEMENT_CACHE]
    return url.difference_update_query(url.query.keys() - DRIVER_ARGUMENTS), arguments


def _number(name: str, value: str) -> int:
    if not value.isdecimal():
        raise SetupError(f"In PARLOUR_DATABASE_URL, {name} must be a whole number.")
    return int(value)
