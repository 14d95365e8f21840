"""Yams in words and controls."""

from collections.abc import Sequence

from bot.screens.controls import Button, Control, Item, Menu, Style
from bot.screens.dice.keeping import (
    buttons,
    describe_turn,
    faces,
    keep_controls,
    label_of_throw,
    read_throw,
    says,
    tell_throw,
    throws_left,
    totals,
)
from bot.screens.screen import Scene, Screen, folded
from bot.screens.words import Words
from games.core.dice import THROWS, Threw, is_keep
from games.core.types import ROLL, Action, Ambiguous, Event, Seat
from games.dice.yams import (
    ALL_BOXES,
    BONUS_AT,
    DICE,
    Filled,
    State,
    bonus,
    column_total,
    filled_by,
    filling,
    next_boxes,
    open_boxes,
    upper_total,
)
from games.dice.yams_classic import five_alike


def _place(state: State, column: str, box: str, words: Words) -> str:
    """A box's name, with its column's if the sheet has several."""
    name = words(f"pic-{box}")
    return words("box-in-column", box=name, column=words(f"column-{column}")) if state.columns[1:] else name


def label(scene: Scene[State], action: Action, words: Words) -> str:
    if action == ROLL or is_keep(action):
        return label_of_throw(action, DICE, words)
    column, box = filled_by(action)
    state = scene.view
    return words("fill", place=_place(state, column, box, words), points=state.offered(column, box))


def controls(scene: Scene[State], words: Words) -> Sequence[Control]:
    state = scene.view
    if not state.turn.throws:
        return buttons(label)(scene, words)
    worth = {filling(column, box): state.offered(column, box) for column, box in open_boxes(state)}
    fills = sorted(worth, key=lambda action: -worth[action])
    if state.turn.throws < THROWS:
        throws = keep_controls(state.turn.dice, words)
        fixed = state.scoring.fixed
        at_hand = [action for action in fills if worth[action] and filled_by(action)[1] in fixed][:2]
    else:
        throws = []
        at_hand = [action for action in fills if worth[action] or len(fills) <= 5]
    direct = [
        Button(label(scene, action, words), action, Style.GOOD if worth[action] else Style.PLAIN)
        for action in at_hand
    ]
    others = [Item(label(scene, action, words), action) for action in fills if action not in at_hand]
    menu = Menu(words("pick-box" if throws else "pick-zero"), others)
    return [*throws, *direct, *([menu] if others else [])]


def _choices(state: State, column: str, words: Words) -> str:
    written = state.column(state.seat, column)
    boxes = [
        words(f"pic-{box}") + (f" {state.offered(column, box)}" if state.turn.throws else "")
        for box in next_boxes(column, written, state.scoring.boxes)
    ]
    return words(
        "column-open" if boxes else "column-full",
        column=words(f"column-{column}"),
        boxes=", ".join(boxes),
        upper=upper_total(written),
        needed=BONUS_AT,
    )


def _sheet(state: State, seat: Seat, words: Words) -> str:
    sheet = state.sheets[seat]
    upper, earned = sum(map(upper_total, sheet)), sum(map(bonus, sheet))
    total = sum(map(column_total, sheet))
    lower = total - upper - earned
    return words("sheet", who=words.name(seat), upper=upper, bonus=earned, lower=lower, total=total)


def describe(scene: Scene[State], words: Words) -> str:
    state = scene.view
    seats = range(len(state.sheets))
    if state.over:
        return " ".join(_sheet(state, seat, words) for seat in seats)
    return " ".join(
        [
            words("dice-turn-of", who=words.name(state.seat)),
            describe_turn(state.turn, THROWS, words),
            *(_choices(state, column, words) for column in state.columns),
            totals([state.total(seat) for seat in seats], words),
        ]
    )


def status(scene: Scene[State], words: Words) -> Sequence[str]:
    state = scene.view
    if state.over:
        return []
    if state.turn.throws:
        return [throws_left(state.turn, THROWS, words)]
    return [words("dice-round", round=state.filled(state.seat) + 1, rounds=state.rounds)]


def standing(state: State, seat: Seat, words: Words) -> str:
    return words("dice-points", points=state.total(seat))


def narrate(event: Event, words: Words) -> str:
    match event:
        case Threw():
            return tell_throw(event, words)
        case Filled():
            line = words.tell(event, box=words(f"pic-{event.box}"), dice=faces(event.dice))
            joker = event.points and event.box in ("full", "small", "large") and five_alike(event.dice)
            return f"{line} {words('joker')}" if joker else line
    return words.tell(event)


def _read_box(state: State, text: str, words: Words) -> Action | None:
    """A box's name, with a column's before or after it where more than one could take it."""
    first, last = text.partition(" ")[0], text.rpartition(" ")[2]
    readings = [(state.columns, text)]
    for column in state.columns:
        for word, rest in ((first, text.removeprefix(first)), (last, text.removesuffix(last))):
            if folded(word) in (column, folded(words(f"column-{column}"))):
                readings.append(((column,), rest))
    for columns, name in readings:
        for box in (box for box in ALL_BOXES if says(name, f"typed-{box}", words)):
            places = [column for column in columns if (column, box) in open_boxes(state)]
            if len(places) > 1:
                raise Ambiguous(
                    [filling(c, box) for c in places], ", ".join(_place(state, c, box, words) for c in places)
                )
            return filling((places or columns)[-1], box)
    return None


def read(scene: Scene[State], text: str, words: Words) -> Action | None:
    state = scene.view
    return _read_box(state, text, words) or read_throw(text, state.turn.dice, scene.legal, words)


SCREEN: Screen[State] = Screen(
    label=label,
    describe=describe,
    status=status,
    standing=standing,
    final=standing,
    narrate=narrate,
    controls=controls,
    read=read,
)
