"""The news since a reader's last press: all that mattered, and as much of the rest as is quick to read."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import starmap

from bot.matches.journal import NewsItem, Note
from bot.matches.model import Match
from bot.screens.message import MOST_TEXT, length, lines
from bot.screens.screen import screen_of
from bot.screens.tallies import tally, times, total_gains
from bot.screens.words import Words
from games.core.types import Event, Seat, Weight

AUTOMATIC = "🤖"
MOST_WORDS = 60
"""For a whole table or hand, however long its reader was away."""
TEXT_ONLY_WORDS = 60
"""How much of the routine is told where no picture shows it."""
FOLD_WORDS = 3
"""The length of the sentence that stands for what is left out."""

_NOT_READ = re.compile(r"<[^<>]*>|`[^`]*`")
_WORD = re.compile(r"(?<![\w'’])[^\W\d_][^\W\d_'’]*(?![\w♣♦♥♠])")


def count_words(text: str, names: Sequence[str] = ()) -> int:
    """How many words there are to read, not counting names, numbers, cards and times."""
    for name in names:
        text = text.replace(name, " ")
    return _words_in(text)


@lru_cache(maxsize=2048)
def _words_in(text: str) -> int:
    """Without their names, most lines have been counted before."""
    return len(_WORD.findall(_NOT_READ.sub(" ", text)))


def readers_of(match: Match, seat: Seat | None) -> list[Seat]:
    """Whom a seat's hand, or the table, is written for."""
    if seat is not None:
        return [seat]
    return [each for each in match.awaited if each in match.people] or list(match.people)


def story(match: Match, start: int, seat: Seat | None, words: Words) -> list[str]:
    """A line for each thing that has happened from `start` on, as far as `seat` or the public may know."""
    teller = _Teller(match, readers_of(match, seat), words)
    return [line for item in match.whole_journal.news(start, seat) if (line := teller.line(item))]


def news(match: Match, start: int, seat: Seat | None, words: Words, beside: Sequence[str]) -> str:
    """What has happened from `start` on, summed up as far as it must be to fit `beside` the other text."""
    teller = _Teller(match, readers_of(match, seat), words)
    room = MOST_TEXT - sum(length(text) + 1 for text in beside)
    people = match.people.values() if seat is None else [match.people[seat]]
    if any(person.preferences.text_only for person in people):
        routine, most = TEXT_ONLY_WORDS, MOST_TEXT
    else:
        routine, most = screen_of(match.game_id).news_words, MOST_WORDS - teller.size(*beside)
    told: list[str] = []
    for told in teller.versions(start, seat, routine):
        if teller.size(*told) <= most and length(lines(*told)) < room:
            break
    while told and length(lines(*told)) >= room:
        told.pop(0)
    return lines(*told)


@dataclass(frozen=True)
class _Teller:
    match: Match
    readers: Sequence[Seat]
    words: Words
    _lines: dict[int, tuple[NewsItem, str | None]] = field(default_factory=dict)
    """By the item's `id`, since each version words the same items. Keeping the item keeps that id its own."""

    def versions(self, start: int, seat: Seat | None, routine: int) -> Iterator[list[str]]:
        """The news at its fullest, then ever shorter. `routine` is how many words the latest lines get."""
        items = self.match.whole_journal.news(start, seat)
        is_whole = start >= self.match.journal_length - len(self.match.journal)
        if is_whole and self._latest(items, routine) == len(items):
            yield self._each(items)
        own = items[:1] if is_whole and self._begins_with_latest_press(start) else []
        latest = self._latest(items[len(own) :], routine - FOLD_WORDS - self.size(*self._each(own)))
        yield self._folded(items, len(own), latest, is_whole=is_whole, is_terse=False)
        yield self._folded(items, 0, 0, is_whole=is_whole, is_terse=True)

    def line(self, item: NewsItem) -> str | None:
        if id(item) not in self._lines:
            self._lines[id(item)] = item, self._worded(item)
        return self._lines[id(item)][1]

    def _worded(self, item: NewsItem) -> str | None:
        if isinstance(note := item.what, Note):
            detail = int(note.detail) if note.detail.isdecimal() else note.detail
            return self.words(f"note-{note.key}", who=self.words.name(note.seat), detail=detail)
        line = screen_of(self.match.game_id).narrate(note, self.words)
        if line and item.ordered_by is not None:
            return self.words("by-order", line=line)
        return f"{AUTOMATIC} {line}" if line and item.is_automatic else line

    def size(self, *texts: str) -> int:
        return sum(count_words(text, self.words.names) for text in texts)

    def _each(self, items: Sequence[NewsItem]) -> list[str]:
        return [line for item in items if (line := self.line(item))]

    def _begins_with_latest_press(self, start: int) -> bool:
        """Whether nobody has pressed since, so that the reader may still want to see what came of theirs."""
        return all(player.read_to <= start for player in self.match.players)

    def _latest(self, items: Sequence[NewsItem], most: int) -> int:
        """How many of the last items fit into so many words. The very last always does."""
        for count, item in enumerate(reversed(items)):
            if (most := most - max(1, self.size(*self._each([item])))) < 0 and count:
                return count
        return len(items)

    def _matters(self, what: Event | Note) -> bool:
        if isinstance(what, Note) or what.weight > Weight.ROUTINE:
            return True
        return any(seat in self.readers for seat in what.done_to)

    def _folded(
        self, items: Sequence[NewsItem], first: int, last: int, *, is_whole: bool, is_terse: bool
    ) -> list[str]:
        """The `first` and `last` items as they are. Of those between, what matters, and a count."""
        between = items[first : len(items) - last]
        ordered, between = self._ordered(between)
        weighty = [item for item in between if self._matters(item.what)]
        left_out = len(between) - len(weighty)
        if is_whole and left_out == 1 and not is_terse:
            weighty, left_out = list(between), 0
        fold = self.words("news-left-out" if is_whole else "news-many-left-out", count=left_out)
        return [
            *self._each(items[:first]),
            *ordered,
            *(line for kind in _by_kind(weighty, is_terse) for line in self._summed(kind, is_terse)),
            *([fold] if left_out or not is_whole else []),
            *self._each(items[len(items) - last :]),
        ]

    def _ordered(self, items: Sequence[NewsItem]) -> tuple[list[str], list[NewsItem]]:
        """For each reader, one line of what their order has played, and the items that no such line tells."""
        # A table that is written for everybody, as at the end, would list the whole deal.
        givers = self.readers if len(self.readers) == 1 else ()
        played: dict[Seat, list[str]] = {}
        rest, brief = [], screen_of(self.match.game_id).brief
        for item in items:
            seat, what = item.ordered_by, item.what
            move = brief(what, self.words) if seat in givers and isinstance(what, Event) else None
            if move and seat is not None:
                played.setdefault(seat, []).append(move)
            if not move or self._matters(what):
                rest.append(item)
        told = [
            self.words(
                "order-played",
                who=self.words.name(seat),
                moves=", ".join(starmap(times, Counter(moves).items())),
            )
            for seat, moves in played.items()
        ]
        return told, rest

    def _summed(self, items: Sequence[NewsItem], is_terse: bool) -> list[str]:
        """Items of one kind in one sentence if there is one, or else without repeating a line."""
        events = [item.what for item in items if isinstance(item.what, Event)]
        if not events:
            return self._notes([item.what for item in items if isinstance(item.what, Note)])
        if len(events) > 1 or is_terse:
            if line := screen_of(self.match.game_id).sum_up(events, self.words):
                return [line]
            gains = total_gains(events)
            targets = dict.fromkeys(seat for event in events for seat in event.done_to)
            if (gains or targets) and self.words.has(key := f"summed-{events[0].tag}"):
                who = self.words.everyone(targets)
                return [self.words(key, count=len(events), gains=tally(gains, self.words), who=who)]
        return [times(line, count) for line, count in Counter(self._each(items)).items()]

    def _notes(self, notes: Sequence[Note]) -> list[str]:
        """Notes that differ only in their seat."""
        who = self.words.everyone(dict.fromkeys(note.seat for note in notes))
        if len(notes) > 1 and self.words.has(key := f"summed-note-{notes[0].key}"):
            return [self.words(key, who=who)]
        return self._each([NewsItem(note) for note in dict.fromkeys(notes)])


def _by_kind(items: Sequence[NewsItem], is_terse: bool) -> list[list[NewsItem]]:
    """The items in groups, in the order of each group's latest. Given room, a notable one stands alone."""
    groups: dict[object, list[NewsItem]] = {}
    for number, item in enumerate(items):
        if isinstance(what := item.what, Note):
            kind: object = what.key, what.detail
        else:
            kind = number if what.weight is Weight.NOTABLE and not is_terse else what.tag
        groups[kind] = [*groups.pop(kind, []), item]
    return list(groups.values())
