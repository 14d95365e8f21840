"""Ship is so nearly luck that sampling cannot rank its levels, so their chances are added up exactly."""

from collections import Counter
from functools import cache
from itertools import product
from random import Random

from games.core.dice import Turn, kept_by
from games.core.sheet import Sheet
from games.dice.ship import GAME, State, aboard, sails, spare
from games.opponents.base import Decision
from games.opponents.dice.ship import OPPONENT


def landings(kept, count):
    throws = Counter(tuple(sorted(kept + faces)) for faces in product(range(1, 7), repeat=count - len(kept)))
    return [(dice, ways / throws.total()) for dice, ways in throws.items()]


@cache
def departures():
    """The chance of first having all aboard with each number of throws used and each pair of mile dice."""
    sailing, in_port = Counter(), {(): 1}
    for used in (1, 2, 3):
        before, in_port = in_port, Counter()
        for kept, chance in before.items():
            for dice, likelihood in landings(kept, 5):
                odds, key = (sailing, (used, spare(dice))) if sails(dice) else (in_port, aboard(dice))
                odds[key] += chance * likelihood
    return sailing


def share_of_wins(policy, rival, rounds):
    """Of `policy`, starting half of the matches, with a shared win counting half."""

    @cache
    def first_seats(policies, turns, lead):
        if turns == 2 * rounds:
            return (lead > 0) + (lead == 0) / 2
        seat, played = turns % 2, ((turns + 1) // 2, turns // 2)
        totals = max(lead, 0), max(-lead, 0)
        sheet = Sheet(rounds, tuple((total, *[0] * n)[:n] for total, n in zip(totals, played, strict=True)))

        def sailed(miles):
            return first_seats(policies, turns + 1, lead + (-miles if seat else miles))

        @cache
        def holding(used, dice):
            if used == 3 or dice == (6, 6):
                return sailed(sum(dice))
            state = State(sheet, Turn((4, 5, 6), dice, used))
            action = policies[seat](Decision(state, seat, GAME.legal(state, seat), Random(0))).action
            if action == "stop":
                return sailed(sum(dice))
            return sum(chance * holding(used + 1, new) for new, chance in landings(kept_by(action), 2))

        at_sea = sum(chance * holding(*departure) for departure, chance in departures().items())
        return at_sea + (1 - departures().total()) * sailed(0)

    return (first_seats((policy, rival), 0, 0) + 1 - first_seats((rival, policy), 0, 0)) / 2


def test_hard_wins_more_often_than_play_for_miles_and_that_more_often_than_easy():
    assert share_of_wins(OPPONENT.hard, OPPONENT.normal, rounds=2) > 0.501
    assert share_of_wins(OPPONENT.normal, OPPONENT.easy, rounds=2) > 0.501
