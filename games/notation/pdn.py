"""Portable Draughts Notation, for the international game and English checkers."""

import re
import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

from games.board import draughts_english as english
from games.board.draughts_english import rules_of
from games.board.draughts_moves import Move, after
from games.board.draughts_position import SMALL, Position, fen_of, setup
from games.board.duel import BLACK, POSITION, VARIANT, WHITE, Movement
from games.core.playthrough import Playthrough
from games.core.types import Refusal
from games.notation.scanner import WrittenGame
from games.notation.standard import Notation, Results, check_variant, variant_of
from games.notation.typed_draughts import fitting, squares_in
from games.notation.typed_position import fen_in

INTERNATIONAL = "20"
ENGLISH = "21"
_ENGLISH_NAMES = ("english", "englishdraughts", "englishcheckers", "american", "americancheckers", "checkers")
_RESULTS = Results("2-0", "1-1", "0-2")
_ENGLISH_RESULTS = dict(zip(_RESULTS, ("0-1", "1/2-1/2", "1-0"), strict=True))
"""Checkers players give Black's score first."""
_END_OF_GAME = "*"
"""PDN 3.0 allows no other, since a result such as 1-1 reads like a move. The result stands in its tag."""
_UNBROKEN = "\N{NO-BREAK SPACE}"
_TRIED_PLIES = 12
_SMALL_BOARD_MOVE = re.compile(r"[a-h][1-8](?:[-x:]?[a-h][1-8])+")


def looks_like_draughts(written: WrittenGame) -> bool:
    first = written.moves[0].text if written.moves else ""
    has_squares = bool(squares_in(first)) and not first.startswith("0-0")
    return has_squares or "gametype" in written.tags or ":" in written.tags.get("fen", "")


def _fits_a_small_board(written: WrittenGame) -> bool:
    """Files of the 8×8 games seldom say what they are, but they never name a square above 32."""
    text = " ".join([written.tags.get("fen", ""), *(move.text for move in written.moves)])
    numbers = [int(number) for number in re.findall("[0-9]{1,2}", text)]
    return "gametype" not in written.tags and len(numbers) >= 12 and max(numbers) in SMALL.squares


def _fitting(position: Position, text: str) -> list[Move]:
    squares = squares_in(text)
    return fitting(squares, rules_of(position).moves(position), position) if squares else []


def _reach(written: WrittenGame, fen: str, *, english: bool) -> int:
    """How many of a game's first moves a variant allows, or -1 if not even its start."""
    try:
        position = setup(fen, english=english)
    except Refusal:
        return -1
    for plies, move in enumerate(written.moves[:_TRIED_PLIES]):
        if not (found := _fitting(position, move.text)):
            return plies
        position = after(position, found[0])
    return _TRIED_PLIES


def _is_english(written: WrittenGame, fen: str) -> bool:
    """By the tags, or else by which variant fits the game better."""
    check_variant(written, "international", *_ENGLISH_NAMES)
    if declared := written.tags.get("gametype"):
        if (number := declared.partition(",")[0].strip()) not in (INTERNATIONAL, ENGLISH):
            raise Refusal("notation-variant", variant=f"GameType {declared[:40]}")
        return number == ENGLISH
    if variant_of(written) in _ENGLISH_NAMES:
        return True
    return _reach(written, fen, english=True) > _reach(written, fen, english=False)


def _start(written: WrittenGame) -> Position:
    # A diagram may leave open whose turn it is.
    fen = re.sub(r"^\?", "W", written.tags.get("fen", ""))
    return setup(fen, english=_is_english(written, fen))


def _meant(position: Position, text: str, written: WrittenGame) -> list[Move]:
    if found := _fitting(position, text):
        return found
    squares, rules = squares_in(text), rules_of(position)
    if _SMALL_BOARD_MOVE.match(text) or (squares and not position.english and _fits_a_small_board(written)):
        raise Refusal("notation-small-board", move=text)
    if not squares:
        raise Refusal("notation-unreadable", move=text)
    if rules.capturers(position):
        raise Refusal("notation-must-capture", move=text, moves=", ".join(rules.named(position)))
    raise Refusal("notation-illegal", move=text, position=fen_of(position))


def _clock_command(milliseconds: int) -> str:
    """What a comment holds to tell the time on the mover's clock, to a tenth of a second."""
    minutes, tenths = divmod(milliseconds // 100, 600)
    fraction = f".{tenths % 10}" if tenths % 10 else ""
    return f"[%clk {minutes // 60}:{minutes % 60:02}:{tenths // 10:02}{fraction}]"


def _write(match: Playthrough[Any, Any], tags: Mapping[str, str], times: Sequence[int] = ()) -> str:
    tags, first = {**tags, "GameType": INTERNATIONAL}, WHITE
    if english.is_chosen(match.options):
        tags |= {"GameType": ENGLISH, "Result": _ENGLISH_RESULTS.get(tags["Result"], "*")}
        first = BLACK
    if fen := match.options[POSITION]:
        tags |= {"SetUp": "1", "FEN": fen}
    words, number = [], 1
    for index, (seat, action) in enumerate(match.log):
        if seat == first or index == 0:
            words.append(f"{number}." if seat == first else f"{number}...")
        words.append(action)
        if times:
            words.append(f"{{{_clock_command(times[index])}}}".replace(" ", _UNBROKEN))
        number += seat != first
    header = "".join(f'[{name} "{value}"]\n' for name, value in tags.items())
    moves = textwrap.fill(" ".join([*words, _END_OF_GAME]), 79, break_on_hyphens=False)
    return f"{header}\n{moves.replace(_UNBROKEN, ' ')}\n"


PDN = Notation(
    game="draughts",
    extension="pdn",
    results=_RESULTS,
    movement=Movement(
        setup=setup,
        moves=lambda position: rules_of(position).moves(position),
        after=after,
        named=lambda position: rules_of(position).named(position),
    ),
    start=_start,
    meant=_meant,
    fen_of=fen_of,
    write=_write,
    options_of=lambda position: {VARIANT: english.NAME} if position.english else {},
)


def typed_fen(text: str) -> str:
    """The FEN that someone means."""
    return fen_in(text, PDN)
