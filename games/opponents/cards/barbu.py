"""Barbu's computers duck, and pick the contract that suits their hand best."""

from collections.abc import Sequence
from functools import partial
from statistics import mean
from typing import TYPE_CHECKING

from games.cards.barbu import BARBU, HEARTS, PENALTIES, PLAYERS, QUEENS, Contract, View
from games.core.cards import code_of, rank_of
from games.core.types import Seat
from games.opponents.base import Choice, Decision, Opponent
from games.opponents.cards.tricks.plan import Plan
from games.opponents.cards.tricks.search import HARD, NORMAL, Effort, Search
from games.opponents.cards.tricks.thumb import card_to_duck

if TYPE_CHECKING:
    from games.opponents.cards.tricks.endings import Endings, Values

_AVERAGE_RANK = 8


def by_thumb(decision: Decision[View]) -> Choice:
    view = decision.view
    if view.sheet.contract is not None:
        return Choice(code_of(card_to_duck(view, PENALTIES[view.sheet.contract].for_card)))
    pick = max if mean(map(rank_of, view.hand)) < _AVERAGE_RANK else min
    return Choice(pick(view.sheet.open_contracts, key=lambda contract: PENALTIES[contract].in_all).value)


def by_search(effort: Effort, decision: Decision[View]) -> Choice:
    view, search = decision.view, Search(decision, effort)
    if (contract := view.sheet.contract) is not None:
        return search.best_card(
            plan_for(decision.seat, contract), card_to_duck(view, PENALTIES[contract].for_card)
        )
    contracts = view.sheet.open_contracts
    savings = dict(zip(contracts, against_par(search, contracts), strict=True))
    best = max(contracts, key=savings.__getitem__)
    total = PENALTIES[best].in_all
    return Choice(best.value, "contract", {"points": round(total / PLAYERS - savings[best]), "total": total})


def against_par(search: Search, contracts: Sequence[Contract]) -> list[float]:
    """How many points each contract saves on a fair share of its penalties.

    Every contract must be played some time, so the best is not the cheapest but the one that saves most.
    """
    worths = search.worths([plan_for(search.decision.seat, each) for each in contracts])
    return [worth + PENALTIES[each].in_all / PLAYERS for each, worth in zip(contracts, worths, strict=True)]


def plan_for(seat: Seat, contract: Contract) -> Plan:
    penalties = PENALTIES[contract]
    groups = ((penalties.king, (BARBU,)), (penalties.queen, QUEENS), (penalties.heart, HEARTS))

    def worth(endings: "Endings") -> "Values":
        cost = penalties.trick * endings.tricks(seat) + penalties.last * endings.took_last(seat)
        return -sum((points * endings.collected(seat, cards) for points, cards in groups), cost)

    shunned = [cards for points, cards in groups if points]
    return Plan(wanted=[0] * PLAYERS, worth=worth, shunned=shunned, free_tricks=not penalties.trick)


OPPONENT = Opponent(by_thumb, partial(by_search, NORMAL), partial(by_search, HARD))
