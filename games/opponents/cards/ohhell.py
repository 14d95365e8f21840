"""Oh Hell's computers take tricks until they have their bid, and duck from then on."""

from functools import partial
from typing import TYPE_CHECKING

from games.cards.ohhell import View, bid_action, bid_of, pack_for, points_for
from games.core.cards import Card, code_of
from games.core.seats import put
from games.opponents.base import Choice, Decision, Opponent
from games.opponents.cards.tricks.plan import Plan
from games.opponents.cards.tricks.search import HARD, NORMAL, Effort, Search
from games.opponents.cards.tricks.thumb import card_to_duck, card_to_take, likely_tricks

if TYPE_CHECKING:
    from games.opponents.cards.tricks.endings import Endings, Values

_BIDS_TRIED = 5


def by_thumb(decision: Decision[View]) -> Choice:
    if decision.view.sheet.bidding:
        return Choice(bid_action(_likeliest_bids(decision)[0]))
    return Choice(code_of(_plain_card(decision)))


def by_search(effort: Effort, decision: Decision[View]) -> Choice:
    sheet = decision.view.sheet
    search = Search(decision, effort, pack_for(len(sheet.bids)), sheet.bids)
    if (own := sheet.bids[decision.seat]) is not None:
        return search.best_card(plan_for(decision, own), _plain_card(decision))
    bids = _likeliest_bids(decision)[:_BIDS_TRIED]
    worths = search.worths([plan_for(decision, bid) for bid in bids])
    best = max(worths)
    return Choice(bid_action(bids[worths.index(best)]), "bid", {"points": round(best)})


def _likeliest_bids(decision: Decision[View]) -> list[int]:
    estimate = likely_tricks(decision.view)
    return sorted(map(bid_of, decision.legal), key=lambda bid: abs(bid - estimate))


def _plain_card(decision: Decision[View]) -> Card:
    view, seat = decision.view, decision.seat
    return card_to_take(view) if view.deal.won[seat] < (view.sheet.bids[seat] or 0) else card_to_duck(view)


def plan_for(decision: Decision[View], bid: int) -> Plan:
    deal, seat = decision.view.deal, decision.seat
    points = [points_for(bid, deal.won[seat] + more) for more in range(deal.tricks_left + 1)]

    def worth(endings: "Endings") -> "Values":
        return endings.tricks(seat).choose(points)

    return Plan(wanted=put(decision.view.sheet.bids, seat, bid), worth=worth)


OPPONENT = Opponent(by_thumb, partial(by_search, NORMAL), partial(by_search, HARD))
