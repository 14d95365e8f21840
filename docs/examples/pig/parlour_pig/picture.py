"""Pig: the last throw, and the scores."""

from parlour_pig.rules import State
from rendering import theme
from rendering.canvas import Brief, Canvas, framed
from rendering.pieces import badge, die


def paint(state: State, brief: Brief) -> Canvas:
    canvas = Canvas(framed(460, theme.FELT))
    canvas.put(die(state.face, 200), 280, 150)
    canvas.text(f"+{state.at_stake}", 520, 150, 96, theme.HIGHLIGHT)
    for seat, score in enumerate(state.scores):
        x = theme.WIDTH * (seat + 1) / (len(state.scores) + 1)
        canvas.put(badge(seat, 100 if seat == state.turn else 70), x, 320)
        canvas.text(score, x, 400, 48, theme.WHITE)
    return canvas
