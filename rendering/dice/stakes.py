"""The table of the games played for tokens: the tray, the pot, a stair of hands, and a mat for each seat."""

from collections.abc import Mapping, Sequence
from textwrap import wrap
from typing import NamedTuple

from games.core.dice import Dice
from games.core.types import Seat
from rendering import theme
from rendering.canvas import Canvas, framed
from rendering.dice import tray
from rendering.dice.skies import Sky
from rendering.pieces import badge, crown, pawn, token
from rendering.scenery import CLOUD, placed, window
from rendering.sprites import HEAVY, Sprite, box, drawn_once, svg
from rendering.theme import INK, MARGIN, WHITE, Colour

SKY_TOP, SKY_HEIGHT = MARGIN + tray.HEIGHT + 8, 372
FLOOR = SKY_TOP + SKY_HEIGHT - 2
"""What the stair stands on."""
MATS_TOP, MAT = FLOOR + 10, 93
MOST_MATS = 4
"""More seats than this share the same room, on thin mats."""
STAIR_LEFT, STAIR_WIDTH = MARGIN + 2, tray.WIDTH - 4
LOWEST_STEP, RISE = 84, 190
POT_X, POT_FOOT = MARGIN + 104, SKY_TOP + 166
DICE_LEFT, DICE_RIGHT = 312, 590
_CAPTION_LETTERS = 10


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
        return STAIR_LEFT + (step + 0.5) * STAIR_WIDTH / self.steps

    def top(self, step: int) -> int:
        return FLOOR - LOWEST_STEP - RISE * step // (self.steps - 1)

    def drawing(self) -> str:
        """Toy blocks, of which the highest is gold."""
        width, blocks = STAIR_WIDTH / self.steps, ""
        for step in range(self.steps):
            best = step == self.steps - 1
            colour = theme.HIGHLIGHT if best else (WHITE, theme.PAPER)[step % 2]
            tread = theme.GOLD if best else theme.SEAT_COLOURS[step % len(theme.SEAT_COLOURS)]
            block = f'x="{self.middle(step) - width / 2}" y="{self.top(step)}" width="{width}" rx="6"'
            blocks += f'<rect {block} height="{SKY_HEIGHT}" fill="{colour}"/>'
            blocks += f'<rect {block} height="14" fill="{tread}"/>'
        return f'<g stroke="{INK}" stroke-width="3">{blocks}</g>'

    def stand(self, canvas: Canvas, steps: Mapping[Seat, int]) -> None:
        for seat, step in steps.items():
            together = [other for other in steps if steps[other] == step]
            spread = (together.index(seat) - (len(together) - 1) / 2) * 68 / len(together)
            canvas.put(pawn(seat, 88), self.middle(step) + spread, self.top(step) - 36)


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


def table(players: int, stair: Stair, sky: Sky) -> Canvas:
    """The bare table, for a backdrop. The pot floats on a cloud over the low end of the stair."""
    canvas = Canvas(framed(MATS_TOP + min(players, MOST_MATS) * MAT - 8 + MARGIN))
    tray.tray(canvas, MARGIN)
    clouds = "".join(placed(CLOUD, (POT_X + side * 42, POT_FOOT - 2), mirrored=side < 0) for side in (-1, 1))
    scene = sky.drawing + placed(clouds + stair.drawing(), (0, -SKY_TOP))
    canvas.draw(window(scene, SKY_TOP, SKY_HEIGHT, sky.colour))
    return canvas


def stacks(canvas: Canvas, count: int, left: float, base: float, width: int, tallest: int) -> None:
    """Tokens in stacks of `tallest`."""
    for number in range(count):
        stack, height = divmod(number, tallest)
        canvas.put(token(width), left + (stack + 0.5) * (width - 3), base - height * width / 6)


def fill_pot(canvas: Canvas, count: int) -> None:
    """Tokens stand in the pot in up to three stacks, and its side says how many."""
    tallest = max(2, -(-count // 3))
    shown = min(count, 3 * 6)
    across = min(3, -(-count // tallest)) * 41
    stacks(canvas, shown, POT_X - across / 2, POT_FOOT - 110, 44, min(tallest, 6))
    canvas.put(_pot(), POT_X, POT_FOOT - 52)
    canvas.text(count, POT_X, POT_FOOT - 49, 42, weight=HEAVY)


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


def _full_mat(canvas: Canvas, seat: Seat, mat: Mat, y: float) -> None:
    canvas.put(badge(seat, 58), MARGIN + 42, y)
    canvas.text(mat.tokens, MARGIN + 102, y, 42, weight=HEAVY)
    stacks(canvas, mat.tokens, MARGIN + 136, y + 24, 38, 5 if mat.tokens <= 20 else 10)
    if mat.crowned:
        canvas.put(crown(44), MARGIN + 42, y - 34)
    if mat.throws:
        _hand(canvas, mat.throws, y)
    size, words = 52 if mat.caption.isdecimal() else 32, wrap(mat.caption, _CAPTION_LETTERS)
    for line, text in enumerate(words):
        down = (line - (len(words) - 1) / 2) * 34
        canvas.text(text, 680, y + down, size, mat.colour, weight=HEAVY, fit=160)


def _thin_mat(canvas: Canvas, seat: Seat, mat: Mat, y: float) -> None:
    """Everything in one line, with one token to stand for all."""
    canvas.put(badge(seat, 46), MARGIN + 34, y)
    canvas.text(mat.tokens, MARGIN + 86, y, 38, weight=HEAVY)
    stacks(canvas, min(mat.tokens, 1), MARGIN + 114, y, 34, 1)
    if mat.crowned:
        canvas.put(crown(38), MARGIN + 12, y - 18)
    left: float = MARGIN + 160
    count = sum(map(len, mat.throws))
    size = next((size for size in (56, 46, 36) if tray.row_width(count, size) <= DICE_RIGHT - left), 22)
    for dice, colour in zip(mat.throws, (WHITE, theme.SKY), strict=False):
        tray.lined_up(canvas, dice, left, y, size, colour)
        left += tray.row_width(len(dice), size) + 6
    if mat.caption:
        canvas.text(
            mat.caption, 680, y, 42 if mat.caption.isdecimal() else 30, mat.colour, weight=HEAVY, fit=170
        )


def lay_mats(canvas: Canvas, mats: Sequence[Mat]) -> None:
    thin = len(mats) > MOST_MATS
    pitch = MOST_MATS * MAT // len(mats) if thin else MAT
    height = pitch - (4 if thin else 8)
    for seat, mat in enumerate(mats):
        y = MATS_TOP + seat * pitch + height / 2
        ground = theme.HIGHLIGHT if mat.awaited else theme.SAND if mat.gone else WHITE
        canvas.put(box(tray.WIDTH, height, ground, INK, line=3), MARGIN, y, "left")
        (_thin_mat if thin else _full_mat)(canvas, seat, mat, y)
