"""What PGN and PDN have in common: how a written game is replayed, and the tags that head one."""

import datetime
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from games.board.duel import BLACK, WHITE, Movement
from games.core.options import Options
from games.core.playthrough import Playthrough
from games.core.types import Refusal
from games.notation.scanner import Misrecorded, WrittenGame, WrittenMove

P = TypeVar("P")
M = TypeVar("M")

MOST_READINGS = 16


class Replayed(NamedTuple):
    game: str
    actions: int
    position: str | None


class Results(NamedTuple):
    """How a notation writes each outcome."""

    white_wins: str
    draw: str
    black_wins: str

    def of(self, places: Sequence[int] | None) -> str:
        if places is None:
            return "*"
        if places[WHITE] == places[BLACK]:
            return self.draw
        return self.white_wins if places[WHITE] < places[BLACK] else self.black_wins


class Writer(Protocol):
    def __call__(
        self, match: Playthrough[Any, Any], tags: Mapping[str, str], times: Sequence[int] = ()
    ) -> str:
        """`times` are the milliseconds on the mover's clock after each move, in a game that had one."""


@dataclass(frozen=True, kw_only=True)
class Notation(Generic[P, M]):
    game: str
    extension: str
    results: Results
    movement: Movement[P, M]
    start: Callable[[WrittenGame], P]
    """The position that a game's tags set up. Refuses another variant."""
    meant: Callable[[P, str, WrittenGame], Sequence[M]]
    """The legal moves that a written one may be; at least one, or else a `Refusal`."""
    fen_of: Callable[[P], str]
    write: Writer
    options_of: Callable[[P], Options] = lambda position: {}
    """The options of the variant that a position belongs to."""

    def replay(self, written: WrittenGame) -> Replayed:
        """Check the main line by how the pieces move. The players' own rules for a draw were not ours."""
        positions = [self._start(written)]
        unsettled: tuple[WrittenMove, Refusal] | None = None
        for move in written.moves:
            before, positions = positions, self._following(positions, move, written)
            if len(before) == 1 < len(positions):
                unsettled = move, self._ambiguity(before[0], move, written)
            if len(positions) > MOST_READINGS:
                break
        if unsettled and len(positions) > 1:
            raise Misrecorded(unsettled[1], written.number, unsettled[0].number, unsettled[0].line)
        return Replayed(self.game, len(written.moves), self.fen_of(positions[0]))

    def _start(self, written: WrittenGame) -> P:
        try:
            return self.start(written)
        except Refusal as refusal:
            first = written.moves[0].number if written.moves else 1
            raise Misrecorded(refusal, written.number, first, written.line) from None

    def _following(self, positions: Sequence[P], move: WrittenMove, written: WrittenGame) -> list[P]:
        """A short form may fit two moves. Both are followed, since later moves mostly tell which it was."""
        following: list[P] = []
        refusals = []
        for position in positions:
            try:
                reached = [self.movement.after(position, m) for m in self.meant(position, move.text, written)]
            except Refusal as refusal:
                refusals.append(refusal)
            else:
                following += [new for new in reached if new not in following]
        if not following:
            raise Misrecorded(refusals[0], written.number, move.number, move.line)
        return following

    def _ambiguity(self, position: P, move: WrittenMove, written: WrittenGame) -> Refusal:
        meant = self.meant(position, move.text, written)
        actions = [action for action, legal in self.movement.named(position).items() if legal in meant]
        return Refusal("notation-ambiguous", move=move.text, moves=", ".join(actions))

    def tags(self, names: Sequence[str], date: datetime.date, places: Sequence[int] | None) -> dict[str, str]:
        """The seven that every game must have."""
        return {
            "Event": "Parlour match",
            "Site": "Discord",
            "Date": date.strftime("%Y.%m.%d"),
            "Round": "-",
            "White": tag_value(names[WHITE]),
            "Black": tag_value(names[BLACK]),
            "Result": self.results.of(places),
        }


def variant_of(written: WrittenGame) -> str:
    """The `Variant` tag in small letters, without spaces or signs."""
    return "".join(filter(str.isalnum, written.tags.get("variant", "").lower()))


def check_variant(written: WrittenGame, *ours: str) -> None:
    if variant_of(written) not in ("", "standard", "normal", "fromposition", *ours):
        raise Refusal("notation-variant", variant=written.tags["variant"][:40])


def tag_value(text: str) -> str:
    """Many programs misread escapes, so quotes and backslashes give way to their nearest harmless kin."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    return " ".join(printable.replace('"', "'").replace("\\", "/").split())[:255] or "?"
