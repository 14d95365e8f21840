"""The picture of any game."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from games.registry import part_of
from rendering.canvas import Brief, Painter


@cache
def painter_of(game_id: str) -> Painter[Any]:
    painter: Painter[Any] = part_of(game_id, "rendering", "paint")
    return painter


@dataclass(frozen=True)
class Commission:
    """A picture that is still to be drawn, in a form that can be sent to another process."""

    game_id: str
    view: object
    brief: Brief

    def __call__(self) -> bytes:
        return painter_of(self.game_id)(self.view, self.brief).png()
