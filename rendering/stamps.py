"""Sprites in the PNG's own palette, so that a picture is composed at one byte a pixel and never converted."""

import pickle
import threading
from collections import OrderedDict
from collections.abc import Hashable
from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np
from isal import isal_zlib
from numpy.typing import NDArray
from PIL import Image

from rendering import encoder
from rendering.encoder import Pixels

Places: TypeAlias = NDArray[np.uint32]
"""Narrow, since the places of all stamps add up to millions."""

STEPS = 16
"""From clear to solid."""
NOT_SOLID = 255
"""No colour of the palette has this number."""

BLENDED_PIXEL_COST, MASK_COST = 7, 1800
"""As measured, in pixels that are copied through a mask."""
_OVERHEAD_BYTES = 600
_NO_PLACES, _NO_BLENDS = np.empty(0, np.uint32), np.empty(0, np.uint16)


@cache
def _blends() -> Pixels:
    """The colour that comes of a step, a colour on top and a colour below, as one flat table."""
    below = np.tile(np.arange(256, dtype=np.uint8), (256, 1))
    under, over = (encoder.image_of(each).convert("RGB") for each in (below, below.T))
    steps = [encoder.pixels_of(Image.blend(under, over, step / STEPS)) for step in range(1, STEPS)]
    return np.concatenate([below, *steps, below.T]).ravel()


class Stamp(NamedTuple):
    """A rectangle that is copied, and single pixels that are each looked up with what was below them."""

    rectangle: Pixels
    is_masked: bool
    """Whether the copy must leave out what is `NOT_SOLID`."""
    places: Places
    """Counted along the rows of the canvas, from the sprite's corner."""
    blends: NDArray[np.uint16]
    """For each place, its row of `_blends`."""

    @property
    def size_in_bytes(self) -> int:
        return self.rectangle.nbytes + self.places.nbytes + self.blends.nbytes

    def deflated(self) -> bytes:
        return isal_zlib.compress(pickle.dumps(self, pickle.HIGHEST_PROTOCOL), level=1)

    @staticmethod
    def inflated(deflated: bytes) -> "Stamp":
        stamp: Stamp = pickle.loads(isal_zlib.decompress(deflated))
        return stamp

    def press(self, canvas: Pixels, left: int, top: int) -> None:
        """It must lie wholly inside."""
        rectangle, is_masked, places, blends = self
        height, width = rectangle.shape
        if not len(places) and not is_masked:
            canvas[top : top + height, left : left + width] = rectangle
            return
        onward = canvas.ravel()[top * canvas.shape[1] + left :]
        # Widened once, where NumPy would do it for each use.
        wide_places, numbers = places.astype(np.intp), blends.astype(np.intp)
        numbers <<= 8
        numbers += onward.take(wide_places)
        if is_masked:
            area = canvas[top : top + height, left : left + width]
            np.copyto(area, rectangle, where=rectangle != NOT_SOLID)
        elif height:
            canvas[top : top + height, left : left + width] = rectangle
        onward[wide_places] = _blends().take(numbers)


class RecentStamps:
    """Those used last, up to a size. A picture asks for sixty, which is too many for cachetools."""

    def __init__(self, most_bytes: int) -> None:
        self._stamps, self._room, self._lock = OrderedDict[Hashable, Stamp](), most_bytes, threading.Lock()

    def get(self, key: Hashable) -> Stamp | None:
        with self._lock:
            if stamp := self._stamps.get(key):
                self._stamps.move_to_end(key)
        return stamp

    def add(self, key: Hashable, stamp: Stamp) -> Stamp:
        with self._lock:
            if self._stamps.setdefault(key, stamp) is stamp:
                self._room -= stamp.size_in_bytes + _OVERHEAD_BYTES
            while self._room < 0:
                self._room += self._stamps.popitem(last=False)[1].size_in_bytes + _OVERHEAD_BYTES
        return stamp


def stamp_of(sprite: Image.Image, canvas_width: int, ground: int | None = None) -> Stamp:
    """Whichever way is quickest. A card has few clear pixels, a word few solid ones, and a pawn neither.

    On a flat `ground` the blending is done beforehand, which leaves one copy.
    """
    if sprite.mode != "RGBA":
        return Stamp(encoder.pixels_of(sprite), False, _NO_PLACES, _NO_BLENDS)
    colours = encoder.pixels_of(sprite.convert("RGB"))
    steps = (np.asarray(sprite.getchannel("A"), np.uint16) * STEPS + 127) // 255
    if ground is not None:
        return Stamp(_blends()[ground::256].take(steps * 256 + colours), False, _NO_PLACES, _NO_BLENDS)
    clear, solid = steps == 0, steps == STEPS

    def stamp(rectangle: Pixels, blended: NDArray[np.bool], *, is_masked: bool = False) -> Stamp:
        rows, columns = np.nonzero(blended)
        blends = steps[rows, columns] * 256 + colours[rows, columns]
        return Stamp(rectangle, is_masked, (rows * canvas_width + columns).astype(np.uint32), blends)

    if min(clear.sum(), solid.sum()) * BLENDED_PIXEL_COST > steps.size + MASK_COST:
        return stamp(np.where(solid, colours, np.uint8(NOT_SOLID)), ~(clear | solid), is_masked=True)
    if clear.sum() < solid.sum():
        return stamp(colours, ~solid)
    return stamp(np.empty((0, 0), np.uint8), ~clear)
