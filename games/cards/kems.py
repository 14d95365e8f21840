"""Kems: collect four of a rank and tell your partner, by a secret signal hidden among decoys."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.cards.kems_beat import (
    HAND,
    PLAYERS,
    TEAMS,
    Gesture,
    Move,
    Verb,
    by_rank,
    move_of,
    naming,
    seats_of,
    team_of,
    verb_of,
)
from games.cards.kems_calls import Called, Silenced, judge, silenced
from games.cards.kems_habits import ORDERS
from games.cards.kems_state import Player, Showdown, State, View
from games.core.cards import PACK, Card, code_of, deal, without
from games.core.chance import Chance, shuffled
from games.core.game import Game
from games.core.options import Option, Options, numbers
from games.core.seats import add, clockwise, put
from games.core.types import Action, Event, Refusal, Result, Seat, Step, Weight, ranked

TABLE_CARDS = 4
TABLE_BEATS = 4
DEAL_BEATS = 40
DEALS_A_POINT = 3
"""A match lasts at most this many deals for each point of its target."""

TARGET = Option("target", numbers(1, 20), default="5", quick="2")


class Dealt(Event, frozen=True, tag="dealt"):
    number: int


class Agreed(Event, frozen=True, tag="agreed"):
    """A team's signal, as drawn for it or as `seat` has changed it."""

    signal: Gesture
    seat: Seat | None = None

    @property
    def done_to(self) -> tuple[Seat, ...]:
        return () if self.seat is None else self.secret_for


class Moved(Event, frozen=True, tag="moved"):
    seat: Seat
    move: Move


class Swept(Event, frozen=True, tag="swept"):
    table: tuple[Card, ...]
    reshuffled: bool = False


class ThrownIn(Event, frozen=True, tag="thrown-in"):
    weight = Weight.SCORING


class Unmasked(Event, frozen=True, tag="unmasked"):
    signals: tuple[Gesture, ...]


def start(players: int, options: Options, chance: Chance) -> Step[State]:
    return _deal(int(options[TARGET.name]), (0, 0), 1, None, chance)


def actors(state: State) -> tuple[Seat, ...]:
    if state.over:
        return ()
    return tuple(seat for seat, player in enumerate(state.players) if not (player.move or player.call))


def legal(state: State, seat: Seat) -> list[Action]:
    player = state.players[seat]
    swaps = [f"{Verb.SWAP}:{code_of(take)}:{code_of(give)}" for take in state.table for give in player.hand]
    gestures = [f":{gesture}" for gesture in Gesture]
    actions = [move + gesture for move in (Verb.PASS, *swaps) for gesture in gestures]
    if not state.history and not player.has_picked_signal:
        signal = state.signals[team_of(seat)]
        actions += [naming(Verb.SIGNAL, gesture) for gesture in Gesture if gesture is not signal]
    if state.history and not player.contra:
        actions += [Verb.KEMS.value, Verb.DOUBLE.value, *(Verb.CONTRA + gesture for gesture in gestures)]
    return actions


def why_not(view: View, action: Action) -> Refusal | None:
    match action.partition(":")[0]:
        case Verb.KEMS | Verb.DOUBLE | Verb.CONTRA if not view.history:
            return Refusal("call-too-soon")
        case Verb.KEMS | Verb.DOUBLE | Verb.CONTRA if view.own and view.own.contra:
            return Refusal("second-call")
        case Verb.SIGNAL:
            return Refusal("signal-fixed")
        case Verb.SWAP:
            return Refusal("bad-swap")
    return None


def apply(state: State, seat: Seat, action: Action, chance: Chance) -> Step[State]:
    player, team, verb = state.players[seat], team_of(seat), verb_of(action)
    events: list[Event] = []
    match verb:
        case Verb.SIGNAL:
            signal = move_of(action).gesture
            player = replace(player, has_picked_signal=True)
            state = replace(state, signals=put(state.signals, team, signal))
            events.append(Agreed(signal, seat, secret_for=seats_of(team)))
        case Verb.CONTRA:
            player = replace(player, contra=move_of(action).gesture)
        case Verb.KEMS | Verb.DOUBLE:
            player = replace(player, call=verb)
        case Verb.PASS | Verb.SWAP:
            player = replace(player, move=move_of(action))
    state = replace(state, players=put(state.players, seat, player))
    return Step(state, events) if actors(state) else _reveal(state, chance)


def view(state: State, seat: Seat | None) -> View:
    return View(
        seat=seat,
        own=None if seat is None else state.players[seat],
        signal=None if seat is None else state.signals[team_of(seat)],
        target=state.target,
        scores=state.scores,
        deal=state.deal,
        table=state.table,
        swept=state.swept,
        stock_size=len(state.stock),
        table_beats=state.table_beats,
        history=state.history,
        priority=_priority(state),
        choosing=actors(state),
        showdown=state.showdown,
        over=state.over,
    )


def standings(state: State) -> Result:
    by_team = ranked(state.scores)
    return Result(by_team.scores * 2, by_team.places * 2)


def result(state: State) -> Result | None:
    return standings(state) if state.over else None


def _deal(
    target: int, scores: tuple[int, ...], number: int, showdown: Showdown | None, chance: Chance
) -> Step[State]:
    """Each team is handed a signal, so nobody waits for one. It can be changed during the first beat."""
    hands, stock = deal(shuffled(chance, PACK), PLAYERS, HAND, first=(number - 1) % PLAYERS)
    state = State(
        target=target,
        scores=scores,
        deal=number,
        players=tuple(Player(by_rank(hand), whim=chance.below(2**32)) for hand in hands),
        signals=tuple(list(Gesture)[chance.below(len(Gesture))] for _ in TEAMS),
        table=stock[:TABLE_CARDS],
        stock=stock[TABLE_CARDS:],
        showdown=showdown,
    )
    agreed = [Agreed(state.signals[team], secret_for=seats_of(team)) for team in TEAMS]
    return Step(state, [Dealt(number), *agreed])


def _priority(state: State) -> tuple[Seat, ...]:
    return clockwise(state.deal - 1 + len(state.history), PLAYERS)


def _reveal(state: State, chance: Chance) -> Step[State]:
    hands, made = [player.hand for player in state.players], [player.call for player in state.players]
    calls = judge(hands, state.signals, [player.contra for player in state.players], made)
    for called in calls:
        state = replace(state, scores=add(state.scores, *called.award))
    if any(called.ends_deal for called in calls):
        return _end_deal(state, calls, [*calls, *silenced(hands, made, calls)], chance)
    if len(state.history) + 1 == DEAL_BEATS:
        return _end_deal(state, calls, [*calls, ThrownIn()], chance)
    state = _swap(state)
    beat = state.history[-1]
    events: list[Event] = [*calls, *(Moved(seat, move) for seat, move in enumerate(beat))]
    if state.table_beats < TABLE_BEATS and any(move.give is not None for move in beat):
        return Step(state, events)
    state, swept = _sweep(state, chance)
    return Step(state, [*events, *swept])


def _swap(state: State) -> State:
    table, players, shown = state.table, state.players, {}
    for seat in _priority(state):
        move, hand = players[seat].move, players[seat].hand
        assert move is not None
        if move.take in table and move.take is not None and move.give is not None:
            table = put(table, table.index(move.take), move.give)
            hand = by_rank((*without(hand, move.give), move.take))
            shown[seat] = move
        else:
            shown[seat] = Move(move.gesture, move.take)
        players = put(players, seat, Player(hand, players[seat].whim))
    history = (*state.history, tuple(shown[seat] for seat in range(PLAYERS)))
    return replace(state, table=table, players=players, history=history, table_beats=state.table_beats + 1)


def _sweep(state: State, chance: Chance) -> Step[State]:
    stock, swept = state.stock, state.swept + state.table
    if not stock:
        stock, swept = shuffled(chance, swept), ()
    table = stock[:TABLE_CARDS]
    state = replace(state, table=table, stock=stock[TABLE_CARDS:], swept=swept, table_beats=0)
    return Step(state, [Swept(table, reshuffled=not swept)])


def _end_deal(state: State, calls: Sequence[Called], events: Sequence[Event], chance: Chance) -> Step[State]:
    showdown = Showdown(tuple(player.hand for player in state.players), state.signals, tuple(calls))
    events = [*events, Unmasked(state.signals)]
    if max(state.scores) >= state.target or state.deal == DEALS_A_POINT * state.target:
        return Step(replace(state, showdown=showdown, over=True), events)
    state, dealt = _deal(state.target, state.scores, state.deal + 1, showdown, chance)
    return Step(state, [*events, *dealt])


GAME: Game[State, View] = Game(
    id="kems",
    players=range(PLAYERS, PLAYERS + 1),
    age=7,
    state_type=State,
    event_type=Dealt | Agreed | Moved | Called | Silenced | Swept | ThrownIn | Unmasked,
    options=(TARGET,),
    teams=True,
    start=start,
    actors=actors,
    legal=legal,
    apply=apply,
    why_not=why_not,
    view=view,
    result=result,
    standings=standings,
    turns=lambda players, options: 13 * int(options[TARGET.name]),
    has_hands=lambda options: True,
    hand=lambda view: view.own.hand if view.own else (),
    orders=ORDERS,
)
