"""Dice 10,000: the tray, the turn's points, and a race along country lanes to the treasure."""

from games.core.types import Seat
from games.dice.ten_thousand import FIRST_BANK, Banked, Busted, State
from rendering import theme
from rendering.canvas import Brief, Canvas, framed
from rendering.dice import tray
from rendering.pieces import pawn
from rendering.scenery import TREE, hills, placed, window
from rendering.sprites import HEAVY, Sprite, box, drawn_once
from rendering.theme import DARK_WOOD, GOLD, INK, LEAF, MARGIN, WHITE, YELLOW

TOP = MARGIN + tray.HEIGHT + 10
LANES_TOP, LANE = TOP + 194, 104
MOST_LANES_HEIGHT = 540
START, FINISH = 224, 712


def _chest(x: int, y: int) -> str:
    heap = ((-32, -44), (32, -44), (-17, -54), (17, -54), (0, -62), (0, -44))
    coins = "".join(f'<circle cx="{across}" cy="{up}" r="13"/>' for across, up in heap)
    return (
        f'<g transform="translate({x} {y})" stroke="{INK}" stroke-width="3.5">'
        f'<path d="M-48-42-54-76Q0-108 54-76L48-42z" fill="{DARK_WOOD}"/><g fill="{YELLOW}">{coins}</g>'
        f'<rect x="-52" y="-44" width="104" height="54" rx="6" fill="{theme.WOOD}"/>'
        f'<path d="M-38-44H-26V10H-38zM26-44H38V10H26zM-10-44H10V-22Q0-12-10-22z" fill="{GOLD}"/></g>'
    )


def _x(points: int, target: int) -> int:
    return START + (FINISH - START) * min(points, target) // target


def _lane(players: int) -> int:
    return min(LANE, MOST_LANES_HEIGHT // players)


def _lane_y(seat: Seat, players: int) -> int:
    return LANES_TOP + (seat + 1) * _lane(players) - 42


@drawn_once
def _backdrop(players: int, target: int) -> Sprite:
    bottom = LANES_TOP + players * _lane(players) + 8
    canvas = Canvas(framed(bottom + MARGIN))
    tray.tray(canvas, MARGIN)
    lanes = "".join(
        f'<path d="M160 {_lane_y(seat, players)}H760" stroke="{LEAF}" stroke-width="50"/>'
        f'<path d="M160 {_lane_y(seat, players)}H760" stroke="{theme.SAND}" stroke-width="42"/>'
        for seat in range(players)
    )
    squares = "".join(
        f'<rect x="{FINISH + index % 2 * 13}" y="{y}" width="13" height="13"/>'
        for index, y in enumerate(range(LANES_TOP + 20, bottom, 13))
    )
    trees = "".join(placed(TREE, (x, y), 0.72) for x, y in ((404, 98), (470, 86), (560, 102)))
    course = (
        f'{lanes}<rect x="{FINISH}" y="{LANES_TOP + 20}" width="26" height="{bottom}" fill="{WHITE}"/>'
        f'<g fill="{INK}">{squares}</g>{_chest(696, TOP + 128)}'
        f'<path d="M{_x(FIRST_BANK, target)} {LANES_TOP + 20}V{bottom}" stroke="{theme.SOFT_INK}" '
        'stroke-width="3" stroke-dasharray="6 9"/>'
    )
    canvas.draw(window(hills(128) + trees + placed(course, (0, -TOP)), TOP, bottom - TOP, theme.SKY))
    canvas.text(FIRST_BANK, _x(FIRST_BANK, target), LANES_TOP - 16, 28, theme.DARK_FELT)
    canvas.text(target, 696, LANES_TOP - 28, 36, weight=HEAVY, halo=WHITE)
    return canvas.as_backdrop()


def _runner(canvas: Canvas, state: State, seat: Seat) -> None:
    score, y = state.scores[seat], _lane_y(seat, len(state.scores))
    playing = seat == state.seat and not state.over
    x = _x(score, state.target)
    canvas.fill(theme.SEAT_COLOURS[seat], 170, y - 9, x - 170, 18)
    if playing and state.at_stake:
        reach = _x(score + state.at_stake, state.target)
        canvas.fill(theme.SEAT_TINTS[seat], x, y - 9, reach - x, 18)
        canvas.put(box(30, 30, WHITE, theme.SEAT_COLOURS[seat], radius=15, line=6), reach, y)
    lit = playing or score >= state.target
    canvas.put(box(146, 66, theme.HIGHLIGHT if lit else WHITE, INK, line=3), MARGIN + 14, y, "left")
    canvas.text(score, MARGIN + 87, y, 42, weight=HEAVY, fit=132)
    canvas.put(pawn(seat, 86), x, y - 20)
    side = 1 if x < (START + FINISH) / 2 else -1
    match None if playing else state.latest[seat]:
        case Banked(points=points):
            canvas.text(f"+{points}", x + side * 86, y - 40, 32, theme.DARK_FELT, weight=HEAVY)
        case Busted(dice=dice):
            width = tray.row_width(len(dice), 52)
            tray.lined_up(
                canvas, dice, x + side * (40 + width / 2) - width / 2, y - 42, 52, theme.SEAT_TINTS[0]
            )


def paint(state: State, brief: Brief) -> Canvas:
    canvas = Canvas(_backdrop(len(state.scores), state.target))
    seat = state.scores.index(max(state.scores)) if state.over else state.seat
    tray.thrower(canvas, MARGIN, seat)
    if state.over:
        tray.prize_in_tray(canvas, MARGIN)
    else:
        scoring = state.takings[0].dice if state.thrown else ()
        tray.dice_in_tray(canvas, MARGIN, state.thrown, state.aside.dice, brief.captions["aside"], scoring)
        canvas.put(box(260, 122, WHITE, INK, line=3), MARGIN + 16, TOP + 16, "corner")
        canvas.text(brief.captions["turn"], MARGIN + 146, TOP + 42, 30, theme.SOFT_INK)
        colour = theme.FELT if state.may_bank else theme.SOFT_INK
        canvas.text(state.at_stake, MARGIN + 146, TOP + 96, 68, colour, weight=HEAVY, fit=240)
    for runner in range(len(state.scores)):
        _runner(canvas, state, runner)
    return canvas
