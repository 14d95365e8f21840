"""President: grandees round a table, each wearing the hat of its title."""

from typing import NamedTuple

from games.cards.president import plays
from games.cards.president_state import PLAYERS, Played, View, office, power
from games.core.cards import Card
from games.core.types import Seat
from rendering import theme
from rendering.canvas import Brief, Canvas
from rendering.cards.deck import ASPECT, face
from rendering.cards.podium import draw_deals, podium
from rendering.cards.rooms import STATE_ROOM
from rendering.cards.table import (
    MIDDLE,
    Plate,
    Spot,
    card_place,
    card_table,
    draw_plate,
    draw_tag,
    glow,
)
from rendering.pieces import badge
from rendering.scenery import placed
from rendering.sprites import Sprite, drawn_once, svg
from rendering.theme import INK

_MIDDLE = Spot(MIDDLE.x, MIDDLE.y + 16)
_CARD_WIDTH, _UNDER_WIDTH = 160, 120
_STEP = 64
_HAIR = (theme.DARK_WOOD, theme.GOLD, theme.CHARCOAL, theme.ORANGE, theme.STONE, theme.WOOD)


class _Chair(NamedTuple):
    plate: Spot
    figure: Spot
    tag: Spot


def _at_end(x: int, y: int) -> _Chair:
    return _Chair(Spot(x, y), Spot(x - 146, y - 24), Spot(x + 118, y))


def _at_side(x: int, y: int) -> _Chair:
    return _Chair(Spot(x, y), Spot(x, y - 130), Spot(x, y + 72))


_LEFT = (_at_side(110, 604)._replace(tag=Spot(196, 504)), _at_side(110, 240))
_RIGHT = (_at_side(690, 240), _at_side(690, 604)._replace(tag=Spot(604, 504)))
# By head count, clockwise from the near side.
_CHAIRS = {
    4: (_at_end(462, 596), _at_side(110, 420), _at_end(462, 120), _at_side(690, 420)),
    5: (_at_end(430, 596), *_LEFT, *_RIGHT),
    6: (_at_end(430, 596), *_LEFT, _at_end(430, 120), *_RIGHT),
}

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
_BOATER = (
    f'<path d="M-27 26V-6H27V26z" fill="{theme.YELLOW}"/>'
    f'<path d="M-27 26V12H27V26z" fill="{theme.DARK_FELT}"/>'
    f'<path d="M-46 25H46V35H-46z" fill="{theme.YELLOW}"/>'
)


def paint(view: View, brief: Brief) -> Canvas:
    table = view.table
    if table.over:
        canvas, rows = podium(table.result, brief)
        draw_deals(canvas, rows, table.sheet)
        return canvas
    canvas = card_table(STATE_ROOM, None if view.seat is None else view.hand, _dimmed(view))
    for seat in range(table.players):
        chair = _CHAIRS[table.players][(seat - (view.seat or 0)) % table.players]
        canvas.put(_grandee(seat, table.place(seat), table.players), *chair.figure)
        draw_plate(canvas, _plate(view, seat), chair.plate)
        if seat in table.passed:
            draw_tag(canvas, brief.captions["pass"], chair.tag)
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
def _grandee(seat: Seat, place: int | None, players: int) -> Sprite:
    """In the seat's colour. It is bareheaded until it has a title, and glum if that is a low one."""
    held = None if place is None else office(place, players)
    glum = held is not None and held >= PLAYERS / 2
    mouth = "M-9 19Q0 12 9 19" if glum else "M-11 13Q0 25 11 13"
    hat = "" if place is None else placed(_BOATER if held is None else _HATS[held], (-3, -46), 0.92, turn=-8)
    return svg(
        f'<g stroke="{INK}" stroke-width="3.5">'
        f'<path d="M-54 76Q-56 28 0 28T54 76z" fill="{theme.SEAT_COLOURS[seat]}"/>'
        f'<path d="M-20 31 0 72 20 31z" fill="{theme.WHITE}"/>'
        f'<path d="M-15 37 15 53V37L-15 53z" fill="{INK}"/>'
        f'<path d="M-33 12Q-46-40 0-40T33 12z" fill="{_HAIR[seat]}"/>'
        f'<path d="M-31-6Q-10-8 6-24 16-10 31-6 34 34 0 34T-31-6z" fill="{theme.SKIN}"/>'
        f'<path d="{mouth}" fill="none"/><path d="M-12 0v2M12 0v2" stroke-width="7"/>{hat}</g>'
        f'<g fill="{theme.PINK}"><circle cx="-20" cy="12" r="5"/><circle cx="20" cy="12" r="5"/></g>',
        120,
        164,
        "-62 -90 124 170",
    )


def _lay(canvas: Canvas, play: Played, spot: Spot, width: int, dimmed: bool = False) -> None:
    step = _STEP * width / _CARD_WIDTH
    for index, card in enumerate(play.cards):
        canvas.put(face(card, width, dimmed), spot.x + (index - (len(play.cards) - 1) / 2) * step, spot.y)


def _draw_pile(canvas: Canvas, pile: tuple[Played, ...]) -> None:
    top = pile[-1]
    width = _CARD_WIDTH + _STEP * (len(top.cards) - 1)
    x, y = _MIDDLE
    if len(pile) > 1:
        x, y = x + 6, y + 30
        _lay(canvas, pile[-2], Spot(x - 30, y - 104), _UNDER_WIDTH, dimmed=True)
    canvas.put(glow(width, round(_CARD_WIDTH * ASPECT)), x, y)
    _lay(canvas, top, Spot(x, y), _CARD_WIDTH)
    canvas.put(badge(top.seat, 58), x + width / 2 - 10, y - 104)


def _draw_lead(canvas: Canvas, swept: Played | None, brief: Brief) -> None:
    if swept:
        _lay(canvas, swept, _MIDDLE, _CARD_WIDTH, dimmed=True)
    else:
        canvas.put(card_place(_CARD_WIDTH), *_MIDDLE)
    draw_tag(
        canvas, brief.captions["lead"], Spot(_MIDDLE.x, _MIDDLE.y + (112 if swept else 0)), theme.HIGHLIGHT
    )
