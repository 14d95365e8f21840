"""Drawing something once, anti-aliased, so that a picture is only pasting."""

import io
import threading
from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple, ParamSpec, Self, TypeAlias, cast

import fontpkg
import resvg_py
from cachetools import LRUCache, cached
from cachetools.keys import hashkey
from isal import isal_zlib
from PIL import Image, ImageDraw, ImageFont

from rendering.theme import INK, Colour

P = ParamSpec("P")

Sprite: TypeAlias = Image.Image
"""Shared between pictures, so never changed once drawn."""

READY_BYTES, PACKED_BYTES = 40 * 2**20, 12 * 2**20
BOLD, HEAVY = 700, 900


class _Packed(NamedTuple):
    """Flat colours deflate to about a twentieth, and inflate far faster than they are drawn."""

    mode: str
    size: tuple[int, int]
    palette: bytes
    pixels: bytes
    length: int

    @classmethod
    def of(cls, sprite: Sprite) -> Self:
        palette, pixels = bytes(sprite.getpalette() or ()), sprite.tobytes()
        return cls(sprite.mode, sprite.size, palette, isal_zlib.compress(pixels, level=1), len(pixels))

    def unpacked(self) -> Sprite:
        pixels = isal_zlib.decompress(self.pixels, bufsize=self.length)
        sprite = Image.frombuffer(self.mode, self.size, pixels)
        if self.palette:
            sprite.putpalette(self.palette)
            sprite.load()
        return sprite


def _bytes_of(sprite: Sprite) -> int:
    return 1024 + sprite.width * sprite.height * (1 if sprite.mode in ("P", "L") else 4)


_ready: LRUCache[object, Sprite] = LRUCache(READY_BYTES, getsizeof=_bytes_of)
_packed: LRUCache[object, _Packed] = LRUCache(PACKED_BYTES, getsizeof=lambda each: 512 + len(each.pixels))
_lock = threading.Lock()


def drawn_once(draw: Callable[P, Sprite]) -> Callable[P, Sprite]:
    """Keep what `draw` returns, by its arguments, in the two bounded caches that all sprites share.

    Twenty games have more sprites than fit in memory, so only the latest are kept ready to paste.
    """
    key = partial(hashkey, draw)

    @cached(_packed, key, _lock)
    def packed(*arguments: P.args, **named: P.kwargs) -> _Packed:
        return _Packed.of(draw(*arguments, **named))

    @cached(_ready, key, _lock)
    def ready(*arguments: P.args, **named: P.kwargs) -> Sprite:
        return packed(*arguments, **named).unpacked()

    return cast(Callable[P, Sprite], ready)


def svg(body: str, width: int, height: int, box: str | None = None) -> Sprite:
    """Rasterise SVG elements. `box` is their viewBox, in pixels unless given. Text is not drawn."""
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="{box or f"0 0 {width} {height}"}" stroke-linejoin="round" stroke-linecap="round">'
        f"{body}</svg>"
    )
    data = resvg_py.svg_to_bytes(svg_string=document, skip_system_fonts=True)
    return Image.open(io.BytesIO(data)).convert("RGBA")


@drawn_once
def box(
    width: int,
    height: int,
    fill: Colour | None,
    outline: Colour | None = None,
    radius: int = 16,
    line: int = 4,
) -> Sprite:
    """A rounded rectangle; a circle if the radius is half its side."""
    inset = line / 2 if outline else 0
    return svg(
        f'<rect x="{inset}" y="{inset}" width="{width - 2 * inset}" height="{height - 2 * inset}" '
        f'rx="{radius}" fill="{fill or "none"}" stroke="{outline or "none"}" stroke-width="{line}"/>',
        width,
        height,
    )


@lru_cache(maxsize=48)
def font(size: int, weight: int = BOLD) -> ImageFont.FreeTypeFont:
    face = ImageFont.truetype(fontpkg.path("Nunito"), size, layout_engine=ImageFont.Layout.BASIC)
    face.set_variation_by_axes([weight])
    return face


@drawn_once
def lettering(
    text: str, size: int, colour: Colour = INK, weight: int = BOLD, halo: Colour | None = None
) -> Sprite:
    """One line of text, with its capitals and digits centred from top to bottom."""
    face = font(size, weight)
    edge = max(2, size // 9) if halo else 0
    width, height = round(face.getlength(text)) + 2 * edge + 2, round(size * 1.4) + 2 * edge
    sprite = Image.new("RGBA", (width, height), (halo or colour) + "00")
    baseline = (edge + 1, round(height / 2 + size * 0.355))
    ImageDraw.Draw(sprite).text(baseline, text, colour, face, "ls", stroke_width=edge, stroke_fill=halo)
    return sprite
