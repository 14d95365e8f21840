"""The table that every card game is played on, with the seats' plates, the stock and a private hand."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image

from games.core.cards import Card
from games.core.types import Seat
from rendering import theme
from rendering.canvas import Canvas
from rendering.cards import rooms
from rendering.cards.deck import ASPECT, FAN_HEIGHT, back, fan
from rendering.cards.rooms import Room
from rendering.pieces import badge
from rendering.scenery import placed, window
from rendering.sprites import HEAVY, Sprite, box, drawn_once, lettering, svg
from rendering.theme import INK, MARGIN, WIDTH

TABLE_HEIGHT = rooms.HEIGHT
PLATE_WIDTH, PLATE_HEIGHT = 164, 112
SHELF_HEIGHT = FAN_HEIGHT + 36
"""What a hand adds below the table."""
SHADOW = INK + "73"
"""Lets a cloth of any colour show through."""

_EDGE = MARGIN + 6
# Clockwise from the near side, from -1 (left, far) to 1 (right, near).
_RINGS = {
    2: ((0, 1), (0, -1)),
    3: ((0, 1), (-1, -0.6), (1, -0.6)),
    4: ((0, 1), (-1, 0), (0, -1), (1, 0)),
    5: ((0, 1), (-1, 0.2), (-0.55, -1), (0.55, -1), (1, 0.2)),
    6: ((0, 1), (-1, 0.4), (-1, -0.5), (0, -1), (1, -0.5), (1, 0.4)),
}


class Spot(NamedTuple):
    x: float
    y: float


@dataclass(frozen=True)
class Plate:
    """What the table shows of a seat."""

    seat: Seat
    cards: int
    figure: str | int = ""
    """A score, `2 / 3` or one short word."""
    awaited: bool = False
    faded: bool = False
    """Out of the deal."""


MIDDLE = Spot(*rooms.MIDDLE)


@drawn_once
def _room_and_shelf(room: Room) -> Sprite:
    canvas = Canvas(Image.new("RGB", (WIDTH, TABLE_HEIGHT + SHELF_HEIGHT), theme.WOOD))
    canvas.draw(
        window(placed(room.drawing(room.ground), (0, -10)), 10, TABLE_HEIGHT - 20, room.ground, inset=10)
        + window("", TABLE_HEIGHT, SHELF_HEIGHT - 10, theme.mix(room.ground, INK, 0.45), inset=10)
    )
    return canvas.as_backdrop()


@drawn_once
def _room(room: Room) -> Sprite:
    return _room_and_shelf(room).crop((0, 0, WIDTH, TABLE_HEIGHT))


def card_table(room: Room, hand: Sequence[Card] | None = None, dimmed: Container[Card] = ()) -> Canvas:
    """An empty table. With a `hand`, even an empty one, that is fanned on a shelf below it."""
    canvas = Canvas(_room(room) if hand is None else _room_and_shelf(room))
    if hand:
        fan(canvas, hand, TABLE_HEIGHT + 13, dimmed)
    return canvas


@drawn_once
def _shelf() -> Sprite:
    canvas = Canvas(Image.new("RGB", (WIDTH, SHELF_HEIGHT + 10), theme.WOOD))
    canvas.draw(window("", 10, SHELF_HEIGHT - 10, theme.mix(theme.FELT, INK, 0.45), inset=10))
    return canvas.as_backdrop()


def paint_cards(hand: Sequence[Card]) -> Canvas:
    """A hand on its shelf, without the table."""
    canvas = Canvas(_shelf())
    fan(canvas, hand, 23)
    return canvas


def spots_round(players: int, viewer: Seat | None = None) -> list[Spot]:
    """The plates' centres by seat, clockwise, with the viewer (or else the first seat) on the near side."""
    across, down = (WIDTH - PLATE_WIDTH) / 2 - _EDGE, (TABLE_HEIGHT - PLATE_HEIGHT) / 2 - _EDGE
    ring = [_RINGS[players][(seat - (viewer or 0)) % players] for seat in range(players)]
    return [Spot(MIDDLE.x + x * across, MIDDLE.y + y * down) for x, y in ring]


def spots_along(players: int, y: float = _EDGE + PLATE_HEIGHT / 2) -> list[Spot]:
    """The plates' centres by seat, in one row. Their width is `width_along`."""
    step = (WIDTH - 2 * MARGIN) / players
    return [Spot(MARGIN + (seat + 0.5) * step, y) for seat in range(players)]


def width_along(players: int) -> int:
    return min(PLATE_WIDTH, (WIDTH - 2 * MARGIN) // players - 6)


@drawn_once
def _backs(count: int) -> Sprite:
    card = f'x="-22" y="-52" width="44" height="50" rx="6" fill="{theme.NAVY}" stroke="{theme.WHITE}"'
    tilts = ((0,), (-11, 4), (-14, 14, 0))[count - 1]
    cards = "".join(f'<rect {card} transform="translate({tilt / 4}) rotate({tilt})"/>' for tilt in tilts)
    return svg(f'<g stroke-width="2.5">{cards}</g>', 84, 64, "-42 -58 84 64")


def draw_plate(canvas: Canvas, plate: Plate, spot: Spot, width: int = PLATE_WIDTH) -> None:
    x, y = spot
    ground = theme.HIGHLIGHT if plate.awaited else theme.STONE if plate.faded else theme.PAPER
    if plate.awaited:
        canvas.put(box(width + 12, PLATE_HEIGHT + 12, theme.WHITE, radius=26), x, y)
    canvas.put(box(width, PLATE_HEIGHT, ground, INK, radius=20, line=3), x, y)
    row = y if plate.figure == "" else y - 19
    apart = width * 0.25 if plate.cards else 0
    canvas.put(badge(plate.seat, 58 if width > 140 else 46), x - apart, row)
    if plate.cards:
        backs = x + apart * 0.76
        canvas.put(_backs(min(plate.cards, 3 if width > 140 else 2)), backs, row + 1)
        canvas.text(plate.cards, backs, row - 1, 32 if plate.cards < 10 else 30, theme.WHITE, weight=HEAVY)
    if plate.figure != "":
        canvas.text(plate.figure, x, y + 31, 32, weight=HEAVY, fit=width - 14)


def draw_plates(
    canvas: Canvas, plates: Sequence[Plate], spots: Sequence[Spot], width: int = PLATE_WIDTH
) -> None:
    for plate in plates:
        draw_plate(canvas, plate, spots[plate.seat], width)


def card_place(width: int) -> Sprite:
    """The mark on the cloth where a card would lie."""
    return box(width, round(width * ASPECT), SHADOW, radius=width // 10)


def glow(width: int, height: int | None = None) -> Sprite:
    """Goes under a card of this width, or under a row of cards, to mark the last move."""
    return box(width + 18, (height or round(width * ASPECT)) + 18, theme.HIGHLIGHT, theme.GOLD, 22, line=3)


@drawn_once
def _stack(layers: int, width: int) -> Sprite:
    card, rise = back(width), 4 * (layers - 1)
    stack = Image.new("RGBA", (card.width + rise, card.height + rise))
    for offset in range(rise, -1, -4):
        stack.alpha_composite(card, (offset, offset))
    return stack


def draw_stock(canvas: Canvas, count: int, spot: Spot, width: int = 120) -> None:
    """A face-down pile, as thick as it is full, with its count."""
    if not count:
        canvas.put(card_place(width), *spot)
        return
    canvas.put(_stack(min(4, 1 + (count + 6) // 8), width), *spot)
    canvas.put(box(64, 64, theme.PAPER, INK, radius=32, line=3), spot.x - 3, spot.y - 3)
    canvas.text(count, spot.x - 3, spot.y - 3, 34, weight=HEAVY)


def draw_tag(
    canvas: Canvas, text: str, spot: Spot, fill: theme.Colour = theme.PAPER, colour: theme.Colour = INK
) -> None:
    """A word or two on a pill, such as a call or a pass."""
    width = lettering(text, 28, colour, HEAVY).width + 28
    canvas.put(box(width, 44, fill, INK, radius=22, line=3), *spot)
    canvas.text(text, *spot, 28, colour, weight=HEAVY)
