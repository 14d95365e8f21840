"""Poker Dice: the stair shows the kinds of hand as patterns of five little dice."""

from games.core.dice import Dice, sets
from games.dice.pokerdice import GAME, KINDS, TERMS, State, kind
from rendering import theme
from rendering.canvas import Brief, Canvas
from rendering.dice.contest import Look, fill_tray, lay_hands
from rendering.dice.stakes import FLOOR, Stair, table
from rendering.sprites import Sprite, box, drawn_once

STAIR = Stair(len(KINDS))
# Rows of dice from the bottom up: those of one letter are alike, and a dot is a spare die.
PATTERNS = (
    ("...", ".."),
    ("...", "aa"),
    ("bb.", "aa"),
    ("..", "aaa"),
    (),
    ("bb", "aaa"),
    ("aa.", "aa"),
    ("aaa", "aa"),
)
_COLOURS = {"a": theme.RED, "b": theme.NAVY, ".": theme.WHITE}


@drawn_once
def _backdrop(players: int) -> Sprite:
    canvas = table(players)
    STAIR.build(canvas, [theme.SAND] * (len(KINDS) - 1) + [theme.HIGHLIGHT])
    for step, rows in enumerate(PATTERNS):
        x = STAIR.middle(step)
        for row, letters in enumerate(rows):
            for index, letter in enumerate(letters):
                square = box(20, 20, _COLOURS[letter], theme.INK, radius=5, line=2)
                canvas.put(square, x + (index - (len(letters) - 1) / 2) * 21, FLOOR - 26 - row * 23)
        for index in () if rows else range(5):
            square = box(20, 20, theme.GREEN, theme.INK, radius=5, line=2)
            canvas.put(square, x + (index - 2) * 10, FLOOR - 22 - index * 16)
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
    fill_tray(canvas, state.contest, GAME.result(state), brief.captions["dice-kept"])
    lay_hands(canvas, look, state.last or state.contest, state.tokens, GAME.actors(state))
    return canvas
