"""Judging the calls of one beat of Kems, against the hands as they were before its swaps."""

from collections.abc import Sequence

from games.cards.kems_beat import TEAMS, Gesture, Team, Verb, is_four, partner_of, seats_of, team_of
from games.core.cards import Card
from games.core.types import Event, Seat, Weight

POINTS = {Verb.KEMS: 1, Verb.DOUBLE: 4, Verb.CONTRA: 4}
WRONG_CONTRA = -2
FALSE_KEMS = 1


class Called(Event, frozen=True, tag="called"):
    seat: Seat
    call: Verb
    right: bool
    named: Gesture | None = None

    weight = Weight.NOTABLE

    @property
    def ends_deal(self) -> bool:
        return self.right or self.call is not Verb.CONTRA

    @property
    def award(self) -> tuple[Team, int]:
        team = team_of(self.seat)
        if self.right:
            return team, POINTS[self.call]
        return (team, WRONG_CONTRA) if self.call is Verb.CONTRA else (1 - team, FALSE_KEMS)

    @property
    def gains(self) -> dict[Seat, int]:
        return dict.fromkeys(seats_of(self.award[0]), self.award[1])


class Silenced(Event, frozen=True, tag="silenced"):
    """A Kems that does not count, because a right Contra is heard first."""

    seat: Seat
    call: Verb
    right: bool

    weight = Weight.SCORING


def judge(
    hands: Sequence[Sequence[Card]],
    signals: Sequence[Gesture],
    contras: Sequence[Gesture | None],
    calls: Sequence[Verb | None],
) -> list[Called]:
    """The calls that count. Both teams' are heard, and a right Contra silences every Kems."""
    fours = [is_four(hand) for hand in hands]
    heard = [called for team in TEAMS for called in _contras(team, fours, signals[1 - team], contras)]
    if any(called.right for called in heard):
        return heard
    return heard + [called for team in TEAMS for called in _kems(team, fours, calls)]


def silenced(
    hands: Sequence[Sequence[Card]], calls: Sequence[Verb | None], heard: Sequence[Called]
) -> list[Silenced]:
    """The Kems calls that would have counted, and that `judge` has left out of `heard`."""
    fours = [is_four(hand) for hand in hands]
    made = (called for team in TEAMS for called in _kems(team, fours, calls))
    return [Silenced(called.seat, called.call, called.right) for called in made if called not in heard]


def _contras(
    team: Team, fours: Sequence[bool], signal: Gesture, contras: Sequence[Gesture | None]
) -> list[Called]:
    """Partners who name the same gesture make one call."""
    callers = {named: seat for seat in seats_of(team) if (named := contras[seat])}
    caught = any(fours[seat] for seat in seats_of(1 - team))
    return [Called(seat, Verb.CONTRA, caught and named is signal, named) for named, seat in callers.items()]


def _kems(team: Team, fours: Sequence[bool], calls: Sequence[Verb | None]) -> list[Called]:
    """Of two partners' calls one counts: a false one, or else the higher."""
    made = [
        Called(seat, call, fours[partner_of(seat)] and (call is Verb.KEMS or fours[seat]))
        for seat in seats_of(team)
        if (call := calls[seat])
    ]
    return sorted(made, key=lambda called: (called.right, -POINTS[called.call]))[:1]
