"""Kems: the table's cards, a slate of who made which gesture and took what, and a player's own secrets."""

from collections import Counter
from collections.abc import Sequence

from games.cards.kems import TABLE_BEATS
from games.cards.kems_beat import (
    HAND,
    TEAMS,
    Gesture,
    Move,
    by_rank,
    gestures_of,
    is_four,
    seats_of,
    seen_in_hand,
    team_of,
)
from games.cards.kems_state import Player, Showdown, View
from games.core.cards import RANK_CODES, Card, rank_of
from games.core.types import Seat
from rendering import theme
from rendering.canvas import Brief, Canvas, framed
from rendering.cards.deck import face, spread
from rendering.cards.kems_gestures import gesture_tile
from rendering.cards.table import Spot, draw_stock, draw_tag, glow
from rendering.pieces import badge
from rendering.sprites import HEAVY, Sprite, box, drawn_once
from rendering.theme import INK, MARGIN, PAPER, WHITE, WIDTH

SCORE_Y, CARDS_Y = 62, 186
SLATE_TOP, SLATE_HEIGHT = 280, 486
SLATE_WIDTH = WIDTH - 2 * MARGIN
PUBLIC_HEIGHT, PRIVATE_HEIGHT = 792, 984
ROW_HEIGHT, COLUMN_WIDTH, COLUMNS = 80, 116, 4
FIRST_COLUMN = 354
TALLY_LEFT, TALLY_STEP = 164, 80
TALLY_Y = SLATE_TOP + 374
HAND_Y = 868


@drawn_once
def _backdrop(height: int) -> Sprite:
    canvas = Canvas(framed(height, theme.FELT))
    canvas.put(box(SLATE_WIDTH, SLATE_HEIGHT, PAPER, INK, 22, 3), MARGIN, SLATE_TOP, "corner")
    return canvas.as_backdrop()


def paint(view: View, brief: Brief) -> Canvas:
    canvas = Canvas(_backdrop(PRIVATE_HEIGHT if view.own and not view.over else PUBLIC_HEIGHT))
    _scores(canvas, view, brief)
    _table(canvas, view)
    if view.showdown and (view.over or not view.history):
        _showdown(canvas, view.showdown, brief)
    elif view.history:
        _history(canvas, view)
        _tally(canvas, view)
    else:
        _all_gestures(canvas, brief)
    if view.own and view.signal and not view.over:
        _secrets(canvas, view.own, view.signal, brief)
    return canvas


def _scores(canvas: Canvas, view: View, brief: Brief) -> None:
    for team, x in zip(TEAMS, (146, WIDTH - 146), strict=True):
        has_won = view.over and view.scores[team] == max(view.scores)
        canvas.put(box(236, 66, theme.HIGHLIGHT if has_won else PAPER, INK, 22, 3), x, SCORE_Y)
        for place, seat in enumerate(seats_of(team)):
            canvas.put(badge(seat, 50), x - 84 + 46 * place, SCORE_Y)
        canvas.text(f"{view.scores[team]}/{view.target}", x + 50, SCORE_Y, 42, weight=HEAVY, fit=112)
    if not view.over:
        canvas.text(brief.captions["priority"], WIDTH / 2, SCORE_Y - 23, 26, WHITE)
        for place, seat in enumerate(view.priority):
            canvas.put(badge(seat, 40 if place else 50), WIDTH / 2 - 72 + 49 * place, SCORE_Y + 17)


def _table(canvas: Canvas, view: View) -> None:
    draw_stock(canvas, view.stock_size, Spot(98, CARDS_Y + 2), 100)
    given = {move.give for move in view.history[-1]} if view.table_beats else set()
    for place, card in enumerate(view.table):
        x = 244 + 132 * place
        if card in given:
            canvas.put(glow(112), x, CARDS_Y)
        canvas.put(face(card, 112), x, CARDS_Y)
    for beat in range(TABLE_BEATS):
        fill = theme.DARK_FELT if beat < view.table_beats else theme.HIGHLIGHT
        canvas.put(box(28, 28, fill, INK, 14, 3), 738, CARDS_Y - 54 + 36 * beat)


def _row_y(seat: Seat, height: int = ROW_HEIGHT, top: int = SLATE_TOP + 10) -> float:
    """Partners have neighbouring rows."""
    team = team_of(seat)
    return top + (2 * team + seat // 2 + 0.5) * height + 8 * team


def _history(canvas: Canvas, view: View) -> None:
    beats = view.history[-COLUMNS:]
    for team in TEAMS:
        middle = sum(map(_row_y, seats_of(team))) / 2
        canvas.put(box(SLATE_WIDTH - 16, 2 * ROW_HEIGHT + 2, theme.SAND), WIDTH / 2, middle)
    latest = box(COLUMN_WIDTH + 6, 4 * ROW_HEIGHT + 16, theme.HIGHLIGHT, theme.GOLD, line=3)
    canvas.put(latest, FIRST_COLUMN + (len(beats) - 1) * COLUMN_WIDTH, (_row_y(0) + _row_y(3)) / 2)
    for seat in view.priority:
        y = _row_y(seat)
        # A hand is not drawn again when somebody else has chosen.
        if seat in view.choosing and view.seat in (None, seat):
            canvas.put(box(72, 72, theme.HIGHLIGHT, theme.GOLD, 36, 3), 78, y)
        canvas.put(badge(seat, 58), 78, y)
        _known_cards(canvas, by_rank(seen_in_hand(view.history, seat)), 200, y)
        for column, beat in enumerate(beats):
            _move(canvas, beat[seat], FIRST_COLUMN + column * COLUMN_WIDTH, y)


def _move(canvas: Canvas, move: Move, x: float, y: float) -> None:
    canvas.put(gesture_tile(move.gesture, 68), x - 14, y)
    if move.take is not None and not move.was_beaten:
        _chip(canvas, move.take, x + 31, y + 8)


def _known_cards(canvas: Canvas, seen: Sequence[Card], x: float, y: float) -> None:
    """A hand as the whole table knows it, which nobody could keep in mind between visits to a chat."""
    for place in range(HAND):
        spot = Spot(x + 41 * (place - (HAND - 1) / 2), y)
        if place < len(seen):
            _chip(canvas, seen[place], *spot)
        else:
            canvas.put(box(38, 52, theme.NAVY, WHITE, 6, 2), *spot)


def _chip(canvas: Canvas, card: Card, x: float, y: float) -> None:
    canvas.put(box(38, 52, WHITE, INK, 6, 2), x, y)
    canvas.text(RANK_CODES[rank_of(card)], x, y, 32, weight=HEAVY, fit=35)


def _tally(canvas: Canvas, view: View) -> None:
    """How often each team has made each gesture in this deal."""
    for column, gesture in enumerate(Gesture):
        canvas.put(gesture_tile(gesture, 50), TALLY_LEFT + column * TALLY_STEP, TALLY_Y)
    for team in TEAMS:
        y = TALLY_Y + 47 + 38 * team
        counts = Counter(gestures_of(view.history, team))
        for place, seat in enumerate(seats_of(team)):
            canvas.put(badge(seat, 36), 62 + 34 * place, y)
        for column, gesture in enumerate(Gesture):
            if counts[gesture]:
                canvas.text(counts[gesture], TALLY_LEFT + column * TALLY_STEP, y, 32, weight=HEAVY)


def _all_gestures(canvas: Canvas, brief: Brief) -> None:
    canvas.text(brief.captions["gestures"], WIDTH / 2, SLATE_TOP + 56, 34, fit=SLATE_WIDTH - 40)
    for index, gesture in enumerate(Gesture):
        canvas.put(gesture_tile(gesture, 150), 139 + 174 * (index % 4), SLATE_TOP + 190 + 178 * (index // 4))


def _showdown(canvas: Canvas, showdown: Showdown, brief: Brief) -> None:
    canvas.text(brief.captions["last-deal"], WIDTH / 2, SLATE_TOP + 28, 30, theme.SOFT_INK)
    rows = [_row_y(seat, 104, SLATE_TOP + 52) for seat in range(len(showdown.hands))]
    for team in TEAMS:
        middle = sum(rows[seat] for seat in seats_of(team)) / 2
        canvas.put(box(SLATE_WIDTH - 16, 210, theme.SAND), WIDTH / 2, middle)
        canvas.put(gesture_tile(showdown.signals[team], 124), 688, middle)
    for seat, (hand, y) in enumerate(zip(showdown.hands, rows, strict=True)):
        canvas.put(badge(seat, 58), 78, y)
        if is_four(hand):
            canvas.put(glow(284, 90), 268, y)
        spread(canvas, hand, x=268, y=y, width=66, room=284)
    for called in showdown.calls:
        fill = theme.GREEN if called.right else theme.RED
        draw_tag(canvas, brief.captions[called.call], Spot(520, rows[called.seat]), fill, WHITE)


def _secrets(canvas: Canvas, own: Player, signal: Gesture, brief: Brief) -> None:
    if is_four(own.hand):
        canvas.put(glow(510, 168), 300, HAND_Y)
    spread(canvas, own.hand, x=300, y=HAND_Y, width=120, room=510)
    canvas.put(box(196, 172, theme.DARK_FELT, theme.LIGHT_FELT, 20, 3), 672, HAND_Y)
    canvas.text(brief.captions["signal"], 672, HAND_Y - 60, 26, WHITE, fit=176)
    canvas.put(gesture_tile(signal, 112), 672, HAND_Y + 19)
