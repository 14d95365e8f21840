"""Barbu: six contracts, each naming what you must not take."""

from enum import StrEnum
from typing import NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from games.core import tricks
from games.core.cards import CARD_BY_CODE, KING, PACK, QUEEN, Card, Suit, card_of
from games.core.chance import Chance, keyed, shuffled
from games.core.comparison import ENTRANT, Comparison
from games.core.game import Game
from games.core.options import LENGTH_WITH_ONE_DEAL, Options, is_one_deal, is_quick
from games.core.seats import add
from games.core.trick_orders import trick_orders
from games.core.tricks import Deal, Played, Took, Trick
from games.core.types import Action, Event, Refusal, Result, Seat, Step, ranked

PLAYERS = 4
HAND = 13

QUEENS = tuple(card_of(QUEEN, suit) for suit in Suit)
HEARTS = tricks.of_suit(PACK, Suit.HEARTS)
BARBU = card_of(KING, Suit.HEARTS)


class Contract(StrEnum):
    """Its value is the action that picks it."""

    TRICKS = "tricks"
    QUEENS = "queens"
    HEARTS = "hearts"
    KING = "king"
    LAST = "last"
    SALAD = "salad"


class Penalties(NamedTuple):
    trick: int = 0
    queen: int = 0
    heart: int = 0
    king: int = 0
    last: int = 0

    def for_card(self, card: Card) -> int:
        return self.queen * (card in QUEENS) + self.heart * (card in HEARTS) + self.king * (card == BARBU)

    def for_trick(self, trick: Trick, number: int) -> int:
        """`number` counts from 1."""
        return self.trick + self.last * (number == HAND) + sum(map(self.for_card, trick.cards))

    @property
    def in_all(self) -> int:
        return self.trick * HAND + self.queen * len(QUEENS) + self.heart * len(HEARTS) + self.king + self.last


PENALTIES = {
    Contract.TRICKS: Penalties(trick=2),
    Contract.QUEENS: Penalties(queen=6),
    Contract.HEARTS: Penalties(heart=2),
    Contract.KING: Penalties(king=20),
    Contract.LAST: Penalties(last=20),
    Contract.SALAD: Penalties(trick=2, queen=6, heart=2, king=20, last=20),
}


class Line(Struct, frozen=True, array_like=True):
    """A finished deal, with its penalties by seat."""

    contract: Contract
    points: tuple[int, ...]


class Sheet(Struct, frozen=True):
    quick: bool
    contract: Contract | None = None
    points: tuple[int, ...] = (0,) * PLAYERS
    """The penalties of the deal in progress."""
    lines: tuple[Line, ...] = ()
    one_deal: bool = False

    @property
    def deals(self) -> int:
        return 1 if self.one_deal else len(Contract) * (1 if self.quick else PLAYERS)

    @property
    def dealer(self) -> Seat:
        return len(self.lines) % PLAYERS if self.quick else len(self.lines) // len(Contract)

    @property
    def open_contracts(self) -> list[Contract]:
        """Those that this round has not finished yet."""
        this_round = self.lines[len(self.lines) - len(self.lines) % len(Contract) :]
        played = {line.contract for line in this_round}
        return [contract for contract in Contract if contract not in played]

    @property
    def scores(self) -> tuple[int, ...]:
        return tricks.totals([self.points, *(line.points for line in self.lines)], PLAYERS)


State: TypeAlias = tricks.State[Sheet]
View: TypeAlias = tricks.View[Sheet]


class Dealt(Event, frozen=True, tag="dealt"):
    seat: Seat


class Picked(Event, frozen=True, tag="picked"):
    seat: Seat
    contract: Contract


class Scored(Event, frozen=True, tag="scored"):
    line: Line

    @property
    def gains(self) -> dict[Seat, int]:
        return dict(enumerate(self.line.points))


def penalty_cards_out(deal: Deal, contract: Contract) -> list[Card]:
    """The cards that cost something and have not been played."""
    gone = deal.gone()
    return [card for card in PACK if card not in gone and PENALTIES[contract].for_card(card)]


def start(players: int, options: Options, chance: Chance) -> Step[State]:
    if is_one_deal(options):
        return _deal(Sheet(quick=False, contract=Contract.SALAD, one_deal=True), chance)
    return _deal(Sheet(is_quick(options)), chance)


def _deal(sheet: Sheet, chance: Chance, carried: Trick | None = None) -> Step[State]:
    dealer = sheet.dealer
    deal = Deal(players=PLAYERS, size=HAND, dealer=dealer, turn=dealer, trick=Trick(dealer), carried=carried)
    pack = shuffled(keyed(chance, "deal", len(sheet.lines) + 1), PACK)
    hands = tricks.dealt_from(pack, PLAYERS, HAND, dealer)
    return Step(tricks.State(deal, hands, sheet), [Dealt(dealer)])


def legal(state: State, seat: Seat) -> list[Action]:
    if state.sheet.contract is None:
        return [contract.value for contract in state.sheet.open_contracts]
    return tricks.legal_cards(state, seat)


def apply(state: State, seat: Seat, action: Action, chance: Chance) -> Step[State]:
    contract = state.sheet.contract
    if contract is None:
        sheet = replace(state.sheet, contract=Contract(action))
        return Step(replace(state, sheet=sheet), [Picked(seat, Contract(action))])
    state, events = tricks.play_card(state, seat, action)
    if not isinstance(took := events[-1], Took):
        return Step(state, events)
    penalty = PENALTIES[contract].for_trick(state.deal.taken[-1], len(state.deal.taken))
    events = [*events[:-1], replace(took, penalty=penalty)]
    points = add(state.sheet.points, took.seat, penalty)
    if sum(points) < PENALTIES[contract].in_all:
        return Step(replace(state, sheet=replace(state.sheet, points=points)), events)
    state, closing = _close_deal(state, Line(contract, points), chance)
    return Step(state, [*events, *closing])


def _close_deal(state: State, line: Line, chance: Chance) -> Step[State]:
    sheet = Sheet(state.sheet.quick, lines=(*state.sheet.lines, line), one_deal=state.sheet.one_deal)
    if len(sheet.lines) == sheet.deals:
        return Step(tricks.ended(state, sheet), [Scored(line)])
    state, dealing = _deal(sheet, chance, state.deal.last_trick)
    return Step(state, [Scored(line), *dealing])


def why_not(view: View, action: Action) -> Refusal | None:
    names_contract = action in PENALTIES
    if view.sheet.contract is not None:
        return Refusal("contract-picked") if names_contract else tricks.why_not_card(view, action)
    if names_contract:
        return Refusal("contract-played")
    return Refusal("contract-first") if action in CARD_BY_CODE else None


def forced(state: State) -> bool:
    if state.sheet.contract is None:
        return len(state.sheet.open_contracts) == 1
    return tricks.is_last_card(state)


def premoves(view: View, seat: Seat) -> list[Action]:
    contract = view.sheet.contract
    if contract is None or _may_be_dealt_anew(view, seat, contract):
        return []
    return tricks.premoves(view, seat)


def _may_be_dealt_anew(view: View, seat: Seat, contract: Contract) -> bool:
    """Whether the deal could end before the seat's next turn, and a queued card come from the next hand."""
    trick, out = view.deal.trick, penalty_cards_out(view.deal, contract)
    runs_to_the_end = PENALTIES[contract].trick or PENALTIES[contract].last
    if runs_to_the_end or seat not in trick.by_seat(PLAYERS):
        return False
    return len(out) <= PLAYERS - len(trick.cards) and set(out).isdisjoint(view.hand)


def standings(state: State) -> Result:
    return ranked(state.sheet.scores, by=[-score for score in state.sheet.scores])


def result(state: State) -> Result | None:
    return standings(state) if state.deal.turn is None else None


GAME: Game[State, View] = Game(
    id="barbu",
    players=range(PLAYERS, PLAYERS + 1),
    age=7,
    state_type=State,
    event_type=Dealt | Picked | Played | Took | Scored,
    options=(LENGTH_WITH_ONE_DEAL,),
    comparison=Comparison(
        players=PLAYERS,
        by="low",
        round=lambda state: len(state.sheet.lines),
        score=lambda state: state.sheet.scores[ENTRANT],
    ),
    start=start,
    actors=tricks.actors,
    legal=legal,
    apply=apply,
    view=tricks.view_of,
    result=result,
    standings=standings,
    tells_of_lead=True,
    turns=lambda players, options: 40 if is_one_deal(options) else 240 if is_quick(options) else 960,
    why_not=why_not,
    forced=forced,
    has_hands=lambda options: True,
    hand=lambda view: view.hand,
    premoves=premoves,
    orders=trick_orders(),
)
