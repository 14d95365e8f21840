"""Chess, by the FIDE laws. python-chess knows the moves; every draw here comes at once, unclaimed."""

import chess
from msgspec import Struct
from msgspec.structs import replace

from games.board import chess960, duel
from games.board.chess_moves import MOVEMENT as MOVEMENT
from games.board.chess_moves import after as after
from games.board.chess_moves import castling_file
from games.board.chess_moves import moves as moves
from games.board.chess_moves import named as named
from games.board.chess_moves import setup as setup
from games.board.duel import BLACK, POSITION, REPETITIONS, WHITE, Ended, Movement
from games.core.chance import Chance
from games.core.game import Game
from games.core.options import Option, Options
from games.core.types import Action, Event, Refusal, Seat, Step, Weight
from games.notation.pgn import typed_fen

VARIANT = Option(duel.VARIANT, ("standard", chess960.NAME), default="standard", changes_skill=True)
QUIET_PLIES = 100


class Moved(Event, frozen=True, tag="moved"):
    """Pieces are named by their letters in FEN."""

    seat: Seat
    action: Action
    san: str
    piece: str
    taken: str = ""

    @property
    def gains(self) -> dict[Seat, int]:
        return {self.seat: 1} if self.taken else {}

    @property
    def weight(self) -> Weight:
        return Weight.NOTABLE if self.taken or "=" in self.san else Weight.ROUTINE


class State(Struct, frozen=True, omit_defaults=True):
    fen: str
    anchor: str
    """The position after the last move that cannot be undone. No earlier one can come again."""
    since: tuple[Action, ...] = ()
    taken: str = ""
    last: Moved | None = None
    ended: Ended | None = None
    chess960: bool = False

    @property
    def turn(self) -> Seat:
        return WHITE if " w " in self.fen else BLACK

    def board(self) -> chess.Board:
        return chess.Board(self.fen, chess960=self.chess960)

    def board_with_history(self) -> chess.Board:
        board = chess.Board(self.anchor, chess960=self.chess960)
        for action in self.since:
            board.push(chess.Move.from_uci(action))
        return board


def victim(board: chess.Board, move: chess.Move) -> chess.Piece | None:
    if board.is_en_passant(move):
        return chess.Piece(chess.PAWN, not board.turn)
    return None if board.is_castling(move) else board.piece_at(move.to_square)


def ending(board: chess.Board) -> Ended | None:
    if not any(board.generate_legal_moves()):
        winner = BLACK if board.turn == chess.WHITE else WHITE
        return Ended("checkmate", winner) if board.is_check() else Ended("stalemate")
    if board.is_insufficient_material():
        return Ended("dead-material")
    if board.halfmove_clock >= QUIET_PLIES:
        return Ended("no-progress")
    return Ended("repetition") if board.is_repetition(REPETITIONS) else None


def state_from(fen: str, *, chess960: bool = False) -> State:
    board = setup(fen, chess960=chess960)
    return State(board.fen(), anchor=board.fen(), ended=ending(board), chess960=chess960)


def movement_for(options: Options) -> Movement[chess.Board, chess.Move]:
    return chess960.MOVEMENT if chess960.is_chosen(options) else MOVEMENT


def start(players: int, options: Options, chance: Chance) -> Step[State]:
    if chess960.is_chosen(options):
        return Step(state_from(chess960.first_fen(options, chance), chess960=True))
    return Step(state_from(options[POSITION]))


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


def _tries_to_castle(board: chess.Board, move: chess.Move) -> bool:
    onto_rook = board.piece_at(move.to_square) == chess.Piece(chess.ROOK, board.turn)
    two_steps = move.uci() in ("e1g1", "e1c1", "e8g8", "e8c8")
    return bool(castling_file(board, move)) and (onto_rook or two_steps)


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
    if _tries_to_castle(board, move):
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
    options=(
        VARIANT,
        duel.position_option(
            lambda fen: state_from(fen, chess960=chess960.is_needed(fen)), lambda state: state.fen, typed_fen
        ),
    ),
    has_quick=False,
    duel=True,
    start=start,
    actors=duel.actors,
    legal=legal,
    apply=apply,
    view=lambda state, seat: state,
    result=duel.result,
    turns=lambda players, options: 80,
    why_not=why_not,
    forced=lambda state: state.board().legal_moves.count() == 1,
    premoves=lambda state, seat: MOVEMENT.premoves(state.board()) if duel.is_waiting(state, seat) else (),
    can_win=lambda state, seat: not state.board().has_insufficient_material(seat != BLACK),
    first_ply=lambda state: state.board().ply(),
    position=lambda state: state.fen,
)
