"""Putting SVG drawings in their places on a board."""

from rendering.board.trail import Point


def placed(drawing: str, at: Point, scale: float = 1, *, mirrored: bool = False) -> str:
    across = -scale if mirrored else scale
    return f'<g transform="translate({at[0]} {at[1]}) scale({across} {scale})">{drawing}</g>'


def both_sides(half: str) -> str:
    """A drawing from its right half."""
    return half + placed(half, (0, 0), mirrored=True)


def path_through(*points: Point) -> str:
    return "M" + " ".join(f"{x} {y}" for x, y in points)
