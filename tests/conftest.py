"""A throw-away PostgreSQL server, and sprites that the test processes share."""

import gc
import os
import shutil
import socket
import subprocess
import tempfile
from hashlib import sha256
from itertools import count
from pathlib import Path

import pytest
import resvg_py

from tests.thorough import pytest_collection_modifyitems  # noqa: F401

_database_numbers = count()
# The suite keeps many matches, which the collector would otherwise go through again and again.
gc.set_threshold(100_000, 20, 100)


@pytest.fixture(scope="session", autouse=True)
def _rasterise_once(tmp_path_factory, worker_id):
    """Within one run, a test process takes the SVG that another has already rasterised."""
    if worker_id == "master":
        yield
        return
    folder, rasterise = tmp_path_factory.getbasetemp().parent / "sprites", resvg_py.svg_to_bytes
    folder.mkdir(exist_ok=True)

    def shared(**arguments):
        file = folder / sha256(repr(arguments).encode()).hexdigest()
        if not file.exists():
            with tempfile.NamedTemporaryFile(dir=folder, delete=False) as draft:
                draft.write(rasterise(**arguments))
            Path(draft.name).replace(file)
        return file.read_bytes()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(resvg_py, "svg_to_bytes", shared)
        yield


@pytest.fixture(scope="session")
def postgres_server():
    """Gives a function that makes an empty database and returns its URL."""
    initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if not initdb:
        assert not os.environ.get("CI"), "CI must have PostgreSQL"
        pytest.skip("PostgreSQL is not installed")
    programs, folder = Path(initdb).resolve().parent, tempfile.mkdtemp(prefix="parlour-pg-")
    # PostgreSQL refuses to run as root.
    user = "postgres" if os.geteuid() == 0 else None
    if user:
        shutil.chown(folder, user)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = str(probe.getsockname()[1])

    def run(program, *arguments):
        subprocess.run(
            [programs / program, *arguments], user=user, cwd=folder, check=True, capture_output=True
        )

    def create_database():
        name = f"parlour{next(_database_numbers)}"
        run("createdb", "-h", "127.0.0.1", "-p", port, "-U", "parlour", name)
        return f"postgresql://parlour@127.0.0.1:{port}/{name}"

    options = f"-p {port} -k {folder} -c listen_addresses=127.0.0.1 -c fsync=off"
    run("initdb", "-D", "data", "-U", "parlour", "-A", "trust", "-E", "UTF8", "--no-sync")
    run("pg_ctl", "-D", "data", "-l", "log", "-o", options, "--wait", "start")
    yield create_database
    run("pg_ctl", "-D", "data", "-m", "immediate", "stop")
    shutil.rmtree(folder)


@pytest.fixture
def postgres_url(postgres_server):
    return postgres_server()


@pytest.fixture(params=["sqlite", "postgresql"])
def either_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'parlour.db'}"
    return request.getfixturevalue("postgres_url")
