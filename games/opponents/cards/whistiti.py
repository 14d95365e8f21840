"""Whistiti's computers want every trick, and near the end they mind who else gets them."""

from functools import partial
from typing import TYPE_CHECKING

from games.cards.whistiti import HAND, PLAYERS, View, scores
from games.core.cards import code_of
from games.core.types import Seat
from games.opponents.base import Choice, Decision, Opponent
from games.opponents.cards.tricks.search import HARD_DEALS, NORMAL_DEALS, Plan, Search
from games.opponents.cards.tricks.thumb import card_to_take

if TYPE_CHECKING:
    from games.opponents.cards.tricks.playouts import Endings, Values

_WIN_IN_TRICKS = 3


def by_thumb(decision: Decision[View]) -> Choice:
    return Choice(code_of(card_to_take(decision.view)))


def by_search(deals: int, decision: Decision[View]) -> Choice:
    view = decision.view
    needed = [view.sheet.target - score for score in scores(view.deal, view.sheet)]
    plan = Plan(wanted=[HAND] * PLAYERS, worth=partial(_worth, decision.seat, needed))
    return Search(decision, deals).best_card(plan, card_to_take(view))


def _worth(seat: Seat, needed: list[int], endings: "Endings") -> "Values":
    taken = endings.until_first_takes(needed).tricks(seat)
    return taken + _WIN_IN_TRICKS * (taken // needed[seat])


OPPONENT = Opponent(by_thumb, partial(by_search, NORMAL_DEALS), partial(by_search, HARD_DEALS))
