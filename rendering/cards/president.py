"""President: the pile between four seats, each wearing the hat of its title."""

from games.cards.president import plays
from games.cards.president_state import PLAYERS, Played, View, power
from games.core.cards import Card
from games.core.types import Seat
from rendering import theme
from rendering.canvas import Brief, Canvas
from rendering.cards.deck import ASPECT, face
from rendering.cards.podium import draw_deals, podium
from rendering.cards.table import (
    Plate,
    Spot,
    card_place,
    card_table,
    draw_plates,
    draw_tag,
    glow,
    middle,
    spots_round,
)
from rendering.pieces import badge
from rendering.sprites import Sprite, drawn_once, svg
from rendering.theme import INK

_HEIGHT = 660
_MIDDLE = middle(_HEIGHT)
_CARD_WIDTH, _UNDER_WIDTH = 144, 112
_STEP = 62

# From the President down: a top hat, a bowler, a cloth cap and a folded newspaper.
_HATS = (
    f'<path d="M-24 24-29-38Q0-46 29-38L24 24z" fill="{theme.CHARCOAL}"/>'
    f'<path d="M-24 24-26 5H26L24 24z" fill="{theme.RED}"/>'
    f'<path d="M-44 18Q0 30 44 18 44 36 0 37-44 36-44 18z" fill="{theme.CHARCOAL}"/>'
    f'<circle cx="11" cy="10" r="9" fill="{theme.YELLOW}"/>',
    f'<path d="M-29 24Q-32-22 0-22 32-22 29 24z" fill="{theme.NAVY}"/>'
    f'<path d="M-29 24V11H29V24z" fill="{theme.SKY}"/>'
    f'<path d="M-43 18Q0 30 43 18 43 36 0 37-43 36-43 18z" fill="{theme.NAVY}"/>',
    f'<circle cx="-4" cy="-12" r="5" fill="{theme.DARK_WOOD}"/>'
    f'<path d="M-38 30Q-48-10-4-10 34-10 34 26z" fill="{theme.WOOD}"/>'
    f'<path d="M-4 28Q30 12 46 32 20 38-4 28z" fill="{theme.DARK_WOOD}"/>'
    f'<path d="M-27 5-11 2-8 17-24 20z" fill="{theme.SAND}" stroke-width="2.5"/>',
    f'<path d="M-32 20 0-32 32 20z" fill="{theme.WHITE}"/>'
    f'<path d="M-5-10H5M-11-1H11M-16 8H16" stroke="{theme.SLATE}" stroke-width="3"/>'
    f'<path d="M-45 16H45L36 35H-36z" fill="{theme.SAND}"/>',
)


def paint(view: View, brief: Brief) -> Canvas:
    table = view.table
    if table.over:
        canvas, rows = podium(table.result, brief)
        draw_deals(canvas, rows, table.sheet)
        return canvas
    canvas = card_table(_HEIGHT, None if view.seat is None else view.hand, _dimmed(view))
    spots = spots_round(PLAYERS, view.seat, _HEIGHT)
    draw_plates(canvas, [_plate(view, seat) for seat in range(PLAYERS)], spots)
    for seat, (x, y) in enumerate(spots):
        # The far plate has no room above it, and the pile needs the room between it and the near one.
        at_side, far = y == _MIDDLE.y, y < _MIDDLE.y
        if (place := table.place(seat)) is not None:
            canvas.put(_hat(place), *((x - 126, y - 6) if far else (x - 36, y - 84)))
        if seat in table.passed:
            draw_tag(canvas, brief.captions["pass"], Spot(x, y + 72) if at_side else Spot(x + 122, y))
    if table.pile:
        _draw_pile(canvas, table.pile)
    else:
        _draw_lead(canvas, table.swept, brief)
    return canvas


def _dimmed(view: View) -> list[Card]:
    table = view.table
    if view.seat != table.turn:
        return []
    playable = {power(cards[0]) for cards in plays(view.hand, table.to_beat)}
    return [card for card in view.hand if power(card) not in playable]


def _plate(view: View, seat: Seat) -> Plate:
    table = view.table
    score = table.totals[seat] if table.orders else ""
    return Plate(seat, view.counts[seat], score, seat in table.awaited, faded=seat in table.out)


@drawn_once
def _hat(place: int) -> Sprite:
    hat = f'<g transform="rotate(-14)" stroke="{INK}" stroke-width="3.5">{_HATS[place]}</g>'
    return svg(hat, 104, 104, "-52 -52 104 104")


def _lay(canvas: Canvas, play: Played, spot: Spot, width: int, dimmed: bool = False) -> None:
    step = _STEP * width / _CARD_WIDTH
    for index, card in enumerate(play.cards):
        canvas.put(face(card, width, dimmed), spot.x + (index - (len(play.cards) - 1) / 2) * step, spot.y)


def _draw_pile(canvas: Canvas, pile: tuple[Played, ...]) -> None:
    top = pile[-1]
    width = _CARD_WIDTH + _STEP * (len(top.cards) - 1)
    x, y = _MIDDLE
    if len(pile) > 1:
        x, y = x + 14, y + 4
        _lay(canvas, pile[-2], Spot(x - 44, y - 92), _UNDER_WIDTH, dimmed=True)
    canvas.put(glow(width, round(_CARD_WIDTH * ASPECT)), x, y)
    _lay(canvas, top, Spot(x, y), _CARD_WIDTH)
    canvas.put(badge(top.seat, 58), x + width / 2 - 10, y - 92)


def _draw_lead(canvas: Canvas, swept: Played | None, brief: Brief) -> None:
    if swept:
        _lay(canvas, swept, _MIDDLE, _UNDER_WIDTH, dimmed=True)
    else:
        canvas.put(card_place(_CARD_WIDTH), *_MIDDLE)
    draw_tag(
        canvas, brief.captions["lead"], Spot(_MIDDLE.x, _MIDDLE.y + (60 if swept else 0)), theme.HIGHLIGHT
    )
