"""President: beat the pile with as many cards of a higher rank, and go out first to rule the next deal."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from games.cards.president_state import (
    PLAYERS,
    POINTS,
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
from games.core.cards import JOKERS, PACK, RANK_CODES, Card, deal, rank_of, without
from games.core.chance import Chance, shuffled
from games.core.game import Game
from games.core.options import Option, Options, numbers
from games.core.seats import next_seat, put
from games.core.types import Action, Event, Refusal, Result, Seat, Step

PASS: Action = "pass"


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
    table = Table(int(options["deals"]), options["titles"], orders=(), turn=0)
    return _deal(table, dealer=PLAYERS - 1, chance=chance)


def _deal(table: Table, dealer: Seat, chance: Chance) -> Step[State]:
    hands, _ = deal(shuffled(chance, PACK + JOKERS), PLAYERS, first=next_seat(dealer, PLAYERS))
    state = State(table, tuple(map(by_power, hands)))
    state, swapped = swap(state) if table.orders else Step(state)
    return Step(state, [Dealt(len(table.orders) + 1, table.deals), *swapped])


def swap(state: State) -> Step[State]:
    """The worst cards are the lowest and the best the highest, so there is nothing to wait for."""
    table = state.table
    top_two = table.orders[-1][:2]
    gifts = tuple(
        hand[: table.owes(seat)] if seat in top_two else hand[-table.owes(seat) :]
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
    if len(table.out) < PLAYERS - 1:
        return _move_on(state, table, events)
    table = replace(table, out=(*table.out, next_seat(seat, PLAYERS, table.out)))
    state, dealt = _end_deal(replace(state, table=table), chance)
    return Step(state, [*events, _titled(table), *dealt])


def _titled(table: Table) -> Titled:
    place = len(table.out) - 1
    return Titled(table.out[-1], TITLES[table.titles][place], POINTS[place])


def _move_on(state: State, table: Table, events: Sequence[Event]) -> Step[State]:
    top = table.pile[-1]
    if len({top.seat, *table.passed, *table.out}) < PLAYERS:
        table = replace(table, turn=next_seat(table.turn, PLAYERS, table.out))
        return Step(replace(state, table=table), events)
    leader = next_seat(top.seat, PLAYERS, table.out) if top.seat in table.out else top.seat
    table = replace(table, turn=leader, pile=(), passed=(), swept=top)
    return Step(replace(state, table=table), [*events, Swept(leader)])


def _end_deal(state: State, chance: Chance) -> Step[State]:
    order = state.table.out
    table = replace(state.table, orders=(*state.table.orders, order))
    if table.over:
        return Step(replace(state, table=table))
    table = Table(table.deals, table.titles, table.orders, turn=order[-1])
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


GAME = Game(
    id="president",
    players=range(PLAYERS, PLAYERS + 1),
    age=8,
    state_type=State,
    event_type=AnyEvent,
    options=(
        Option("deals", numbers(1, 20), default="5", quick="2"),
        Option("titles", tuple(TITLES), default="polite"),
    ),
    start=start,
    actors=lambda state: state.table.awaited,
    legal=legal,
    apply=apply,
    view=view,
    result=result,
    why_not=why_not,
    forced=forced,
    turns=lambda players, options: 55 * int(options["deals"]),
    has_hands=lambda options: True,
    hand=lambda view: view.hand,
)
