"""421: the stair is the table of hands, with each step's value on a token."""

from games.core.dice import Dice
from games.core.tokens import gone
from games.dice.four_two_one import GAME, VALUES, WORST, State, digits
from rendering import theme
from rendering.canvas import Brief, Canvas
from rendering.dice import skies
from rendering.dice.contest import Look, fill_tray, lay_hands
from rendering.dice.stakes import FLOOR, Stair, table
from rendering.sprites import HEAVY, Sprite, box, drawn_once

STEPS = (
    *((WORST,), (665,), (654, 543, 432, 321)),
    *((face * 100 + 11, face * 111) for face in range(2, 7)),
    *((111,), (421,)),
)
OTHERS = 1
"""The step of every hand that is not named."""
STAIR = Stair(len(STEPS))


def _step(dice: Dice) -> int:
    return next((step for step, hands in enumerate(STEPS) if digits(dice) in hands), OTHERS)


@drawn_once
def _backdrop(players: int) -> Sprite:
    canvas = table(players, STAIR, skies.rainbow())
    for step, hands in enumerate(STEPS):
        x = STAIR.middle(step)
        named = ["···"] if step == OTHERS else list(dict.fromkeys((str(hands[0]), str(hands[-1]))))
        for row, hand in enumerate(named):
            canvas.text(hand, x, STAIR.top(step) + 34 + row * 31, 31, theme.INK if step else theme.RED)
        if step:
            canvas.put(box(52, 42, theme.YELLOW, theme.INK, radius=21, line=3), x, FLOOR - 26)
            canvas.text(VALUES.get(hands[0], 1), x, FLOOR - 26, 32, weight=HEAVY)
    return canvas.as_backdrop()


def paint(state: State, brief: Brief) -> Canvas:
    canvas = Canvas(_backdrop(len(state.tokens.held)))
    look = Look(state.terms, STAIR, _step, lambda dice: str(digits(dice)), lambda dice: dice[::-1])
    shown, safe, result = state.last or state.contest, gone(state.safe), GAME.result(state)
    fill_tray(canvas, state.contest, result, brief.captions["dice-kept"])
    lay_hands(canvas, look, shown, state.tokens, GAME.actors(state), safe, brief.captions["safe"], result)
    return canvas
