"""Poker Dice: the stair shows an example of each kind of hand."""

from games.core.dice import Dice, sets
from games.dice.pokerdice import GAME, KINDS, TERMS, State, kind
from rendering import theme
from rendering.canvas import Brief, Canvas
from rendering.dice import skies
from rendering.dice.contest import Look, fill_tray, lay_hands
from rendering.dice.stakes import Stair, table
from rendering.dice.tray import lined_up, row_width
from rendering.sprites import Sprite, drawn_once

STAIR = Stair(len(KINDS))
# An example of each kind, in rows from the top down, without its spare dice.
EXAMPLES: tuple[tuple[Dice, ...], ...] = (
    ((0,),),
    ((2, 2),),
    ((3, 3), (2, 2)),
    ((3,), (3, 3)),
    ((1,), (2, 3), (4, 5)),
    ((4,), (4, 4), (2, 2)),
    ((5, 5), (5, 5)),
    ((6,), (6, 6), (6, 6)),
)
_DIE = 48


@drawn_once
def _backdrop(players: int) -> Sprite:
    canvas = table(players, STAIR, skies.desert())
    for step, rows in enumerate(EXAMPLES):
        # A hand of two sets has the lower one in another colour.
        two_sets = len({face for dice in rows for face in dice}) == 2
        for row, dice in enumerate(rows):
            left, y = STAIR.middle(step) - row_width(len(dice), _DIE) / 2, STAIR.top(step) + 44 + row * 42
            colour = theme.SKY if two_sets and row == len(rows) - 1 else theme.WHITE
            lined_up(canvas, dice, left, y, _DIE, colour)
    return canvas.as_backdrop()


def _sets_first(dice: Dice) -> Dice:
    return tuple(face for count, face in sets(dice) for _ in range(count))


def paint(state: State, brief: Brief) -> Canvas:
    canvas = Canvas(_backdrop(len(state.tokens.held)))
    look = Look(
        TERMS,
        STAIR,
        lambda dice: KINDS.index(kind(dice)),
        lambda dice: brief.captions[kind(dice)],
        _sets_first,
    )
    result = GAME.result(state)
    fill_tray(canvas, state.contest, result, brief.captions["dice-kept"])
    lay_hands(canvas, look, state.last or state.contest, state.tokens, GAME.actors(state), result=result)
    return canvas
