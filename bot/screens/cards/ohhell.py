"""Oh Hell in words and controls."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.screens.cards import tricks
from bot.screens.cards.naming import card_name
from bot.screens.controls import Button, Control
from bot.screens.screen import Scene, folded
from bot.screens.tallies import signed
from bot.screens.words import Words
from games.cards.ohhell import BID, Dealt, Line, Scored, View, bid_action, bid_of, forbidden_bid
from games.core.types import Action, Event, Seat


def label(scene: Scene[View], action: Action, words: Words) -> str:
    if action.startswith(BID):
        return words("bid-label", count=bid_of(action))
    return tricks.card_label(scene, action, words)


def controls(scene: Scene[View], words: Words) -> Sequence[Control]:
    if scene.legal and scene.legal[0].startswith(BID):
        return [Button(label(scene, action, words), action) for action in scene.legal]
    return tricks.card_buttons(scene, words)


def read(scene: Scene[View], text: str, words: Words) -> Action | None:
    """A card, or a number with or without the word for bidding."""
    verb = re.escape(folded(words("bid-label", count="")))
    if "-" not in text and (bid := re.fullmatch(rf"(?:bid|{verb})?([0-9]{{1,3}})", folded(text))):
        return bid_action(int(bid[1]))
    return tricks.read_play(scene, text, words)


def _heading(view: View, words: Words) -> list[str]:
    deal, sheet = view.deal, view.sheet
    progress = words("trick-deal", number=len(sheet.lines) + 1, deals=len(sheet.sizes))
    total = sum(bid or 0 for bid in sheet.bids)
    return [
        f"{progress} {tricks.trump_line(deal, words)}",
        words("bids-so-far" if sheet.bidding else "bids-in-all", total=total, size=deal.size),
        *_advice(view, words),
    ]


def _advice(view: View, words: Words) -> list[str]:
    forbidden = forbidden_bid(view.deal, view.sheet)
    return [] if forbidden is None else [words("forbidden-bid", bid=forbidden)]


def _results(line: Line, words: Words) -> str:
    results = (
        words("result", points=signed(points), won=won, bid=bid)
        for points, won, bid in zip(line.points, line.won, line.bids, strict=True)
    )
    return tricks.by_name(results, words)


def standing(view: View, seat: Seat, words: Words) -> str:
    points, bid = words("trick-points", points=view.sheet.scores[seat]), view.sheet.bids[seat]
    if bid is None or view.deal.turn is None:
        return points
    return words("standing", points=points, won=view.deal.won[seat], bid=bid)


def final(view: View, seat: Seat, words: Words) -> str:
    lines, points = view.sheet.lines, words("trick-points", points=view.sheet.scores[seat])
    made = sum(line.bids[seat] == line.won[seat] for line in lines)
    return words("final", points=points, made=made, deals=len(lines))


def narrate(event: Event, words: Words) -> str:
    match event:
        case Dealt(turned=None):
            return words("dealt-all", who=words.name(event.seat), size=event.size)
        case Dealt(turned=turned) if turned is not None:
            return words.tell(event, turned=card_name(turned, words))
        case Scored(line=line):
            return words("trick-scored", scores=_results(line, words))
    return tricks.narrate_play(event, words)


SCREEN = replace(
    tricks.trick_screen(heading=_heading, advice=_advice, standing=standing, narrate=narrate),
    label=label,
    controls=controls,
    read=read,
    standing=lambda view, seat, words: words("trick-points", points=view.sheet.scores[seat]),
    final=final,
)
