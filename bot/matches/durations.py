"""How long a match takes, from the figures that `parlour bench family --table` has simulated."""

import json
from functools import cache
from pathlib import Path
from typing import TypeAlias

from bot.matches.lobby_state import Form
from bot.matches.people import TURN_TIME, Pace
from bot.matches.time import DAY, SECOND

Table: TypeAlias = dict[str, dict[str, dict[str, tuple[float, int, float]]]]
"""By game, form and head count: days, presses that wait for one another, and days with orders."""

FILE = Path(__file__).with_name("durations.json")
TIME_A_PRESS = 6 * SECOND


@cache
def _table() -> Table:
    table: Table = json.loads(FILE.read_text())
    return table


def is_simulated(game_id: str) -> bool:
    """An add-on's game is not."""
    return game_id in _table()


def duration_ms(game_id: str, form: str, players: int, pace: Pace, *, with_orders: bool = False) -> int:
    """About how long it takes. People look in three times in each turn's time, or in each day."""
    forms = _table().get(game_id, {})
    if not (by_count := forms.get(form) or forms.get(Form.FULL)):
        # A new game, until the table has been made again.
        return 0
    unaided, presses, ordered = by_count[min(by_count, key=lambda count: abs(int(count) - players))]
    days = ordered if with_orders else unaided
    return presses * TIME_A_PRESS if pace.is_live else round(days * TURN_TIME.get(pace, DAY))
