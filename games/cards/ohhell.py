"""Oh Hell: say how many tricks you will take, then take exactly that many."""

from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from games.core import tricks
from games.core.cards import CARD_BY_CODE, PACK, Card, Suit, card_of, without
from games.core.chance import Chance, keyed, shuffled
from games.core.comparison import ENTRANT, Comparison
from games.core.game import Game
from games.core.options import Options, is_quick
from games.core.seats import next_seat, put
from games.core.trick_orders import trick_orders
from games.core.tricks import Deal, Played, Took, Trick
from games.core.types import Action, Event, Refusal, Result, Seat, Step, ranked

POINTS = 5
QUICK_SIZES = (1, 2, 3, 4, 5)
BID = "bid:"


class Line(Struct, frozen=True, array_like=True):
    """A finished deal, by seat."""

    bids: tuple[int, ...]
    won: tuple[int, ...]

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(map(points_for, self.bids, self.won))


class Sheet(Struct, frozen=True):
    quick: bool
    bids: tuple[int | None, ...]
    lines: tuple[Line, ...] = ()

    @property
    def bidding(self) -> bool:
        return None in self.bids

    @property
    def sizes(self) -> tuple[int, ...]:
        return hand_sizes(len(self.bids), quick=self.quick)

    @property
    def scores(self) -> tuple[int, ...]:
        return tricks.totals([line.points for line in self.lines], len(self.bids))


State: TypeAlias = tricks.State[Sheet]
View: TypeAlias = tricks.View[Sheet]


class Dealt(Event, frozen=True, tag="dealt"):
    seat: Seat
    size: int
    turned: Card | None


class Bid(Event, frozen=True, tag="bid"):
    seat: Seat
    count: int


class Scored(Event, frozen=True, tag="scored"):
    line: Line

    @property
    def gains(self) -> dict[Seat, int]:
        return dict(enumerate(self.line.points))


def pack_for(players: int) -> tuple[Card, ...]:
    """The pack less as many twos as let it divide."""
    return without(PACK, *(card_of(2, Suit(suit)) for suit in range(len(PACK) % players)))


def hand_sizes(players: int, *, quick: bool) -> tuple[int, ...]:
    biggest = len(PACK) // players
    return QUICK_SIZES if quick else (*range(1, biggest), *range(biggest, 0, -1))


def points_for(bid: int, won: int) -> int:
    return POINTS * (bid + 1 if won == bid else -abs(won - bid))


def bid_action(count: int) -> Action:
    return f"{BID}{count}"


def bid_of(action: Action) -> int:
    return int(action.removeprefix(BID))


def forbidden_bid(deal: Deal, sheet: Sheet) -> int | None:
    """What the last bidder may not say, since the bids would then add up to the tricks."""
    missing = deal.size - sum(bid or 0 for bid in sheet.bids)
    return missing if sheet.bids.count(None) == 1 and missing >= 0 else None


def start(players: int, options: Options, chance: Chance) -> Step[State]:
    return _deal(Sheet(is_quick(options), (None,) * players), players - 1, chance)


def _deal(sheet: Sheet, dealer: Seat, chance: Chance, carried: Trick | None = None) -> Step[State]:
    players, size = len(sheet.bids), sheet.sizes[len(sheet.lines)]
    pack = shuffled(keyed(chance, "deal", len(sheet.lines) + 1), pack_for(players))
    leader, stock = next_seat(dealer, players), pack[players * size :]
    deal = Deal(
        players=players,
        size=size,
        dealer=dealer,
        turn=leader,
        trick=Trick(leader),
        turned=stock[0] if stock else None,
        must_trump=True,
        carried=carried,
    )
    hands = tricks.dealt_from(pack, players, size, dealer)
    return Step(tricks.State(deal, hands, sheet), [Dealt(dealer, size, deal.turned)])


def legal(state: State, seat: Seat) -> list[Action]:
    if not state.sheet.bidding:
        return tricks.legal_cards(state, seat)
    forbidden = forbidden_bid(state.deal, state.sheet)
    return [bid_action(count) for count in range(state.deal.size + 1) if count != forbidden]


def apply(state: State, seat: Seat, action: Action, chance: Chance) -> Step[State]:
    if state.sheet.bidding:
        return _bid(state, seat, bid_of(action))
    state, events = tricks.play_card(state, seat, action)
    if state.deal.tricks_left:
        return Step(state, events)
    state, closing = _close_deal(state, chance)
    return Step(state, [*events, *closing])


def _bid(state: State, seat: Seat, count: int) -> Step[State]:
    deal = replace(state.deal, turn=next_seat(seat, state.deal.players))
    sheet = replace(state.sheet, bids=put(state.sheet.bids, seat, count))
    return Step(tricks.State(deal, state.hands, sheet), [Bid(seat, count)])


def _close_deal(state: State, chance: Chance) -> Step[State]:
    deal = state.deal
    line = Line(tuple(bid or 0 for bid in state.sheet.bids), deal.won)
    sheet = replace(state.sheet, lines=(*state.sheet.lines, line))
    if len(sheet.lines) == len(sheet.sizes):
        return Step(tricks.ended(state, sheet), [Scored(line)])
    sheet = replace(sheet, bids=(None,) * deal.players)
    state, dealing = _deal(sheet, next_seat(deal.dealer, deal.players), chance, deal.last_trick)
    return Step(state, [Scored(line), *dealing])


def why_not(view: View, action: Action) -> Refusal | None:
    if not view.sheet.bidding:
        return Refusal("bids-closed") if action.startswith(BID) else tricks.why_not_card(view, action)
    forbidden = forbidden_bid(view.deal, view.sheet)
    if forbidden is not None and action == bid_action(forbidden):
        return Refusal("bids-add-up", bid=forbidden, size=view.deal.size)
    return Refusal("bid-first") if action in CARD_BY_CODE else Refusal("bid-range", size=view.deal.size)


def forced(state: State) -> bool:
    if state.sheet.bidding:
        return state.deal.size == 1 and forbidden_bid(state.deal, state.sheet) is not None
    return tricks.is_last_card(state)


def premoves(view: View, seat: Seat) -> list[Action]:
    return [] if view.sheet.bids[seat] is None else tricks.premoves(view, seat)


def standings(state: State) -> Result:
    return ranked(state.sheet.scores)


def result(state: State) -> Result | None:
    return standings(state) if state.deal.turn is None else None


def turns(players: int, options: Options) -> int:
    """A bid and every card but the last, less the tricks that are won by their last player."""
    return sum(
        players * size - (size - 1) // players for size in hand_sizes(players, quick=is_quick(options))
    )


GAME: Game[State, View] = Game(
    id="ohhell",
    players=range(3, 7),
    age=8,
    state_type=State,
    event_type=Dealt | Bid | Played | Took | Scored,
    comparison=Comparison(
        players=4,
        by="high",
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
    turns=turns,
    why_not=why_not,
    forced=forced,
    has_hands=lambda options: True,
    hand=lambda view: view.hand,
    premoves=premoves,
    orders=trick_orders(is_ready=lambda view, seat: view.sheet.bids[seat] is not None),
)
