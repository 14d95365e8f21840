"""The table of a trick game: the trick by seat, the last trick, what the deal is played for, the scores."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from games.core.cards import Suit, without
from games.core.tricks import Deal, Trick, View, next_cards
from games.core.types import Seat
from rendering import theme
from rendering.canvas import Brief, Canvas, framed
from rendering.cards import gone
from rendering.cards.deck import ASPECT, face, spread, suit_sign
from rendering.cards.rooms import Room
from rendering.cards.score_pad import PadLine, draw_pad, pad_height
from rendering.cards.table import (
    MIDDLE,
    SHELF_HEIGHT,
    TABLE_HEIGHT,
    Plate,
    Spot,
    card_place,
    card_table,
    draw_plates,
    glow,
    spots_round,
)
from rendering.pieces import badge, crown
from rendering.sprites import HEAVY, Sprite, box, drawn_once, svg
from rendering.theme import INK, MARGIN, WIDTH

_PANEL_WIDTH, _PANEL_HEIGHT = 278, 198
_PANEL_Y = TABLE_HEIGHT - 28 - _PANEL_HEIGHT // 2
_LEFT_PANEL, _RIGHT_PANEL = (
    Spot(28 + _PANEL_WIDTH / 2, _PANEL_Y),
    Spot(WIDTH - 28 - _PANEL_WIDTH / 2, _PANEL_Y),
)
_SIDE_HIGHEST, _SIDE_LOWEST = 250, 382
_RECENT_LINES = 3
_LAST_CARD, _HELD_CARD = 82, 140
# Where each seat's card lies, from the middle, clockwise from the near side.
_CARD_OFFSETS = {
    3: ((0, 84), (-130, -76), (130, -76)),
    4: ((0, 92), (-128, 0), (0, -92), (128, 0)),
    5: ((0, 92), (-128, 34), (-66, -114), (66, -114), (128, 34)),
    6: ((0, 92), (-128, 34), (-128, -114), (0, -92), (128, -114), (128, 34)),
}


@dataclass(frozen=True, kw_only=True)
class Setting:
    """What a game adds to the table."""

    room: Room
    figures: Sequence[str | int]
    """For the plates, by seat."""
    corners: Sequence[tuple[str, str | int]]
    """A caption and its value for each far corner."""
    lines: Sequence[PadLine]
    totals: Sequence[int]
    playing: bool = True
    """Whether cards are being played, and not bids made or a contract picked."""


def trick_table(view: View[Any], brief: Brief, setting: Setting) -> Canvas:
    """Everything but the near left panel. A seat gets its hand below the table, and the public the scores."""
    deal = view.deal
    if view.seat is not None:
        canvas = _table_and_hand(view, view.seat, brief, setting.room)
    elif recent := setting.lines[-_RECENT_LINES:]:
        canvas = card_table(setting.room, hand=())
        top = TABLE_HEIGHT - 5 + (SHELF_HEIGHT - pad_height(len(recent))) // 2
        draw_pad(canvas, top, recent, setting.totals, brief.captions["trick-total"])
    else:
        canvas = card_table(setting.room)
    for x, (caption, value) in zip((94, WIDTH - 94), setting.corners, strict=False):
        canvas.put(box(128, 96, theme.SAND, INK, radius=18, line=3), x, 78)
        canvas.text(caption, x, 56, 26, theme.DARK_WOOD, fit=112)
        canvas.text(value, x, 96, 36, weight=HEAVY, fit=114)
    if deal.last_trick:
        _draw_last_trick(canvas, deal.last_trick, deal.players, brief, _RIGHT_PANEL)
    plates = [
        Plate(seat, deal.held_by(seat), figure, awaited=seat == deal.turn)
        for seat, figure in enumerate(setting.figures)
    ]
    draw_plates(canvas, plates, [_clear_of_panels(spot) for spot in spots_round(deal.players, view.seat)])
    if setting.playing:
        _draw_trick(canvas, deal, card_spots(deal.players, view.seat))
    return canvas


def _table_and_hand(view: View[Any], seat: Seat, brief: Brief, room: Room) -> Canvas:
    """Once a trick has been taken, the hand stands behind the panel of the cards that have gone."""
    dimmed = without(view.hand, *next_cards(view, seat))
    if not view.deal.taken:
        return card_table(room, view.hand, dimmed)
    canvas = card_table(room, hand=())
    width = _HELD_CARD if len(view.hand) <= 10 else _HELD_CARD * 4 // 5
    y = TABLE_HEIGHT + 18 + width * ASPECT / 2
    spread(canvas, view.hand, x=WIDTH / 2, y=y, width=width, room=WIDTH - 2 * MARGIN, dimmed=dimmed)
    gone.draw_gone(canvas, view.deal, seat, brief.captions["trick-gone"], canvas.height - 10 - gone.HEIGHT)
    return canvas


def final_sheet(view: View[Any], brief: Brief, setting: Setting, winning_total: int) -> Canvas:
    """Every deal's points, and the trick that ended the match."""
    deal, top = view.deal, 64
    below = top + pad_height(len(setting.lines))
    canvas = Canvas(framed(min(1000, below + _PANEL_HEIGHT + 50), setting.room.ground))
    winners = [seat for seat, total in enumerate(setting.totals) if total == winning_total]
    draw_pad(canvas, top, setting.lines, setting.totals, brief.captions["trick-total"], winners)
    assert deal.last_trick
    spot = Spot(WIDTH / 2, (below + canvas.height - 12) / 2)
    _draw_last_trick(canvas, deal.last_trick, deal.players, brief, spot, width=92 * deal.players + 20)
    return canvas


def card_spots(players: int, viewer: Seat | None) -> list[Spot]:
    offsets = (_CARD_OFFSETS[players][(seat - (viewer or 0)) % players] for seat in range(players))
    return [Spot(MIDDLE.x + across, MIDDLE.y + down) for across, down in offsets]


def draw_terms(canvas: Canvas, caption: str, *emblems: Sprite) -> None:
    """The near left panel, for the trump or the contract."""
    x, y = _LEFT_PANEL
    canvas.put(box(_PANEL_WIDTH, _PANEL_HEIGHT, theme.SAND, INK, radius=20, line=3), x, y)
    canvas.text(caption, x, y - 72, 30, weight=HEAVY, fit=_PANEL_WIDTH - 24)
    for place, emblem in enumerate(emblems):
        canvas.put(emblem, x + (place - (len(emblems) - 1) / 2) * 124, y + 20)


def draw_trump(canvas: Canvas, deal: Deal, brief: Brief) -> None:
    if deal.turned is None or deal.trump is None:
        draw_terms(canvas, brief.captions["trick-no-trump"], _no_trump())
    else:
        draw_terms(canvas, brief.captions["trick-trump"], suit_sign(deal.trump, 112), face(deal.turned, 92))


@drawn_once
def _no_trump() -> Sprite:
    sprite = box(100, 100, theme.WHITE, radius=50).copy()
    for suit, corner in zip(Suit, ((17, 17), (51, 17), (17, 51), (51, 51)), strict=True):
        sprite.alpha_composite(suit_sign(suit, 32), corner)
    bar = f'<g fill="none" stroke="{theme.SLATE}" stroke-width="6"><circle cx="50" cy="50" r="47"/>'
    sprite.alpha_composite(svg(f'{bar}<path d="M17 83 83 17"/></g>', 100, 100))
    return sprite


def _clear_of_panels(spot: Spot) -> Spot:
    """Draw the plates at the table's sides together, away from the corners."""
    if abs(spot.x - MIDDLE.x) < WIDTH / 4:
        return spot
    return Spot(spot.x, min(max(spot.y, _SIDE_HIGHEST), _SIDE_LOWEST))


def _draw_trick(canvas: Canvas, deal: Deal, spots: Sequence[Spot]) -> None:
    played, width = deal.trick.by_seat(deal.players), 120 if deal.players <= 4 else 100
    for seat, spot in enumerate(spots):
        if seat not in played:
            canvas.put(card_place(width), *spot)
    if deal.trick.led is not None and deal.turn is not None:
        canvas.put(box(68, 68, theme.PAPER, radius=34), *spots[deal.turn])
        canvas.put(suit_sign(deal.trick.led, 46), *spots[deal.turn])
    for seat, card in played.items():
        if card == deal.trick.cards[-1]:
            canvas.put(glow(width), *spots[seat])
        canvas.put(face(card, width), *spots[seat])
    if deal.trick.winner is not None:
        x, y = spots[deal.trick.winner]
        canvas.put(crown(48), x + width * 0.26, y - width * 0.46)


def _draw_last_trick(
    canvas: Canvas, trick: Trick, players: int, brief: Brief, spot: Spot, width: int = _PANEL_WIDTH
) -> None:
    """In the order of play, with the card that won raised."""
    canvas.put(box(width, _PANEL_HEIGHT, theme.SAND, INK, radius=20, line=3), *spot)
    canvas.text(brief.captions["trick-last"], spot.x, spot.y - 78, 28, weight=HEAVY)
    step = min(_LAST_CARD + 10, (width - _LAST_CARD - 18) / (players - 1))
    hidden = max(0, _LAST_CARD - step)
    for place, (seat, card) in enumerate(trick.by_seat(players).items()):
        x, won = spot.x + (place - (players - 1) / 2) * step, seat == trick.winner
        y = spot.y + (0 if won else 12)
        if won:
            canvas.put(box(_LAST_CARD + 10, 125, theme.GOLD, radius=12), x, y)
        canvas.put(face(card, _LAST_CARD), x, y)
        canvas.put(badge(seat, 40), x - (hidden / 2 if place < players - 1 else 0), spot.y + 73)
