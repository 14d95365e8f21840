"""A game is one declaration: a few pure functions over a frozen state."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from games.core.cards import Card
from games.core.chance import Chance
from games.core.comparison import Comparison
from games.core.options import LENGTH_WITH_ONE_DEAL, Option, Options, has_equal_luck
from games.core.orders import Orders
from games.core.timing import CLOCK, TICK, unstamped
from games.core.types import Action, Refusal, Result, Seat, Step

__all__ = ["AnyGame", "Game", "S", "V"]

S = TypeVar("S")
V = TypeVar("V")


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S, V]):
    """A set of rules over the state `S`, which a seat sees as the view `V`."""

    id: str
    players: range
    age: int
    state_type: type[S]
    event_type: Any
    """The union of the game's events, by which stored ones are read back."""
    version: int = 1
    """Stored with each match. It goes up when old logs would no longer replay."""
    earlier: tuple["Game[Any, Any]", ...] = ()
    """The rules of earlier versions, under which the matches that began with them are played and replayed."""
    comparison: Comparison[S] | None = None
    """Lets people play the game side by side."""
    options: tuple[Option, ...] = ()
    has_quick: bool = True
    pure_luck: bool = False
    """Nobody decides anything, so there are no levels, hints or ratings."""
    teams: bool = False
    """Even seats play against odd ones."""
    duel: bool = False
    """Two players and no chance, so draws can be agreed and moves taken back."""

    start: Callable[[int, Options, Chance], Step[S]]
    actors: Callable[[S], Sequence[Seat]]
    """The seats that may act now. Everyone sees this, so it must not depend on a secret."""
    legal: Callable[[S, Seat], Sequence[Action]]
    """What one of the actors may do; never empty."""
    apply: Callable[[S, Seat, Action, Chance], Step[S]]
    """Carries out a legal action. Callers use `play`, which checks it first."""
    view: Callable[[S, Seat | None], V]
    """What a seat, or the public, may know."""
    result: Callable[[S], Result | None]
    turns: Callable[[int, Options], int]
    """About how many times, over a whole match, the table waits for somebody new."""

    standings: Callable[[S], Result] | None = None
    """The scores and places so far, in a game that keeps a score. They decide a match that is cut short."""
    why_not: Callable[[V, Action], Refusal | None] = lambda view, action: None
    """Names the rule that an action breaks. It sees only a view, so a refusal cannot leak."""
    awaited: Callable[[S], Sequence[Seat]] | None = None
    """The actors that the match waits for, where others only may act (to catch, to slap)."""
    forced: Callable[[S], bool] = lambda state: False
    """Whether everyone can see that the first awaited seat has just one action, which then plays itself."""
    out: Callable[[S], Sequence[Seat]] = lambda state: ()
    """The seats that take no further part while others play on."""
    tells_of_lead: bool = False
    """Whether a new leader of the `standings` is rare enough to be worth talking about."""
    has_hands: Callable[[Options], bool] = lambda options: False
    """Whether players act from a private message."""
    hand: Callable[[V], Sequence[Card]] = lambda view: ()
    """The cards that a view's seat holds."""
    premoves: Callable[[V, Seat], Sequence[Action]] | None = None
    """What a seat may queue for its next turn while it waits."""
    orders: Orders[V] | None = None
    """How a player can have their seat played while they are away."""
    timer: Callable[[S], int | None] | None = None
    """Makes the game timed: the millisecond at which `CLOCK` should `TICK`, if it should."""
    position: Callable[[S], str] | None = None
    """The position as FEN."""
    first_ply: Callable[[S], int] = lambda state: 0
    """In a duel, how many half-moves its starting state counts as, by which moves are numbered."""
    can_win: Callable[[S, Seat], bool] = lambda state, seat: True
    """In a duel, whether a seat has what it takes to win. If not, the other's running out of time draws."""
    aim: Callable[[S, Action, int], Action] = lambda state, action, at_ms: action
    """In a timed game, the action that a press means, given the millisecond at which it was made."""

    @property
    def has_one_deal(self) -> bool:
        return LENGTH_WITH_ONE_DEAL in self.options

    def at_version(self, version: int) -> "Game[Any, Any]":
        """The rules of that version, or a `Refusal` if they are not kept."""
        for rules in (self, *self.earlier):
            if rules.version == version:
                return rules
        raise Refusal("record-rules", game=self.id, version=version)

    def seats(self, options: Options) -> range:
        """The head counts that a match with these options may have."""
        if self.comparison and has_equal_luck(options):
            return range(self.comparison.players, self.comparison.players + 1)
        return self.players

    def variant(self, options: Options) -> str:
        """Names the rules by the options that change the skill: `draughts`, or `draughts-english`."""
        changed = (
            value
            for option in self.options
            if option.changes_skill and (value := options.get(option.name, option.default)) != option.default
        )
        return "-".join((self.id, *changed))

    def waiting_for(self, state: S) -> Sequence[Seat]:
        return (self.awaited or self.actors)(state)

    def actions(self, state: S, seat: Seat | None) -> Sequence[Action]:
        """Like `legal`, for any seat."""
        return self.legal(state, seat) if seat is not None and seat in self.actors(state) else ()

    def forced_action(self, state: S) -> tuple[Seat, Action] | None:
        waiting = self.waiting_for(state)
        if not waiting or not self.forced(state):
            return None
        return waiting[0], self.legal(state, waiting[0])[0]

    def next_tick(self, state: S) -> int | None:
        return self.timer(state) if self.timer else None

    def play(self, state: S, seat: Seat, action: Action, chance: Chance) -> Step[S]:
        """The next state and its events, or a `Refusal` that has drawn nothing from `chance`."""
        bare = unstamped(action)[0] if self.timer else action
        if seat == CLOCK and bare == TICK and self.next_tick(state) is not None:
            return self.apply(state, seat, action, chance)
        if seat not in self.actors(state):
            raise Refusal("match-over" if self.result(state) else "not-your-turn")
        if bare not in self.legal(state, seat):
            raise self.why_not(self.view(state, seat), bare) or Refusal("illegal")
        return self.apply(state, seat, action, chance)


AnyGame: TypeAlias = Game[Any, Any]
