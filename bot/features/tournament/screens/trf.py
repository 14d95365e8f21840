"""A chess Swiss as a Tournament Report File, which arbiters' programs read. Its fields have fixed columns."""

import unicodedata
from collections.abc import Sequence
from datetime import date

from bot.features.tournament.pairing import fide
from bot.features.tournament.pairing.model import Outcome
from bot.features.tournament.pairing.standings import Ranking

NAME_COLUMNS = 33
_PLAYED = {fide.WIN: "1", fide.DRAW: "=", fide.LOSS: "0"}


def report(
    title: str,
    begun: date | None,
    names: Sequence[str],
    rounds: Sequence[Sequence[Outcome]],
    planned: int,
    standings: Sequence[Ranking],
) -> str:
    """The finished `rounds`, of so many `planned`, and the `standings` after them. `names` are by seed."""
    games = fide.games_of(range(len(names)), rounds)
    records = [
        f"012 {_ascii(title)}",
        "022 Discord",
        *([f"042 {begun:%Y/%m/%d}"] if begun else []),
        f"062 {len(names)}",
        "092 Individual: Swiss-System",
        f"142 {planned}",
        "192 CUSTOM_SWISS",
        "212 PTS,BH,SB",
        *(
            _player(row, names[row.entrant], games[row.entrant])
            for row in sorted(standings, key=lambda row: row.entrant)
        ),
    ]
    return "".join(f"{record}\r\n" for record in records)


def _player(row: Ranking, name: str, games: Sequence[fide.Game]) -> str:
    """The columns for sex, title, rating, federation, FIDE's number and birth stay empty."""
    number = row.entrant + 1
    name = _ascii(name)[:NAME_COLUMNS] or f"Player {number}"
    head = f"001 {number:4}      {name:{NAME_COLUMNS}}"
    return f"{head:80}{float(row.points):4.1f} {row.place:4}" + "".join(f"  {_game(each)}" for each in games)


def _game(game: fide.Game) -> str:
    if game.opponent is None:
        return f"0000 - {'U' if game.score else 'Z'}"
    result = _PLAYED[game.score] if game.is_played else "+" if game.score else "-"
    return f"{game.opponent + 1:4} {'wb'[game.seat]} {result}"


def _ascii(text: str) -> str:
    """Without accents and other signs, since some programs count a column in bytes and others in letters."""
    letters = unicodedata.normalize("NFKD", " ".join(text.split()))
    return " ".join("".join(letter for letter in letters if " " <= letter <= "~").split())
