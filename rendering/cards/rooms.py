"""Where the card games are played: a cloth for the trick games, a state room and a circus ring."""

from collections.abc import Callable
from dataclasses import dataclass
from math import cos, radians, sin

from games.core.cards import Suit
from rendering import theme
from rendering.cards.deck import SUIT_PATHS
from rendering.scenery import STAR, Point, both_sides, bunting, placed
from rendering.theme import GOLD, INK, RED, WHITE, WIDTH, YELLOW, Colour, mix, shade

HEIGHT = 680
MIDDLE = (WIDTH / 2, HEIGHT / 2)
WINE = mix(RED, INK, 0.45)


@dataclass(frozen=True)
class Room:
    ground: Colour
    """Dark enough for white writing. A hand lies on it too."""
    drawing: Callable[[Colour], str]


def _round(count: int, across: float, down: float) -> list[tuple[Point, float]]:
    """Evenly spaced points of an ellipse about 0 0, each with its angle."""
    angles = [360 * (step + 0.5) / count for step in range(count)]
    return [((across * cos(radians(angle)), down * sin(radians(angle))), angle) for angle in angles]


def _damask(ground: Colour) -> str:
    """A cloth with the four suits woven in, and a gold braid round the place of the trick."""
    weave = "".join(
        placed(f'<path d="{SUIT_PATHS[Suit((column + 2 * row) % 4)]}"/>', (x, 36 + 51 * row), 0.34)
        for row in range(13)
        for column, x in enumerate(range(40 + row % 2 * 40, WIDTH, 80))
    )
    beads = "".join(f'<circle cx="{x}" cy="{y}" r="5"/>' for (x, y), _ in _round(64, 288, 246))
    return f'<g fill="{mix(ground, INK, 0.36)}">{weave}</g>' + placed(
        f'<ellipse rx="304" ry="262" fill="{ground}" stroke="{GOLD}" stroke-width="7"/>'
        f'<g fill="{GOLD}">{beads}</g>',
        MIDDLE,
    )


_CURTAIN = (
    f'<g stroke="{INK}" stroke-width="3.5">'
    f'<path d="M250 0Q270 130 362 176 336 220 340 262H400V0z" fill="{RED}"/>'
    f'<path d="M296 40Q312 120 370 168M344 40Q350 120 378 164M376 196Q362 226 364 258" fill="none" '
    f'stroke="{shade(RED)}" stroke-width="8"/>'
    f'<rect x="352" y="168" width="60" height="17" rx="8" fill="{YELLOW}"/>'
    + "".join(
        f'<path d="M{x} 0V22Q{x + 67} 84 {x + 134} 22V0z" fill="{RED}"/>'
        f'<path d="M{x + 8} 20Q{x + 67} 68 {x + 126} 20" fill="none" stroke="{YELLOW}" stroke-width="5"/>'
        for x in (0, 134, 268)
    )
    + "</g>"
)
_PALM = (
    f'<g stroke="{INK}" stroke-width="3">'
    + "".join(
        placed(f'<path d="M0 0Q-24-50 0-92 24-50 0 0V-64" fill="{colour}"/>', (0, 0), turn=turn)
        for turn, colour in ((-42, theme.GREEN), (42, theme.GREEN), (-20, theme.LEAF), (20, theme.LEAF))
    )
    + f'<path d="M-30 4Q-34 44-16 52H16Q34 44 30 4z" fill="{WHITE}"/>'
    f'<path d="M-20 26q7-10 13 0t14 0 13 0" fill="none" stroke="{theme.BLUE}" stroke-width="5"/>'
    f'<rect x="-36" y="-6" width="72" height="14" rx="7" fill="{YELLOW}"/></g>'
)


def _state_room(ground: Colour) -> str:
    """Curtains, a chequered floor, and a round table with a laurel wreath."""
    floor = 250
    stripes = "".join(f"M{x} 0v{floor}" for x in range(0, WIDTH, 50))
    tiles = "".join(
        f"M{x} {y}l50 27-50 27-50-27z" for x in range(0, WIDTH + 1, 100) for y in range(floor, HEIGHT, 54)
    )
    leaf = f'<path d="M0 0Q2-20 20-24 20-4 0 0Q-2-20-20-24-20-4 0 0z" fill="{GOLD}"/>'
    wreath = "".join(placed(leaf, at, 0.8, turn=angle) for at, angle in _round(48, 222, 194) if at[0] > 0)
    return (
        f'<rect width="{WIDTH}" height="{floor}" fill="{theme.ICE}"/>'
        f'<path d="{stripes}" stroke="{theme.SKY}" stroke-width="20"/>'
        f'<rect y="{floor}" width="{WIDTH}" height="{HEIGHT}" fill="{theme.SAND}"/>'
        f'<path d="{tiles}" fill="{theme.TAN}"/>'
        f'<rect y="{floor - 18}" width="{WIDTH}" height="20" fill="{WHITE}" stroke="{INK}" stroke-width="3"/>'
        + placed(both_sides(_CURTAIN + placed(_PALM, (312, 598))), (WIDTH / 2, 0))
        + placed(
            f'<g stroke="{INK}" stroke-width="4">'
            f'<ellipse cy="20" rx="270" ry="240" fill="{theme.DARK_WOOD}"/>'
            f'<ellipse rx="270" ry="240" fill="{theme.WOOD}"/>'
            f'<ellipse rx="252" ry="222" fill="{ground}"/></g>' + both_sides(wreath),
            (WIDTH / 2, HEIGHT / 2 + 16),
        )
    )


_BALL = (
    f'<g stroke="{INK}" stroke-width="3.5"><circle r="44" fill="{YELLOW}"/>'
    f'<path d="M-20-39Q-48 0-20 39 0 49 20 39 48 0 20-39 0-49-20-39z" fill="{theme.BLUE}"/></g>'
    f'<g fill="{WHITE}">{placed(STAR, (0, 0), 0.46)}</g>'
)
_SEAL = (
    f'<g stroke="{INK}" stroke-width="3.5"><path d="M-40 44H40L46 76H-46z" fill="{RED}"/>'
    f'<path d="M-40 46-26 74-13 46 0 74 13 46 26 74 40 46" fill="none" stroke="{YELLOW}"/>'
    f'<path d="M20-52Q34-30 22-14 40 20 22 44H-22Q-46 36-44 16L-56 2-40 4-32-8Q-34 18-22 18-8 10-10-20'
    f'-10-44 20-52z" fill="{theme.STONE}"/><path d="M8 16Q10 36-4 44H24Q28 30 22 20" fill="{theme.SLATE}"/>'
    f'<path d="M8-32v1M20-51v1" stroke-width="7"/></g>{placed(_BALL, (20, -76), 0.5)}'
)


def _circus(ground: Colour) -> str:
    """A ring of sawdust under the stripes of a tent."""
    stripes = "".join(f"M400-260L{x} {HEIGHT}h130z" for x in range(-1095, 1900, 260))
    stars = "".join(placed(STAR, at, 0.21) for at, _ in _round(28, 304, 238))
    return (
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="{theme.PAPER}"/><path d="{stripes}" fill="{RED}"/>'
        f'<path d="M0 290Q400 170 800 290V{HEIGHT}H0z" fill="{ground}" stroke="{INK}" stroke-width="4"/>'
        + placed(both_sides(bunting((0, 12), (400, 16), 9, 26)), (WIDTH / 2, 0))
        + placed(
            f'<g stroke="{INK}" stroke-width="4"><ellipse cy="18" rx="322" ry="256" fill="{YELLOW}"/>'
            f'<ellipse rx="322" ry="256" fill="{theme.BLUE}"/>'
            f'<ellipse rx="286" ry="220" fill="{theme.SAND}"/></g><g fill="{WHITE}">{stars}</g>',
            MIDDLE,
        )
        + placed(_SEAL, (80, 588), 0.92)
        + placed(_BALL, (724, 606), turn=20)
    )


GREEN_CLOTH = Room(theme.FELT, _damask)
WINE_CLOTH = Room(WINE, _damask)
BLUE_CLOTH = Room(theme.NAVY, _damask)
STATE_ROOM = Room(theme.FELT, _state_room)
CIRCUS = Room(theme.NAVY, _circus)
