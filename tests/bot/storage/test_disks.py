from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.storage.disks import disk_warning

MOUNTS = [
    ("/", "overlay"),
    ("/volume", "nfs4"),
    ("/volume", "ext4"),
    ("/volume/nas", "cifs"),
    ("/ram", "tmpfs"),
]


@pytest.mark.parametrize(
    ("file", "warning"),
    [
        ("/volume/data/parlour.db", None),
        ("/volume/nasty/parlour.db", None),
        ("/volume/nas/parlour.db", "network share"),
        ("/parlour/data/parlour.db", "temporary disk"),
        ("/ram/parlour.db", "temporary disk"),
    ],
)
def test_the_disk_that_holds_the_file_decides(monkeypatch, file, warning):
    disks = [SimpleNamespace(mountpoint=place, fstype=kind, opts="rw") for place, kind in MOUNTS]
    monkeypatch.setattr("psutil.disk_partitions", lambda all: disks)
    found = disk_warning(Path(file))
    assert warning in found if warning else found is None
