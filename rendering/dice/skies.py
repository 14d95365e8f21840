"""What is seen behind the stair of each game that is played for tokens."""

from random import Random
from typing import NamedTuple

from rendering import theme
from rendering.scenery import CLOUD, STAR, SUN, hills, placed
from rendering.theme import INK, Colour


class Sky(NamedTuple):
    colour: Colour
    drawing: str


_CACTUS = "".join(
    f'<path d="M0 60V-40M0 14Q-26 14-26-14M0 0Q26 0 26-26" fill="none" stroke="{colour}" '
    f'stroke-width="{width}"/>'
    for colour, width in ((INK, 24), (theme.LEAF, 17))
)


def rainbow() -> Sky:
    colours = (theme.PINK, theme.HIGHLIGHT, theme.MEADOW, theme.SEA)
    bands = "".join(
        f'<circle cx="420" cy="400" r="{384 - 18 * band}" fill="none" stroke="{colour}" stroke-width="19"/>'
        for band, colour in enumerate(colours)
    )
    return Sky(theme.SKY, bands + placed(CLOUD, (590, 44), 0.9) + hills(290))


def desert() -> Sky:
    mesa = f'<path d="M170 300 206 150H236L250 112H342L390 300z" fill="{theme.tint(theme.ORANGE)}"/>'
    land = placed(_CACTUS, (296, 80), 0.7) + mesa + hills(270, theme.TAN, theme.SAND)
    return Sky(theme.SEAT_TINTS[5], placed(SUN, (480, 70), 1.1) + placed(CLOUD, (540, 84), 0.8) + land)


def night() -> Sky:
    rng = Random(21)
    stars = "".join(
        placed(STAR, (x + rng.randint(-14, 14), y + rng.randint(-18, 18)), rng.uniform(0.1, 0.22))
        for y in (36, 104, 172)
        for x in range(60, 760, 66)
    )
    moon = f'<circle r="52" fill="{theme.NAVY}"/><path d="M8-44A45 45 0 1 0 42 18 38 38 0 0 1 8-44z"/>'
    lights = f'<g fill="{theme.HIGHLIGHT}">{stars}{placed(moon, (318, 70))}</g>'
    return Sky(theme.NAVY, lights + hills(270, theme.DARK_FELT, theme.FELT))
