"""A match that is over, as files."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from bot.matches.model import Cause, Match
from bot.matches.results import places_of, replay_of
from bot.matches.time import SECOND
from bot.screens.message import Download, Message
from bot.screens.naming import bare_names
from bot.screens.words import Words
from games.core.playthrough import Entry
from games.notation.record import record_of, write_records
from games.notation.registry import NOTATIONS


def downloads(match: Match, log: Sequence[Entry], words: Words) -> Message:
    game, players, stem = match.game, len(match.players), f"parlour-{match.game_id}-{match.id}"
    files = [
        Download(f"{stem}.json", write_records([record_of(game, players, match.options, match.seed, log)]))
    ]
    date = datetime.fromtimestamp(match.started_at / SECOND, UTC).date()
    places = places_of(match) if match.result else None
    if notation := NOTATIONS.get(match.game_id):
        text = in_notation(match, log, notation.tags(bare_names(match, words.language), date, places))
        files.append(Download(f"{stem}.{notation.extension}", text.encode()))
    return Message(words("downloads"), *files)


def in_notation(match: Match, log: Sequence[Entry], tags: Mapping[str, str]) -> str:
    """A match as PGN or PDN, with these tags, and with its clock if it had one."""
    tags, times = dict(tags), []
    if banks := match.banks:
        tags["TimeControl"] = f"{banks.control.bank // SECOND}+{banks.control.increment // SECOND}"
        times = [reading.left for reading in banks.readings]
    if match.cause is Cause.FLAG:
        tags["Termination"] = "time forfeit"
    return NOTATIONS[match.game_id].write(replay_of(match, log), tags, times)
