"""Judges the card games, by their computers' playouts. At Kems only the calls have a price."""

from collections.abc import Callable, Mapping, Sequence
from math import ceil
from statistics import fmean
from typing import Any, TypeVar

from games.cards import barbu, eights_state, kems_state, ohhell, president_state, whistiti
from games.cards.eights_plays import play_of
from games.cards.kems_beat import Verb, is_four, move_of, partner_of, verb_of
from games.cards.kems_calls import FALSE_KEMS, POINTS, WRONG_CONTRA
from games.cards.president import cards_of
from games.core.cards import CARD_BY_CODE, PACK, Card
from games.core.types import Action
from games.opponents.base import Decision
from games.opponents.cards import barbu as barbu_computer
from games.opponents.cards import eights_playouts, president_playouts
from games.opponents.cards import kems as kems_computer
from games.opponents.cards import ohhell as ohhell_computer
from games.opponents.cards.kems_reading import chance_of_four, has_signalled, suspected_signal
from games.opponents.cards.tricks.plan import Plan
from games.opponents.cards.tricks.search import HARD, Search
from games.review.judge import Judge, Loss, Sampled, Unit, loss_by

Option = TypeVar("Option")
Deal = TypeVar("Deal")

PLAYOUTS = 4000
"""Of a game of shedding, at full effort and shared among the actions."""


def _search(
    decision: Decision[Any], effort: float, pack: Sequence[Card] = PACK, bids: Sequence[int | None] = ()
) -> Search:
    return Search(decision, HARD._replace(deals=ceil(2 * HARD.deals * effort)), pack, bids)


def _card_worths(search: Search, plan: Plan, actions: Sequence[Action]) -> dict[Action, float]:
    cards = [CARD_BY_CODE[action] for action in actions]
    return dict(zip(actions, search.worths([plan], cards), strict=True))


def _barbu(decision: Decision[barbu.View], actions: Sequence[Action], effort: float) -> dict[Action, float]:
    search, contract = _search(decision, effort), decision.view.sheet.contract
    if contract is not None:
        return _card_worths(search, barbu_computer.plan_for(decision.seat, contract), actions)
    worths = barbu_computer.against_par(search, [barbu.Contract(action) for action in actions])
    return dict(zip(actions, worths, strict=True))


def _ohhell(decision: Decision[ohhell.View], actions: Sequence[Action], effort: float) -> dict[Action, float]:
    bids = decision.view.sheet.bids
    search = _search(decision, effort, ohhell.pack_for(len(bids)), bids)
    if (own := bids[decision.seat]) is not None:
        return _card_worths(search, ohhell_computer.plan_for(decision, own), actions)
    plans = [ohhell_computer.plan_for(decision, ohhell.bid_of(action)) for action in actions]
    return dict(zip(actions, search.worths(plans), strict=True))


def _whistiti(
    decision: Decision[whistiti.View], actions: Sequence[Action], effort: float
) -> dict[Action, float]:
    view = decision.view
    needed = [view.sheet.target - score for score in whistiti.scores(view.deal, view.sheet)]
    plan = Plan(
        wanted=[whistiti.HAND] * whistiti.PLAYERS,
        worth=lambda endings: endings.until_first_takes(needed).tricks(decision.seat),
    )
    return _card_worths(_search(decision, effort), plan, actions)


def _played_out(
    options: Mapping[Action, Option],
    sample: Callable[[], Deal],
    worth: Callable[[Option, Deal], float],
    effort: float,
) -> dict[Action, float]:
    deals = [sample() for _ in range(ceil(PLAYOUTS * effort / len(options)))] if len(options) > 1 else []
    return {
        action: fmean(worth(option, deal) for deal in deals) for action, option in options.items() if deals
    }


def _eights(
    decision: Decision[eights_state.View], actions: Sequence[Action], effort: float
) -> dict[Action, float]:
    """A play is worth the same with its call and without, and the one with it is put first."""
    view = decision.view
    plays = {action: play for action in sorted(actions, reverse=True) if (play := play_of(action))}
    sample = eights_playouts.Sampler(view, decision.rng)
    # A playout takes longer at a bigger table.
    effort *= 2 / len(view.counts)
    return _played_out(plays, sample, lambda play, deal: eights_playouts.lead_after(view, play, deal), effort)


def _president(
    decision: Decision[president_state.View], actions: Sequence[Action], effort: float
) -> dict[Action, float]:
    view = decision.view
    plays = {action: cards_of(action, view.hand) for action in actions}

    def worth(cards: president_state.Cards, deal: list[president_playouts.Hand]) -> float:
        move = (president_state.power(cards[0]), len(cards)) if cards else None
        return president_playouts.points_after(view, move, deal)

    return _played_out(plays, president_playouts.Sampler(view, decision.rng), worth, effort / 2)


def _kems(decision: Decision[kems_state.View], made: Action, effort: float) -> Loss | None:
    """A call is worth the lead in points that it can expect, and playing on is worth none."""
    view, seat = decision.view, decision.seat
    if Verb.KEMS not in decision.legal or view.own is None:
        return None
    hand, partner = view.own.hand, partner_of(seat)
    four = 1 if has_signalled(view, partner) else chance_of_four(view, partner, hand)
    suspect = suspected_signal(view, seat, hand)

    def worth(action: Action) -> float:
        match verb := verb_of(action):
            case Verb.KEMS | Verb.DOUBLE:
                right = four * (verb is Verb.KEMS or is_four(hand))
                return right * POINTS[verb] - (1 - right) * FALSE_KEMS
            case Verb.CONTRA:
                right = suspect[0] if suspect and suspect[1] is move_of(action).gesture else 0
                return right * POINTS[verb] + (1 - right) * WRONG_CONTRA
        return 0

    advice = kems_computer.hard(decision).action
    return loss_by({action: worth(action) for action in (advice, made)}, made, Unit.POINTS, least=0.5)


JUDGES: dict[str, Judge] = {
    "barbu": Sampled(_barbu, Unit.POINTS, least=2),
    "ohhell": Sampled(_ohhell, Unit.POINTS, least=2),
    "whistiti": Sampled(_whistiti, Unit.TRICKS, least=0.3),
    "eights": Sampled(_eights, Unit.POINTS, least=6),
    "president": Sampled(_president, Unit.POINTS, least=0.25),
    "kems": _kems,
}
