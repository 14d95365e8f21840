"""Barbu in words and controls."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.screens.cards import tricks
from bot.screens.cards.naming import card_name
from bot.screens.controls import Button, Control
from bot.screens.screen import Scene, folded
from bot.screens.tallies import signed, tally
from bot.screens.words import Words
from games.cards.barbu import PENALTIES, Contract, Line, Picked, Scored, View
from games.core.tricks import Took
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
        return [*_last_cost(view, words), f"{progress} {_terms(sheet.contract, words)}"]
    choices = (f"{_EMOJI[contract]} {_terms(contract, words)}" for contract in sheet.open_contracts)
    return [*_last_cost(view, words), f"{progress} {words('open-contracts')}", *choices]


def _advice(view: View, words: Words) -> list[str]:
    """What things cost. The picture and the buttons name the contracts."""
    contracts = view.sheet.open_contracts if view.sheet.contract is None else [view.sheet.contract]
    return [
        f"{_EMOJI[each]} {words('cost-everything' if each is Contract.SALAD else f'cost-{each}')}"
        for each in contracts
    ]


def _last_cost(view: View, words: Words) -> list[str]:
    """What the last trick cost its winner, item by item, if it cost anything."""
    deal, trick = view.deal, view.deal.last_trick
    contract = view.sheet.lines[-1].contract if deal.carried else view.sheet.contract
    if trick is None or trick.winner is None or contract is None:
        return []
    costs = PENALTIES[contract]
    # A contract that charges for the last trick is always played to the end.
    is_last = deal.carried is not None
    items = [
        (words("item-trick"), costs.trick),
        *((card_name(card, words), costs.for_card(card)) for card in trick.cards),
        (words("item-last"), costs.last * is_last),
    ]
    charged = [words("item", points=points, item=item) for item, points in items if points]
    return [words("last-cost", who=words.name(trick.winner), items=words.listing(charged))] if charged else []


def _points(line: Line, words: Words) -> str:
    return f"{_name(line.contract, words)} · {tricks.by_name(map(signed, line.points), words)}"


def standing(view: View, seat: Seat, words: Words) -> str:
    points = words("trick-points", points=view.sheet.scores[seat])
    return words("standing", points=points, recent=view.sheet.points[seat])


def final(view: View, seat: Seat, words: Words) -> str:
    return words("penalty-points", count=view.sheet.scores[seat])


def narrate(event: Event, words: Words) -> str:
    match event:
        case Picked():
            return words.tell(event, contract=_name(event.contract, words))
        case Scored():
            return words("trick-scored", scores=_points(event.line, words))
    return tricks.narrate_play(event, words)


def sum_up(events: Sequence[Event], words: Words) -> str | None:
    penalties: Counter[Seat] = Counter()
    for event in events:
        if isinstance(event, Took) and event.penalty:
            penalties[event.seat] += event.penalty
    return words("summed-penalties", gains=tally(penalties, words)) if penalties else None


SCREEN = replace(
    tricks.trick_screen(heading=_heading, advice=_advice, standing=standing, narrate=narrate),
    label=label,
    controls=controls,
    read=read,
    standing=lambda view, seat, words: words("trick-points", points=view.sheet.scores[seat]),
    final=final,
    sum_up=sum_up,
)
