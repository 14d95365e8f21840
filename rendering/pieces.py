"""What comes out of the box for every game: seat badges, pawns, dice, tokens and the crown."""

from games.core.types import Seat
from rendering.sprites import Sprite, drawn_once, svg
from rendering.theme import GOLD, INK, RED, SEAT_COLOURS, WHITE, YELLOW, Colour, shade

__all__ = ["SEAT_SHAPES", "badge", "crown", "die", "pawn", "token"]

# Centred on 0 0, about 80 across, and like the emoji that mark the same seats in a message.
SEAT_SHAPES = (
    '<circle r="37"/>',
    '<rect x="-34" y="-34" width="68" height="68" rx="9"/>',
    '<path d="M0-41 13-16 41-11 21 9 25 38 0 25-25 38-21 9-41-11-13-16z"/>',
    '<path d="M0-41 25-6H14L37 27H8V40H-8V27H-37L-14-6H-25z"/>',
    '<path d="M0 38C-58-2-36-54 0-22 36-54 58-2 0 38z"/>',
    '<path d="M0-42 40 0 0 42-40 0z"/>',
)

_PIPS = {
    1: ((0, 0),),
    2: ((1, -1), (-1, 1)),
    3: ((1, -1), (0, 0), (-1, 1)),
    4: ((-1, -1), (1, -1), (-1, 1), (1, 1)),
    5: ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
    6: ((-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)),
}


@drawn_once
def badge(seat: Seat, size: int) -> Sprite:
    """A seat's shape in its colour, which stands for its name."""
    shape = SEAT_SHAPES[seat]
    return svg(
        f'<g fill="{WHITE}" stroke="{WHITE}" stroke-width="15">{shape}</g>'
        f'<g fill="{SEAT_COLOURS[seat]}" stroke="{INK}" stroke-width="6">{shape}</g>',
        size,
        size,
        "-50 -50 100 100",
    )


@drawn_once
def pawn(seat: Seat, size: int) -> Sprite:
    """A wooden pawn with the seat's shape for a head; `size` is its height."""
    colour = SEAT_COLOURS[seat]
    body = '<path d="M-12 0C-12 30-30 36-30 52Q0 66 30 52C30 36 12 30 12 0z"/>'
    head = f'<g transform="translate(0 -16) scale(.8)">{SEAT_SHAPES[seat]}</g>'
    return svg(
        f'<ellipse cy="55" rx="39" ry="12" fill="{INK}" opacity=".2"/>'
        f'<g fill="{WHITE}" stroke="{WHITE}" stroke-width="14">{body}{head}</g>'
        f'<g stroke="{INK}" stroke-width="5.5"><g fill="{shade(colour)}">{body}</g>'
        f'<g fill="{colour}">{head}</g></g>',
        round(size * 0.72),
        size,
        "-45 -57 90 125",
    )


@drawn_once
def die(face: int, size: int, colour: Colour = WHITE, tilt: int = 0) -> Sprite:
    """A die, or a blank one for face 0. The sprite leaves room for a tilt of up to 12 degrees."""
    radius, pip_colour = (12, RED) if face == 1 else (7.5, INK)
    pips = "".join(
        f'<circle cx="{x * 20}" cy="{y * 20 - 4}" r="{radius}" fill="{pip_colour}"/>'
        for x, y in _PIPS.get(face, ())
    )
    outline = 'x="-41" y="-44" width="82" height="88" rx="17"'
    return svg(
        f'<g transform="rotate({tilt})">'
        f'<rect {outline} transform="translate(3 4)" fill="{INK}" opacity=".2"/>'
        f'<rect {outline} fill="{shade(colour)}"/>'
        f'<rect x="-41" y="-44" width="82" height="79" rx="17" fill="{colour}"/>'
        f'<rect {outline} fill="none" stroke="{INK}" stroke-width="3.5"/>{pips}</g>',
        size,
        size,
        "-53 -53 106 106",
    )


@drawn_once
def token(width: int) -> Sprite:
    """A token lying flat, to be stacked a sixth of its width apart."""
    return svg(
        f'<g stroke="{INK}" stroke-width="4"><path d="M-46 0v16a46 20 0 0 0 92 0V0z" fill="{GOLD}"/>'
        f'<ellipse rx="46" ry="20" fill="{YELLOW}"/></g>'
        f'<ellipse rx="29" ry="11" fill="none" stroke="{GOLD}" stroke-width="4"/>',
        width,
        round(width * 0.62),
        "-50 -23 100 62",
    )


@drawn_once
def crown(size: int) -> Sprite:
    jewels = "".join(f'<circle cx="{x}" cy="{y}" r="7"/>' for x, y in ((-38, -18), (0, -36), (38, -18)))
    return svg(
        f'<g fill="{YELLOW}" stroke="{INK}" stroke-width="5">'
        f'<path d="M-31 22-38-16-17 0 0-32 17 0 38-16 31 22z"/>{jewels}'
        f'<rect x="-33" y="22" width="66" height="14" rx="5" fill="{GOLD}"/></g>'
        f'<circle cy="7" r="6" fill="{RED}"/>',
        size,
        size,
        "-50 -52 100 100",
    )
