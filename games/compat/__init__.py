"""Keeps the old names of what has moved or been renamed, each with a warning that gives the new name.

A package calls `hook.keep_old_names` before its modules are imported, as `bot/__init__.py` does. This lives
in `games` because every other package may import from there.
"""

import warnings
from collections.abc import Mapping

Renamed = Mapping[str, str]
"""New names by their old ones."""


class OldNameWarning(DeprecationWarning):
    """A name that a release offered is used, and there is a newer one."""


def warn(old: str, new: str, depth: int) -> None:
    """Blames the code that used the old name, which is `depth` calls above the caller."""
    warnings.warn(f"{old} is deprecated: use {new}", OldNameWarning, stacklevel=depth + 2)
