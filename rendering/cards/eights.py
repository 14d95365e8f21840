"""Crazy Eights: the stock and the pile in a circus ring, and the suit to follow."""

from games.cards.eights_plays import EIGHT
from games.cards.eights_state import View
from games.core.cards import rank_of, suit_of, without
from games.core.types import Seat
from rendering import theme
from rendering.canvas import Brief, Canvas
from rendering.cards.deck import face, spread, suit_sign
from rendering.cards.podium import LEFT, RIGHT, draw_deals, podium
from rendering.cards.rooms import CIRCUS
from rendering.cards.table import (
    MIDDLE,
    PLATE_HEIGHT,
    Plate,
    Spot,
    card_table,
    draw_plates,
    draw_stock,
    draw_tag,
    glow,
    spots_round,
)
from rendering.pieces import badge
from rendering.scenery import placed
from rendering.sprites import HEAVY, Sprite, box, drawn_once, svg
from rendering.theme import INK, WIDTH

_STOCK = Spot(268, MIDDLE.y)
_UPCARD = Spot(506, MIDDLE.y)
_CARD_WIDTH = 150
_UNDER_WIDTH = 104


def paint(view: View, brief: Brief) -> Canvas:
    table = view.table
    if table.over:
        return _score_sheet(view, brief)
    choosing = view.seat == table.turn and not table.givers
    hand = None if view.seat is None else view.hand
    canvas = card_table(CIRCUS, hand, without(view.hand, *view.playable) if choosing else ())
    spots = spots_round(table.players, view.seat)
    if table.players > 2:
        for side in (-1, 1):
            canvas.put(_arrow(side * table.direction), MIDDLE.x, MIDDLE.y + side * 156)
    draw_plates(canvas, [_plate(view, seat) for seat in range(table.players)], spots)
    draw_stock(canvas, view.stock, _STOCK, 120)
    _draw_pile(canvas, view)
    if table.stacked:
        canvas.put(box(112, 76, theme.RED, INK, radius=38, line=3), _STOCK.x, _STOCK.y + 84)
        canvas.text(f"+{table.stacked}", _STOCK.x, _STOCK.y + 84, 50, theme.WHITE, weight=HEAVY, fit=96)
    if table.caught is not None:
        plate = spots[table.caught]
        above = Spot(min(max(plate.x, 130), WIDTH - 130), plate.y - PLATE_HEIGHT / 2 - 4)
        draw_tag(canvas, brief.captions["caught"], above, theme.RED, theme.WHITE)
    return canvas


def _plate(view: View, seat: Seat) -> Plate:
    table = view.table
    return Plate(seat, view.counts[seat], table.totals[seat] if table.sheet else "", seat in table.awaited)


def _draw_pile(canvas: Canvas, view: View) -> None:
    table, (x, y) = view.table, _UPCARD
    under = table.pile[-3:-1]
    for depth, card in zip(range(len(under), 0, -1), under, strict=True):
        canvas.put(face(card, _UNDER_WIDTH, depth >= table.played), x - 32 - 42 * depth, y + 4 * depth)
    if table.played_by is not None:
        canvas.put(glow(_CARD_WIDTH), x, y)
    canvas.put(face(table.upcard, _CARD_WIDTH), x, y)
    if table.played_by is not None:
        canvas.put(badge(table.played_by, 58), x + 62, y - 98)
    if table.suit != suit_of(table.upcard) or rank_of(table.upcard) == EIGHT:
        canvas.put(box(124, 124, theme.HIGHLIGHT, INK, radius=62), x + 26, y + 62)
        canvas.put(suit_sign(table.suit, 84), x + 26, y + 62)


@drawn_once
def _arrow(way: int) -> Sprite:
    """The way that play goes round the ring: 1 points to the left, and -1 to the right."""
    shape = "M-84 0-50-26V-10H78L66 0 78 10H-50V26z"
    arrow = f'<path d="{shape}" fill="{theme.RED}" stroke="{INK}" stroke-width="3.5"/>'
    return svg(placed(arrow, (90, 30), mirrored=way < 0), 180, 60)


def _score_sheet(view: View, brief: Brief) -> Canvas:
    canvas, rows = podium(view.table.result, brief)
    if view.table.deals > 1:
        draw_deals(canvas, rows, view.table.sheet)
    else:
        for seat, y in rows.items():
            spread(canvas, view.shown[seat], x=(LEFT + RIGHT) / 2, y=y, width=70, room=RIGHT - LEFT - 10)
    return canvas
