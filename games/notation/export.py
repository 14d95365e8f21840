"""A match as a file that other programs read."""

import datetime
from collections.abc import Sequence
from typing import Any

from games.core.playthrough import Playthrough
from games.notation.registry import NOTATIONS


def export(
    match: Playthrough[Any, Any], names: Sequence[str], date: datetime.date, places: Sequence[int] | None
) -> tuple[str, str] | None:
    """The file's extension, without a dot, and its text; `None` for a game without a standard notation.

    `places` is the real outcome, which may be a resignation or an agreed draw, or `None` if there was none.
    """
    notation = NOTATIONS.get(match.game.id)
    if notation is None:
        return None
    return notation.extension, notation.write(match, notation.tags(names, date, places))
