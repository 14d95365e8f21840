"""Moves: all that the public knows of a match so far."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import Any

from bot.matches.model import Match
from bot.matches.results import opening_of, places_of
from bot.matches.time import SECOND
from bot.screens import sections
from bot.screens.message import MOST_TEXT, Download, Message, length, lines
from bot.screens.naming import bare_names, match_words
from bot.screens.screen import scene_of, screen_of
from bot.screens.words import Words, literal
from games.core.playthrough import Entry, Playthrough
from games.notation.export import export

ROOM = MOST_TEXT - 600


def move_log(match: Match, log: Sequence[Entry], language: str) -> Message:
    """The latest moves, with a file of them all if need be. A duel also gets its FEN and notation."""
    words, plain = match_words(match, language)
    replay, stem = opening_of(match), f"parlour-{match.game_id}-{match.id}"
    told = list((_numbered if match.game.duel else _narrated)(replay, log, plain))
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


def _safe(line: str) -> str:
    """A line with names in it, as text. Its number must not become a list's, which Discord would renumber."""
    return literal(line).replace(". ", "\\. ", 1) if line[0].isdecimal() else literal(line)


def _numbered(replay: Playthrough[Any, Any], log: Sequence[Entry], plain: Words) -> Iterator[str]:
    labels = []
    for seat, action in log:
        scene = scene_of(replay.game, replay.options, replay.state, seat)
        labels.append(screen_of(replay.game.id).label(scene, action, plain))
        replay.play(seat, action)
    return (f"{1 + at // 2}. {'  '.join(labels[at : at + 2])}" for at in range(0, len(labels), 2))


def _narrated(replay: Playthrough[Any, Any], log: Sequence[Entry], plain: Words) -> Iterator[str]:
    events = list(replay.events)
    for entry in log:
        replay.play(*entry)
        events += replay.events
    narrate = screen_of(replay.game.id).narrate
    told = (narrate(event, plain) for event in events if event.visible_to(None))
    return (line for text in told if text for line in text.replace("**", "").splitlines() if line)
