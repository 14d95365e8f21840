"""No Five, No Two in words and controls."""

from bot.screens.dice.keeping import buttons, faces, read_throw, throw_label
from bot.screens.dice.sheet import describe_sheet, round_line
from bot.screens.screen import Scene, Screen
from bot.screens.words import Words
from games.core.types import Action, Event, Seat
from games.dice.nofive import DICE, State, ThrewOut, points

TOLD_THROWS = 10
"""A turn can go on for ever, and a description cannot."""


def label(scene: Scene[State], action: Action, words: Words) -> str:
    return throw_label((), DICE, words)


def describe(scene: Scene[State], words: Words) -> str:
    state = scene.view
    told = TOLD_THROWS if len(state.latest) <= 4 else TOLD_THROWS // 4
    turns = [
        words("latest-throws", who=words.name(seat), throws="; ".join(map(faces, throws[:told])))
        + ("…" if throws[told:] else ".")
        for seat, throws in enumerate(state.latest)
        if throws
    ]
    return " ".join([*round_line(state.sheet, words), *describe_sheet(state.sheet, words), *turns])


def status(scene: Scene[State], words: Words) -> list[str]:
    return round_line(scene.view.sheet, words)


def standing(state: State, seat: Seat, words: Words) -> str:
    return words("dice-points", points=state.sheet.totals[seat])


def narrate(event: Event, words: Words) -> str:
    assert isinstance(event, ThrewOut)
    sums = [str(points((dice,))) for dice in event.throws]
    told = " + ".join([*sums[:TOLD_THROWS], *(["…"] if sums[TOLD_THROWS:] else [])])
    return words.tell(event, points=points(event.throws), sums=told)


SCREEN: Screen[State] = Screen(
    label=label,
    describe=describe,
    status=status,
    standing=standing,
    final=standing,
    narrate=narrate,
    controls=buttons(label),
    read=lambda scene, text, words: read_throw(text, (), scene.legal, words),
)
