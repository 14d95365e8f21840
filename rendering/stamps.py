"""Sprites in the PNG's own palette, so that a picture is composed at one byte a pixel and never converted."""

from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from rendering import encoder
from rendering.encoder import Pixels

Places: TypeAlias = NDArray[np.intp]
"""NumPy would convert any narrower index each time."""

STEPS = 16
"""From clear to solid."""
NOT_SOLID = 255
"""No colour of the palette has this number."""


@cache
def _blends() -> Pixels:
    """The colour that comes of a step, a colour on top and a colour below, as one flat table."""
    below = np.tile(np.arange(256, dtype=np.uint8), (256, 1))
    under, over = (encoder.image_of(each).convert("RGB") for each in (below, below.T))
    steps = [encoder.pixels_of(Image.blend(under, over, step / STEPS)) for step in range(STEPS)]
    return np.concatenate(steps).ravel()


class Stamp(NamedTuple):
    """Solid pixels are copied. Those of the soft edge are few, and each is looked up with what is below."""

    colours: Pixels
    is_solid: bool
    edge: Places
    """Counted along the rows of the canvas, from the sprite's corner."""
    blends: Places
    """For each pixel of the edge, where its row of `_blends` begins."""

    @property
    def size_in_bytes(self) -> int:
        return self.colours.nbytes + self.edge.nbytes + self.blends.nbytes

    def press(self, canvas: Pixels, left: int, top: int) -> None:
        """It must lie wholly inside."""
        height, width = self.colours.shape
        area = canvas[top : top + height, left : left + width]
        np.copyto(area, self.colours, where=self.is_solid or self.colours != NOT_SOLID)
        if len(self.edge):
            onward = canvas.ravel()[top * canvas.shape[1] + left :]
            onward[self.edge] = _blends().take(self.blends + onward.take(self.edge))


def stamp_of(sprite: Image.Image, canvas_width: int) -> Stamp:
    if sprite.mode != "RGBA":
        return Stamp(encoder.pixels_of(sprite), True, np.empty(0, np.intp), np.empty(0, np.intp))
    colours = encoder.pixels_of(sprite.convert("RGB"))
    steps = (np.asarray(sprite.getchannel("A"), np.uint16) * STEPS + 127) // 255
    rows, columns = np.nonzero((steps > 0) & (steps < STEPS))
    blends = (steps[rows, columns].astype(np.intp) * 256 + colours[rows, columns]) * 256
    edge = rows * canvas_width + columns
    return Stamp(np.where(steps == STEPS, colours, np.uint8(NOT_SOLID)), False, edge, blends)
