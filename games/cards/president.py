"""President: beat the pile with as many cards of a higher rank, and go out first to rule the next deal."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from games.cards.president_state import (
    MOST_PLAYERS,
    PLAYERS,
    TITLES,
    AnyEvent,
    Cards,
    Dealt,
    Handed,
    Passed,
    Played,
    State,
    Swapped,
    Swept,
    Table,
    Titled,
    View,
    by_power,
    power,
)
from games.core.cards import JOKER, JOKERS, PACK, RANK_CODES, Card, deal, rank_of, without
from games.core.chance import Chance, keyed, shuffled
from games.core.comparison import ENTRANT, Comparison
from games.core.game import Game
from games.core.options import LENGTH_WITH_ONE_DEAL, Option, Options, has_equal_luck, numbers
from games.core.orders import Order, Orders
from games.core.seats import next_seat, put
from games.core.types import Action, Event, Refusal, Result, Seat, Step

PASS: Action = "pass"
ALWAYS_PASS, BEAT_CHEAPLY = "pass", "beat"


def written(cards: Iterable[Card]) -> Action:
    """Suits never matter, so an action names ranks alone: `K,K`."""
    return ",".join(RANK_CODES[rank_of(card)] for card in by_power(cards))


def cards_of(action: Action, hand: Cards) -> Cards:
    """The cards that an action takes from a hand; none unless they are all there."""
    codes = Counter(action.split(","))
    cards = [
        card
        for code, count in codes.items()
        for card in [held for held in hand if RANK_CODES[rank_of(held)] == code][:count]
    ]
    return by_power(cards) if len(cards) == codes.total() else ()


def plays(hand: Cards, to_beat: Cards) -> list[Cards]:
    sets: dict[int, Cards] = {}
    for card in hand:
        sets[power(card)] = (*sets.get(power(card), ()), card)
    if not to_beat:
        return [cards[:count] for cards in sets.values() for count in range(1, len(cards) + 1)]
    count, lowest = len(to_beat), power(to_beat[0])
    return [cards[:count] for rank, cards in sets.items() if rank > lowest and len(cards) >= count]


def start(players: int, options: Options, chance: Chance) -> Step[State]:
    table = Table(int(options["deals"]), options["titles"], orders=(), turn=0, players=players)
    return _deal(replace(table, equal_luck=has_equal_luck(options)), dealer=players - 1, chance=chance)


def _deal(table: Table, dealer: Seat, chance: Chance) -> Step[State]:
    number = len(table.orders) + 1
    # With equal luck, who lost the last deal must not decide who gets which hand.
    first = (number - 1 if table.equal_luck else dealer + 1) % table.players
    hands, _ = deal(shuffled(keyed(chance, "deal", number), PACK + JOKERS), table.players, first=first)
    state = State(table, tuple(map(by_power, hands)), ((),) * table.players)
    state, swapped = swap(state) if table.orders else Step(state)
    return Step(state, [Dealt(number, table.deals), *swapped])


def swap(state: State) -> Step[State]:
    """The worst cards are the lowest and the best the highest, so there is nothing to wait for."""
    table = state.table
    top_two = table.orders[-1][:2]
    gifts = tuple(
        hand[: table.owes(seat)] if seat in top_two else hand[len(hand) - table.owes(seat) :]
        for seat, hand in enumerate(state.hands)
    )
    hands = tuple(
        by_power(without(hand, *gifts[seat]) + gifts[table.partner(seat)])
        for seat, hand in enumerate(state.hands)
    )
    events: list[Event] = []
    for high in top_two:
        low = table.partner(high)
        events.append(Swapped(high, low, table.owes(high)))
        events.append(Handed(high, low, gifts[high], gifts[low], secret_for=(high, low)))
    return Step(State(table, hands, gifts), events)


def legal(state: State, seat: Seat) -> Sequence[Action]:
    table, hand = state.table, state.hands[seat]
    return [*map(written, plays(hand, table.to_beat)), *([PASS] if table.pile else [])]


def forced(state: State) -> bool:
    """Judged by the number of cards held and the cards already played, never by the hand."""
    table = state.table
    held = len(state.hands[table.turn])
    if not table.pile:
        return held == 1
    unplayed = without(PACK + JOKERS, *table.gone)
    return held < len(table.to_beat) or not plays(unplayed, table.to_beat)


def apply(state: State, seat: Seat, action: Action, chance: Chance) -> Step[State]:
    table = state.table
    if action == PASS:
        return _move_on(state, replace(table, passed=(*table.passed, seat)), [Passed(seat)])
    return _play(state, seat, cards_of(action, state.hands[seat]), chance)


def _play(state: State, seat: Seat, cards: Cards, chance: Chance) -> Step[State]:
    play, hand = Played(seat, cards), without(state.hands[seat], *cards)
    state = replace(state, hands=put(state.hands, seat, hand))
    table = replace(state.table, pile=(*state.table.pile, play), passed=(), gone=state.table.gone + cards)
    if hand:
        return _move_on(state, table, [play])
    table = replace(table, out=(*table.out, seat))
    events = [play, _titled(table)]
    if len(table.out) < table.players - 1:
        return _move_on(state, table, events)
    table = replace(table, out=(*table.out, next_seat(seat, table.players, table.out)))
    state, dealt = _end_deal(replace(state, table=table), chance)
    return Step(state, [*events, _titled(table), *dealt])


def _titled(table: Table) -> Titled:
    place = len(table.out) - 1
    return Titled(table.out[-1], table.title_at(place), table.points(place))


def _move_on(state: State, table: Table, events: Sequence[Event]) -> Step[State]:
    top = table.pile[-1]
    if len({top.seat, *table.passed, *table.out}) < table.players:
        table = replace(table, turn=next_seat(table.turn, table.players, table.out))
        return Step(replace(state, table=table), events)
    leader = next_seat(top.seat, table.players, table.out) if top.seat in table.out else top.seat
    table = replace(table, turn=leader, pile=(), passed=(), swept=top)
    return Step(replace(state, table=table), [*events, Swept(leader)])


def _end_deal(state: State, chance: Chance) -> Step[State]:
    order = state.table.out
    table = replace(state.table, orders=(*state.table.orders, order))
    if table.over:
        return Step(replace(state, table=table))
    table = replace(table, turn=order[-1], pile=(), passed=(), swept=None, gone=(), out=())
    return _deal(table, dealer=order[-1], chance=chance)


def view(state: State, seat: Seat | None) -> View:
    table, counts = state.table, tuple(map(len, state.hands))
    if seat is None:
        return View(table, seat, counts)
    got = state.gifts[table.partner(seat)] if table.orders and not table.over else ()
    return View(table, seat, counts, state.hands[seat], state.gifts[seat], got)


def result(state: State) -> Result | None:
    return state.table.result if state.table.over else None


def why_not(view: View, action: Action) -> Refusal | None:
    table, cards = view.table, cards_of(action, view.hand)
    if action != PASS and not cards:
        return Refusal("not-in-hand")
    if action == PASS:
        return Refusal("must-lead")
    if power(cards[0]) != power(cards[-1]):
        return Refusal("one-rank")
    if len(cards) != len(table.to_beat):
        return Refusal("as-many", count=len(table.to_beat))
    return Refusal("too-low")


def ordered(view: View, order: Order) -> Action | None:
    """A pass, or the lowest whole set that beats the pile and is no 2 or joker. Never a lead."""
    if not view.table.pile:
        return None
    held = Counter(map(rank_of, view.hand))
    cheap = [
        cards
        for cards in plays(view.hand, view.table.to_beat)
        if (rank := rank_of(cards[0])) not in (2, JOKER) and held[rank] == len(cards)
    ]
    return written(cheap[0]) if cheap and order.name == BEAT_CHEAPLY else PASS


GAME = Game(
    id="president",
    players=range(PLAYERS, MOST_PLAYERS + 1),
    age=8,
    state_type=State,
    event_type=AnyEvent,
    options=(
        Option("deals", numbers(1, 20), default="5", quick="2", one_deal="1"),
        Option("titles", tuple(TITLES), default="polite"),
        LENGTH_WITH_ONE_DEAL,
    ),
    comparison=Comparison(
        players=PLAYERS,
        by="high",
        round=lambda state: len(state.table.orders),
        score=lambda state: state.table.totals[ENTRANT],
    ),
    start=start,
    actors=lambda state: state.table.awaited,
    legal=legal,
    apply=apply,
    view=view,
    result=result,
    standings=lambda state: state.table.result,
    tells_of_lead=True,
    why_not=why_not,
    forced=forced,
    turns=lambda players, options: (19 + 9 * players) * int(options["deals"]),
    has_hands=lambda options: True,
    hand=lambda view: view.hand,
    orders=Orders(
        offered=lambda view, seat: (BEAT_CHEAPLY, ALWAYS_PASS) if view.hand else (),
        action=ordered,
        deal=lambda view: len(view.table.orders),
    ),
)
