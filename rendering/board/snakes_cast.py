"""The penguins and things of the Snakes and Ladders board, as SVG."""

from math import atan2, degrees, dist

from games.core.types import Seat
from rendering import theme
from rendering.pieces import SEAT_SHAPES
from rendering.scenery import Point, both_sides, placed
from rendering.sprites import Sprite, drawn_once, svg
from rendering.theme import INK, NAVY, ORANGE, RED, SEAT_COLOURS, SKY, WHITE, YELLOW


@drawn_once
def penguin(seat: Seat) -> Sprite:
    """In the seat's colour, with its shape on its belly."""
    colour = SEAT_COLOURS[seat]
    limbs = both_sides(
        f'<path d="M26-8Q48 6 44 28 30 24 26 12z" fill="{theme.shade(colour)}"/>'
        f'<ellipse cx="15" cy="50" rx="13" ry="6" fill="{ORANGE}"/>'
    )
    body = (
        f'<path d="M0-52C26-52 28-26 30-8 40 36 24 48 0 48S-40 36-30-8C-28-26-26-52 0-52z" fill="{colour}"/>'
    )
    front = "M0-33C8-46 22-38 20-20 19-14 20-8 23 0 30 34 18 42 0 42z"
    face = both_sides(f'<path d="{front}" fill="{WHITE}"/><circle cx="10" cy="-27" r="4" fill="{INK}"/>')
    return svg(
        f'<g stroke="{WHITE}" stroke-width="13">{limbs}{body}</g>'
        f'<g stroke="{INK}" stroke-width="4">{limbs}{body}</g>'
        f'<path d="M0-30V40" stroke="{WHITE}" stroke-width="3"/>{face}'
        f'<path d="M-8-20H8L0-9z" fill="{ORANGE}" stroke="{INK}" stroke-width="2.5"/>'
        f'<g fill="{colour}" stroke="{INK}" stroke-width="6">{placed(SEAT_SHAPES[seat], (0, 17), 0.46)}</g>',
        76,
        90,
        "-52 -60 104 123",
    )


def floe(width: int, top: str = WHITE) -> str:
    """A slab of ice, with the middle of its top near 0 0."""
    outline = f'x="{-width / 2}" y="-28" width="{width}" rx="24"'
    return (
        f'<rect {outline} height="60" fill="{SKY}"/><rect {outline} height="50" fill="{top}"/>'
        f'<rect {outline} height="60" fill="none" stroke="{NAVY}" stroke-width="3"/>'
    )


def _along(drawing: str, start: Point, end: Point) -> str:
    """Turn a drawing that runs along the x axis so that it runs from `start` towards `end`."""
    angle = degrees(atan2(end[1] - start[1], end[0] - start[0]))
    return placed(drawing, start, turn=angle)


def ladder(foot: Point, top: Point) -> str:
    length = round(dist(foot, top))
    rungs = "".join(f"M{x}-10v20" for x in range(10, length - 4, 18))
    return _along(
        "".join(
            f'<path d="{part}" stroke="{colour}" stroke-width="{width}"/>'
            for part in (rungs, f"M0-11H{length}M0 11H{length}")
            for colour, width in ((INK, 9), (YELLOW, 5))
        ),
        foot,
        top,
    )


def net(mouth: Point, end: Point) -> str:
    """A long net, with a hoop where it catches and an arrow where it lets go."""
    length = round(dist(mouth, end))
    bag = f"M6-20C{length * 0.4}-10 {length * 0.8}-22 {length}-3V3C{length * 0.8} 22 {length * 0.4} 10 6 20z"
    mesh = "".join(f"M{x}-32l64 64M{x} 32l64-64" for x in range(-64, length, 15))
    name = f"net{round(mouth[0])}-{round(mouth[1])}"
    return _along(
        f'<clipPath id="{name}"><path d="{bag}"/></clipPath><path d="{bag}" fill="{WHITE}" />'
        f'<path d="{mesh}" clip-path="url(#{name})" stroke="{RED}" stroke-width="2.5"/>'
        f'<g stroke="{INK}" stroke-width="2.5"><path d="{bag}" fill="none"/>'
        f'<path d="M{length + 8} 0l-22-14v28z" fill="{RED}"/>'
        f'<ellipse cx="6" rx="12" ry="23" fill="{RED}"/><ellipse cx="6" rx="6" ry="16" fill="{NAVY}"/></g>',
        mouth,
        end,
    )


SARDINE = (
    f'<g stroke="{INK}" stroke-width="2.5"><path d="M16 0 32-10V10z" fill="{theme.SLATE}"/>'
    f'<path d="M-30 0Q-8-20 22 0-8 20-30 0z" fill="{theme.ICE}"/>'
    f'<path d="M-8-6-4 6M1-6 4 5" stroke="{theme.SEA}"/></g><circle cx="-19" cy="-1" r="2.4" fill="{INK}"/>'
)

GRILL = (
    f'<path d="M-30-32q-8-7 0-14t0-12M4-36q-8-7 0-14t0-12M38-32q-8-7 0-14t0-12" fill="none" stroke="{WHITE}" '
    f'stroke-width="4"/><g stroke="{INK}" stroke-width="3">'
    f'<path d="M-30 20-42 44M30 20 42 44" stroke-width="6"/>'
    f'<path d="M-64-2C-56 40 56 40 64-2z" fill="{RED}"/>'
    f'<path d="M-58-2q-6-14 2-26 4 10 12 12V-2zM58-2q6-14-2-26-4 10-12 12V-2z" '
    f'fill="{YELLOW}" stroke="{ORANGE}"/>'
    f'<ellipse cy="-2" rx="66" ry="13" fill="{theme.CHARCOAL}"/></g>'
    + "".join(placed(SARDINE, point, 0.95) for point in ((2, -21), (-28, -6), (32, -5)))
)

_WATERLINE = (
    f'<path d="M-46 30q8 8 15 0t15 0 16 0 15 0 15 0 15 0" fill="none" stroke="{WHITE}" stroke-width="5"/>'
)

ICEBERG = (
    f'<circle cx="18" cy="-52" r="22" fill="{YELLOW}"/><g stroke="{NAVY}" stroke-width="3">'
    f'<path d="M-44 30-30-14-20-8-6-50 12-14 22-24 44 30z" fill="{WHITE}"/>'
    f'<path d="M-6-50 12-14 22-24 44 30H4L-6 2 0-16z" fill="{SKY}"/></g>{_WATERLINE}'
)

WHALE = (
    f'<path d="M16-22V-44M16-36q-6-22-20-12M16-36q6-22 20-12" fill="none" stroke="{WHITE}" stroke-width="5"/>'
    f'<path d="M-32 30Q-40 14-36-2-48-8-46-22-36-20-32-12-26-22-16-20-16-8-26-2-24 12-14 10'
    f'C-12-32 50-32 46 30z" '
    f'fill="{NAVY}" stroke="{INK}" stroke-width="3"/><circle cx="22" cy="4" r="6" fill="{WHITE}"/>'
    f'<circle cx="23" cy="4" r="3" fill="{INK}"/>'
    f'<path d="M24 17q10 6 20 0" fill="none" stroke="{WHITE}" stroke-width="3"/>{_WATERLINE}'
)

BOAT = (
    f'<g stroke="{INK}" stroke-width="3"><path d="M0 8V-66l18 6-18 7" fill="{YELLOW}"/>'
    f'<path d="M5-48Q34-30 36 0H5zM-5-40-30 0H-5z" fill="{WHITE}"/>'
    f'<path d="M-42 8H42L30 30H-30z" fill="{RED}"/></g>{_WATERLINE}'
)
