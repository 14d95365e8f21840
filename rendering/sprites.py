"""Drawing something once, anti-aliased, so that a picture is only pasting."""

import io
from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Any, ParamSpec, TypeAlias

import fontpkg
import resvg_py
from isal import isal_zlib
from PIL import Image, ImageDraw, ImageFont, ImagePalette

from rendering.encoder import Pixels, pixels_of
from rendering.runs import Runs
from rendering.stamps import RecentStamps, Stamp, stamp_of
from rendering.theme import INK, Colour

P = ParamSpec("P")

Sprite: TypeAlias = Image.Image
"""Shared between pictures, so never changed once drawn."""

MOST_SPRITES = 4096
"""Packed, and with their stamps, they take 5 kB on average."""
STAMP_BYTES = 16 * 2**20
"""Of those that are ready to press. A mix of all twenty games uses four times as much."""
BOLD, HEAVY = 700, 900


class _Packed:
    """Flat colours deflate to about a twentieth, so the sprites of all twenty games fit in memory."""

    def __init__(self, sprite: Sprite) -> None:
        self.mode, self.size, self.palette = sprite.mode, sprite.size, bytes(sprite.getpalette() or ())
        self.pixels = isal_zlib.compress(sprite.tobytes(), level=1)
        self.sprite = _Kept(self)
        """It stands for the sprite until somebody asks for its pixels."""
        self.stamps: dict[tuple[int, int | None], bytes] = {}
        """Deflated, by the canvas's width and the ground. Inflating one is ten times as fast as making it."""

    @cached_property
    def runs(self) -> Runs:
        return Runs.of(pixels_of(_Kept(self)))


class _Kept(Image.Image):
    """Like an image from a file, it inflates only when its pixels are asked for. A canvas seldom asks."""

    def __init__(self, packed: _Packed) -> None:
        super().__init__()
        self.packed, self._inflated = packed, False
        self._mode, self._size = packed.mode, packed.size
        self.palette = ImagePalette.raw("RGB", packed.palette) if packed.palette else None

    def load(self) -> Any:
        if not self._inflated:
            self.packed.sprite = _Kept(self.packed)
            self.im = Image.frombytes(self.mode, self.size, isal_zlib.decompress(self.packed.pixels)).im
            self._inflated = True
        return super().load()


@lru_cache(maxsize=MOST_SPRITES)
def _packed(draw: Callable[..., Sprite], /, *arguments: Any, **named: Any) -> _Packed:
    return _Packed(draw(*arguments, **named))


def drawn_once(draw: Callable[P, Sprite]) -> Callable[P, Sprite]:
    """Keep what `draw` returns, by its arguments, in the bounded cache that all sprites share."""

    def kept(*arguments: Any, **named: Any) -> Sprite:
        return _packed(draw, *arguments, **named).sprite

    return kept


def pixels_for(backdrop: Sprite) -> Pixels:
    """A copy to draw on. A kept backdrop is made from its runs each time, since whole they take 26 MB."""
    if isinstance(backdrop, _Kept) and backdrop.mode == "P":
        return backdrop.packed.runs.pixels()
    opaque = backdrop.convert("RGB") if backdrop.mode == "RGBA" else backdrop
    return stamp_for(opaque, backdrop.width).rectangle.copy()


def stamp_for(sprite: Sprite, canvas_width: int, ground: int | None = None) -> Stamp:
    """Made once for a sprite that was drawn once, and each time for any other.

    `ground` is the colour of all that will be below it, if that is flat.
    """
    if not isinstance(sprite, _Kept):
        return stamp_of(sprite, canvas_width)
    packed = sprite.packed
    if stamp := _stamps.get(key := (packed, canvas_width, ground)):
        return stamp
    if deflated := packed.stamps.get((canvas_width, ground)):
        stamp = Stamp.inflated(deflated)
    else:
        stamp = stamp_of(_Kept(packed), canvas_width, ground)
        packed.stamps[canvas_width, ground] = stamp.deflated()
    return _stamps.add(key, stamp)


_stamps = RecentStamps(STAMP_BYTES)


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
