"""Computer players for Crazy Eights."""

from games.cards.eights import CATCH, gift_of, points
from games.cards.eights_plays import EIGHT, play_of
from games.cards.eights_state import View
from games.core.cards import suit_of
from games.opponents.base import Choice, Decision, Opponent


def easy(decision: Decision[View]) -> Choice | None:
    view, rng = decision.view, decision.rng
    if CATCH in decision.legal and rng.random() < 0.2:
        return Choice(CATCH)
    if decision.optional:
        return None
    if view.table.givers:
        return Choice(max(decision.legal, key=lambda action: points(gift_of(action) or view.hand[0])))
    calls = rng.random() > 0.2
    plays = [play for action in decision.legal if (play := play_of(action))]
    if not plays:
        return Choice(decision.legal[0])
    suits = [suit_of(card) for card in view.hand]
    best = max(
        plays,
        key=lambda play: (play.rank != EIGHT, len(play.cards), suits.count(play.suit), play.call == calls),
    )
    return Choice(best.action)


OPPONENT = Opponent(easy, easy, easy)
