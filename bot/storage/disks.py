"""Noticing that a SQLite file is on a disk that will damage it or lose it."""

from pathlib import Path

import psutil

NETWORK = {
    *("nfs", "nfs4", "cifs", "smb3", "smbfs", "afpfs", "webdav", "9p", "ceph"),
    *("fuse.sshfs", "fuse.glusterfs", "fuse.rclone", "fuse.s3fs", "fuse.gcsfuse"),
}
TEMPORARY = {"tmpfs", "ramfs", "overlay", "fuse.fuse-overlayfs"}
"""Memory, or a container's own files."""


def disk_warning(file: Path) -> str | None:
    """One line for the host, if the system says that the file's disk is remote or temporary."""
    file = file.resolve()
    around = [each for each in psutil.disk_partitions(all=True) if file.is_relative_to(each.mountpoint)]
    # Of two that are mounted in one place, the later hides the earlier.
    disk = max(reversed(around), key=lambda each: len(each.mountpoint), default=None)
    if file.drive.startswith("\\\\") or (
        disk and (disk.fstype in NETWORK or "remote" in disk.opts.split(","))
    ):
        return (
            f"The database {file} is on a network share, where SQLite can be damaged. "
            "Move it to a disk of this machine, or use PostgreSQL."
        )
    if disk and disk.fstype in TEMPORARY:
        return (
            f"The database {file} is on a temporary disk ({disk.fstype}), and every match is lost when "
            "that is wiped. Put its folder on a lasting volume, or use PostgreSQL."
        )
    return None
