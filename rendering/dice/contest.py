"""A contest of hands on the table of the games played for tokens."""

from collections.abc import Callable, Container
from typing import NamedTuple

from games.core.contest import Contest, Terms, best_seats
from games.core.dice import Dice
from games.core.tokens import Tokens
from games.core.types import Result, Seat
from rendering import theme
from rendering.canvas import Canvas
from rendering.dice import tray
from rendering.dice.stakes import Mat, Stair, fill_pot, lay_mats
from rendering.pieces import badge
from rendering.theme import MARGIN


class Look(NamedTuple):
    """How one game shows a hand."""

    terms: Terms
    stair: Stair
    step: Callable[[Dice], int]
    caption: Callable[[Dice], str]
    arranged: Callable[[Dice], Dice]


def fill_tray(canvas: Canvas, contest: Contest, result: Result | None, kept: str) -> None:
    if result:
        tray.thrower(canvas, MARGIN, result.places.index(1))
        tray.prize_in_tray(canvas, MARGIN)
    elif contest.waiting:
        tray.thrower(canvas, MARGIN, contest.waiting[0], contest.turn.throws, contest.limit)
        tray.dice_in_tray(canvas, MARGIN, contest.turn.thrown, contest.turn.kept, kept)
    else:
        pitch = min(172, 690 // len(contest.actors))
        for index, seat in enumerate(contest.actors):
            x, y = theme.WIDTH / 2 + (index - (len(contest.actors) - 1) / 2) * pitch, MARGIN + tray.HEIGHT / 2
            canvas.put(tray.cup(min(140, pitch)), x, y)
            canvas.put(badge(seat, 56), x + pitch * 46 // 172, y + 40)


def lay_hands(
    canvas: Canvas,
    look: Look,
    shown: Contest,
    tokens: Tokens,
    awaited: Container[Seat],
    gone: Container[Seat] = (),
    gone_caption: str = "",
    result: Result | None = None,
) -> None:
    """The pot, the stair and the mats. The hand being thrown already has its place on the stair.

    The crown is on the best hand, and in the end on whoever won the match.
    """
    hands = {seat: throws[0] for seat, throws in enumerate(shown.hands) if throws}
    if shown.turn.throws:
        hands[shown.waiting[0]] = shown.turn.dice
    best = best_seats(shown, look.terms)
    fill_pot(canvas, tokens.pot)
    look.stair.stand(canvas, {seat: look.step(dice) for seat, dice in hands.items()})
    mats = [
        Mat(
            tokens.held[seat],
            [look.arranged(dice) for dice in (hands[seat], *throws[1:][-1:])] if seat in hands else (),
            gone_caption if seat in gone else look.caption(hands[seat]) if seat in hands else "",
            awaited=seat in awaited,
            crowned=result.places[seat] == 1 if result else seat in best,
            gone=seat in gone,
        )
        for seat, throws in enumerate(shown.hands)
    ]
    lay_mats(canvas, mats)
