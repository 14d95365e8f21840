"""The surface that pictures are composed on."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias, TypeVar

from PIL import Image

from rendering import encoder, theme
from rendering.sprites import BOLD, Sprite, box, drawn_once, lettering, svg
from rendering.theme import Colour

V = TypeVar("V")

Anchor: TypeAlias = Literal["centre", "left", "right", "corner"]
"""Which point of a sprite is placed: its centre, the middle of a side, or its top left corner."""


class Canvas:
    def __init__(self, backdrop: Sprite) -> None:
        self.image = backdrop.convert("RGB")
        self.width, self.height = backdrop.size

    @staticmethod
    def corner_of(sprite: Sprite, x: float, y: float, anchor: Anchor) -> tuple[int, int]:
        left = x - {"centre": sprite.width / 2, "right": sprite.width}.get(anchor, 0)
        top = y if anchor == "corner" else y - sprite.height / 2
        return round(left), round(top)

    def put(self, sprite: Sprite, x: float, y: float, anchor: Anchor = "centre") -> None:
        mask = sprite if sprite.mode == "RGBA" else None
        self.image.paste(sprite, self.corner_of(sprite, x, y, anchor), mask)

    def fill(self, colour: Colour, left: int, top: int, width: int, height: int) -> None:
        """A sharp rectangle, which is the cheapest thing to draw."""
        self.image.paste(colour, (left, top, left + width, top + height))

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
        sprite = lettering(str(text), size, colour, weight, halo)
        if fit and sprite.width > fit:
            sprite = lettering(str(text), size * fit // sprite.width, colour, weight, halo)
        self.put(sprite, x, y, anchor)
        return sprite.width

    def draw(self, body: str) -> None:
        """Lay SVG elements over the whole canvas. Slow, so only for a backdrop."""
        self.put(svg(body, self.width, self.height), 0, 0, "corner")

    def as_backdrop(self) -> Sprite:
        """The canvas at a quarter of its memory, to keep with `drawn_once` and start others from."""
        return encoder.indexed(self.image)

    def png(self) -> bytes:
        return encoder.png(self.image)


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


Painter: TypeAlias = Callable[[V, Brief], Canvas]
