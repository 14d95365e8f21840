"""Barbu in words and controls."""

from collections.abc import Sequence

from bot.screens.cards import tricks
from bot.screens.controls import Button, Control
from bot.screens.screen import Scene, Screen, folded
from bot.screens.words import Words
from games.cards.barbu import PENALTIES, Contract, Line, Picked, Scored, View
from games.core.types import Action, Event, Seat

_EMOJI = {
    Contract.TRICKS: "🃏",
    Contract.QUEENS: "👸",
    Contract.HEARTS: "❤️",
    Contract.KING: "🧔",
    Contract.LAST: "🏁",
    Contract.SALAD: "🥗",
}


def _name(contract: str, words: Words) -> str:
    return words(f"pic-{contract}")


def _terms(contract: Contract, words: Words) -> str:
    return f"{_name(contract, words)}: {words(f'cost-{contract}')}."


def label(scene: Scene[View], action: Action, words: Words) -> str:
    return _name(action, words) if action in PENALTIES else tricks.card_label(scene, action, words)


def controls(scene: Scene[View], words: Words) -> Sequence[Control]:
    if scene.view.sheet.contract is None:
        return [
            Button(_name(action, words), action, emoji=_EMOJI[Contract(action)]) for action in scene.legal
        ]
    return tricks.card_buttons(scene, words)


def read(scene: Scene[View], text: str, words: Words) -> Action | None:
    for contract in Contract:
        if folded(text) in (contract.value, folded(_name(contract, words))):
            return contract.value
    return tricks.read_play(scene, text, words)


def _heading(view: View, words: Words) -> list[str]:
    sheet = view.sheet
    progress = words("trick-deal", number=len(sheet.lines) + 1, deals=sheet.deals)
    if sheet.contract is not None:
        return [f"{progress} {_terms(sheet.contract, words)}"]
    choices = (f"{_EMOJI[contract]} {_terms(contract, words)}" for contract in sheet.open_contracts)
    return [f"{progress} {words('open-contracts')}", *choices]


def _points(line: Line, words: Words) -> str:
    return f"{tricks.by_name(map(tricks.signed, line.points), words)} ({_name(line.contract, words)})"


def status(scene: Scene[View], words: Words) -> list[str]:
    lines = scene.view.sheet.lines
    last_deal = _points(lines[-1], words) if lines else ""
    return tricks.status_lines(scene.view, _heading(scene.view, words), last_deal, words)


def standing(view: View, seat: Seat, words: Words) -> str:
    points = words("trick-points", points=view.sheet.scores[seat])
    return words("standing", points=points, recent=view.sheet.points[seat])


def narrate(event: Event, words: Words) -> str:
    match event:
        case Picked():
            return words.tell(event, contract=_name(event.contract, words))
        case Scored():
            return words("trick-scored", scores=_points(event.line, words))
    return tricks.narrate_play(event, words)


SCREEN: Screen[View] = Screen(
    label=label,
    describe=lambda scene, words: tricks.description(
        scene.view, _heading(scene.view, words), standing, words
    ),
    status=status,
    standing=standing,
    narrate=narrate,
    controls=controls,
    read=read,
)
