"""The lessons of the card games."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from games.cards import (
    barbu,
    eights,
    eights_state,
    kems,
    ohhell,
    president_state,
    ratscrew_duel,
    ratscrew_pile,
)
from games.cards.eights_plays import EIGHT
from games.cards.kems_beat import Verb, partner_of
from games.cards.kems_calls import Called
from games.core import tricks
from games.core.cards import CARD_BY_CODE, rank_of
from games.core.types import Action
from games.lessons.lesson import LEARNER, Lesson, Sign, always, happened, offered
from games.opponents.cards.kems_reading import has_signalled


def _follows(view: tricks.View[Any], legal: Sequence[Action]) -> bool:
    return bool(tricks.of_suit(view.hand, view.deal.trick.led))


def _is_void(view: tricks.View[Any], legal: Sequence[Action]) -> bool:
    return bool(view.deal.trick.cards) and not _follows(view, legal)


def _leads(view: tricks.View[Any], legal: Sequence[Action]) -> bool:
    return legal[0] in CARD_BY_CODE and not view.deal.trick.cards


def _played(*ranks: int) -> Sign:
    return happened(eights_state.Played, lambda played: rank_of(played.cards[-1]) in ranks)


_EIGHTS = Lesson(
    game_id="eights",
    players=3,
    luck=10,
    before={
        "eights-goal": always,
        "eights-match": always,
        "eights-call": lambda view, legal: min(view.counts) <= 2,
        "eights-draw": offered(eights.DRAW),
        "eights-eight": lambda view, legal: EIGHT in map(rank_of, (*view.hand, view.table.upcard)),
    },
    after={
        "eights-two": _played(*eights.DRAW_TWO),
        "eights-seven": _played(eights.PLAY_AGAIN),
        "eights-jack": _played(eights.SKIP),
        "eights-ace": _played(eights.REVERSE),
        "eights-score": happened(eights_state.Scored),
    },
)


def _house_rules(luck: int, **chosen: str) -> Lesson:
    """The lesson of Crazy Eights, with the sentences that these options replace."""
    sentences = {"twos": ("eights-two", "eights-two-stack"), "draw": ("eights-draw", "eights-draw-until")}
    instead = dict(sentences[option] for option in chosen)
    return replace(
        _EIGHTS,
        chosen=chosen,
        luck=luck,
        before={instead.get(rule, rule): need for rule, need in _EIGHTS.before.items()},
        after={instead.get(rule, rule): sign for rule, sign in _EIGHTS.after.items()},
    )


LESSONS = (
    Lesson(
        game_id="kems",
        players=4,
        luck=187,
        before={
            "kems-goal": always,
            "kems-swap": always,
            "kems-signal": lambda view, legal: view.history,
            "kems-call": lambda view, legal: has_signalled(view, partner_of(LEARNER)),
            "kems-decoy": lambda view, legal: view.history,
            "kems-contra": offered(Verb.CONTRA),
            "kems-double": offered(Verb.DOUBLE),
        },
        after={"kems-sweep": happened(kems.Swept), "kems-points": happened(Called)},
    ),
    Lesson(
        game_id="barbu",
        players=4,
        chosen={"length": "quick"},
        luck=3,
        before={
            "barbu-goal": always,
            "barbu-contract": offered(*barbu.Contract),
            "trick-lead": _leads,
            "trick-follow": _follows,
            "barbu-discard": _is_void,
        },
        after={
            "trick-take": happened(tricks.Took),
            "barbu-penalty": happened(tricks.Took, lambda took: took.penalty),
            "barbu-next": happened(barbu.Scored),
        },
    ),
    Lesson(
        game_id="president",
        players=4,
        luck=0,
        before={
            "president-goal": always,
            "president-lead": lambda view, legal: not view.table.pile,
            "president-beat": lambda view, legal: view.table.pile,
            "president-order": lambda view, legal: view.table.pile,
            "president-pass": offered("pass"),
        },
        after={
            "president-sweep": happened(president_state.Swept),
            "president-title": happened(president_state.Titled),
            "president-swap": happened(president_state.Swapped),
        },
    ),
    Lesson(
        game_id="ratscrew",
        chosen={"slaps": "duel"},
        luck=3,
        before={
            "ratscrew-goal": always,
            "ratscrew-pair": offered(ratscrew_duel.BEGIN),
            "ratscrew-test": offered(ratscrew_duel.HIT),
            "ratscrew-court": lambda view, legal: view.claimant is not None and ratscrew_duel.BEGIN in legal,
        },
        after={"ratscrew-take": happened(ratscrew_pile.Took, lambda took: took.by == "slap")},
    ),
    _EIGHTS,
    _house_rules(luck=8, twos=eights_state.STACK),
    _house_rules(luck=18, draw=eights_state.UNTIL),
    _house_rules(luck=23, twos=eights_state.STACK, draw=eights_state.UNTIL),
    Lesson(
        game_id="ohhell",
        players=3,
        chosen={"length": "quick"},
        luck=0,
        before={
            "ohhell-bid": offered(ohhell.BID),
            "trick-trumps": always,
            "ohhell-last-bid": lambda view, legal: ohhell.forbidden_bid(view.deal, view.sheet) is not None,
            "trick-follow": _follows,
            "trick-must-trump": _is_void,
        },
        after={"trick-take": happened(tricks.Took), "ohhell-score": happened(ohhell.Scored)},
    ),
    Lesson(
        game_id="whistiti",
        players=4,
        chosen={"length": "quick"},
        luck=0,
        before={
            "whistiti-goal": always,
            "trick-lead": _leads,
            "trick-trumps": always,
            "trick-follow": _follows,
            "trick-must-trump": _is_void,
        },
        after={"trick-take": happened(tricks.Took)},
    ),
)
