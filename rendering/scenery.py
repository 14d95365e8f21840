"""Putting SVG drawings in their places, and the drawings that several backdrops share."""

from typing import TypeAlias

from rendering import theme
from rendering.theme import INK, WHITE

Point: TypeAlias = tuple[float, float]

# Each is centred on 0 0 and about 100 across. Those without a fill take that of their group.
CLOUD = (
    f'<path d="M-43 24A18 18 0 0 1-35-10 26 26 0 0 1 13-18 21 21 0 0 1 41-4 14 14 0 0 1 43 24z" '
    f'fill="{WHITE}"/>'
)
SUN = f'<circle r="50" fill="{theme.HIGHLIGHT}"/><circle r="36" fill="{theme.YELLOW}"/>'
STAR = '<path d="M0-50 15-19 48-14 24 10 30 44 0 28-30 44-24 10-48-14-15-19z"/>'
TREE = (
    f'<g stroke="{INK}" stroke-width="4"><path d="M-7 50V14H7V50z" fill="{theme.WOOD}"/>'
    f'<path d="M-25 19A21 21 0 0 1-27-20 27 27 0 0 1 27-20 21 21 0 0 1 25 19z" fill="{theme.GREEN}"/></g>'
    f'<g fill="{theme.RED}"><circle cx="-15" r="5.5"/><circle cx="6" cy="-23" r="5.5"/>'
    '<circle cx="20" cy="2" r="5.5"/></g>'
)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def placed(drawing: str, at: Point, scale: float = 1, *, mirrored: bool = False, turn: float = 0) -> str:
    across = -scale if mirrored else scale
    return f'<g transform="translate({at[0]} {at[1]}) rotate({turn}) scale({across} {scale})">{drawing}</g>'


def both_sides(half: str) -> str:
    """A drawing from its right half."""
    return half + placed(half, (0, 0), mirrored=True)


def path_through(*points: Point) -> str:
    return "M" + " ".join(f"{x} {y}" for x, y in points)


def window(drawing: str, top: int, height: int, ground: str, inset: int = theme.MARGIN) -> str:
    """A rounded, outlined view across the picture, which cuts the drawing off. Its y counts from `top`."""
    edge = f'x="{inset + 2}" y="2" width="{theme.WIDTH - 2 * inset - 4}" height="{height - 4}" rx="24"'
    return placed(
        f'<clipPath id="window{top}"><rect {edge}/></clipPath><rect {edge} fill="{ground}"/>'
        f'<g clip-path="url(#window{top})">{drawing}</g>'
        f'<rect {edge} fill="none" stroke="{INK}" stroke-width="4"/>',
        (0, top),
    )


def hills(horizon: int, far: str = theme.LEAF, near: str = theme.MEADOW) -> str:
    return (
        f'<path d="M0 {horizon - 18}q130-70 290-10t280-20 240-10v999H0z" fill="{far}"/>'
        f'<path d="M0 {horizon}q200-30 400 0t400-16v999H0z" fill="{near}"/>'
    )


def bunting(start: Point, end: Point, flags: int, sag: int = 30) -> str:
    """A string of flags in the seats' colours."""

    def hung(share: float) -> Point:
        x, y = between(start, end, share)
        return x, y + 4 * sag * share * (1 - share)

    knots = [hung(knot / flags) for knot in range(flags + 1)]
    pennants = ""
    for flag in range(flags):
        x, y = hung((flag + 0.5) / flags)
        corners = path_through(knots[flag], knots[flag + 1], (x, y + 42))
        pennants += f'<path d="{corners}z" fill="{theme.SEAT_COLOURS[flag % len(theme.SEAT_COLOURS)]}"/>'
    return f'<g stroke="{INK}" stroke-width="3">{pennants}</g>'
