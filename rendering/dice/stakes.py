"""The table of the games played for tokens: the tray, the pot, a stair of hands, and a mat for each seat."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from games.core.dice import Dice
from games.core.types import Seat
from rendering import theme
from rendering.canvas import Canvas, framed
from rendering.dice import tray
from rendering.pieces import badge, pawn, token
from rendering.sprites import HEAVY, Sprite, box, drawn_once, svg
from rendering.theme import INK, MARGIN, WHITE, Colour

FLOOR = MARGIN + tray.HEIGHT + 216
"""What the pot and the stair stand on."""
MATS_TOP, MAT = FLOOR + 22, 96
STAIR_LEFT, STAIR_RIGHT = 196, theme.WIDTH - MARGIN
LOWEST_STEP, RISE = 78, 66
POT_X = MARGIN + 80
DICE_LEFT, DICE_RIGHT = 312, 596


class Mat(NamedTuple):
    """What lies before one seat."""

    tokens: int
    throws: Sequence[Dice] = ()
    """Its hand, and under it the latest throw to break a tie."""
    caption: str = ""
    colour: Colour = INK
    awaited: bool = False
    crowned: bool = False
    gone: bool = False


class Stair(NamedTuple):
    """Steps that rise to the right. A better hand stands higher."""

    steps: int

    def middle(self, step: int) -> float:
        return STAIR_LEFT + (step + 0.5) * (STAIR_RIGHT - STAIR_LEFT) / self.steps

    def top(self, step: int) -> int:
        return FLOOR - LOWEST_STEP - RISE * step // (self.steps - 1)

    def build(self, canvas: Canvas, colours: Sequence[Colour]) -> None:
        width = (STAIR_RIGHT - STAIR_LEFT) / self.steps
        canvas.draw(
            "".join(
                f'<rect x="{self.middle(step) - width / 2}" y="{self.top(step)}" width="{width}" rx="7" '
                f'height="{FLOOR - self.top(step)}" fill="{colour}" stroke="{INK}" stroke-width="3"/>'
                for step, colour in enumerate(colours)
            )
        )

    def stand(self, canvas: Canvas, steps: Mapping[Seat, int]) -> None:
        for seat, step in steps.items():
            together = [other for other in steps if steps[other] == step]
            spread = (together.index(seat) - (len(together) - 1) / 2) * 44 / len(together)
            canvas.put(pawn(seat, 68), self.middle(step) + spread, self.top(step) - 29)


@drawn_once
def _pot() -> Sprite:
    clay = theme.ORANGE
    return svg(
        f'<g stroke="{INK}" stroke-width="3.5"><path d="M-50-84Q-92-40-48-2H48Q92-40 50-84z" fill="{clay}"/>'
        f'<path d="M-48-2Q-56-9-61-17H61Q56-9 48-2z" fill="{theme.shade(clay)}"/>'
        f'<rect x="-62" y="-100" width="124" height="20" rx="10" fill="{theme.tint(clay)}"/></g>'
        f'<ellipse cy="-48" rx="38" ry="25" fill="{theme.PAPER}"/>',
        160,
        104,
        "-80 -103 160 104",
    )


@drawn_once
def _crown() -> Sprite:
    path = 'd="M-20 14-24-12-11-1 0-17 11-1 24-12 20 14z"'
    body = f'<path {path} transform="rotate(-16)" fill="{theme.YELLOW}" stroke="{INK}" stroke-width="3.5"/>'
    return svg(body, 52, 44, "-30 -24 60 50")


def table(players: int) -> Canvas:
    """The bare table, for a backdrop."""
    canvas = Canvas(framed(MATS_TOP + players * MAT - 8 + MARGIN))
    tray.tray(canvas, MARGIN)
    canvas.put(box(tray.WIDTH, 14, theme.WOOD, INK, radius=7, line=3), MARGIN, FLOOR - 2, "corner")
    return canvas


def stacks(canvas: Canvas, count: int, left: float, base: float, width: int, tallest: int) -> None:
    """Tokens in stacks of `tallest`."""
    for number in range(count):
        stack, height = divmod(number, tallest)
        canvas.put(token(width), left + (stack + 0.5) * (width - 3), base - height * width / 6)


def fill_pot(canvas: Canvas, count: int) -> None:
    """Tokens stand in the pot in up to three stacks, and its side says how many."""
    tallest = max(2, -(-count // 3))
    shown = min(count, 3 * 9)
    across = min(3, -(-count // tallest)) * 41
    stacks(canvas, shown, POT_X - across / 2, FLOOR - 110, 44, min(tallest, 9))
    canvas.put(_pot(), POT_X, FLOOR - 52)
    canvas.text(count, POT_X, FLOOR - 49, 42, weight=HEAVY)


def _hand(canvas: Canvas, throws: Sequence[Dice], y: float) -> None:
    """One throw in a row, or in two rows if it is long or another lies under it."""
    rows = list(throws)
    if len(rows) == 1 and len(rows[0]) > 7:
        half = -(-len(rows[0]) // 2)
        rows = [rows[0][:half], rows[0][half:]]
    sizes = (44, 36, 28) if len(rows) > 1 else (76, 66, 54, 46)
    room = DICE_RIGHT - DICE_LEFT
    size = next((size for size in sizes if tray.row_width(len(rows[0]), size) <= room), sizes[-1])
    for number, dice in enumerate(rows):
        colour = theme.SKY if number and len(throws) > 1 else WHITE
        tray.lined_up(canvas, dice, DICE_LEFT, y + (number - (len(rows) - 1) / 2) * 40, size, colour)


def lay_mats(canvas: Canvas, mats: Sequence[Mat]) -> None:
    for seat, mat in enumerate(mats):
        y = MATS_TOP + seat * MAT + (MAT - 8) / 2
        ground = theme.HIGHLIGHT if mat.awaited else theme.SAND if mat.gone else WHITE
        canvas.put(box(tray.WIDTH, MAT - 8, ground, INK, line=3), MARGIN, y, "left")
        canvas.put(badge(seat, 58), MARGIN + 42, y)
        canvas.text(mat.tokens, MARGIN + 104, y, 42, weight=HEAVY)
        stacks(canvas, mat.tokens, MARGIN + 136, y + 26, 38, 5 if mat.tokens <= 20 else 10)
        if mat.crowned:
            canvas.put(_crown(), MARGIN + 26, y - 30)
        if mat.throws:
            _hand(canvas, mat.throws, y)
        if mat.caption:
            size = 52 if mat.caption.isdecimal() else 32
            canvas.text(mat.caption, 682, y, size, mat.colour, weight=HEAVY, fit=164)
