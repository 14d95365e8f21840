"""Fails if a host would need a compiler. It reads a `pylock.toml` from standard input."""

import sys
import tomllib
from collections.abc import Iterator

from packaging import tags
from packaging.markers import default_environment
from packaging.pylock import PackageWheel, Pylock

VERSIONS = [(3, minor) for minor in range(11, 15)]
GLIBC = ["manylinux2014", *(f"manylinux_2_{minor}" for minor in range(17, 29))]
PLATFORMS = {
    "Windows": ("win32", ["win_amd64"]),
    "Intel Mac": ("darwin", list(tags.mac_platforms((13, 0), "x86_64"))),
    "ARM Mac": ("darwin", list(tags.mac_platforms((14, 0), "arm64"))),
    "x86 Linux": ("linux", [f"{glibc}_x86_64" for glibc in GLIBC]),
    "ARM Linux": ("linux", [f"{glibc}_aarch64" for glibc in GLIBC]),
}


def gaps(lock: Pylock) -> Iterator[str]:
    for name, (system, platforms) in PLATFORMS.items():
        for major, minor in VERSIONS:
            version, interpreter = f"{major}.{minor}", f"cp{major}{minor}"
            environment = default_environment()
            environment.update(
                sys_platform=system, python_version=version, python_full_version=f"{version}.0"
            )
            usable = [
                *tags.cpython_tags((major, minor), [interpreter], platforms),
                *tags.compatible_tags((major, minor), interpreter, platforms),
            ]
            for package, file in lock.select(environment=environment, tags=usable):
                if not isinstance(file, PackageWheel):
                    yield f"{package.name} {package.version} has no wheel for {name} on Python {version}."


if __name__ == "__main__":
    sys.exit("\n".join(gaps(Pylock.from_dict(tomllib.load(sys.stdin.buffer)))) or None)
