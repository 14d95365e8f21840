"""Every seat's cards face up, for a match that is over."""

from collections.abc import Sequence

from games.core.cards import Card
from rendering import theme
from rendering.canvas import Canvas, framed
from rendering.cards.deck import face
from rendering.pieces import badge

CARD, ROW, LEFT = 80, 122, 112
MOST_IN_A_ROW = 18


def paint(hands: Sequence[Sequence[Card]]) -> Canvas:
    """A row for each seat. A long hand takes further rows."""
    rows = [
        (seat if start == 0 else None, hand[start : start + MOST_IN_A_ROW])
        for seat, hand in enumerate(hands)
        for start in range(0, len(hand) or 1, MOST_IN_A_ROW)
    ]
    canvas = Canvas(framed(len(rows) * ROW + 2 * theme.MARGIN - 8, theme.FELT))
    room = theme.WIDTH - theme.MARGIN - LEFT
    for index, (seat, cards) in enumerate(rows):
        y = theme.MARGIN - 4 + (index + 0.5) * ROW
        if seat is not None:
            canvas.put(badge(seat, 68), theme.MARGIN + 38, y)
        step = min(CARD + 6, (room - CARD) / max(1, len(cards) - 1))
        for place, card in enumerate(cards):
            canvas.put(face(card, CARD), LEFT + place * step, y, "left")
    return canvas
