"""Dice Black Jack: the stair climbs to 21, and whoever goes over is off it."""

from games.core.dice import Dice
from games.core.tokens import gone
from games.core.types import Seat
from games.dice.blackjack import GAME, TARGET, State, nearest
from rendering import theme
from rendering.canvas import Brief, Canvas
from rendering.dice import skies, tray
from rendering.dice.stakes import Mat, Stair, fill_pot, lay_mats, table
from rendering.sprites import HEAVY, Sprite, box, drawn_once
from rendering.theme import MARGIN

STAIR = Stair(8)
LOWEST = TARGET - STAIR.steps + 1
"""The first step is for this total and all below it."""


@drawn_once
def _backdrop(players: int) -> Sprite:
    canvas = table(players, STAIR, skies.night())
    for step in range(STAIR.steps):
        total = LOWEST + step
        text, size = (str(total), 66 if total == TARGET else 52) if step else (f"<{total + 1}", 42)
        canvas.text(text, STAIR.middle(step), STAIR.top(step) + 50, size, weight=HEAVY)
    return canvas.as_backdrop()


def _tray(canvas: Canvas, state: State) -> None:
    seat = state.waiting[0]
    hand = state.hands[seat]
    tray.thrower(canvas, MARGIN, seat)
    if state.over:
        tray.prize_in_tray(canvas, MARGIN)
        return
    tray.dice_in_tray(canvas, MARGIN, hand[len(hand) - state.newest :])
    if hand:
        x, y = 690, MARGIN + tray.HEIGHT / 2
        canvas.put(box(112, 112, theme.HIGHLIGHT, theme.INK, radius=56), x, y)
        canvas.text(sum(hand), x, y, 62, weight=HEAVY)


def _mat(state: State, seat: Seat, hand: Dice, crowned: bool, out: str) -> Mat:
    left = seat in gone(state.dropped)
    return Mat(
        state.tokens.held[seat],
        [hand] if hand else (),
        str(sum(hand)) if hand else out if left else "",
        theme.RED if sum(hand) > TARGET else theme.INK,
        awaited=seat in GAME.actors(state),
        crowned=crowned,
        gone=left,
    )


def paint(state: State, brief: Brief) -> Canvas:
    canvas = Canvas(_backdrop(len(state.hands)))
    hands = state.last or state.hands
    _, best = nearest(state.last or state.finished)
    _tray(canvas, state)
    fill_pot(canvas, state.tokens.pot)
    totals = {seat: sum(hand) for seat, hand in enumerate(hands) if 0 < sum(hand) <= TARGET}
    STAIR.stand(canvas, {seat: max(total - LOWEST, 0) for seat, total in totals.items()})
    out = brief.captions["out"]
    lay_mats(canvas, [_mat(state, seat, hand, best == (seat,), out) for seat, hand in enumerate(hands)])
    return canvas
