"""Whistiti's computers want every trick, and near the end `hard` minds who else gets them.

The cards decide so much here that the rule of thumb is already a fair player, and serves as `normal`.
"""

from functools import partial
from typing import TYPE_CHECKING

from games.cards.whistiti import HAND, PLAYERS, View, scores
from games.core.cards import code_of
from games.core.types import Seat
from games.opponents.base import Choice, Decision, Opponent, at_random
from games.opponents.cards.tricks.plan import Plan
from games.opponents.cards.tricks.search import HARD, Search
from games.opponents.cards.tricks.thumb import card_to_take

if TYPE_CHECKING:
    from games.opponents.cards.tricks.endings import Endings, Values

_WIN_IN_TRICKS = 3
_CARELESS_SHARE = 1 / 3


def carelessly(decision: Decision[View]) -> Choice | None:
    return at_random(decision) if decision.rng.random() < _CARELESS_SHARE else by_thumb(decision)


def by_thumb(decision: Decision[View]) -> Choice:
    return Choice(code_of(card_to_take(decision.view)))


def by_search(decision: Decision[View]) -> Choice:
    view = decision.view
    needed = [view.sheet.target - score for score in scores(view.deal, view.sheet)]
    plan = Plan(wanted=[HAND] * PLAYERS, worth=partial(_worth, decision.seat, needed))
    return Search(decision, HARD).best_card(plan, card_to_take(view))


def _worth(seat: Seat, needed: list[int], endings: "Endings") -> "Values":
    taken = endings.until_first_takes(needed).tricks(seat)
    return taken + _WIN_IN_TRICKS * (taken // needed[seat])


OPPONENT = Opponent(carelessly, by_thumb, by_search)
