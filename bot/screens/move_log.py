"""Moves: all that the public knows of a match so far."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from itertools import groupby
from typing import Any, NamedTuple

from bot.matches.model import Match
from bot.matches.results import opening_of, places_of
from bot.matches.time import SECOND
from bot.screens import sections
from bot.screens.message import MOST_TEXT, Download, Message, length, lines
from bot.screens.naming import bare_names, match_words
from bot.screens.screen import scene_of, screen_of
from bot.screens.words import Words, literal
from games.core.playthrough import Entry, Playthrough
from games.core.types import Event, Seat
from games.notation.export import export

ROOM = MOST_TEXT - 600


def move_log(match: Match, log: Sequence[Entry], language: str, seat: Seat | None = None) -> Message:
    """The latest moves, with a file of them all if need be. A duel also gets its FEN and notation.

    A line marks the last visit of the reader's `seat`.
    """
    words, plain = match_words(match, language)
    replay, stem = opening_of(match), f"parlour-{match.game_id}-{match.id}"
    told = _told(match, replay, log, seat, plain)
    shown, room = [], ROOM
    for line in map(_safe, reversed(told)):
        if (room := room - length(line) - 1) < 0:
            break
        shown.append(line)
    files = [Download(f"{stem}.txt", lines(*told).encode())] if len(shown) < len(told) else []
    date = datetime.fromtimestamp(match.started_at / SECOND, UTC).date()
    places = places_of(match) if match.result else None
    if standard := export(replay, bare_names(match, language), date, places):
        files.append(Download(f"{stem}.{standard[0]}", standard[1].encode()))
    return Message(
        lines(sections.title(match, words), words("log-earlier") if len(shown) < len(told) else None),
        lines(*reversed(shown)) or words("log-empty"),
        f"FEN `{match.game.position(match.state)}`" if match.game.position else None,
        *files,
    )


def _told(
    match: Match, replay: Playthrough[Any, Any], log: Sequence[Entry], seat: Seat | None, plain: Words
) -> list[str]:
    first_ply, told = match.game.first_ply(replay.state), list(_narrated(match.game_id, replay.events, plain))
    steps = list(_steps(replay, log, plain))

    def between(start: int, end: int | None) -> Iterator[str]:
        if match.game.duel:
            return _numbered(steps[start:end], first_ply + start)
        return _narrated(match.game_id, (event for step in steps[start:end] for event in step.events), plain)

    visit = _last_visit(match, steps, seat)
    since = [] if visit is None else [plain("log-last-visit"), *between(visit, None)]
    return [*told, *between(0, visit), *since]


def _safe(line: str) -> str:
    """A line with names in it, as text. Its number must not become a list's, which Discord would renumber."""
    return literal(line).replace(". ", "\\. ", 1) if line[0].isdecimal() else literal(line)


class _Step(NamedTuple):
    label: str
    """The move, in a duel."""
    events: Sequence[Event]


def _steps(replay: Playthrough[Any, Any], log: Sequence[Entry], plain: Words) -> Iterator[_Step]:
    # Not `follow`, whose stops lie between actions: a step needs the state before one and the events after.
    for seat, action in log:
        label = ""
        if replay.game.duel:
            scene = scene_of(replay.game, replay.options, replay.state, seat)
            label = screen_of(replay.game.id).label(scene, action, plain)
        replay.play(seat, action)
        yield _Step(label, replay.events)


def _last_visit(match: Match, steps: Sequence[_Step], seat: Seat | None) -> int | None:
    """The index of the step that a seat's last press made."""
    if seat is None or not match.players[seat].has_acted:
        return None
    since, index = match.whole_journal.count_events_from(match.players[seat].read_to), len(steps)
    while since > 0 and index:
        index -= 1
        since -= len(steps[index].events)
    return index if index < len(steps) else None


def _numbered(steps: Sequence[_Step], first_ply: int) -> Iterator[str]:
    for number, moves in groupby(enumerate(steps, first_ply), lambda move: move[0] // 2 + 1):
        plies, own = zip(*moves, strict=True)
        yield f"{number}{'…' if plies[0] % 2 else '.'} {'  '.join(step.label for step in own)}"


def _narrated(game_id: str, events: Iterable[Event], plain: Words) -> Iterator[str]:
    told = (screen_of(game_id).narrate(event, plain) for event in events if event.visible_to(None))
    return (line for text in told if text for line in text.replace("**", "").splitlines() if line)
