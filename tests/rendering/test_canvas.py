"""The canvas and the encoder, against Pillow doing the same in full colour."""

import io

import numpy as np
import pytest
from PIL import Image

from rendering import encoder, sprites, stamps, theme
from rendering.canvas import Canvas, framed
from rendering.runs import Runs
from rendering.sprites import box, drawn_once, lettering

SIZE = 200, 120
SPRITES = {
    "mostly solid": box(90, 60, theme.WHITE, theme.INK, radius=25),
    "mostly clear": lettering("Parlour", 40),
    "half and half": box(90, 90, None, theme.INK, radius=45, line=20),
}


def distance(one, other):
    return np.abs(np.asarray(one, int) - np.asarray(other, int)).max(axis=2)


@pytest.mark.parametrize("corner", [(30, 20), (-25, -15), (150, 90), (-500, 0), (0, 500)])
@pytest.mark.parametrize("sprite", SPRITES.values(), ids=SPRITES)
def test_a_sprite_blends_with_what_is_below_also_over_the_edge(sprite, corner):
    expected = Image.new("RGB", SIZE, theme.SKY)
    expected.paste(theme.YELLOW, (0, 0, 60, 120))
    canvas = Canvas(expected)
    canvas.put(sprite, *corner, "corner")
    expected.paste(sprite, corner, sprite)
    apart = distance(canvas.image, encoder.indexed(expected).convert("RGB"))
    assert apart.max() < 48
    assert apart.mean() < 0.5


@pytest.mark.parametrize("sprite", SPRITES.values(), ids=SPRITES)
def test_a_kept_sprite_on_a_flat_ground_comes_out_as_any_other_does(sprite):
    for ground in (theme.SKY, theme.YELLOW, theme.SKY):
        kept, loose = (Canvas(Image.new("RGB", SIZE, ground)) for _ in range(2))
        kept.put(sprite, 10, 10, "corner")
        loose.put(sprite.copy(), 10, 10, "corner")
        assert kept.png() == loose.png()


@pytest.mark.parametrize("sprite", SPRITES.values(), ids=SPRITES)
@pytest.mark.parametrize("stripe", [theme.SKY, theme.YELLOW])
def test_a_stamp_that_has_made_room_comes_back_the_same(sprite, stripe, monkeypatch):
    monkeypatch.setattr(sprites, "_stamps", stamps.RecentStamps(0))
    pictures = set()
    for each in (sprite.copy(), sprite, sprite):
        canvas = Canvas(Image.new("RGB", SIZE, theme.SKY))
        canvas.fill(stripe, 0, 0, 40, 120)
        canvas.put(each, 10, 10, "corner")
        pictures.add(canvas.png())
    assert len(pictures) == 1


@pytest.mark.parametrize("shape", [(1, 1), (1, 9), (9, 1), (40, 3), (30, 800)])
@pytest.mark.parametrize("colours", [1, 2, 200])
def test_runs_give_back_every_pixel(shape, colours):
    pixels = np.random.default_rng(1).integers(colours, size=shape, dtype=np.uint8)
    assert np.array_equal(Runs.of(pixels).pixels(), pixels)


def test_the_stamps_that_were_used_longest_ago_make_room():
    stamp = stamps.stamp_of(Image.new("RGB", (100, 100)), 100)
    recent = stamps.RecentStamps(25_000)
    for key in "ab":
        recent.add(key, stamp)
    recent.get("a")
    recent.add("c", stamp)
    assert [key for key in "abc" if recent.get(key)] == ["a", "c"]


def test_any_decoder_reads_the_png_as_the_canvas():
    canvas = Canvas(framed(200))
    canvas.text("Parlour", 400, 100, 60)
    content = canvas.png()
    Image.open(io.BytesIO(content)).verify()
    assert Image.open(io.BytesIO(content)).convert("RGB") == canvas.image


def test_painting_leaves_the_backdrop_as_it_was():
    before = Canvas(framed(200)).png()
    Canvas(framed(200)).fill(theme.RED, 0, 0, 100, 100)
    assert Canvas(framed(200)).png() == before


@pytest.mark.parametrize("mode", ["P", "RGB", "RGBA"])
def test_a_kept_sprite_is_drawn_once_and_keeps_its_pixels(mode):
    original, draws = Image.radial_gradient("L").convert("RGB").convert(mode), []
    kept = drawn_once(lambda: draws.append(1) or original)
    for _ in range(2):
        assert kept().convert("RGBA") == original.convert("RGBA")
    assert draws == [1]


def test_the_palette_leaves_one_number_free():
    assert len(Canvas(framed(200)).as_backdrop().getpalette()) // 3 <= stamps.NOT_SOLID
