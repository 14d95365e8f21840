"""Dice Black Jack, solved backwards from the last seat of the round, each playing for its own tokens."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from games.core.dice import FACES, STOP
from games.core.seats import clockwise
from games.core.tokens import Tokens, gone
from games.core.types import ROLL, Action, Seat
from games.dice.blackjack import ADD, FEE, FINE, FIRST_DICE, TARGET, State, nearest
from games.opponents.base import Choice, Decision, Opponent
from games.opponents.dice.odds import outcomes, percent

SAFE = TARGET - max(FACES)
"""Up to here one more die cannot go over."""

Means: TypeAlias = tuple[float, ...]
"""The tokens that each seat can expect to have when the round is over."""


class Table(NamedTuple):
    """A round between two turns."""

    tokens: Tokens
    waiting: tuple[Seat, ...]
    best: int
    holder: Seat | None
    """Who alone has the best total."""
    players: int


def _after(table: Table, total: int) -> Table:
    seat, table = table.waiting[0], table._replace(waiting=table.waiting[1:])
    if total > TARGET:
        return table._replace(tokens=table.tokens.to_pot(seat, FINE))
    if total < table.best:
        return table
    return table._replace(best=total, holder=seat if total > table.best else None)


def _mixed(parts: list[tuple[float, Means]]) -> Means:
    return tuple(map(sum, zip(*([chance * mean for mean in means] for chance, means in parts), strict=True)))


def _one_more(table: Table, total: int) -> Means:
    return _mixed([(1 / len(FACES), _playing(table, min(total + face, TARGET + 1))) for face in FACES])


def _stops(table: Table, total: int) -> bool:
    """Dice are best added one at a time, since a player may then stop in between."""
    if total <= SAFE or total >= TARGET:
        return total >= TARGET
    seat = table.waiting[0]
    return _between_turns(_after(table, total))[seat] > _one_more(table, total)[seat]


@lru_cache(maxsize=8192)
def _playing(table: Table, total: int) -> Means:
    return _between_turns(_after(table, total)) if _stops(table, total) else _one_more(table, total)


@lru_cache(maxsize=2048)
def _between_turns(table: Table) -> Means:
    if table.waiting:
        return _mixed([(chance, _playing(table, total)) for total, chance in _first_totals().items()])
    if table.holder is not None:
        return table.tokens.swept_by(table.holder, FEE).held
    return tuple(held + table.tokens.pot / table.players for held in table.tokens.held)


@lru_cache(maxsize=1)
def _first_totals() -> dict[int, float]:
    totals: dict[int, float] = {}
    for dice, chance in outcomes(FIRST_DICE).items():
        totals[sum(dice)] = totals.get(sum(dice), 0) + chance
    return totals


def _table(state: State, seat: Seat) -> Table:
    """Seats are counted from `seat`, and tokens only as far as a round can cost, so that tables recur."""
    players = len(state.hands)
    held = tuple(min(state.tokens.held[other], FINE + FEE) for other in clockwise(seat, players))
    best, holders = nearest(state.finished)
    waiting = tuple((other - seat) % players for other in state.waiting)
    holder = (holders[0] - seat) % players if len(holders) == 1 else None
    return Table(Tokens(held, state.tokens.pot), waiting, best, holder, players - len(gone(state.dropped)))


def _add(total: int) -> Action:
    """As many dice as cannot go over, or else one."""
    count = max(1, (TARGET - total) // max(FACES))
    return next(action for action, dice in ADD.items() if dice == count)


def easy(decision: Decision[State]) -> Choice:
    """Stops at 17, whatever there is to beat."""
    total = sum(decision.view.hands[decision.seat])
    return Choice(ROLL if not total else STOP if total >= 17 else _add(total))


def normal(decision: Decision[State]) -> Choice:
    """Stops at 17 too, unless that is beaten and one more die has a fair chance."""
    total, best = sum(decision.view.hands[decision.seat]), nearest(decision.view.finished)[0]
    return Choice(_add(total)) if 0 < total < min(best, 19) else easy(decision)


def hard(decision: Decision[State]) -> Choice:
    total = sum(decision.view.hands[decision.seat])
    if not total:
        return Choice(ROLL)
    risk = {"percent": percent(sum(total + face > TARGET for face in FACES) / len(FACES))}
    if _stops(_table(decision.view, decision.seat), total):
        return Choice(STOP, "stop", risk)
    return Choice(_add(total), "safe") if total <= SAFE else Choice(_add(total), "risk", risk)


def worths(decision: Decision[State]) -> dict[Action, float]:
    """The tokens that each action can expect to end the round with, less the same number for them all."""
    table, total = _table(decision.view, decision.seat), sum(decision.view.hands[decision.seat])
    return {STOP: _between_turns(_after(table, total))[0]} | {
        action: sum(
            chance * _playing(table, min(total + sum(dice), TARGET + 1))[0]
            for dice, chance in outcomes(count).items()
        )
        for action, count in ADD.items()
    }


OPPONENT = Opponent(easy, normal, hard)
