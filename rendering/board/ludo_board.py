"""The Ludo board: a cross of stepping stones between four paddocks, each with its little horse."""

from games.board.ludo import CORNERS, FOOT, OFF, RING, START, STEPS, Spot, corner_of
from games.core.types import Seat
from rendering import theme
from rendering.canvas import Canvas, framed
from rendering.scenery import CLOUD, Point, placed
from rendering.sprites import HEAVY, Sprite, drawn_once
from rendering.theme import DARK_WOOD, GOLD, INK, PAPER, SEAT_COLOURS, SEAT_TINTS, WHITE, Colour, shade

CELL = 50
CENTRE = theme.WIDTH // 2
PADDOCK = 284
QUARTER = RING // CORNERS

# The first corner's share of the ring, in cells from the centre; the others are turns of it.
_QUARTER_CELLS = (*((x, -1) for x in range(-7, 0)), *((-1, y) for y in range(-2, -8, -1)), (0, -7))


def _turned(x: float, y: float, corner: int) -> Point:
    for _ in range(corner % CORNERS):
        x, y = -y, x
    return CENTRE + x * CELL, CENTRE + y * CELL


def point_of(corner: int, spot: Spot) -> Point:
    """The middle of a square or step on the way of the pawns from `corner`."""
    if spot > FOOT:
        return _turned(spot - OFF, 0, corner)
    quarters, index = divmod(spot - START, QUARTER)
    return _turned(*_QUARTER_CELLS[index], corner + quarters)


def in_paddock(corner: int, x: float, y: float) -> Point:
    """A point given from the middle of a paddock, with x growing towards the middle of the board."""
    left, top = _turned(-4.5, -4.5, corner)
    return left + x * _facing(corner), top + y


def stall(corner: int, index: int, pawns: int) -> Point:
    """Where one of the pawns waits, or its rosette hangs."""
    return in_paddock(corner, (index - (pawns - 1) / 2) * 62, 96)


def _facing(corner: int) -> int:
    return 1 if corner in (0, 3) else -1


def _horse(colour: Colour, coat: Colour) -> str:
    """Facing right, with its hooves at 0 0, and a mane and saddle in `colour`."""
    legs = "".join(
        f'<g transform="translate({x} -40) rotate({swing})"><path d="M-8-6V38H8V-6" fill="{fill}"/>'
        f'<path d="M-8 30H8L10 40H-9z" fill="{DARK_WOOD}"/></g>'
        for x, swing, fill in ((-16, 0, shade(coat)), (32, -38, shade(coat)), (-33, 8, coat), (18, 0, coat))
    )
    return (
        f'<g stroke="{INK}" stroke-width="3.5">'
        f'<path d="M-42-66C-70-84-78-52-70-24C-56-30-58-48-42-52z" fill="{colour}"/>{legs}'
        f'<path d="M34-128C8-136-2-116 2-108-10-104-10-92-6-88-14-82-12-74-8-70L26-84z" fill="{colour}"/>'
        f'<path d="M-22-76H4C12-86 12-104 20-116L20-138 34-124C52-126 58-112 70-100 80-88 68-72 54-78'
        f'L42-83C46-56 42-32 16-32H-22C-54-32-54-76-22-76z" fill="{coat}"/>'
        f'<path d="M65-105C84-90 70-71 54-78 50-88 55-100 65-105z" fill="{theme.SKIN}"/>'
        f'<path d="M30-125C42-136 56-126 54-114 46-114 36-116 30-125z" fill="{colour}"/>'
        f'<path d="M-26-77H4V-58Q-11-42-26-58z" fill="{colour}"/></g>'
        f'<g fill="{INK}"><circle cx="43" cy="-105" r="4.2"/><circle cx="67" cy="-93" r="2.2"/></g>'
        f'<circle cx="38" cy="-94" r="5" fill="{theme.PINK}"/>'
        f'<circle cx="-11" cy="-64" r="4" fill="{WHITE}"/>'
    )


def _paddock(corner: int, colour: Colour, tint: Colour, coat: Colour) -> str:
    x, y = in_paddock(corner, 0, 0)
    half = PADDOCK // 2
    posts = "".join(f'<path d="M{left} 26v-50l6-8 6 8v50z"/>' for left in range(-126, 130, 40))
    return (
        f'<g transform="translate({x} {y}) scale({_facing(corner)} 1)">'
        f'<rect x="-{half}" y="-{half}" width="{PADDOCK}" height="{PADDOCK}" rx="26" fill="{tint}"/>'
        f"{placed(CLOUD, (76, -126), 0.6)}"
        f'<g fill="{WHITE}" stroke="{theme.SOFT_INK}" stroke-width="2">'
        f'<path d="M-140-16H140v9H-140zM-140 4H140v9H-140z"/>{posts}</g>'
        f'<path d="M-{half} 22Q0 8 {half} 22V116q0 26-26 26H-116q-26 0-26-26z" fill="{theme.LEAF}"/>'
        f'<rect x="-130" y="62" width="260" height="70" rx="20" fill="{theme.SAND}"/>'
        f'<g transform="translate(-54 46) scale(1.04)">{_horse(colour, coat)}</g>'
        f'<rect x="-{half}" y="-{half}" width="{PADDOCK}" height="{PADDOCK}" rx="26" fill="none" '
        f'stroke="{shade(colour)}" stroke-width="6"/></g>'
    )


def _way(corner: int, colour: Colour, tint: Colour) -> str:
    """A corner's quarter of the ring, and its ladder."""
    stones = [(spot, colour if spot in (START, FOOT) else WHITE) for spot in (*range(START, QUARTER), FOOT)]
    parts = [
        f'<circle cx="{x}" cy="{y}" r="22.5" fill="{fill}"/>'
        for spot, fill in stones
        for x, y in [point_of(corner, spot)]
    ]
    parts += [
        f'<rect x="{x - 24}" y="{y - 24}" width="48" height="48" rx="7" fill="{tint}"/>'
        for step in range(1, STEPS + 1)
        for x, y in [point_of(corner, FOOT + step)]
    ]
    signs = (
        (START, "M-11 0H11M2-9 11 0 2 9"),
        (FOOT, "M-13-8H13M-13 8H13M-7-8V8M0-8V8M7-8V8"),
    )
    parts += [
        f'<path transform="translate({x} {y}) rotate({90 * corner})" d="{sign}" fill="none" '
        f'stroke="{_ink_on(colour)}" stroke-width="4"/>'
        for spot, sign in signs
        for x, y in [point_of(corner, spot)]
    ]
    return f'<g stroke="{INK}" stroke-width="2.5">{"".join(parts)}</g>'


def _classic_signs(corner: int, seat: Seat) -> str:
    """A shield on the safe start square, and arrows on the steps, which take no number of their own."""
    arrows = "".join(
        placed('<path d="M-5-11 6 0-5 11"/>', point_of(corner, FOOT + step), turn=90 * corner)
        for step in range(1, STEPS + 1)
    )
    shield = placed('<path d="M0-28 25-20V2Q25 20 0 30-25 20-25 2V-20z"/>', point_of(corner, START))
    return (
        f'<g fill="none" stroke="{INK}" stroke-width="4">{arrows}</g>'
        f'<g fill="{SEAT_COLOURS[seat]}" stroke="{INK}" stroke-width="4">{shield}</g>'
    )


def _ink_on(colour: Colour) -> Colour:
    return INK if colour == theme.YELLOW else WHITE


_CUP = (
    f'<g transform="translate({CENTRE} {CENTRE})" stroke="{INK}" stroke-width="2.5" fill="{theme.YELLOW}">'
    '<path d="M-12-13h-8q-1 15 12 16M12-13h8q1 15-12 16" fill="none"/>'
    f'<path d="M-3 6V13H-10V19H10V13H3V6" fill="{GOLD}"/><path d="M-13-18H13C13 16-13 16-13-18z"/></g>'
)
_COATS = (WHITE, theme.TAN, theme.WOOD, WHITE)


@drawn_once
def board(players: int, classic: bool = False) -> Sprite:
    """Each corner has its seat's colour, and one with no seat is left in the colours of sand."""
    seats = {corner_of(seat, players): seat for seat in range(players)}
    canvas = Canvas(framed(theme.WIDTH, PAPER))
    parts = [_CUP]
    for corner in range(CORNERS):
        seat = seats.get(corner)
        colour, tint = (theme.TAN, theme.SAND) if seat is None else (SEAT_COLOURS[seat], SEAT_TINTS[seat])
        parts += [_paddock(corner, colour, tint, _COATS[corner]), _way(corner, colour, tint)]
    canvas.draw("".join([*parts, *(map(_classic_signs, seats, seats.values()) if classic else ())]))
    for corner in () if classic else seats:
        for step in range(1, STEPS + 1):
            canvas.text(step, *point_of(corner, FOOT + step), 32, weight=HEAVY)
    return canvas.as_backdrop()
