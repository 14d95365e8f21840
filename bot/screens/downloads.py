"""A match that is over, as files."""

from collections.abc import Sequence
from datetime import UTC, datetime

from bot.matches.model import Match
from bot.matches.time import SECOND
from bot.screens.message import Download, Message
from bot.screens.naming import bare_names
from bot.screens.words import Words
from games.core.playthrough import Entry, Playthrough
from games.notation.export import export
from games.notation.record import record_of, write_records


def downloads(match: Match, log: Sequence[Entry], words: Words) -> Message:
    game, players, stem = match.game, len(match.players), f"parlour-{match.game_id}-{match.id}"
    files = [
        Download(f"{stem}.json", write_records([record_of(game, players, match.options, match.seed, log)]))
    ]

    replay = Playthrough(game, players, match.options, match.seed)
    for entry in log:
        replay.play(*entry)
    date = datetime.fromtimestamp(match.started_at / SECOND, UTC).date()
    if standard := export(
        replay, bare_names(match, words.language), date, match.result.places if match.result else None
    ):
        extension, text = standard
        files.append(Download(f"{stem}.{extension.lstrip('.')}", text.encode()))
    return Message(words("downloads"), *files)
