"""Drawing something once, anti-aliased, so that a picture is only pasting."""

import io
import threading
from collections.abc import Callable
from functools import lru_cache, partial
from typing import ParamSpec, TypeAlias, cast

import fontpkg
import resvg_py
from cachetools import LRUCache, cached
from cachetools.keys import hashkey
from PIL import Image, ImageDraw, ImageFont

from rendering.theme import INK, Colour

P = ParamSpec("P")

Sprite: TypeAlias = Image.Image
"""Shared between pictures, so never changed once drawn."""

CACHE_BYTES = 48 * 2**20
BOLD, HEAVY = 700, 900


def _bytes_of(sprite: Sprite) -> int:
    return 1024 + sprite.width * sprite.height * (1 if sprite.mode in ("P", "L") else 4)


_cache: LRUCache[object, Sprite] = LRUCache(CACHE_BYTES, getsizeof=_bytes_of)
_lock = threading.Lock()


def drawn_once(draw: Callable[P, Sprite]) -> Callable[P, Sprite]:
    """Keep what `draw` returns, by its arguments, in the one bounded cache that all sprites share."""
    return cast(Callable[P, Sprite], cached(_cache, partial(hashkey, draw), _lock)(draw))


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
