"""Judging actions by playing them out over deals that fit what a seat has seen."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from games.core.cards import PACK, Card, code_of, suit_of
from games.core.tricks import View, playable, takes_over
from games.opponents.base import Choice, Decision
from games.opponents.cards.tricks.plan import Plan


class Effort(NamedTuple):
    deals: int
    horizon: int
    """With more tricks than this still to play, a card is chosen by rule of thumb."""


NORMAL = Effort(deals=12, horizon=7)
HARD = Effort(deals=700, horizon=len(PACK))


@dataclass(frozen=True)
class Search:
    decision: Decision[View[Any]]
    effort: Effort
    pack: Sequence[Card] = PACK
    bids: Sequence[int | None] = ()

    def worths(self, plans: Sequence[Plan], cards: Sequence[Card] = ()) -> list[float]:
        """The mean worth of each plan, or of each card under one plan, all over the same deals."""
        # Imported here so that `easy`, which runs in the bot's own process, does not load numpy.
        from games.opponents.cards.tricks.playouts import mean_worths
        from games.opponents.cards.tricks.sampler import sample_deals

        view = self.decision.view
        hands = sample_deals(view, self.effort.deals, self.decision.rng, self.pack, self.bids)
        return [worth for plan in plans for worth in mean_worths(view.deal, hands, plan, cards)]

    def best_card(self, plan: Plan, by_thumb: Card) -> Choice:
        """Where the search sees no difference, the rule of thumb decides."""
        view = self.decision.view
        cards = playable(view.deal, view.hand)
        if len(cards) == 1:
            return Choice(code_of(cards[0]), "trick-only")
        if view.deal.tricks_left > self.effort.horizon:
            return Choice(code_of(by_thumb))
        worth = dict(zip(cards, self.worths([plan], cards), strict=True))
        card = max(cards, key=lambda card: (worth[card], card == by_thumb))
        return Choice(code_of(card), _reason(view, card))


def _reason(view: View[Any], card: Card) -> str:
    deal = view.deal
    if not deal.trick.cards:
        return "trick-lead"
    if takes_over(deal, card):
        return "trick-take" if len(deal.trick.cards) == deal.players - 1 else "trick-ahead"
    return "trick-duck" if suit_of(card) == deal.trick.led else "trick-discard"
