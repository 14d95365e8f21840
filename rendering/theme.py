"""The box's colours and measures.

Pictures are flat colours with ink outlines. They are stored with one palette made from these colours and
their shades, so any other colour is moved to the nearest of them and a gradient shows bands.
"""

from typing import TypeAlias

from PIL import ImageColor

__all__ = [
    "BLUE", "CHARCOAL", "COLOURS", "DARK_FELT", "DARK_WOOD", "FELT", "GOLD", "GREEN", "HIGHLIGHT", "ICE",
    "INK", "LEAF", "LIGHT_FELT", "MARGIN", "MEADOW", "NAVY", "ORANGE", "PAPER", "PINK", "PURPLE", "RED",
    "SAND", "SEA", "SEAT_COLOURS", "SEAT_TINTS", "SKIN", "SKY", "SLATE", "SMALLEST_TEXT", "SOFT_INK", "STONE",
    "TAN", "WHITE", "WIDTH", "WOOD", "YELLOW", "Colour", "mix", "shade", "tint",
]  # fmt: skip

Colour: TypeAlias = str

WIDTH = 800
"""Of every picture. A phone shows it at about 350 px."""
SMALLEST_TEXT = 26
MARGIN = 28

INK = "#3a2a26"
SOFT_INK = "#86705f"
WHITE = "#fffdf8"
PAPER = "#fbf0d9"
SAND = "#f0dcb4"
TAN = "#dcbb8a"
WOOD = "#b9814f"
DARK_WOOD = "#7d4f30"
STONE = "#b5aea6"
SLATE = "#6d7380"
CHARCOAL = "#4a4550"

FELT = "#2f7662"
DARK_FELT = "#245c4e"
LIGHT_FELT = "#4b927b"
MEADOW = "#bcd98b"
LEAF = "#7db658"
ICE = "#e4f4f8"
SKY = "#b3dfee"
SEA = "#5fb0d4"
NAVY = "#27486f"
PINK = "#f29bb0"
SKIN = "#f8cfa8"
HIGHLIGHT = "#ffe27a"
"""Marks the last move and whose turn it is."""
GOLD = "#dd9f26"

RED = "#d8402f"
BLUE = "#2f78cf"
YELLOW = "#f8c52e"
GREEN = "#35a06b"
PURPLE = "#9560c4"
ORANGE = "#f28a2e"
SEAT_COLOURS = (RED, BLUE, YELLOW, GREEN, PURPLE, ORANGE)
SEAT_TINTS = ("#f7c0b2", "#bcd7f5", "#fcebb0", "#bce4c8", "#ddc8ee", "#fbd5ac")

COLOURS = (
    *(INK, SOFT_INK, WHITE, PAPER, SAND, TAN, WOOD, DARK_WOOD, STONE, SLATE, CHARCOAL),
    *(FELT, DARK_FELT, LIGHT_FELT, MEADOW, LEAF, ICE, SKY, SEA, NAVY, PINK, SKIN, HIGHLIGHT, GOLD),
    *SEAT_COLOURS,
    *SEAT_TINTS,
)


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """`colour` with a share of `other` in it."""
    channels = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(own + (theirs - own) * share):02x}" for own, theirs in channels)


def shade(colour: Colour) -> Colour:
    """The side of a thing that is in shadow."""
    return mix(colour, INK, 0.2)


def tint(colour: Colour) -> Colour:
    """The side of a thing that catches the light."""
    return mix(colour, WHITE, 0.33)
