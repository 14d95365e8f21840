"""The chess computer. `hard` is Stockfish if that is on the PATH, and otherwise our own search."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from random import Random

import chess

from games.board.chess import QUIET_PLIES, State, after, moves, named, victim
from games.opponents.base import Choice, Decision
from games.opponents.board.chess_judge import WORTH, judge
from games.opponents.board.duel import Root, explained, levels
from games.opponents.board.search import Effort, Search, Tree

_MOST_FROM_PLACING = 120


def _key(board: chess.Board) -> Hashable:
    pieces = board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings
    return pieces, board.occupied_co[chess.WHITE], board.turn, board.castling_rights, board.ep_square


def _worth(board: chess.Board, square: chess.Square) -> int:
    return WORTH[board.piece_type_at(square) or 0]


def _captures(board: chess.Board, gain: int) -> list[chess.Move]:
    """Captures and queenings, the biggest victim first, but not of a guarded piece by a dearer one."""
    far_rank = chess.BB_RANK_8 if board.turn == chess.WHITE else chess.BB_RANK_1
    queening = board.pawns & board.occupied_co[board.turn] & (far_rank << 8 | far_rank >> 8)
    targets = board.occupied_co[not board.turn] | (far_rank if queening else 0)
    ranked = []
    for move in board.generate_legal_moves(to_mask=targets):
        won = _worth(board, move.to_square) + (WORTH[chess.QUEEN] if move.promotion == chess.QUEEN else 0)
        if not won or won + _MOST_FROM_PLACING < gain:
            continue
        risked = _worth(board, move.from_square)
        if risked <= won + 20 or not board.is_attacked_by(not board.turn, move.to_square):
            ranked.append((risked - 10 * won, move))
    return [move for _, move in sorted(ranked, key=lambda pair: pair[0])]


TREE: Tree[chess.Board, chess.Move] = Tree(
    moves=moves,
    after=after,
    key=_key,
    judge=judge,
    forcing=_captures,
    pressed=chess.Board.is_check,
    progress=chess.Board.is_zeroing,
    stalemate_draws=True,
)


def _earlier(board: chess.Board) -> Iterator[Hashable]:
    while board.move_stack:
        board.pop()
        yield _key(board)


def _in_danger(board: chess.Board, square: chess.Square, owner: chess.Color) -> bool:
    attackers = board.attackers(not owner, square)
    if not board.is_attacked_by(owner, square):
        return bool(attackers)
    return any(0 < _worth(board, attacker) < _worth(board, square) - 20 for attacker in attackers)


def _reason(board: chess.Board, move: chess.Move) -> str | None:
    origin, played = move.from_square, after(board, move)
    reasons = {
        "promotes": move.promotion,
        "answers-check": board.is_check(),
        "captures": victim(board, move),
        "castles": board.is_castling(move),
        "rescues": _in_danger(board, origin, board.turn)
        and not _in_danger(played, move.to_square, board.turn),
        "checks": played.is_check(),
        "develops": board.fullmove_number <= 15
        and chess.BB_SQUARES[origin] & chess.BB_BACKRANKS & (board.knights | board.bishops),
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def root_of(state: State, effort: Effort) -> Root:
    board = state.board()
    search = Search(TREE, effort, _earlier(state.board_with_history()))
    return Root(search, board, named(board), QUIET_PLIES - board.halfmove_clock)


def think(state: State, effort: Effort, rng: Random) -> Choice:
    search, board, _, plies_to_draw = root_of(state, effort)
    verdict = search.best(board, rng, plies_to_draw)
    return explained(verdict.move.uci(), verdict, _reason(board, verdict.move))


BUILT_IN = levels(
    think, normal=Effort(depth=2, nodes=1_500, noise=20), hard=Effort(depth=24, nodes=18_000, noise=6)
)


def hard(decision: Decision[State]) -> Choice | None:
    # Only this level pays for importing the engine protocol.
    from games.opponents.board import stockfish

    if verdict := stockfish.ask(decision.view.board_with_history()):
        return explained(verdict.move.uci(), verdict, _reason(decision.view.board(), verdict.move))
    return BUILT_IN.hard(decision)


OPPONENT = replace(BUILT_IN, hard=hard)
