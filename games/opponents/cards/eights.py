"""Computer players for Crazy Eights."""

from collections.abc import Callable
from dataclasses import dataclass

from games.cards.eights import CATCH, DRAW_TWO, PLAY_AGAIN, SKIP, gift_of, points
from games.cards.eights_plays import EIGHT, WILD, Play, play_of
from games.cards.eights_state import View
from games.core.cards import ACE, Card, rank_of, suit_of, without
from games.opponents.base import Choice, Decision, Opponent
from games.opponents.cards.eights_playouts import Sampler, lead_after
from games.opponents.cards.halving import best_of

_CLOSE_TO_OUT = 2
_WORK = 30_000
"""Playouts times the cards in all hands, which is about what a playout costs."""


@dataclass(frozen=True)
class Player:
    choose: Callable[[Decision[View], list[Play]], Play]
    notices: float
    """How often it catches a missing "Card!"."""
    remembers: float
    """How often it makes its own call."""

    def __call__(self, decision: Decision[View]) -> Choice | None:
        view, legal, rng = decision.view, decision.legal, decision.rng
        if CATCH in legal and rng.random() < self.notices:
            return Choice(CATCH, "catch")
        if decision.optional:
            return None
        if gifts := {card: action for action in legal if (card := gift_of(action)) is not None}:
            return Choice(gifts[max(gifts, key=_burden)], "gift")
        plays = [play for action in legal if (play := play_of(action)) and not play.call]
        if not plays:
            return Choice(legal[0])
        play = self.choose(decision, plays)
        call = len(view.hand) - len(play.cards) == 1 and rng.random() < self.remembers
        reason, details = _reason(view, play)
        return Choice(play._replace(call=call).action, reason, details)


def _burden(card: Card) -> int:
    return 0 if rank_of(card) in WILD else points(card)


def _followers(view: View, play: Play) -> int:
    """How many of the cards that are left have the suit that `play` leaves."""
    suit = play.leaves(view.table.suit)
    return sum(suit_of(card) == suit and rank_of(card) != EIGHT for card in without(view.hand, *play.cards))


def _attacks(view: View, play: Play) -> bool:
    return play.rank in (*DRAW_TWO, SKIP) and view.counts[view.table.after(view.table.turn)] <= _CLOSE_TO_OUT


def _starves(view: View, play: Play) -> bool:
    following = view.table.after(view.table.turn)
    return view.table.lacking[following][play.leaves(view.table.suit)] >= view.counts[following]


def _reason(view: View, play: Play) -> tuple[str | None, dict[str, int]]:
    if len(play.cards) == len(view.hand):
        return "out", {}
    if len(play.cards) > 1:
        return "several", {"count": len(play.cards)}
    if view.table.stacked:
        return "answer", {}
    if _attacks(view, play):
        return "attack", {}
    if play.rank == PLAY_AGAIN:
        return "again", {}
    if play.rank >= ACE:
        return "costly", {"points": points(play.cards[0])}
    if _starves(view, play):
        return "lacking", {}
    return "long-suit" if _followers(view, play) > 1 else None, {}


def _at_a_glance(decision: Decision[View], plays: list[Play]) -> Play:
    """As many cards as will go, an eight only when nothing else does, and then for the longest suit."""

    def appeal(play: Play) -> tuple[float, ...]:
        named = _followers(decision.view, play) if play.rank == EIGHT else 0
        return play.rank != EIGHT, len(play.cards), named, decision.rng.random()

    return max(plays, key=appeal)


def _merit(view: View, play: Play) -> float:
    followers = _followers(view, play)
    goes_again = play.rank == PLAY_AGAIN or (play.rank in (*DRAW_TWO, SKIP) and view.table.players == 2)
    return (
        100 * (len(play.cards) == len(view.hand))
        + 8 * len(play.cards)
        + sum(map(points, play.cards)) / (4 if min(view.counts) <= _CLOSE_TO_OUT else 10)
        + 2 * min(followers, 3)
        + 8 * (goes_again and followers > 0)
        + 10 * _attacks(view, play)
        + 3 * _starves(view, play)
        - 18 * (play.rank in WILD)
    )


def _by_thumb(decision: Decision[View], plays: list[Play]) -> Play:
    return max(plays, key=lambda play: _merit(decision.view, play))


def _by_sampling(decision: Decision[View], plays: list[Play]) -> Play:
    view = decision.view
    return best_of(
        sorted(plays, key=lambda play: -_merit(view, play)),
        Sampler(view, decision.rng),
        lambda play, deal: lead_after(view, play, deal),
        playouts=_WORK // (sum(view.counts) + 15),
    )


OPPONENT = Opponent(
    easy=Player(_at_a_glance, notices=0.15, remembers=0.8),
    normal=Player(_by_thumb, notices=0.5, remembers=0.95),
    hard=Player(_by_sampling, notices=1, remembers=1),
)
