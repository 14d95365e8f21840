"""The surface that pictures are composed on."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, TypeAlias, TypeVar

from PIL import Image

from rendering import encoder, theme
from rendering.sprites import BOLD, Sprite, box, drawn_once, lettering, pixels_for, stamp_for, svg
from rendering.theme import Colour

__all__ = ["Anchor", "Brief", "Canvas", "Painter", "V", "framed"]

V = TypeVar("V")

Anchor: TypeAlias = Literal["centre", "left", "right", "corner"]
"""Which point of a sprite is placed: its centre, the middle of a side, or its top left corner."""
_LEFT_OF: Mapping[Anchor, float] = {"centre": 0.5, "left": 0, "right": 1, "corner": 0}
"""How much of a sprite's width lies to the left of that point."""


class Canvas:
    def __init__(self, backdrop: Sprite) -> None:
        self.width, self.height = backdrop.size
        self._pixels = pixels_for(backdrop)

    @property
    def image(self) -> Image.Image:
        """A copy of the picture so far."""
        return self.as_backdrop().convert("RGB")

    def put(self, sprite: Sprite, x: float, y: float, anchor: Anchor = "centre") -> None:
        width, height = sprite.size
        left = round(x - width * _LEFT_OF[anchor])
        top = round(y if anchor == "corner" else y - height / 2)
        if not (0 <= left <= self.width - width and 0 <= top <= self.height - height):
            right, bottom = min(width, self.width - left), min(height, self.height - top)
            inside = max(0, -left), max(0, -top), right, bottom
            if inside[0] >= inside[2] or inside[1] >= inside[3]:
                return
            sprite, left, top = sprite.crop(inside), max(0, left), max(0, top)
        ground = _flat_colour(self._pixels[top : top + height, left : left + width])
        stamp_for(sprite, self.width, ground).press(self._pixels, left, top)

    def fill(self, colour: Colour, left: int, top: int, width: int, height: int) -> None:
        """A sharp rectangle, which is the cheapest thing to draw."""
        self._pixels[max(0, top) : top + height, max(0, left) : left + width] = _number_of(colour)

    def text(
        self,
        text: str | int,
        x: float,
        y: float,
        size: int,
        colour: Colour = theme.INK,
        *,
        anchor: Anchor = "centre",
        weight: int = BOLD,
        halo: Colour | None = None,
        fit: int | None = None,
    ) -> int:
        """Write one line, shrunk if need be to `fit` a width, and return how wide it came out."""
        text = re.sub("^-", "−", str(text))
        sprite = lettering(text, size, colour, weight, halo)
        if fit and sprite.width > fit:
            sprite = lettering(text, size * fit // sprite.width, colour, weight, halo)
        self.put(sprite, x, y, anchor)
        return sprite.width

    def draw(self, body: str) -> None:
        """Lay SVG elements over the whole canvas. Slow, so only for a backdrop."""
        self.put(svg(body, self.width, self.height), 0, 0, "corner")

    def as_backdrop(self) -> Sprite:
        """To keep with `drawn_once`, and start other canvases from."""
        return encoder.image_of(self._pixels)

    def png(self) -> bytes:
        return encoder.png(self._pixels)


def _flat_colour(area: encoder.Pixels) -> int | None:
    """The one colour of an area, if it has no other. Bytes compare faster than small arrays."""
    pixels = area.tobytes()
    return pixels[0] if pixels and pixels == pixels[:1] * len(pixels) else None


@lru_cache(maxsize=256)
def _number_of(colour: Colour) -> int:
    return int(encoder.pixels_of(Image.new("RGB", (1, 1), colour)).item())


@drawn_once
def framed(height: int, ground: Colour = theme.PAPER) -> Sprite:
    """An empty picture in the box's wooden frame. Keep `theme.MARGIN` clear of its edges."""
    canvas = Canvas(Image.new("RGB", (theme.WIDTH, height), theme.WOOD))
    canvas.put(box(theme.WIDTH - 20, height - 20, ground, theme.DARK_WOOD, radius=24), 10, 10, "corner")
    return canvas.as_backdrop()


@dataclass(frozen=True)
class Brief:
    """What a painter gets beside the view."""

    captions: Mapping[str, str]
    """The game's messages `pic-<key>` in the reader's language, by key."""
    draft: str = ""
    """The part of a move that has been picked so far."""
    seat: int | None = None
    """Whose private picture it is. A board then faces them."""


Painter: TypeAlias = Callable[[V, Brief], Canvas]
