"""Pictures to PNG. One fixed palette makes that several times faster, and the files smaller, than RGB."""

import io
import threading

from PIL import Image, ImageColor

from rendering import theme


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


_local = _PerThread()


def indexed(image: Image.Image) -> Image.Image:
    if image.mode == "P":
        return image
    return image.quantize(palette=_local.palette, dither=Image.Dither.NONE)


def png(image: Image.Image) -> bytes:
    buffer = io.BytesIO()
    indexed(image).save(buffer, "PNG", compress_level=2)
    return buffer.getvalue()
