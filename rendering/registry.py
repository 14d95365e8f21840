"""The picture of any game."""

from functools import cache
from typing import Any

from games.registry import part_of
from rendering.canvas import Painter


@cache
def painter_of(game_id: str) -> Painter[Any]:
    painter: Painter[Any] = part_of(game_id, "rendering", "paint")
    return painter
