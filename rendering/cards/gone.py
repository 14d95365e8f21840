"""The panel under a hand that shows which cards have gone, and who has shown out of a suit."""

from games.core.cards import ACE, RANK_CODES, Suit, card_of
from games.core.tricks import Deal
from games.core.types import Seat
from rendering import theme
from rendering.canvas import Canvas
from rendering.cards.deck import suit_colour, suit_sign
from rendering.pieces import badge
from rendering.sprites import HEAVY, Sprite, box, drawn_once, svg

_ROW = 35
HEIGHT = len(Suit) * _ROW + 12
_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
_RANKS = range(2, ACE + 1)
_CAPTION_X, _SIGN_X, _RANKS_X, _LACKING_X = 62, 126, 162, 636
_COLUMN, _BADGES_WIDTH = 36, 132


def draw_gone(canvas: Canvas, deal: Deal, viewer: Seat, caption: str, top: int) -> None:
    """A row a suit, in which each rank keeps its column, so that a gap is a card still to come."""
    canvas.put(box(theme.WIDTH - 20, HEIGHT, theme.PAPER, theme.INK, radius=22, line=3), 10, top, "corner")
    canvas.text(caption, _CAPTION_X, top + HEIGHT / 2, 28, theme.DARK_WOOD, weight=HEAVY, fit=86)
    gone = deal.gone()
    for row, suit in enumerate(_SUITS):
        y = top + 6 + (row + 0.5) * _ROW
        canvas.put(suit_sign(suit, 30), _SIGN_X, y)
        for column, rank in enumerate(_RANKS):
            x = _RANKS_X + column * _COLUMN
            if card_of(rank, suit) in gone:
                canvas.text(RANK_CODES[rank], x, y, 29, suit_colour(suit), weight=HEAVY)
            else:
                canvas.put(box(8, 8, theme.TAN, radius=4), x, y)
        if lacking := [seat for seat in deal.shown_out(suit) if seat != viewer]:
            canvas.put(_struck_out(suit), _LACKING_X, y)
            step = min(_COLUMN, _BADGES_WIDTH / len(lacking))
            for place, seat in enumerate(lacking, 1):
                canvas.put(badge(seat, 36), _LACKING_X + place * step, y)


@drawn_once
def _struck_out(suit: Suit) -> Sprite:
    stroke = '<path d="M3 29 29 3" stroke="{}" stroke-width="{}"/>'
    sprite = suit_sign(suit, 32).copy()
    sprite.alpha_composite(svg(stroke.format(theme.PAPER, 9) + stroke.format(theme.SLATE, 4), 32, 32))
    return sprite
