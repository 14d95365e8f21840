"""The games that have a standard notation."""

from collections.abc import Iterable
from typing import Any

from games.notation.pdn import PDN, looks_like_draughts
from games.notation.pgn import PGN
from games.notation.scanner import WrittenGame
from games.notation.standard import Notation

NOTATIONS: dict[str, Notation[Any, Any]] = {PGN.game: PGN, PDN.game: PDN}


def notation_of(games: Iterable[WrittenGame], file_name: str) -> Notation[Any, Any]:
    """The notation that a file is in, by its name or else by how its first game starts."""
    if file_name.lower().endswith(f".{PDN.extension}"):
        return PDN
    telling = next((game for game in games if game.moves or game.tags.keys() & {"fen", "gametype"}), None)
    return PDN if telling and looks_like_draughts(telling) else PGN
