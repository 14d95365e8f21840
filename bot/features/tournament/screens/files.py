"""A tournament's results as files. Each takes long enough at its largest to belong in a worker."""

import csv
import gzip
import io
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime

from bot.features.tournament.model import Fixture, System, Tournament
from bot.features.tournament.screens.names import side_names
from bot.matches.model import Match
from bot.matches.results import replay_of
from bot.matches.time import SECOND
from bot.screens.message import Download
from bot.screens.naming import bare_names
from games.core.playthrough import Entry
from games.notation.registry import NOTATIONS

LARGEST_PLAIN_FILE = 8 * 2**20


def spreadsheets(tournament: Tournament, language: str) -> list[Download]:
    """The standings, and a row for each side of each decided match."""
    names, left = list(map(_as_text, side_names(tournament, language))), tournament.sides_left
    marks = () if tournament.system is System.KNOCKOUT else ("points", "buchholz", "sonneborn_berger")
    standings = [
        (
            row.place,
            row.entrant + 1,
            names[row.entrant],
            int(row.entrant not in left),
            *(f"{float(getattr(row, mark)):g}" for mark in marks),
        )
        for row in tournament.standings
    ]
    results = [
        (
            each.round,
            each.board,
            each.match_id or "",
            seat,
            side + 1,
            names[side],
            place or "",
            int(each.ruled),
        )
        for each in tournament.fixtures
        for seat, (side, place) in enumerate(zip(each.table, each.places, strict=False), 1)
    ]
    result_heads = ("round", "board", "match", "seat", "number", "name", "place", "by_organiser")
    return [
        Download(
            f"{_stem(tournament)}-standings.csv",
            _csv(("place", "number", "name", "withdrawn", *marks), standings),
        ),
        Download(f"{_stem(tournament)}-matches.csv", _csv(result_heads, results)),
    ]


def _stem(tournament: Tournament) -> str:
    return f"parlour-tournament-{tournament.id}"


def _as_text(name: str) -> str:
    """With an apostrophe before it, unless it starts with a letter. No spreadsheet then works it out."""
    return name if name[:1].isalpha() else f"'{name}"


def _csv(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows([heads, *rows])
    # Without the byte order mark, Excel does not take it for UTF-8.
    return text.getvalue().encode("utf-8-sig")


def written_games(event: str, language: str, games: Iterable[tuple[Fixture, Match, Sequence[Entry]]]) -> str:
    """In the game's standard notation, each with the result that the tournament counts."""
    written = []
    for fixture, match, log in games:
        notation, date = (
            NOTATIONS[match.game_id],
            datetime.fromtimestamp(match.started_at / SECOND, UTC).date(),
        )
        places = [place or len(fixture.table) for place in fixture.places] if any(fixture.places) else None
        tags = notation.tags(bare_names(match, language), date, places)
        tags |= {"Event": event, "Round": f"{fixture.round}.{fixture.board}"}
        written.append(notation.write(replay_of(match, log), tags).rstrip() + "\n\n")
    return "".join(written)


def games_file(tournament: Tournament, text: str) -> Download:
    name, content = f"{_stem(tournament)}.{NOTATIONS[tournament.game_id].extension}", text.encode()
    if len(content) > LARGEST_PLAIN_FILE:
        return Download(f"{name}.gz", gzip.compress(content))
    return Download(name, content)
