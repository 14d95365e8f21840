"""The picture of any game."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, ParamSpec, TypeAlias

from games.parts import Part
from games.registry import part_of
from rendering.canvas import Brief, Canvas, Painter

P = ParamSpec("P")


@cache
def painter_of(game_id: str) -> Painter[Any]:
    painter: Painter[Any] = part_of(game_id, Part.PICTURE, "paint")
    return painter


@dataclass(frozen=True)
class Commission:
    """A picture that is still to be drawn, in a form that can be sent to another process."""

    game_id: str
    view: object
    brief: Brief

    def __call__(self) -> bytes:
        return painter_of(self.game_id)(self.view, self.brief).png()


Drawing: TypeAlias = Commission | partial[bytes]
"""What can be pickled, as a lambda cannot."""


def sketch(paint: Callable[P, Canvas], *arguments: P.args, **named: P.kwargs) -> Drawing:
    """For a picture that is not a game's own."""
    return partial(_png_of, partial(paint, *arguments, **named))


def _png_of(paint: Callable[[], Canvas]) -> bytes:
    return paint().png()
