"""Chess in words: algebraic notation with each language's letters, and plain words beside it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import chess

from bot.screens.board import duel
from bot.screens.controls import Control
from bot.screens.screen import MOST_BUTTONS, Scene, Screen
from bot.screens.words import Words
from games.board.chess import QUIET_PLIES, Moved, State
from games.board.chess_moves import castling_file
from games.board.duel import WHITE, Ended
from games.core.types import Action, Event, Refusal, Seat
from games.notation.typed_chess import CASTLE, FIGURINES, Wish, fitting, in_letters, wishes

POINTS = {"p": 1, "n": 3, "b": 3, "r": 5, "q": 9, "k": 0}

_SIGNS = (
    *duel.SIGNS,
    *zip((f"typed-{name}" for name in chess.PIECE_NAMES[1:]), FIGURINES[chess.WHITE], strict=True),
    ("typed-remark", " "),
    ("typed-castle", CASTLE),
    ("typed-short", "O-O"),
    ("typed-long", "O-O-O"),
)


@lru_cache(maxsize=64)
def _board(fen: str) -> chess.BaseBoard:
    """Only for looking pieces up, since it is shared."""
    return chess.BaseBoard(fen.partition(" ")[0])


def _kind(view: State, action: Action) -> chess.PieceType:
    return _board(view.fen).piece_type_at(chess.parse_square(action[:2])) or chess.PAWN


def _notation(scene: Scene[State], board: chess.Board, action: Action, words: Words) -> str:
    move = chess.Move.from_uci(action)
    text = _long_form(board, move) if duel.is_queueing(scene) else board.san(move)
    return in_letters(text, words("letters"))


def _long_form(board: chess.Board, move: chess.Move) -> str:
    """For a queued move, whose short form depends on a reply that has not been made."""
    if file := castling_file(board, move):
        return "O-O" if file == "g" else "O-O-O"
    action, kind = move.uci(), board.piece_type_at(move.from_square) or chess.PAWN
    letter = "" if kind == chess.PAWN else chess.piece_symbol(kind).upper()
    return f"{letter}{action[:2]}-{action[2:4]}" + (f"={action[4].upper()}" if action[4:] else "")


def label(scene: Scene[State], action: Action, words: Words) -> str:
    return _notation(scene, scene.view.board(), action, words)


def controls(scene: Scene[State], words: Words) -> Sequence[Control]:
    view, board, figurines = scene.view, scene.view.board(), FIGURINES[duel.mover(scene) == WHITE]

    def with_figurine(action: Action, text: str) -> str:
        # The selector keeps a pawn from turning into an emoji.
        return f"{figurines[_kind(view, action) - 1]}\ufe0e {text}"

    return duel.two_picks(
        replace(scene, legal=sorted(scene.legal, key=lambda action: _kind(view, action))),
        words,
        lambda action: duel.Group(action[:2], with_figurine(action, action[:2])),
        lambda action: with_figurine(action, _notation(scene, board, action, words)),
    )


def read(scene: Scene[State], text: str, words: Words) -> Action | None:
    board, text = scene.view.board(), duel.in_signs(text, words, _SIGNS)
    if not (wanted := wishes(text, duel.mover(scene) == WHITE, words("letters"))):
        return None
    meant = [move.uci() for move in fitting(wanted, map(chess.Move.from_uci, scene.legal), board)]
    written = {action: _notation(scene, board, action, words) for action in meant}
    # `bxc3` is the pawn's move as notation has it, even where a bishop could take too.
    exact = [action for action in meant if written[action].rstrip("+#") == text.replace(" ", "").rstrip("+#")]
    found = duel.the_one(scene, exact or meant, written.__getitem__)
    return found or _illegal(wanted, board, words)


def _illegal(wanted: Sequence[Wish], board: chess.Board, words: Words) -> Action:
    """The illegal move that was meant, for the rules to name the reason."""
    if exposing := fitting(wanted, board.pseudo_legal_moves, board):
        return exposing[0].uci()
    wish = wanted[0]
    if wish.castles:
        raise Refusal("castling")
    if wish.victim:
        raise Refusal("none-can-take", piece=chess.piece_symbol(wish.victim))
    if fitting([wish._replace(promotion=None)], board.legal_moves, board):
        raise Refusal("promotion" if wish.target[1] in "18" else "early-promotion")
    if wish.uci and wish.piece in (None, board.piece_type_at(chess.parse_square(wish.uci[:2]))):
        return wish.uci
    if near := fitting([Wish(wish.piece, "", "", wish.target)], board.legal_moves, board):
        sans = (in_letters(board.san(move), words("letters")) for move in near)
        raise Refusal("near-miss", moves=", ".join(sans))
    raise Refusal("none-can-go", piece=chess.piece_symbol(wish.piece or chess.PAWN), target=wish.target)


def _deed(moved: Moved, words: Words) -> str:
    if moved.san.startswith("O-O"):
        parts = [words("castles-long" if moved.san.startswith("O-O-O") else "castles-short")]
    else:
        parts = [words("goes", piece=moved.piece.lower(), origin=moved.action[:2], target=moved.action[2:4])]
    if moved.taken:
        parts.append(words("takes", piece=moved.taken.lower()))
    if promotion := moved.action[4:]:
        parts.append(words("becomes", piece=promotion))
    if moved.san.endswith("+"):
        parts.append(words("gives-check"))
    return ", ".join(parts)


def narrate(event: Event, words: Words) -> str:
    if isinstance(event, Ended):
        return duel.ending(event, words)
    assert isinstance(event, Moved)
    return words.tell(event, san=in_letters(event.san, words("letters")), deed=_deed(event, words))


def describe(scene: Scene[State], words: Words) -> str:
    view = scene.view

    def pieces_of(seat: Seat) -> list[str]:
        return [
            words("pieces" if len(squares) > 1 else "piece", piece=chess.piece_symbol(kind))
            + " "
            + ", ".join(sorted(map(chess.square_name, squares)))
            for kind in reversed(chess.PIECE_TYPES)
            if (squares := _board(view.fen).pieces(kind, seat == WHITE))
        ]

    return duel.described(view, pieces_of, _deed(view.last, words) if view.last else None, words)


def status(scene: Scene[State], words: Words) -> list[str]:
    board = scene.view.board()
    lines = [words("in-check")] if board.is_check() and not scene.view.ended else []
    if board.fullmove_number == 1 and len(scene.legal) > MOST_BUTTONS and not scene.draft:
        lines.append(words("how-to-move"))
    return lines + duel.draw_warning(scene.view, QUIET_PLIES - board.halfmove_clock, "unless-progress", words)


def standing(view: State, seat: Seat, words: Words) -> str:
    pieces = _board(view.fen).piece_map().values()
    lead = sum(
        POINTS[piece.symbol().lower()] * (1 if piece.color == (seat == WHITE) else -1) for piece in pieces
    )
    return words("ahead", points=lead) if lead > 0 else ""


SCREEN: Screen[State] = Screen(
    label=label,
    describe=describe,
    status=status,
    standing=standing,
    final=duel.final,
    narrate=narrate,
    controls=controls,
    read=read,
    marks=duel.MARKS,
)
