"""Egyptian Ratscrew: the last two cards large and side by side, and everyone's cards below."""

from games.cards.ratscrew import View
from games.cards.ratscrew_pile import Took
from games.core.cards import RANK_CODES
from games.core.types import Seat
from rendering import theme
from rendering.canvas import Brief, Canvas
from rendering.cards.deck import back, face
from rendering.cards.ratscrew_scenery import desert, slapping_hand
from rendering.cards.table import (
    Plate,
    Spot,
    draw_plate,
    draw_stock,
    draw_tag,
    glow,
    spots_along,
    width_along,
)
from rendering.pieces import badge, crown
from rendering.sprites import HEAVY, box
from rendering.theme import INK, WHITE

CARD_WIDTH = 200
PILE = Spot(410, 270)
PLATES_Y = 552


def paint(view: View, brief: Brief) -> Canvas:
    canvas = Canvas(desert())
    if view.trial and not view.trial.attempt:
        _test(canvas, view.trial.wanted, brief)
    elif view.over:
        _winners(canvas, view)
    elif view.top:
        _pile(canvas, view, brief)
    elif view.took:
        _taken(canvas, view.took)
    else:
        _headline(canvas, brief.captions["get-ready"])
        canvas.put(back(CARD_WIDTH), *PILE)
    _seats(canvas, view, brief)
    return canvas


def _headline(canvas: Canvas, text: str) -> None:
    canvas.text(text, PILE.x, 72, 56, theme.RED, weight=HEAVY, halo=WHITE, fit=520)


def _pile(canvas: Canvas, view: View, brief: Brief) -> None:
    """At a live table a pair is drawn like any other two cards: seeing it is the game."""
    *earlier, newest = view.top
    x, y = PILE.x + 112, PILE.y
    for depth, card in reversed(list(enumerate(reversed(earlier)))):
        canvas.put(face(card, CARD_WIDTH, dimmed=depth > 0), PILE.x - 104 - 9 * depth, y + 7 * depth)
    canvas.put(glow(CARD_WIDTH), x, y)
    canvas.put(face(newest, CARD_WIDTH), x, y)
    canvas.put(badge(view.turner, 72), x + 88, y - 128)
    draw_stock(canvas, view.pile_size, Spot(716, 372), 84)
    canvas.text(brief.captions["pile"], 714, 454, 26, fit=124)
    if not view.is_live:
        _headline(canvas, brief.captions["pair"])


def _taken(canvas: Canvas, took: Took) -> None:
    if took.by == "slap":
        canvas.put(slapping_hand(took.seat, 340), PILE.x, PILE.y - 20)
        canvas.put(badge(took.seat, 84), PILE.x, PILE.y + 16)
    else:
        _crowned(canvas, took.seat, PILE.x)
    canvas.text(f"+{took.count}", 660, 380, 88, theme.RED, weight=HEAVY, halo=WHITE)


def _crowned(canvas: Canvas, seat: Seat, x: float, size: int = 220) -> None:
    canvas.put(badge(seat, size), x, 430 - size / 2)
    canvas.put(crown(size * 3 // 4), x, 430 - size * 1.08)


def _winners(canvas: Canvas, view: View) -> None:
    winners = [seat for seat, count in enumerate(view.counts) if count == max(view.counts)]
    size = 220 if len(winners) < 3 else 130
    for place, seat in enumerate(winners):
        _crowned(canvas, seat, PILE.x + (place - (len(winners) - 1) / 2) * size, size)


def _test(canvas: Canvas, wanted: int, brief: Brief) -> None:
    _headline(canvas, brief.captions["find"])
    canvas.put(glow(230, 300), *PILE)
    canvas.put(box(230, 300, WHITE, INK, 18, 5), *PILE)
    canvas.text(RANK_CODES[wanted], *PILE, 170, weight=HEAVY)


def _seats(canvas: Canvas, view: View, brief: Brief) -> None:
    players = len(view.counts)
    for seat, spot in enumerate(spots_along(players, PLATES_Y)):
        lit = seat in view.awaited if view.awaited or view.over else seat == view.turn
        note = _note(view, seat, brief)
        if brief.seat not in (None, seat) and not view.is_live and seat not in view.out:
            # A hand is not drawn again when somebody else has taken their test.
            lit, note = False, ""
        plate = Plate(seat, view.counts[seat], note, awaited=lit, faded=seat in view.out)
        draw_plate(canvas, plate, spot, width_along(players))
        above = Spot(spot.x, spot.y - 70)
        if view.claimant is None or view.over:
            continue
        if seat == view.claimant:
            canvas.put(crown(72), *above)
        elif seat == view.turn and view.owed:
            draw_tag(canvas, f"{brief.captions['owes']} {view.owed}", above, theme.RED, WHITE)


def _note(view: View, seat: Seat, brief: Brief) -> str:
    if seat in view.out:
        return brief.captions["out"]
    if view.awaited and seat not in view.awaited:
        return brief.captions["ready" if view.is_live else "done"]
    return ""
