"""PostgreSQL as providers rent it out: behind pgbouncer in transaction mode, over TLS only."""

import asyncio
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import pytest
from sqlalchemy import literal, make_url, select, text

from bot.bench.process import free_port
from bot.cli import main
from bot.errors import SetupError
from bot.storage.backups import back_up, restore
from bot.storage.database import Database
from bot.storage.migrating import migrate
from tests.bot.household import ANA, BEN, Household

CONFIGURATION = """
[databases]
* = host=127.0.0.1 port={server_port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
client_tls_sslmode = require
client_tls_key_file = key.pem
client_tls_cert_file = certificate.pem
"""
CERTIFICATE = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem "
    "-out certificate.pem -subj /CN=pooler -addext subjectAltName=IP:127.0.0.1"
)


@pytest.fixture(scope="module")
def pooler(postgres_server):
    """Its port, and the file of its certificate."""
    if not (program := shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")):
        assert not os.environ.get("CI"), "CI must have pgbouncer"
        pytest.skip("pgbouncer is not installed")
    with tempfile.TemporaryDirectory() as name:
        folder, port, server_port = Path(name), free_port(), make_url(postgres_server()).port
        # Like PostgreSQL, it refuses to run as root.
        if user := "postgres" if os.geteuid() == 0 else None:
            shutil.chown(folder, user)
        (folder / "pooler.ini").write_text(CONFIGURATION.format(server_port=server_port, port=port))
        (folder / "users").write_text('"parlour" "hunter2@/"')
        subprocess.run(CERTIFICATE.split(), cwd=folder, user=user, check=True, capture_output=True)
        with (
            (folder / "log").open("w") as log,
            subprocess.Popen([program, "pooler.ini"], cwd=folder, user=user, stderr=log) as process,
        ):
            try:
                while "process up" not in (said := (folder / "log").read_text()):
                    assert process.poll() is None, said
                    time.sleep(0.02)
                yield port, folder / "certificate.pem"
            finally:
                process.kill()


@pytest.fixture
def rented(pooler, postgres_url):
    return f"postgres://parlour:hunter2%40%2F@127.0.0.1:{pooler[0]}/{make_url(postgres_url).database}"


async def ask(url, query="SELECT 1"):
    database = Database(url)
    try:
        await migrate(database)
        return await database.read(lambda connection: connection.scalar(text(query)))
    finally:
        await database.close()


async def test_the_parameters_that_providers_add_are_taken(rented, pooler, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(pooler[1]))
    for parameters in [
        "",
        "ssl=true",
        "ssl=require&command_timeout=30",
        "sslmode=require&channel_binding=require",
        "sslmode=require&supa=base-pooler.x&pgbouncer=true&connection_limit=1&schema=public",
        f"sslmode=verify-full&sslrootcert={pooler[1]}&connect_timeout=15&target_session_attrs=read-write",
        "sslmode=verify-full&sslrootcert=system",
    ]:
        assert await ask(f"{rented}?{parameters}") == 1


async def test_the_servers_own_options_reach_it(postgres_url):
    url = f"{postgres_url}?application_name=games&options=-c%20work_mem%3D7MB&prepared_statement_cache_size=9"
    query = "SELECT current_setting('application_name') || current_setting('work_mem')"
    assert await ask(url, query) == "games7MB"


@pytest.mark.parametrize(
    ("parameters", "cause"),
    [
        ("sslmode=disable", "SSL required"),
        ("sslmode=verify-full&sslrootcert=system", "certificate verify failed"),
        ("sslmode=verify-full&sslrootcert=missing.pem", "missing.pem"),
        ("sslmode=verify-full", "root certificate"),
        ("target_session_attrs=often", "target_session_attrs"),
    ],
)
async def test_a_connection_is_never_weaker_than_the_url_asks(rented, parameters, cause):
    with pytest.raises(SetupError, match=cause) as raised:
        await ask(f"{rented}?{parameters}")
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(
    "parameter", ["sslmdoe=require", "sslmode=yes", "connect_timeout=soon", "schema=games"]
)
def test_a_wrong_parameter_is_named_in_one_line(parameter, monkeypatch, capsys, tmp_path):
    monkeypatch.setenv(
        "PARLOUR_DATABASE_URL", f"postgresql://ana:hunter2@127.0.0.1:{free_port()}/a?{parameter}"
    )
    assert main(["backup", str(tmp_path / "all.db")]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert parameter.partition("=")[0] in line
    assert "hunter2" not in line


async def test_matches_and_backups_work_while_connections_are_shared(rented, tmp_path):
    async with Household(url := f"{rented}?sslmode=require") as home:

        async def echo(number):
            query = select(*[literal(number)] * (number % 5 + 1))
            return await home.database.read(lambda connection: connection.scalar(query))

        async def play():
            return await home.play(await home.start("chess", ANA, BEN), "e2e4", "e7e5")

        assert await asyncio.gather(*map(echo, range(60))) == list(range(60))
        match, *_ = await asyncio.gather(*(play() for _ in range(4)))
        await back_up(url, tmp_path / "all.db")
        await home.play(match, "g1f3")
        await restore(url, tmp_path / "all.db", force=True)
        assert await home.load(match) == match
