"""Pictures to PNG. One fixed palette makes that several times faster, and the files smaller, than RGB."""

import struct
import threading
from typing import TypeAlias

import numpy as np
from isal import isal_zlib
from numpy.typing import NDArray
from PIL import Image, ImageColor

from rendering import theme

Pixels: TypeAlias = NDArray[np.uint8]
"""Rows of numbers in the palette."""

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED_COLOUR = 8, 3


def _palette() -> Image.Image:
    # Smooth edges are nearly all blends of a colour with ink or with white.
    blends = ((theme.INK, 0), (theme.INK, 0.2), (theme.INK, 0.45), (theme.INK, 0.72))
    blends_of_white = ((theme.WHITE, 0.33), (theme.WHITE, 0.66))
    colours = [theme.mix(colour, *blend) for blend in blends + blends_of_white for colour in theme.COLOURS]
    colours += [theme.mix(colour, theme.FELT, 0.5) for colour in theme.COLOURS]
    image = Image.new("P", (1, 1))
    image.putpalette([channel for colour in dict.fromkeys(colours) for channel in ImageColor.getrgb(colour)])
    return image


class _PerThread(threading.local):
    """Pillow fills a palette's look-up table without a lock, so each thread has its own."""

    def __init__(self) -> None:
        self.palette = _palette()
        self.colours = bytes(self.palette.getpalette() or ())


_local = _PerThread()


def indexed(image: Image.Image) -> Image.Image:
    if image.mode == "P":
        return image
    return image.quantize(palette=_local.palette, dither=Image.Dither.NONE)


def pixels_of(image: Image.Image) -> Pixels:
    return np.asarray(indexed(image))


def image_of(pixels: Pixels) -> Image.Image:
    image = Image.frombytes("P", pixels.shape[::-1], pixels.tobytes())
    image.putpalette(_local.colours)
    return image


def png(pixels: Pixels) -> bytes:
    """Written here because ISA-L deflates four times as fast as Pillow."""
    height, width = pixels.shape
    # Each row begins with a zero, which says that it has no filter.
    rows = np.empty((height, 1 + width), np.uint8)
    rows[:, 0], rows[:, 1:] = 0, pixels
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", width, height, _BITS, _INDEXED_COLOUR, 0, 0, 0),
        b"PLTE": _local.colours,
        b"IDAT": isal_zlib.compress(rows.data, level=1),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(_chunk(kind, body) for kind, body in chunks.items())


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", isal_zlib.crc32(kind + body))
