"""Computers at Ratscrew differ only in their reflexes, which are those of people on phones."""

from dataclasses import dataclass
from random import Random

from games.cards.ratscrew import View
from games.cards.ratscrew_duel import BEGIN, Trial, hit_on
from games.cards.ratscrew_live import READY, slap_on
from games.core.cards import rank_of
from games.opponents.base import Choice, Decision, Opponent

SHOWING_MS = (300, 600)
"""How long Discord takes to put a card before a person, which a computer waits too."""
QUICKEST_MS = 250
SEARCH_MS = 450
"""What finding one button among several adds to a reaction."""
SPREAD = 0.4


@dataclass(frozen=True)
class Reflexes:
    usual_ms: int
    """The median time from seeing a pair to slapping it."""
    misses: float
    """The share of pairs that it sleeps through, and of tests that it gets wrong."""
    twitches: float
    """How often a near pair, such as a 7 on an 8, draws a false slap."""

    def __call__(self, decision: Decision[View]) -> Choice | None:
        view = decision.view
        # A live seat is asked again and again with one rng: each card needs its own luck, and only one lot.
        rng = Random(f"{decision.rng.random()}:{view.frame}")
        if view.is_live:
            return Choice(READY) if view.awaited else self._watch(view, rng)
        return self._answer(view.trial, rng) if view.trial else Choice(BEGIN)

    def _watch(self, view: View, rng: Random) -> Choice | None:
        if view.has_slapped or len(view.top) < 2:
            return None
        gap = abs(rank_of(view.top[-1]) - rank_of(view.top[-2]))
        if rng.random() >= {0: 1 - self.misses, 1: self.twitches}.get(gap, 0):
            return None
        return Choice(slap_on(view.frame), reaction_ms=self._reaction(rng))

    def _answer(self, trial: Trial, rng: Random) -> Choice:
        wrong = [rank for rank in trial.ranks if rank != trial.wanted]
        rank = rng.choice(wrong) if rng.random() < self.misses else trial.wanted
        return Choice(hit_on(rank), reaction_ms=self._reaction(rng) + SEARCH_MS + self.usual_ms // 2)

    def _reaction(self, rng: Random) -> int:
        thinking = (self.usual_ms - QUICKEST_MS) * rng.lognormvariate(0, SPREAD)
        return rng.randint(*SHOWING_MS) + QUICKEST_MS + round(thinking)


OPPONENT = Opponent(
    easy=Reflexes(usual_ms=1250, misses=0.2, twitches=0.1),
    normal=Reflexes(usual_ms=800, misses=0.1, twitches=0.05),
    hard=Reflexes(usual_ms=500, misses=0.03, twitches=0.02),
    random=Reflexes(usual_ms=1500, misses=0.7, twitches=0.5),
)
