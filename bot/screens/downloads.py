"""A match that is over, as files."""

from collections.abc import Sequence
from datetime import UTC, datetime

from bot.matches.model import Match
from bot.matches.results import places_of, replay_of
from bot.matches.time import SECOND
from bot.screens.message import Download, Message
from bot.screens.naming import bare_names
from bot.screens.words import Words
from games.core.playthrough import Entry
from games.notation.export import export
from games.notation.record import record_of, write_records


def downloads(match: Match, log: Sequence[Entry], words: Words) -> Message:
    game, players, stem = match.game, len(match.players), f"parlour-{match.game_id}-{match.id}"
    files = [
        Download(f"{stem}.json", write_records([record_of(game, players, match.options, match.seed, log)]))
    ]
    date = datetime.fromtimestamp(match.started_at / SECOND, UTC).date()
    places = places_of(match) if match.result else None
    if standard := export(replay_of(match, log), bare_names(match, words.language), date, places):
        extension, text = standard
        files.append(Download(f"{stem}.{extension.lstrip('.')}", text.encode()))
    return Message(words("downloads"), *files)
