"""Matches with equal luck, round by round: a line for each entrant, and under them who was ahead."""

from collections.abc import Mapping, Sequence
from math import ceil

from rendering import theme
from rendering.canvas import Canvas, framed
from rendering.pieces import badge, crown
from rendering.sprites import HEAVY, box

HEIGHT = 720
LEFT, RIGHT, TOP, BOTTOM = 132, 590, 70, 500
ROUNDS_Y, LEADERS_Y = 552, 648
MOST_COLUMNS = 8
LABEL_HEIGHT = 62
COLOURED = len(theme.SEAT_COLOURS)


def paint(
    tracks: Sequence[Sequence[float]], captions: Mapping[str, str], *, winners: int, low_wins: bool
) -> Canvas:
    """Each track is the score at the start and after each round. They are ranked, and six get a colour."""
    canvas, sign = Canvas(framed(HEIGHT)), -1 if low_wins else 1
    rounds = max(1, *(len(track) - 1 for track in tracks))
    scores = [score for track in tracks for score in track]
    worst, best = sorted((min(scores), max(scores)), reverse=low_wins)

    def x_of(number: int) -> float:
        return LEFT + (RIGHT - LEFT) * number / rounds

    def y_of(score: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * ((score - worst) / (best - worst) if best != worst else 0.5)

    for mark in {worst, round((worst + best) / 2), best}:
        canvas.fill(theme.TAN, LEFT, round(y_of(mark)) - 1, RIGHT - LEFT, 2)
        canvas.text(f"{mark:g}", LEFT - 18, y_of(mark), 30, theme.SOFT_INK, anchor="right", fit=88)
    canvas.put(box(theme.WIDTH - 2 * theme.MARGIN, 76, theme.SAND), theme.WIDTH / 2, LEADERS_Y)
    for name, height in (("round", ROUNDS_Y), ("ahead", LEADERS_Y)):
        canvas.text(captions[f"side-{name}"], RIGHT + 44, height, 30, theme.SOFT_INK, anchor="left", fit=124)
    for number in range(rounds, 0, -ceil(rounds / MOST_COLUMNS)):
        canvas.fill(theme.SAND, round(x_of(number)) - 1, TOP - 20, 2, BOTTOM - TOP + 40)
        canvas.text(number, x_of(number), ROUNDS_Y, 32)
        standing = [sign * track[min(number, len(track) - 1)] for track in tracks]
        _leaders(canvas, [rank for rank, each in enumerate(standing) if each == max(standing)], x_of(number))

    paths = [[(x_of(number), y_of(score)) for number, score in enumerate(track)] for track in tracks]
    labels = _spread([path[-1][1] for path in paths[:COLOURED]])
    canvas.draw("".join(_line(rank, paths[rank], labels) for rank in reversed(range(len(paths)))))
    for rank, y in enumerate(labels):
        canvas.put(
            box(146, 56, theme.HIGHLIGHT if rank < winners else theme.WHITE, theme.INK, radius=28),
            RIGHT + 108,
            y,
        )
        canvas.put(badge(rank, 42), RIGHT + 64, y)
        canvas.text(f"{tracks[rank][-1]:g}", RIGHT + 128, y, 34, weight=HEAVY, fit=82)
    canvas.put(crown(56), 74, LEADERS_Y)
    return canvas


def _leaders(canvas: Canvas, ranks: Sequence[int], x: float) -> None:
    if ranks[1:]:
        canvas.text("=", x, LEADERS_Y, 44, theme.SOFT_INK, weight=HEAVY)
    else:
        canvas.put(
            badge(ranks[0], 48) if ranks[0] < COLOURED else box(30, 30, theme.STONE, radius=15), x, LEADERS_Y
        )


def _line(rank: int, path: Sequence[tuple[float, float]], labels: Sequence[float]) -> str:
    """Equal luck often gives equal scores, so each coloured line is moved a little to stay in sight."""
    shift = 5 * (rank - (len(labels) - 1) / 2) if rank < COLOURED else 0
    points = " ".join(f"{x:.0f},{y + shift:.0f}" for x, y in path)
    if rank >= COLOURED:
        return f'<polyline points="{points}" fill="none" stroke="{theme.STONE}" stroke-width="3"/>'
    x, y = path[-1][0], path[-1][1] + shift
    return (
        f'<g stroke="{theme.SEAT_COLOURS[rank]}" fill="none" stroke-linejoin="round" stroke-linecap="round">'
        f'<path d="M{x} {y}H{RIGHT}L{RIGHT + 38} {labels[rank]}" stroke-width="4" stroke-dasharray="2 9"/>'
        f'<polyline points="{points}" stroke-width="8"/>'
        f'<circle cx="{x}" cy="{y}" r="9" fill="{theme.WHITE}" stroke-width="6"/></g>'
    )


def _spread(wanted: Sequence[float]) -> list[float]:
    """Heights for the labels: near to those wanted, in their order, and with none overlapping."""
    heights, floor = [0.0] * len(wanted), float(TOP)
    for row, index in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__)):
        heights[index] = min(max(wanted[index], floor), BOTTOM - LABEL_HEIGHT * (len(wanted) - 1 - row))
        floor = heights[index] + LABEL_HEIGHT
    return heights
