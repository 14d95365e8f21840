"""Crazy Eights: match the upcard's rank or suit, and be the first with no cards."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.cards.eights_plays import DRAW_TWO as DRAW_TWO
from games.cards.eights_plays import EIGHT, WILD, Play, answers, play_of, plays
from games.cards.eights_state import (
    EQUAL_LUCK,
    STACK,
    UNTIL,
    Again,
    AnyEvent,
    Blocked,
    Caught,
    Dealt,
    Drew,
    Gave,
    Passed,
    Played,
    Received,
    Reshuffled,
    Reversed,
    Scored,
    Skipped,
    State,
    Table,
    View,
    WentOut,
)
from games.core.cards import (
    ACE,
    CARD_BY_CODE,
    JACK,
    JOKER,
    JOKERS,
    KING,
    PACK,
    QUEEN,
    Card,
    Suit,
    by_suit,
    code_of,
    deal,
    rank_of,
    suit_of,
    without,
)
from games.core.chance import Chance, keyed, shuffled
from games.core.comparison import ENTRANT, Comparison
from games.core.game import Game
from games.core.options import LUCK, Option, Options, is_quick
from games.core.seats import put
from games.core.types import Action, Event, Refusal, Result, Seat, Step

HAND_SIZE = 8
DEALS = 5
GOING_OUT = -10
POINTS = {JACK: 10, QUEEN: 10, KING: 10, ACE: 40, JOKER: 50}

PLAY_AGAIN, SKIP, REVERSE = 7, JACK, ACE
SPECIAL = (EIGHT, PLAY_AGAIN, SKIP, REVERSE, *DRAW_TWO)

DRAW, PASS, CATCH, GIVE = "draw", "pass", "catch", "give:"

TWOS = Option("twos", ("box", STACK), default="box", changes_skill=True)
DRAWING = Option("draw", ("one", UNTIL), default="one", changes_skill=True)


def points(card: Card) -> int:
    return POINTS.get(rank_of(card), rank_of(card))


def gift_of(action: Action) -> Card | None:
    return CARD_BY_CODE.get(action.removeprefix(GIVE)) if action.startswith(GIVE) else None


def start(players: int, options: Options, chance: Chance) -> Step[State]:
    changes = ((TWOS, STACK), (DRAWING, UNTIL), (LUCK, EQUAL_LUCK))
    rules = tuple(value for option, value in changes if options.get(option.name) == value)
    return _deal(players, _deals(options), rules, (), chance)


def _deals(options: Options) -> int:
    return 1 if is_quick(options) else DEALS


def _deal(
    players: int, deals: int, rules: tuple[str, ...], sheet: tuple[tuple[int, ...], ...], chance: Chance
) -> Step[State]:
    """The cards are dealt again if the stock holds only special ones."""
    number, first, lacking = len(sheet) + 1, len(sheet) % players, ((0,) * len(Suit),) * players
    chance = keyed(chance, "deal", number)
    while True:
        hands, stock = deal(shuffled(chance, PACK + JOKERS), players, HAND_SIZE, first)
        for depth, upcard in enumerate(stock):
            if rank_of(upcard) not in SPECIAL and (suit := suit_of(upcard)) is not None:
                table = Table(deals, sheet, (upcard,), suit, first, lacking, rules=rules)
                state = State(table, tuple(map(by_suit, hands)), stock[depth + 1 :] + stock[:depth])
                return Step(state, [Dealt(number, deals, upcard)])


def awaited(state: State) -> Sequence[Seat]:
    return state.table.awaited


def actors(state: State) -> Sequence[Seat]:
    table = state.table
    return [seat for seat in range(table.players) if seat in table.awaited or table.may_catch(seat)]


def legal(state: State, seat: Seat) -> Sequence[Action]:
    table, hand = state.table, state.hands[seat]
    if table.givers:
        spare_joker = JOKERS[1:] if JOKERS[0] in hand else ()
        return [GIVE + code_of(card) for card in without(hand, *spare_joker)]
    catch = [CATCH] if table.may_catch(seat) else []
    if seat != table.turn:
        return catch
    if table.stacked:
        # Everyone is asked, and may draw instead, so that drawing does not give a hand away.
        return [*(play.action for play in answers(hand, table.upcard)), DRAW, *catch]
    playable = [play.action for play in plays(hand, table.upcard, table.suit)]
    # After a draw the seat acts again whatever it drew, so nobody learns more than it chooses to show.
    return (playable or [DRAW if _can_draw(state) and not table.drawn else PASS]) + catch


def _can_draw(state: State) -> bool:
    return bool(state.stock) or len(state.table.pile) > 1


def apply(state: State, seat: Seat, action: Action, chance: Chance) -> Step[State]:
    if action == CATCH:
        return _catch(state, seat)
    if (gift := gift_of(action)) is not None:
        return _give(state, seat, gift)
    if (play := play_of(action)) is not None:
        return _play(state, seat, play, chance)
    table = state.table
    if table.stacked:
        return _draw(
            _with(state, stacked=0, silent=None, turn=table.after(seat)), seat, table.stacked, chance
        )
    state = _note_lack(state, seat)
    if action == PASS:
        return _pass(state, seat, chance)
    state = _with(state, drawn=True, silent=None)
    return _draw_until_fit(state, seat, chance) if UNTIL in table.rules else _draw(state, seat, 1, chance)


def _with(state: State, **changes: object) -> State:
    return replace(state, table=replace(state.table, **changes))


def _note_lack(state: State, seat: Seat, but: int = 0) -> State:
    lacking = put(state.table.lacking[seat], state.table.suit, len(state.hands[seat]) - but)
    return _with(state, lacking=put(state.table.lacking, seat, lacking))


def _take(state: State, seat: Seat, cards: Sequence[Card]) -> State:
    return replace(state, hands=put(state.hands, seat, by_suit((*state.hands[seat], *cards))))


def _shed(state: State, seat: Seat, cards: Sequence[Card], *, face_up: bool) -> State:
    def could_have_lacked(suit: Suit) -> int:
        return sum(not face_up or (rank_of(card) not in WILD and suit_of(card) != suit) for card in cards)

    hand, before = without(state.hands[seat], *cards), state.table.lacking
    lacking = tuple(max(0, before[seat][suit] - could_have_lacked(suit)) for suit in Suit)
    return _with(replace(state, hands=put(state.hands, seat, hand)), lacking=put(before, seat, lacking))


def _draw(state: State, seat: Seat, count: int, chance: Chance) -> Step[State]:
    state, reshuffled = _reshuffle(state, chance) if len(state.stock) < count else Step(state)
    state, drew = _take_from_stock(state, seat, count, penalty=count > 1)
    return Step(state, [*reshuffled, *drew])


def _draw_until_fit(state: State, seat: Seat, chance: Chance) -> Step[State]:
    takes = state.table.takes
    state, reshuffled = Step(state) if any(map(takes, state.stock)) else _reshuffle(state, chance)
    count = next((count for count, card in enumerate(state.stock, 1) if takes(card)), len(state.stock))
    state, drew = _take_from_stock(state, seat, count, penalty=False)
    return Step(_note_lack(state, seat, but=1), [*reshuffled, *drew])


def _take_from_stock(state: State, seat: Seat, count: int, *, penalty: bool) -> Step[State]:
    cards = state.stock[:count]
    events = [Drew(seat, len(cards), penalty), Received(seat, cards, secret_for=(seat,))] if cards else []
    return Step(_take(replace(state, stock=state.stock[count:]), seat, cards), events)


def _reshuffle(state: State, chance: Chance) -> Step[State]:
    """Shuffle all of the pile but the upcard, and put it under the stock."""
    table = state.table
    if len(table.pile) == 1:
        return Step(state)
    count = table.reshuffles + (EQUAL_LUCK in table.rules)
    cards = shuffled(keyed(chance, "reshuffle", len(table.sheet) + 1, count), table.pile[:-1])
    state = _with(replace(state, stock=state.stock + cards), pile=table.pile[-1:], reshuffles=count)
    return Step(state, [Reshuffled()])


def _pass(state: State, seat: Seat, chance: Chance) -> Step[State]:
    table = state.table
    passes = 0 if _can_draw(state) else table.passes + 1
    if passes == table.players:
        return _score(state, [Passed(seat), Blocked()], chance)
    silent = seat if table.silent == seat else None
    state = _with(state, turn=table.after(seat), drawn=False, passes=passes, silent=silent)
    return Step(state, [Passed(seat)])


def _play(state: State, seat: Seat, play: Play, chance: Chance) -> Step[State]:
    state = _shed(state, seat, play.cards, face_up=True)
    left = len(state.hands[seat])
    state = _with(
        state,
        pile=state.table.pile + play.cards,
        suit=play.leaves(state.table.suit),
        played_by=seat,
        played=len(play.cards),
        drawn=False,
        passes=0,
        silent=seat if left == 1 and not play.call else None,
    )
    state, effects = _take_effect(state, seat, play.rank, chance)
    events = [Played(seat, play.cards, play.suit, play.call), *effects]
    return Step(state, events) if left else _score(state, [*events, WentOut(seat)], chance)


def _take_effect(state: State, seat: Seat, rank: int, chance: Chance) -> Step[State]:
    table, following = state.table, state.table.after(seat)
    if rank in DRAW_TWO:
        count = table.stacked + 2
        if STACK in table.rules and state.hands[seat]:
            return Step(_with(state, turn=following, stacked=count))
        return _draw(_with(state, turn=table.after(following), stacked=0), following, count, chance)
    if not state.hands[seat]:
        return Step(state)
    if rank == PLAY_AGAIN:
        return Step(state, [Again(seat)])
    if rank == SKIP:
        return Step(_with(state, turn=table.after(following)), [Skipped(following)])
    if rank == REVERSE and table.players > 2:
        state = _with(state, direction=-table.direction)
        return Step(_with(state, turn=state.table.after(seat)), [Reversed()])
    return Step(_with(state, turn=following))


def _catch(state: State, seat: Seat) -> Step[State]:
    caught = state.table.silent
    assert caught is not None
    givers = tuple(other for other, hand in enumerate(state.hands) if len(hand) > 1)
    state = _with(state, silent=None, caught=caught if givers else None, givers=givers)
    return Step(state, [Caught(seat, caught)])


def _give(state: State, seat: Seat, card: Card) -> Step[State]:
    caught = state.table.caught
    assert caught is not None
    givers = tuple(other for other in state.table.givers if other != seat)
    state = _take(_shed(state, seat, [card], face_up=False), caught, [card])
    events = [Gave(seat, caught), Received(caught, (card,), secret_for=(seat, caught))]
    return Step(_with(state, givers=givers, caught=caught if givers else None), events)


def _score(state: State, events: list[Event], chance: Chance) -> Step[State]:
    row = tuple(sum(map(points, hand)) if hand else GOING_OUT for hand in state.hands)
    state = _with(state, sheet=(*state.table.sheet, row), silent=None)
    if state.table.over:
        return Step(state, [*events, Scored(row)])
    state, dealt = _deal(len(row), state.table.deals, state.table.rules, state.table.sheet, chance)
    return Step(state, [*events, Scored(row), *dealt])


def view(state: State, seat: Seat | None) -> View:
    hand = () if seat is None else state.hands[seat]
    shown = state.hands if state.table.over else ()
    return View(state.table, seat, hand, tuple(map(len, state.hands)), len(state.stock), shown)


def result(state: State) -> Result | None:
    return state.table.result if state.table.over else None


def why_not(view: View, action: Action) -> Refusal | None:
    table = view.table
    if action == CATCH:
        return Refusal("catch-yourself" if table.silent == view.seat else "nobody-to-catch")
    if view.seat not in table.awaited:
        return Refusal("not-your-turn")
    if table.givers:
        return Refusal("give-first" if gift_of(action) is None else "not-in-hand")
    play = play_of(action)
    if table.stacked and (action == PASS or (play and play.rank not in DRAW_TWO)):
        return Refusal("answer-or-draw", count=table.stacked)
    if action in (DRAW, PASS):
        if view.playable:
            return Refusal("must-play")
        had_its_draw = table.drawn and UNTIL not in table.rules
        return Refusal("must-draw" if action == PASS else "one-draw" if had_its_draw else "nothing-to-draw")
    return _why_not_play(view, play) if play else None


def _why_not_play(view: View, play: Play) -> Refusal | None:
    upcard, left = view.table.upcard, len(view.hand) - len(play.cards)
    if len(set(play.cards) & set(view.hand)) < len(play.cards):
        return Refusal("not-in-hand")
    if len(play.cards) > 1 and any(rank_of(card) != rank_of(upcard) for card in play.cards):
        return Refusal("several")
    if not view.table.takes(play.cards[-1]):
        return Refusal("does-not-fit")
    if play.call and left != 1:
        return Refusal("early-call")
    if (play.suit is None) == (play.rank == EIGHT and left > 0):
        return Refusal("name-a-suit" if play.suit is None else "only-eights-name")
    return None


GAME = Game(
    id="eights",
    players=range(2, 7),
    age=7,
    state_type=State,
    event_type=AnyEvent,
    options=(TWOS, DRAWING),
    comparison=Comparison(
        players=4,
        by="low",
        round=lambda state: len(state.table.sheet),
        score=lambda state: state.table.totals[ENTRANT],
    ),
    start=start,
    actors=actors,
    awaited=awaited,
    legal=legal,
    apply=apply,
    view=view,
    result=result,
    standings=lambda state: state.table.result,
    tells_of_lead=True,
    why_not=why_not,
    turns=lambda players, options: _deals(options) * (12 + 7 * players),
    has_hands=lambda options: True,
    hand=lambda view: view.hand,
)
