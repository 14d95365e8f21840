"""What a lesson is, and how far one has come. All of that follows from its log."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from games.core.chance import seed_from
from games.core.options import Options, complete
from games.core.playthrough import Entry, Playthrough
from games.core.types import Action, Event, Seat
from games.registry import game_of

__all__ = [
    "AT_A_TIME", "FEWEST_PRESSES", "LEARNER", "Lesson", "Need", "Progress", "Sign", "always", "happened",
    "offered",
]  # fmt: skip

LEARNER: Seat = 0
FEWEST_PRESSES = 8
AT_A_TIME = 2
"""With this many sentences to read, the rest of what the learner should know waits a turn."""

Need: TypeAlias = Callable[[Any, Sequence[Action]], object]
"""Whether a rule matters now, given the learner's view and legal actions."""
Sign: TypeAlias = Callable[[Event], object]
"""Whether an event shows a rule at work."""


def always(view: Any, legal: Sequence[Action]) -> bool:
    return True


def offered(*starts: str) -> Need:
    """Some legal action begins with one of these."""
    return lambda view, legal: any(action.startswith(starts) for action in legal)


def happened(kind: type[Event], test: Callable[[Any], object] = lambda event: True) -> Sign:
    return lambda event: isinstance(event, kind) and test(event)


class Progress(NamedTuple):
    due: Sequence[str]
    """The rules to tell now, which came up since the learner's last press."""
    untold: Sequence[str]
    """The rules that have not come up, to be told when the lesson is done."""
    presses: int
    done: bool


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """A match against `easy` computers. A rule's sentence is the message `lesson-<rule>`."""

    game_id: str
    players: int = 2
    chosen: Options = field(default_factory=dict)
    luck: int = 0
    """Picks the seed. `python -m games.lessons.rehearsal GAME` looks for the best."""
    most_presses: int = 20
    before: Mapping[str, Need]
    """Rules that are told before the learner acts, the most urgent first."""
    after: Mapping[str, Sign]
    """Rules that explain what has just happened."""
    seat: Seat = LEARNER

    @property
    def options(self) -> dict[str, str]:
        return complete(game_of(self.game_id).options, self.chosen)

    @property
    def seed(self) -> bytes:
        return seed_from("lesson", self.game_id, self.luck)

    @property
    def salt(self) -> str:
        """For every question to a computer, so that its answer depends on its view alone."""
        return f"lesson:{self.luck}"

    @property
    def rules(self) -> list[str]:
        return [*self.before, *self.after]

    def opening(self) -> Playthrough[Any, Any]:
        return Playthrough(game_of(self.game_id), self.players, self.options, self.seed)

    def advance(
        self, taught: Collection[str], view: Any, legal: Sequence[Action], events: Sequence[Event]
    ) -> list[str]:
        """The rules that are newly due, given the events since the learner's last press."""
        seen = [event for event in events if event.visible_to(self.seat)]
        shown = [rule for rule, sign in self.after.items() if rule not in taught and any(map(sign, seen))]
        needed = [
            rule for rule, need in self.before.items() if rule not in taught and legal and need(view, legal)
        ]
        return shown + needed[: max(AT_A_TIME - len(shown), 1)]

    def is_done(self, taught: Collection[str], presses: int) -> bool:
        """`taught` is what was told before the last press, so that the last rule can be tried too."""
        return presses >= self.most_presses or (presses >= FEWEST_PRESSES and set(taught) >= set(self.rules))

    def progress(self, log: Sequence[Entry]) -> Progress:
        *_, latest = self.steps(log)
        return latest

    def steps(self, log: Sequence[Entry]) -> Iterator[Progress]:
        """The progress before each of the learner's presses, and at the end of the log."""
        match = self.opening()
        game, presses = match.game, 0
        events: list[Event] = []
        taught: list[str] = []
        for entry in match.follow(log):
            events += match.events
            if entry is None or (entry.seat == self.seat and not game.forced_action(match.state)):
                done = match.result is not None or self.is_done(taught, presses)
                due = self.advance(
                    taught, match.view(self.seat), game.actions(match.state, self.seat), events
                )
                taught += due
                yield Progress(due, [rule for rule in self.rules if rule not in taught], presses, done)
                events, presses = [], presses + 1
