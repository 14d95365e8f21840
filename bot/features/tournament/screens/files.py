"""A tournament's results as files. Each takes long enough at its largest to belong in a worker."""

import csv
import gzip
import io
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from itertools import zip_longest

from bot.features.tournament.model import Fixture, System, Tournament
from bot.features.tournament.pairing import fide
from bot.features.tournament.pairing.standings import standings
from bot.features.tournament.screens import trf
from bot.features.tournament.screens.names import plain_title, side_names
from bot.features.tournament.screens.standings import way_out
from bot.matches.model import Match
from bot.matches.time import SECOND
from bot.screens.downloads import in_notation
from bot.screens.message import Download
from bot.screens.naming import bare_names
from bot.screens.words import Words
from games.core.playthrough import Entry
from games.notation.pgn import PGN
from games.notation.registry import NOTATIONS
from games.notation.standard import tag_value

LARGEST_PLAIN_FILE = 8 * 2**20


def spreadsheets(tournament: Tournament, language: str) -> list[Download]:
    """The standings, and a row for each side of each match that has begun."""
    names = list(map(_as_text, side_names(tournament, language)))
    return [
        Download(f"{_stem(tournament)}-standings.csv", _standings_sheet(tournament, names)),
        Download(f"{_stem(tournament)}-matches.csv", _matches_sheet(tournament, names)),
    ]


def _standings_sheet(tournament: Tournament, names: Sequence[str]) -> bytes:
    marks = [] if tournament.system is System.KNOCKOUT else ["points", "buchholz", "sonneborn_berger"]
    marks += [each for each in tournament.tie_breaks if each not in marks]
    rows = [
        (
            row.place,
            row.entrant + 1,
            names[row.entrant],
            int((way := way_out(tournament, row.entrant)) in ("withdrawn", "removed")),
            *(f"{float(getattr(row, mark)):g}" for mark in marks),
            int(way == "absent"),
        )
        for row in tournament.standings
    ]
    return _csv(("place", "number", "name", "withdrawn", *marks, "absent"), rows)


def _matches_sheet(tournament: Tournament, names: Sequence[str]) -> bytes:
    rows = [
        (
            each.round,
            each.board,
            each.match_id or "",
            seat,
            side + 1,
            names[side],
            place or "",
            int(each.ruled),
            int(each.is_under_way),
        )
        for each in tournament.fixtures
        if each.last_moment
        for seat, (side, place) in enumerate(zip_longest(each.table, each.places), 1)
    ]
    heads = ("round", "board", "match", "seat", "number", "name", "place", "by_organiser", "running")
    return _csv(heads, rows)


def report_file(tournament: Tournament, language: str) -> Download | None:
    """The TRF of a chess Swiss, once it has a finished round."""
    is_chess_swiss = (tournament.game_id, tournament.system) == (PGN.game, System.SWISS)
    if not (is_chess_swiss and (finished := tournament.finished_rounds)):
        return None
    if tournament.follows_fide:
        table = fide.swiss_standings(tournament.sides, finished)
    else:
        table = standings(tournament.sides, [outcome for each in finished for outcome in each])
    text = trf.report(
        plain_title(tournament, Words(language)),
        datetime.fromtimestamp(tournament.started_at / SECOND, UTC).date() if tournament.started_at else None,
        side_names(tournament, language),
        finished,
        len(finished) if tournament.is_over else tournament.last_round,
        table,
    )
    return Download(f"{_stem(tournament)}.trf", text.encode())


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
        tags |= {"Event": tag_value(event), "Round": f"{fixture.round}.{fixture.board}"}
        written.append(in_notation(match, log, tags).rstrip() + "\n\n")
    return "".join(written)


def games_file(tournament: Tournament, text: str) -> Download:
    name, content = f"{_stem(tournament)}.{NOTATIONS[tournament.game_id].extension}", text.encode()
    if len(content) > LARGEST_PLAIN_FILE:
        return Download(f"{name}.gz", gzip.compress(content))
    return Download(name, content)
