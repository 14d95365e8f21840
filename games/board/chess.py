"""Chess, by the FIDE laws. python-chess knows the moves; every draw here comes at once, unclaimed."""

import chess
from msgspec import Struct
from msgspec.structs import replace

from games.board import duel
from games.board.duel import BLACK, LONGEST_FEN, POSITION, REPETITIONS, WHITE, Ended, Movement
from games.core.chance import Chance
from games.core.game import Game
from games.core.types import Action, Event, Refusal, Seat, Step

QUIET_PLIES = 100

_IMPOSSIBLE = {
    chess.Status.EMPTY_BOARD | chess.Status.MISSING_KING | chess.Status.TOO_MANY_KINGS: "position-kings",
    chess.Status.PAWNS_ON_BACKRANK: "position-pawns",
    chess.Status.TOO_MUCH_MATERIAL: "position-material",
    chess.Status.OPPOSITE_CHECK: "position-waiting-check",
    chess.Status.INVALID_CASTLING_RIGHTS: "position-castling",
    chess.Status.INVALID_EP_SQUARE: "position-en-passant",
}


class Moved(Event, frozen=True, tag="moved"):
    """Pieces are named by their letters in FEN."""

    seat: Seat
    action: Action
    san: str
    piece: str
    taken: str = ""


class State(Struct, frozen=True, omit_defaults=True):
    fen: str
    anchor: str
    """The position after the last move that cannot be undone. No earlier one can come again."""
    since: tuple[Action, ...] = ()
    taken: str = ""
    last: Moved | None = None
    ended: Ended | None = None

    @property
    def turn(self) -> Seat:
        return WHITE if " w " in self.fen else BLACK

    def board(self) -> chess.Board:
        return chess.Board(self.fen)

    def board_with_history(self) -> chess.Board:
        board = chess.Board(self.anchor)
        for action in self.since:
            board.push(chess.Move.from_uci(action))
        return board


def setup(fen: str) -> chess.Board:
    if len(fen) > LONGEST_FEN:
        raise Refusal("position-unreadable")
    try:
        board = chess.Board(fen or chess.STARTING_FEN)
    except ValueError:
        raise Refusal("position-unreadable") from None
    # A FEN may mark promoted pieces, which matters only in variants.
    board.promoted = chess.BB_EMPTY
    if faults := board.status():
        raise Refusal(next((why for fault, why in _IMPOSSIBLE.items() if faults & fault), "position-check"))
    return board


def moves(board: chess.Board) -> list[chess.Move]:
    return list(board.generate_legal_moves())


def after(board: chess.Board, move: chess.Move) -> chess.Board:
    board = board.copy(stack=False)
    board.push(move)
    return board


def named(board: chess.Board) -> dict[Action, chess.Move]:
    return dict(sorted((move.uci(), move) for move in moves(board)))


MOVEMENT = Movement(setup=setup, moves=moves, after=after, named=named)


def victim(board: chess.Board, move: chess.Move) -> chess.Piece | None:
    if board.is_en_passant(move):
        return chess.Piece(chess.PAWN, not board.turn)
    return board.piece_at(move.to_square)


def ending(board: chess.Board) -> Ended | None:
    if not any(board.generate_legal_moves()):
        winner = BLACK if board.turn == chess.WHITE else WHITE
        return Ended("checkmate", winner) if board.is_check() else Ended("stalemate")
    if board.is_insufficient_material():
        return Ended("dead-material")
    if board.halfmove_clock >= QUIET_PLIES:
        return Ended("no-progress")
    return Ended("repetition") if board.is_repetition(REPETITIONS) else None


def state_from(fen: str) -> State:
    board = setup(fen)
    return State(board.fen(), anchor=board.fen(), ended=ending(board))


def legal(state: State, seat: Seat) -> list[Action]:
    return list(named(state.board()))


def apply(state: State, seat: Seat, action: Action, chance: Chance) -> Step[State]:
    board, move = state.board_with_history(), chess.Move.from_uci(action)
    piece, taken = board.piece_at(move.from_square), victim(board, move)
    irreversible = board.is_irreversible(move)
    moved = Moved(seat, action, board.san_and_push(move), str(piece), str(taken or ""))
    fen = board.fen()
    state = (
        replace(state, anchor=fen, since=()) if irreversible else replace(state, since=(*state.since, action))
    )
    state = replace(state, fen=fen, taken=state.taken + moved.taken, last=moved, ended=ending(board))
    return duel.step(state, moved)


def why_not(state: State, action: Action) -> Refusal | None:
    try:
        move = chess.Move.from_uci(action)
    except ValueError:
        return None
    if not move or move.drop:
        return None
    board, origin, target = state.board(), action[:2], action[2:4]
    piece = board.piece_at(move.from_square)
    if piece is None or piece.color != board.turn:
        return Refusal("not-your-piece", square=origin)
    if piece.piece_type == chess.KING and action in ("e1g1", "e1c1", "e8g8", "e8c8"):
        return Refusal("castling")
    if board.is_pseudo_legal(move):
        return Refusal("in-check" if board.is_check() else "into-check")
    if board.is_pseudo_legal(chess.Move(move.from_square, move.to_square, chess.QUEEN)):
        return Refusal("promotion")
    if move.promotion:
        return Refusal("early-promotion")
    return Refusal("cannot-go", piece=piece.symbol().lower(), origin=origin, target=target)


GAME: Game[State, State] = Game(
    id="chess",
    players=range(2, 3),
    age=6,
    state_type=State,
    event_type=Moved | Ended,
    options=(duel.position_option(state_from, lambda state: state.fen),),
    has_quick=False,
    duel=True,
    start=lambda players, options, chance: Step(state_from(options[POSITION])),
    actors=duel.actors,
    legal=legal,
    apply=apply,
    view=lambda state, seat: state,
    result=duel.result,
    turns=lambda players, options: 80,
    why_not=why_not,
    forced=lambda state: state.board().legal_moves.count() == 1,
    premoves=lambda state, seat: MOVEMENT.premoves(state.board()) if duel.is_waiting(state, seat) else (),
    position=lambda state: state.fen,
)
