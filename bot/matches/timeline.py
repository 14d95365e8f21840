"""Every moment of a match, so that any of them can be shown without playing the log again."""

import zlib
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import msgspec

from bot.matches.model import Match
from bot.matches.results import opening_of
from games.core.playthrough import Entry
from games.core.types import Event


class Moment(NamedTuple):
    entry: Entry | None
    """The action that led here; `None` at the start."""
    state: Any
    events: Sequence[Event]


class Timeline:
    """Making one plays the whole of `log`. Each moment is kept deflated, by how it differs from the first."""

    def __init__(self, match: Match, log: Sequence[Entry]) -> None:
        replay = opening_of(match)
        self._types: tuple[Any, Any] = match.game.state_type, match.game.event_type
        self._first = msgspec.json.encode(Moment(None, replay.state, replay.events))
        self._moments = [
            self._deflated(msgspec.json.encode(Moment(latest, replay.state, replay.events)))
            for latest, _ in zip((None, *log), replay.follow(log), strict=True)
        ]
        self.size = len(self._first) + sum(map(len, self._moments))
        """In bytes."""

    def __getitem__(self, at: int) -> Moment:
        """The moment after `at` actions."""
        content = zlib.decompressobj(zdict=self._first).decompress(self._moments[at])
        return Moment(*_decoder(*self._types).decode(content))

    def _deflated(self, content: bytes) -> bytes:
        deflater = zlib.compressobj(zdict=self._first)
        return deflater.compress(content) + deflater.flush()


@cache
def _decoder(state_type: Any, event_type: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(tuple[Entry | None, state_type, list[event_type]])
