"""No Five, No Two in words and controls."""

from bot.screens.dice.keeping import buttons, read_throw, throw_label
from bot.screens.dice.sheet import describe_sheet, round_line
from bot.screens.screen import Scene, Screen
from bot.screens.words import Words
from games.core.types import Action, Event
from games.dice.nofive import DICE, State, ThrewOut, points


def label(scene: Scene[State], action: Action, words: Words) -> str:
    return throw_label((), DICE, words)


def describe(scene: Scene[State], words: Words) -> str:
    return " ".join(round_line(scene.view.sheet, words) + describe_sheet(scene.view.sheet, words))


def status(scene: Scene[State], words: Words) -> list[str]:
    return [f"{line} {words('all-at-once')}" for line in round_line(scene.view.sheet, words)]


def narrate(event: Event, words: Words) -> str:
    assert isinstance(event, ThrewOut)
    return words.tell(event, points=points(event.throws), throws=len(event.throws))


SCREEN: Screen[State] = Screen(
    label=label,
    describe=describe,
    status=status,
    standing=lambda state, seat, words: words("dice-points", points=state.sheet.totals[seat]),
    narrate=narrate,
    controls=buttons(label),
    read=lambda scene, text, words: read_throw(text, (), scene.legal, words),
)
