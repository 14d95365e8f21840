"""Trick taking. A game adds its own score sheet, and says when a deal ends and what it was worth."""

from collections.abc import Iterator, Sequence
from typing import Any, Generic, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from games.core.cards import CARD_BY_CODE, Card, Suit, by_suit, code_of, deal, suit_of, without
from games.core.seats import clockwise, next_seat, put
from games.core.types import Action, Event, Refusal, Seat, Step, Weight

Sheet = TypeVar("Sheet")

Hands: TypeAlias = tuple[tuple[Card, ...], ...]

HEAVY_PENALTY = 20
"""A trick that costs this much is worth talking about."""


class Trick(Struct, frozen=True, array_like=True):
    leader: Seat
    cards: tuple[Card, ...] = ()
    winner: Seat | None = None
    """Whose card is the best so far."""

    @property
    def led(self) -> Suit | None:
        return suit_of(self.cards[0]) if self.cards else None

    def by_seat(self, players: int) -> dict[Seat, Card]:
        """Who played what, in the order of play."""
        return dict(zip(clockwise(self.leader, players), self.cards, strict=False))


class Deal(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What everyone knows of the deal in progress."""

    players: int
    size: int
    """How many cards each seat was dealt."""
    dealer: Seat
    turn: Seat | None
    """Who acts next; nobody, once the match is over."""
    trick: Trick
    taken: tuple[Trick, ...] = ()
    turned: Card | None = None
    """The card that was shown to set the trump."""
    must_trump: bool = False
    carried: Trick | None = None
    """The last trick of the deal before, which nobody would otherwise get to see."""

    @property
    def trump(self) -> Suit | None:
        return None if self.turned is None else suit_of(self.turned)

    @property
    def tricks_left(self) -> int:
        return self.size - len(self.taken)

    @property
    def last_trick(self) -> Trick | None:
        return self.taken[-1] if self.taken else self.carried

    @property
    def won(self) -> tuple[int, ...]:
        """The tricks taken, by seat."""
        winners = [trick.winner for trick in self.taken]
        return tuple(winners.count(seat) for seat in range(self.players))

    def plays(self) -> Iterator[tuple[Seat, Card, Suit | None]]:
        """Every card played so far, with its seat and the suit that was led."""
        for trick in (*self.taken, self.trick):
            for seat, card in trick.by_seat(self.players).items():
                yield seat, card, trick.led

    def gone(self) -> set[Card]:
        return {card for _, card, _ in self.plays()}

    def shown_out(self, suit: Suit) -> list[Seat]:
        """Who has been seen to lack a suit: by not following it, or by not trumping where they had to."""
        failed = [(seat, card, led) for seat, card, led in self.plays() if suit_of(card) != led]
        owed = self.must_trump and suit == self.trump
        return sorted({seat for seat, card, led in failed if led == suit or (owed and suit_of(card) != suit)})

    def held_by(self, seat: Seat) -> int:
        return self.tricks_left - (seat in self.trick.by_seat(self.players))


class State(Struct, Generic[Sheet], frozen=True):
    deal: Deal
    hands: Hands
    sheet: Sheet


class View(Struct, Generic[Sheet], frozen=True):
    deal: Deal
    seat: Seat | None
    hand: tuple[Card, ...]
    sheet: Sheet


class Played(Event, frozen=True, tag="played"):
    seat: Seat
    card: Card


class Took(Event, frozen=True, tag="took"):
    seat: Seat
    card: Card
    """The one that won."""
    penalty: int = 0

    @property
    def gains(self) -> dict[Seat, int]:
        return {self.seat: 1}

    @property
    def weight(self) -> Weight:
        return Weight.NOTABLE if self.penalty >= HEAVY_PENALTY else Weight.SCORING


def dealt_from(pack: Sequence[Card], players: int, size: int, dealer: Seat) -> Hands:
    """Sorted hands from the top of a shuffled pack. The dealer's cards come last."""
    hands, _ = deal(pack, players, size, first=dealer + 1)
    return tuple(by_suit(hand) for hand in hands)


def of_suit(cards: Sequence[Card], suit: Suit | None) -> tuple[Card, ...]:
    return tuple(card for card in cards if suit_of(card) == suit)


def playable(deal: Deal, hand: Sequence[Card]) -> Sequence[Card]:
    """Follow suit; failing that trump, where the game demands it; failing that play anything."""
    if not deal.trick.cards:
        return hand
    return of_suit(hand, deal.trick.led) or (deal.must_trump and of_suit(hand, deal.trump)) or hand


def takes_over(deal: Deal, card: Card) -> bool:
    """Whether `card`, if played now, would be the best of the trick so far."""
    if deal.trick.winner is None:
        return True
    best = deal.trick.by_seat(deal.players)[deal.trick.winner]
    return card > best if suit_of(card) == suit_of(best) else suit_of(card) == deal.trump


def play_card(state: State[Sheet], seat: Seat, action: Action) -> Step[State[Sheet]]:
    """Lay a card on the trick, and if that fills it, give it to its winner, who leads next."""
    deal, card = state.deal, CARD_BY_CODE[action]
    hands = put(state.hands, seat, without(state.hands[seat], card))
    winner = seat if deal.trick.winner is None or takes_over(deal, card) else deal.trick.winner
    trick = Trick(deal.trick.leader, (*deal.trick.cards, card), winner)
    events: list[Event] = [Played(seat, card)]
    if len(trick.cards) < deal.players:
        deal = replace(deal, trick=trick, turn=next_seat(seat, deal.players))
    else:
        deal = replace(deal, trick=Trick(winner), turn=winner, taken=(*deal.taken, trick), carried=None)
        events.append(Took(winner, trick.by_seat(deal.players)[winner]))
    return Step(State(deal, hands, state.sheet), events)


def ended(state: State[Sheet], sheet: Sheet) -> State[Sheet]:
    return State(replace(state.deal, turn=None), state.hands, sheet)


def totals(lines: Sequence[Sequence[int]], players: int) -> tuple[int, ...]:
    return tuple(sum(line[seat] for line in lines) for seat in range(players))


def actors(state: State[Any]) -> tuple[Seat, ...]:
    return () if state.deal.turn is None else (state.deal.turn,)


def legal_cards(state: State[Any], seat: Seat) -> list[Action]:
    return [code_of(card) for card in playable(state.deal, state.hands[seat])]


def is_last_card(state: State[Any]) -> bool:
    """The only play that everyone can see to be forced: a lone card of a suit is its holder's secret."""
    return state.deal.tricks_left == 1


def view_of(state: State[Sheet], seat: Seat | None) -> View[Sheet]:
    return View(state.deal, seat, () if seat is None else state.hands[seat], state.sheet)


def why_not_card(view: View[Any], action: Action) -> Refusal | None:
    if action not in CARD_BY_CODE:
        return None
    if CARD_BY_CODE[action] not in view.hand:
        return Refusal("trick-not-held")
    duty = suit_of(playable(view.deal, view.hand)[0])
    assert duty is not None
    return Refusal("trick-follow" if duty == view.deal.trick.led else "trick-trump", suit=duty.code)


def next_cards(view: View[Any], seat: Seat) -> Sequence[Card]:
    """The cards that a seat may yet be allowed on its next turn."""
    has_played = seat in view.deal.trick.by_seat(view.deal.players)
    return view.hand if has_played else playable(view.deal, view.hand)


def premoves(view: View[Any], seat: Seat) -> list[Action]:
    """A last card is not queued, since it plays itself."""
    if view.deal.turn in (None, seat) or len(view.hand) < 2:
        return []
    return [code_of(card) for card in next_cards(view, seat)]
