"""President in words and controls."""

import re
from collections.abc import Sequence

from bot.screens.cards.naming import around_hand, card_names, read_suit
from bot.screens.controls import Button, Control, Style
from bot.screens.screen import Scene, Screen, folded
from bot.screens.words import Words
from games.cards.president import PASS, cards_of
from games.cards.president_state import RANKS, Handed, Passed, Played, Swapped, Titled, View
from games.core.cards import RANK_CODES
from games.core.types import Action, Event, Seat

_CARD = re.compile(r"(10|[2-9jqkax])[cdhs♣♦♥♠]?")
_CODES = [RANK_CODES[rank] for rank in RANKS]


def label(scene: Scene[View], action: Action, words: Words) -> str:
    return words(PASS) if action == PASS else card_names(cards_of(action, scene.view.hand), words)


def controls(scene: Scene[View], words: Words) -> Sequence[Control]:
    return [
        Button(label(scene, action, words), action, Style.PLAIN if action == PASS else Style.PRIMARY)
        for action in scene.legal
    ]


def _task(view: View, words: Words) -> str:
    if not view.table.pile:
        return words("to-lead")
    top = view.table.pile[-1]
    return words("to-beat", cards=card_names(top.cards, words), who=words.name(top.seat))


def status(scene: Scene[View], words: Words) -> Sequence[str]:
    table = scene.view.table
    if table.over:
        return [words("tie-break")] if len(set(table.totals)) < table.players else []
    number = [words("shedding-deal-number", number=len(table.orders) + 1, deals=table.deals)]
    stuck = [words("cannot-beat")] if list(scene.legal) == [PASS] else []
    return [*(number if table.deals > 1 else ()), _task(scene.view, words), *stuck]


def standing(view: View, seat: Seat, words: Words) -> str:
    table = view.table
    parts = (
        words(f"pic-{title}") if (title := table.title(seat)) else "",
        words("shedding-points", count=table.totals[seat]) if table.orders else "",
    )
    return " · ".join(filter(None, parts))


def _seat(view: View, seat: Seat, words: Words) -> str:
    held = "" if seat in view.table.out else words("shedding-holds", count=view.counts[seat])
    return f"{words.name(seat)}: {' · '.join(filter(None, (held, standing(view, seat, words))))}."


def final(view: View, seat: Seat, words: Words) -> str:
    totals = view.table.totals
    points = words("shedding-points", count=totals[seat])
    if not view.table.over or totals.count(totals[seat]) == 1:
        return points
    return words("final-level", points=points, title=words(f"pic-{view.table.title(seat)}"))


def describe(scene: Scene[View], words: Words) -> str:
    view = scene.view
    seats = [_seat(view, seat, words) for seat in range(view.table.players)]
    if view.table.over:
        return " ".join([words("shedding-alt-over"), *seats])
    hand = words("shedding-alt-hand", cards=card_names(view.hand, words)) if view.hand else ""
    passed = [words("passed", who=words.name(seat)) for seat in view.table.passed]
    return around_hand([_task(view, words), *passed], hand, seats)


def narrate(event: Event, words: Words) -> str:
    match event:
        case Played():
            return words.tell(event, cards=card_names(event.cards, words))
        case Swapped():
            return words.tell(event, other=words.name(event.other))
        case Handed():
            gave, got = card_names(event.gave, words), card_names(event.got, words)
            return words.tell(event, other=words.name(event.other), gave=gave, got=got)
        case Titled():
            return words.tell(event, title=words(f"pic-{event.title}"))
    return words.tell(event)


def brief(event: Event, words: Words) -> str | None:
    if isinstance(event, Played):
        return card_names(event.cards, words)
    return words(PASS) if isinstance(event, Passed) else None


def _typed_ranks(text: str, words: Words) -> list[str]:
    """The rank codes in `KK`, `k k`, `KS K♥` or `joker`; none if anything else is there."""
    codes = []
    for token in map(folded, re.split(r"[\s,+:]+", text)):
        if read_suit(token, words) is not None:
            continue
        cards = token.replace(folded(words("card-joker")), "x")
        if _CARD.sub("", cards):
            return []
        codes += [code.upper() for code in _CARD.findall(cards)]
    return codes


def read(scene: Scene[View], text: str, words: Words) -> Action | None:
    if folded(text) in (PASS, folded(words(PASS))):
        return PASS
    if not (codes := _typed_ranks(text, words)):
        return None
    return ",".join(sorted(codes, key=_CODES.index))


SCREEN = Screen(
    label=label,
    describe=describe,
    status=status,
    standing=standing,
    final=final,
    narrate=narrate,
    brief=brief,
    controls=controls,
    read=read,
)
