"""The desert in which Egyptian Ratscrew is played, its pharaoh, and the hand that slaps."""

from games.core.types import Seat
from rendering import theme
from rendering.canvas import Canvas, framed
from rendering.scenery import CLOUD, SUN, placed, window
from rendering.sprites import Sprite, drawn_once, svg
from rendering.theme import INK, PINK, SAND, STONE, TAN, WHITE, YELLOW

HEIGHT = 640
HORIZON = 330

_PHARAOH = (
    f'<g stroke="{INK}" stroke-width="4">'
    f'<path d="M30 128Q92 134 74 84 66 62 84 52" fill="none" stroke-width="12"/>'
    f'<path d="M30 128Q92 134 74 84 66 62 84 52" fill="none" stroke="{PINK}" stroke-width="5"/>'
    f'<path d="M-26 30Q-62 90-44 134H44Q62 90 26 30z" fill="{STONE}"/>'
    f'<ellipse cy="102" rx="24" ry="28" fill="{WHITE}" stroke="none"/>'
    f'<g fill="{PINK}"><ellipse cx="-28" cy="134" rx="19" ry="8"/>'
    f'<ellipse cx="28" cy="134" rx="19" ry="8"/></g>'
    f'<g fill="{STONE}"><circle cx="-42" cy="-48" r="25"/><circle cx="42" cy="-48" r="25"/></g>'
    f'<g fill="{PINK}" stroke="none"><circle cx="-43" cy="-49" r="15"/><circle cx="43" cy="-49" r="15"/></g>'
    f'<path d="M0-58Q38-58 44-28L60 28 36 40 34 72H18L16 36H-16L-18 72H-34L-36 40-60 28-44-28Q-38-58 0-58z" '
    f'fill="{YELLOW}"/><path d="M-41-18h82M-47 2h94M-52 21H52M-31 50h10M21 50h10M-30 63h9M21 63h9M-16-52v22'
    f'M16-52v22" stroke="{theme.BLUE}" stroke-width="8" stroke-linecap="butt"/>'
    f'<path d="M-30-26Q0-36 30-26 38 12 0 44-38 12-30-26z" fill="{STONE}"/>'
    f'<circle cy="-42" r="7" fill="{theme.RED}"/><path d="M-5 42v11H5V42z" fill="{WHITE}" stroke-width="3"/>'
    f'<path d="M-12 28-42 20M-12 33-40 38M12 28 42 20M12 33 40 38" stroke-width="2.5"/>'
    f'<circle cy="34" r="8" fill="{PINK}"/><path d="M-13-5v5M13-5v5" stroke-width="9"/>'
    f'<path d="M-15-7h.1M11-7h.1" stroke="{WHITE}" stroke-width="3.5"/></g>'
)
_BURST = (
    "M0-58 12-44 30-52 33-33 53-30 46-11 59 2 45 14 50 34 30 34 24 53 7 44-8 57-18 41-38 45-38 26-56 17"
    "-45 1-55-16-37-23-36-43-16-42z"
)
_FINGERS = "M-18 8-30-22M-8 0-13-36M5 0 7-38M16 6 26-26M17 22 38 8"


def _pyramid(x: int, width: int, height: int) -> str:
    top, edge = HORIZON - height, x + width // 4
    return (
        f'<g stroke="{INK}" stroke-width="3">'
        f'<path d="M{x - width} {HORIZON}L{x} {top} {x + width} {HORIZON}z" fill="{YELLOW}"/>'
        f'<path d="M{edge} {HORIZON}L{x} {top} {x + width} {HORIZON}z" fill="{theme.GOLD}"/></g>'
    )


@drawn_once
def desert() -> Sprite:
    sights = (
        f"{placed(SUN, (84, 84))}{placed(CLOUD, (704, 70))}"
        f"{_pyramid(690, 140, 190)}{_pyramid(590, 80, 110)}{_pyramid(170, 110, 140)}"
        f'<path d="M0 316Q130 290 300 318T800 306V{HEIGHT}H0z" fill="{SAND}" '
        f'stroke="{INK}" stroke-width="3"/>'
        f'<path d="M0 470Q200 420 420 462T800 440V{HEIGHT}H0z" fill="{TAN}"/>'
        f'<g transform="translate(92 292)">{_PHARAOH}</g>'
        f'<g stroke="{INK}" stroke-width="3"><path d="M206 350H614L644 452H176z" fill="{theme.RED}"/></g>'
        f'<path d="M218 362H602L626 440H194z" fill="none" stroke="{YELLOW}" stroke-width="5" '
        'stroke-dasharray="2 12"/>'
    )
    canvas = Canvas(framed(HEIGHT))
    canvas.draw(window(placed(sights, (0, -10)), 10, HEIGHT - 20, theme.SKY, inset=10))
    return canvas.as_backdrop()


@drawn_once
def slapping_hand(seat: Seat, size: int) -> Sprite:
    """A hand coming down in a burst, with a cuff of the seat's colour."""
    return svg(
        f'<g stroke="{INK}" stroke-width="2">'
        f'<path d="{_BURST}" fill="{theme.HIGHLIGHT}"/>'
        f'<path d="{_FINGERS}" stroke-width="16"/><circle cy="14" r="23" fill="{theme.SKIN}"/>'
        f'<path d="{_FINGERS}" stroke="{theme.SKIN}" stroke-width="12"/>'
        f'<rect x="-20" y="32" width="40" height="20" rx="5" fill="{theme.SEAT_COLOURS[seat]}"/></g>',
        size,
        size,
        "-61 -61 122 122",
    )
