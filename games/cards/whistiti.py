"""Whistiti: whist with everyone for themselves, and a race to twenty tricks."""

from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from games.core import tricks
from games.core.cards import PACK, Card
from games.core.chance import Chance, keyed, shuffled
from games.core.comparison import ENTRANT, Comparison
from games.core.game import Game
from games.core.options import Option, Options, is_quick
from games.core.seats import next_seat
from games.core.trick_orders import trick_orders
from games.core.tricks import Deal, Played, Took, Trick
from games.core.types import Action, Event, Result, Seat, Step, ranked

PLAYERS = 4
HAND = 13
TARGET, QUICK_TARGET = 20, 7

TRUMPING = Option("trumping", ("must", "may"), default="must")


class Sheet(Struct, frozen=True):
    target: int
    lines: tuple[tuple[int, ...], ...] = ()
    """The tricks of each earlier deal, by seat."""


State: TypeAlias = tricks.State[Sheet]
View: TypeAlias = tricks.View[Sheet]


class Dealt(Event, frozen=True, tag="dealt"):
    seat: Seat
    turned: Card


class Scored(Event, frozen=True, tag="scored"):
    points: tuple[int, ...]

    @property
    def gains(self) -> dict[Seat, int]:
        return dict(enumerate(self.points))


def scores(deal: Deal, sheet: Sheet) -> tuple[int, ...]:
    return tricks.totals((*sheet.lines, deal.won), PLAYERS)


def start(players: int, options: Options, chance: Chance) -> Step[State]:
    sheet = Sheet(QUICK_TARGET if is_quick(options) else TARGET)
    return _deal(sheet, PLAYERS - 1, chance, must_trump=options[TRUMPING.name] == "must")


def _deal(
    sheet: Sheet, dealer: Seat, chance: Chance, *, must_trump: bool, carried: Trick | None = None
) -> Step[State]:
    pack, leader = shuffled(keyed(chance, "deal", len(sheet.lines) + 1), PACK), next_seat(dealer, PLAYERS)
    deal = Deal(
        players=PLAYERS,
        size=HAND,
        dealer=dealer,
        turn=leader,
        trick=Trick(leader),
        turned=pack[-1],
        must_trump=must_trump,
        carried=carried,
    )
    hands = tricks.dealt_from(pack, PLAYERS, HAND, dealer)
    return Step(tricks.State(deal, hands, sheet), [Dealt(dealer, pack[-1])])


def apply(state: State, seat: Seat, action: Action, chance: Chance) -> Step[State]:
    state, events = tricks.play_card(state, seat, action)
    deal, sheet = state.deal, state.sheet
    if sheet.target in scores(deal, sheet):
        return Step(tricks.ended(state, sheet), events)
    if deal.tricks_left:
        return Step(state, events)
    sheet, dealer = replace(sheet, lines=(*sheet.lines, deal.won)), next_seat(deal.dealer, PLAYERS)
    state, dealing = _deal(sheet, dealer, chance, must_trump=deal.must_trump, carried=deal.last_trick)
    return Step(state, [*events, Scored(deal.won), *dealing])


def standings(state: State) -> Result:
    return ranked(scores(state.deal, state.sheet))


def result(state: State) -> Result | None:
    return standings(state) if state.deal.turn is None else None


GAME: Game[State, View] = Game(
    id="whistiti",
    players=range(PLAYERS, PLAYERS + 1),
    age=7,
    state_type=State,
    event_type=Dealt | Played | Took | Scored,
    options=(TRUMPING,),
    # Not a race: the match stops when a computer reaches the target, so losing sooner would rank higher.
    comparison=Comparison(
        players=PLAYERS,
        by="high",
        round=lambda state: len(state.sheet.lines) + (state.deal.turn is None),
        score=lambda state: scores(state.deal, state.sheet)[ENTRANT],
    ),
    start=start,
    actors=tricks.actors,
    legal=tricks.legal_cards,
    apply=apply,
    view=tricks.view_of,
    result=result,
    standings=standings,
    tells_of_lead=True,
    turns=lambda players, options: 60 if is_quick(options) else 210,
    why_not=tricks.why_not_card,
    forced=tricks.is_last_card,
    has_hands=lambda options: True,
    hand=lambda view: view.hand,
    premoves=tricks.premoves,
    orders=trick_orders(),
)
