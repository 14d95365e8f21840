"""The felt tray that dice are thrown into, with the kept ones on a wooden rest beside them."""

from collections.abc import Sequence

from games.core.dice import Dice, without
from games.core.types import Seat
from rendering import theme
from rendering.canvas import Canvas
from rendering.pieces import badge, die
from rendering.sprites import Sprite, box, drawn_once, svg
from rendering.theme import DARK_WOOD, GOLD, INK, RED, WHITE, Colour

HEIGHT = 190
WIDTH = theme.WIDTH - 2 * theme.MARGIN
DIE = 116
TILTS = (-9, 6, -3, 10, -6)

_DICE_MIDDLE = theme.MARGIN + 100 + (WIDTH - 110) // 2


def tray(canvas: Canvas, top: int, height: int = HEIGHT) -> None:
    """An empty tray, for a backdrop."""
    left = theme.MARGIN
    canvas.draw(
        f'<rect x="{left + 2}" y="{top + 2}" width="{WIDTH - 4}" height="{height - 4}" rx="30" '
        f'fill="{theme.WOOD}" stroke="{INK}" stroke-width="4"/>'
        f'<rect x="{left + 12}" y="{top + 12}" width="{WIDTH - 24}" height="{height - 24}" rx="21" '
        f'fill="{theme.FELT}" stroke="{DARK_WOOD}" stroke-width="4"/>'
        f'<rect x="{left + 21}" y="{top + 21}" width="{WIDTH - 42}" height="{height - 42}" rx="14" '
        f'fill="none" stroke="{theme.LIGHT_FELT}" stroke-width="2.5" stroke-dasharray="9 9"/>'
    )


@drawn_once
def cup(size: int, tilt: int = -18) -> Sprite:
    """A leather dice cup in mid shake."""
    return svg(
        f'<g transform="rotate({tilt})" stroke="{INK}" stroke-width="3.5">'
        f'<path d="M-31-30-24 36Q0 47 24 36L31-30z" fill="{RED}"/>'
        f'<path d="M16-28 12 39Q19 38 24 36L31-30z" fill="{theme.shade(RED)}" stroke="none"/>'
        f'<path d="M-31-30-24 36Q0 47 24 36L31-30z" fill="none"/>'
        f'<path d="M-26 22Q0 32 26 22L25 30Q0 41-25 30z" fill="{GOLD}" stroke-width="2.5"/>'
        f'<path d="M0-11 4-2 13-1 6 5 8 14 0 9-8 14-6 5-13-1-4-2z" fill="{theme.YELLOW}" stroke-width="2"/>'
        f'<ellipse cy="-30" rx="33" ry="11" fill="{GOLD}"/><ellipse cy="-30" rx="25" ry="6" fill="{INK}"/>'
        f'<path d="M-41-12Q-45 4-37 20M41-12Q45 4 37 20M-50-6Q-52 4-48 13M50-6Q52 4 48 13" fill="none" '
        f'stroke="{theme.HIGHLIGHT}" stroke-width="3"/></g>',
        size,
        size,
        "-56 -56 112 112",
    )


def thrower(canvas: Canvas, top: int, seat: Seat, throws: int = 0, limit: int = 0) -> None:
    """Whose dice these are, over a lamp for each throw, which is lit until it is used."""
    x, middle = theme.MARGIN + 68, top + HEIGHT // 2
    canvas.put(badge(seat, 72), x, middle - (16 if limit else 0))
    for number in range(limit):
        lamp = box(22, 22, theme.DARK_FELT if number < throws else theme.HIGHLIGHT, INK, radius=11, line=3)
        canvas.put(lamp, x + (number - (limit - 1) / 2) * 26, middle + 42)


def scattered(canvas: Canvas, dice: Sequence[int], x: float, y: float, size: int = DIE, lit: int = 0) -> None:
    """Dice as they fell, around a centre. The first `lit` of them stand out."""
    for index, face in enumerate(dice):
        tilt = TILTS[(index + face) % len(TILTS)]
        across = (index - (len(dice) - 1) / 2) * size * 0.97
        colour = theme.HIGHLIGHT if index < lit else WHITE
        canvas.put(die(face, size, colour, tilt), x + across, y + tilt * size / 110)


def lined_up(
    canvas: Canvas, dice: Sequence[int], left: float, y: float, size: int, colour: Colour = WHITE
) -> None:
    """Dice set in a neat row, which is `row_width` wide."""
    for index, face in enumerate(dice):
        canvas.put(die(face, size, colour), left + row_width(index + 0.5, size), y)


def row_width(count: float, size: int) -> int:
    return round(count * size * 0.86)


def dice_in_tray(
    canvas: Canvas, top: int, thrown: Dice, kept: Dice = (), caption: str = "", lit: Dice = ()
) -> None:
    """The dice of a turn, or the cup if there are none yet.

    `caption` goes under the kept dice, and `lit` are those of the thrown ones that count.
    """
    middle = top + HEIGHT // 2
    if not kept and not thrown:
        canvas.put(cup(160), _DICE_MIDDLE, middle)
        return
    rest = row_width(len(kept), 104) + 24 if kept else 0
    gap = 16 if kept and thrown else 0
    left = _DICE_MIDDLE - (rest + gap + len(thrown) * DIE) / 2
    if kept:
        canvas.put(box(rest, 138, theme.SAND, INK, line=3), left, middle, "left")
        lined_up(canvas, kept, left + 12, middle - 15, 104)
        canvas.text(caption, left + rest / 2, middle + 49, theme.SMALLEST_TEXT, DARK_WOOD, fit=rest - 12)
    x = left + rest + gap + len(thrown) * DIE / 2
    scattered(canvas, lit + without(thrown, lit), x, middle, lit=len(lit))


@drawn_once
def _prize() -> Sprite:
    colours = theme.SEAT_COLOURS
    confetti = "".join(
        f'<rect transform="translate({side * (62 + step * 21)} {step * 37 % 96 - 48}) '
        f'rotate({step * side * 50})" width="15" height="8" rx="2" '
        f'fill="{colours[(step + side) % len(colours)]}"/>'
        for step in range(9)
        for side in (-1, 1)
    )
    return svg(
        f'{confetti}<g stroke="{INK}" stroke-width="4" fill="{theme.YELLOW}">'
        f'<path d="M-32-42H-54Q-54-6-22-2M32-42H54Q54-6 22-2" fill="none" stroke="{GOLD}" stroke-width="9"/>'
        '<path d="M-7 10H7L11 38H-11z"/><path d="M-37-56H37Q39 14 0 18-39 14-37-56z"/>'
        f'<rect x="-32" y="36" width="64" height="22" rx="5" fill="{theme.WOOD}"/></g>'
        f'<path d="M-22-42Q-22-12-10-2" fill="none" stroke="{WHITE}" stroke-width="6"/>',
        520,
        130,
        "-260 -65 520 130",
    )


def prize_in_tray(canvas: Canvas, top: int) -> None:
    """What the tray holds once a match is won."""
    canvas.put(_prize(), _DICE_MIDDLE, top + HEIGHT // 2)
