"""Portable Draughts Notation, for the international game."""

import re
import textwrap
from collections.abc import Mapping
from typing import Any

from games.board.draughts_moves import MOVEMENT, Move, capturers, moves, named
from games.board.draughts_position import Position, fen_of, setup
from games.board.duel import POSITION, WHITE
from games.core.playthrough import Playthrough
from games.core.types import Refusal
from games.notation.scanner import WrittenGame
from games.notation.standard import Notation, Results, check_variant
from games.notation.typed_draughts import fitting, squares_in

INTERNATIONAL = "20"
_SMALL_BOARD_SQUARES = 32
_SMALL_BOARD_MOVE = re.compile(r"[a-h][1-8](?:[-x:]?[a-h][1-8])+")


def looks_like_draughts(written: WrittenGame) -> bool:
    first = written.moves[0].text if written.moves else ""
    has_squares = bool(squares_in(first)) and not first.startswith("0-0")
    return has_squares or "gametype" in written.tags or ":" in written.tags.get("fen", "")


def _fits_a_small_board(written: WrittenGame, fewest: int) -> bool:
    """Files of the 8×8 games seldom say what they are, but they never name a square above 32."""
    text = " ".join([written.tags.get("fen", ""), *(move.text for move in written.moves)])
    numbers = [int(number) for number in re.findall("[0-9]{1,2}", text)]
    return "gametype" not in written.tags and len(numbers) >= fewest and max(numbers) <= _SMALL_BOARD_SQUARES


def _start(written: WrittenGame) -> Position:
    declared = written.tags.get("gametype") or INTERNATIONAL
    if declared.partition(",")[0].strip() != INTERNATIONAL:
        raise Refusal("notation-variant", variant=f"GameType {declared[:40]}")
    check_variant(written, "international")
    fen = written.tags.get("fen", "")
    try:
        # A diagram may leave open whose turn it is.
        return setup(re.sub(r"^\?", "W", fen))
    except Refusal as refusal:
        if refusal.reason == "position-uncrowned" and _fits_a_small_board(written, fewest=1):
            raise Refusal("notation-small-board", move=fen) from None
        raise


def _meant(position: Position, text: str, written: WrittenGame) -> list[Move]:
    squares = squares_in(text)
    if found := squares and fitting(squares, moves(position), position):
        return found
    if _SMALL_BOARD_MOVE.match(text) or (squares and _fits_a_small_board(written, fewest=12)):
        raise Refusal("notation-small-board", move=text)
    if not squares:
        raise Refusal("notation-unreadable", move=text)
    if capturers(position):
        raise Refusal("notation-must-capture", move=text, moves=", ".join(named(position)))
    raise Refusal("notation-illegal", move=text, position=fen_of(position))


def _write(match: Playthrough[Any, Any], tags: Mapping[str, str]) -> str:
    tags = {**tags, "GameType": INTERNATIONAL}
    if fen := match.options[POSITION]:
        tags |= {"SetUp": "1", "FEN": fen}
    words, number = [], 1
    for index, (seat, action) in enumerate(match.log):
        if seat == WHITE or index == 0:
            words.append(f"{number}." if seat == WHITE else f"{number}...")
        words.append(action)
        number += seat != WHITE
    header = "".join(f'[{name} "{value}"]\n' for name, value in tags.items())
    return f"{header}\n{textwrap.fill(' '.join([*words, tags['Result']]), 79, break_on_hyphens=False)}\n"


PDN = Notation(
    game="draughts",
    extension="pdn",
    results=Results("2-0", "1-1", "0-2"),
    movement=MOVEMENT,
    start=_start,
    meant=_meant,
    fen_of=fen_of,
    write=_write,
)
