"""Yams: three throws of five dice, then one box of the sheet."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from msgspec import Struct
from msgspec.structs import replace

from games.core.chance import Chance, keyed
from games.core.comparison import ENTRANT, Comparison
from games.core.dice import (
    THROWS,
    Dice,
    Threw,
    Turn,
    is_keep,
    keeps,
    kept_by,
    throw_rest,
    why_not_throw,
)
from games.core.game import Game
from games.core.options import Option, Options
from games.core.seats import next_seat, put
from games.core.types import ROLL, Action, Event, Refusal, Result, Seat, Step, Weight, ranked
from games.dice import yams_classic
from games.dice.yams_boxes import UPPER as UPPER
from games.dice.yams_boxes import Column as Column
from games.dice.yams_boxes import Scoring, has_pattern, upper_points

DICE = 5
FIXED = {"three": 25, "full": 30, "small": 25, "four": 35, "large": 40, "yams": 50}
BOXES = (*UPPER, "min", "max", *FIXED)
ALL_BOXES = tuple(dict.fromkeys(BOXES + yams_classic.BOXES))
"""Those of either sheet."""
BONUS, BONUS_AT = 35, 63
MIDDLE = 20
"""Min takes a total under this, and Max one over it."""

DOWN, UP, FREE = COLUMNS = ("down", "up", "free")

SHEET = Option("sheet", ("box", "classic"), default="box", changes_skill=True)


class Filled(Event, frozen=True, tag="filled"):
    seat: Seat
    column: str
    box: str
    points: int
    dice: Dice

    @property
    def gains(self) -> dict[Seat, int]:
        return {self.seat: self.points}

    @property
    def weight(self) -> Weight:
        return Weight.NOTABLE if self.box == "yams" and self.points else Weight.SCORING


class BonusEarned(Event, frozen=True, tag="bonus-earned"):
    seat: Seat

    @property
    def gains(self) -> dict[Seat, int]:
        return {self.seat: BONUS}


class ExtraEarned(Event, frozen=True, tag="extra-earned"):
    seat: Seat
    points: int

    weight = Weight.NOTABLE

    @property
    def gains(self) -> dict[Seat, int]:
        return {self.seat: self.points}


class State(Struct, frozen=True):
    """Nothing is hidden, so this is also the view."""

    sheets: tuple[tuple[Column, ...], ...]
    columns: tuple[str, ...]
    seat: Seat = 0
    turn: Turn = Turn()
    last: Filled | None = None
    classic: bool = False

    @property
    def scoring(self) -> Scoring:
        return yams_classic.SCORING if self.classic else SCORING

    @property
    def rounds(self) -> int:
        return len(self.scoring.boxes) * len(self.columns)

    def offered(self, name: str, box: str) -> int:
        """What the dice on the table would make in a box of the seat to play."""
        return self.scoring.points(box, self.turn.dice, self.column(self.seat, name))

    def column(self, seat: Seat, name: str) -> Column:
        return self.sheets[seat][self.columns.index(name)]

    def filled(self, seat: Seat) -> int:
        """How many boxes a seat has filled, which is how many turns it has had."""
        return self.rounds - sum(column.count(None) for column in self.sheets[seat])

    def total(self, seat: Seat) -> int:
        return sum(map(column_total, self.sheets[seat]))

    @property
    def over(self) -> bool:
        return all(None not in column for column in self.sheets[self.seat])


@lru_cache(maxsize=4096)
def points(box: str, dice: Dice) -> int:
    if box in UPPER:
        return upper_points(box, dice)
    return FIXED.get(box, sum(dice)) if _fits(box, dice) else 0


def _fits(box: str, dice: Dice) -> bool:
    match box:
        case "min":
            return sum(dice) < MIDDLE
        case "max":
            return sum(dice) > MIDDLE
    return has_pattern(box, dice)


SCORING = Scoring(BOXES, FIXED, (None,) * len(BOXES), lambda box, dice, column: points(box, dice))


def upper_total(column: Column) -> int:
    return sum(filter(None, column[: len(UPPER)]))


def bonus(column: Column) -> int:
    return BONUS if upper_total(column) >= BONUS_AT else 0


def column_total(column: Column) -> int:
    return sum(filter(None, column)) + bonus(column)


def next_boxes(name: str, column: Column, boxes: Sequence[str] = BOXES) -> list[str]:
    """The boxes that may be filled next in a column."""
    empty = [box for box, written in zip(boxes, column, strict=False) if written is None]
    return {DOWN: empty[:1], UP: empty[-1:], FREE: empty}[name]


def open_boxes(state: State) -> list[tuple[str, str]]:
    """Each column and box that the seat to play may fill."""
    columns = zip(state.columns, state.sheets[state.seat], strict=True)
    return [(name, box) for name, column in columns for box in next_boxes(name, column, state.scoring.boxes)]


def filling(column: str, box: str) -> Action:
    return f"{column}:{box}"


def filled_by(action: Action) -> tuple[str, str]:
    column, _, box = action.partition(":")
    return column, box


def _blank(players: int, options: Options) -> State:
    if options.get(SHEET.name) == "classic":
        return State(((yams_classic.SCORING.blank,),) * players, (FREE,), classic=True)
    columns = tuple(options["columns"].split("-"))
    return State(((SCORING.blank,) * len(columns),) * players, columns)


def start(players: int, options: Options, chance: Chance) -> Step[State]:
    return Step(_blank(players, options))


def legal(state: State, seat: Seat) -> Sequence[Action]:
    if not state.turn.throws:
        return (ROLL,)
    fills = [filling(column, box) for column, box in open_boxes(state)]
    return fills + keeps(state.turn.dice) if state.turn.throws < THROWS else fills


def apply(state: State, seat: Seat, action: Action, chance: Chance) -> Step[State]:
    if action == ROLL or is_keep(action):
        turn = throw_rest(state.turn, kept_by(action), DICE, keyed(chance, state.filled(seat), seat))
        return Step(replace(state, turn=turn), [Threw(seat, turn.thrown, turn.kept)])
    name, box = filled_by(action)
    filled = Filled(seat, name, box, state.offered(name, box), state.turn.dice)
    before = state.column(seat, name)
    after = put(before, state.scoring.boxes.index(box), filled.points)
    events: list[Event] = [filled, BonusEarned(seat)] if bonus(after) > bonus(before) else [filled]
    if extra := state.scoring.extra(filled.dice, before):
        after = (*after[:-1], (after[-1] or 0) + extra)
        events.append(ExtraEarned(seat, extra))
    sheets = put(state.sheets, seat, put(state.sheets[seat], state.columns.index(name), after))
    return Step(
        replace(state, sheets=sheets, seat=next_seat(seat, len(sheets)), turn=Turn(), last=filled), events
    )


def why_not(state: State, action: Action) -> Refusal | None:
    name, box = filled_by(action)
    if not state.turn.throws or name not in COLUMNS or box not in ALL_BOXES:
        return why_not_throw(state.turn, action)
    if name not in state.columns:
        return Refusal("such-column")
    if box not in state.scoring.boxes:
        return Refusal("such-box")
    taken = state.column(state.seat, name)[state.scoring.boxes.index(box)] is not None
    return Refusal("box-filled") if taken else Refusal("out-of-order", column=name)


def standings(state: State) -> Result:
    return ranked([state.total(seat) for seat in range(len(state.sheets))])


def result(state: State) -> Result | None:
    return standings(state) if state.over else None


def read_columns(text: str) -> str:
    """Columns in any order and with any separator, or `all`."""
    named = set(re.findall(r"\w+", text.lower()))
    chosen = set(COLUMNS) if named == {"all"} else named
    return "-".join(sorted(chosen, key=COLUMNS.index)) if chosen <= set(COLUMNS) else text


_COLUMN_CHOICES = tuple("-".join(chosen) for size in (3, 2, 1) for chosen in combinations(COLUMNS, size))

GAME = Game(
    id="yams",
    players=range(2, 7),
    age=8,
    state_type=State,
    event_type=Threw | Filled | BonusEarned | ExtraEarned,
    options=(
        Option("columns", _COLUMN_CHOICES, default=_COLUMN_CHOICES[0], quick=FREE, read=read_columns),
        SHEET,
    ),
    comparison=Comparison[State](
        players=1,
        by="high",
        round=lambda state: state.filled(ENTRANT),
        score=lambda state: state.total(ENTRANT),
    ),
    start=start,
    actors=lambda state: () if state.over else (state.seat,),
    legal=legal,
    apply=apply,
    view=lambda state, seat: state,
    result=result,
    standings=standings,
    turns=lambda players, options: players * _blank(players, options).rounds,
    why_not=why_not,
    forced=lambda state: state.turn.throws == THROWS and len(open_boxes(state)) == 1,
)
