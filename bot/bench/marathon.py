"""A legal game of chess that is as long as a benchmark wants it."""

from functools import cache
from random import Random

import chess

from bot.bench.seeding import started
from bot.matches import turns
from bot.matches.model import Cause, Match
from bot.matches.people import Pace
from bot.matches.time import Instant
from games.board.chess import ending
from games.core.types import Action

LONG_PLIES = 2000
QUIET_PLIES = 80
"""After so many, a pawn moves or a piece is taken, or the game would soon be drawn."""


@cache
def _moves(plies: int) -> list[Action]:
    board, rng = chess.Board(), Random(0)
    while board.ply() < plies:
        moves, is_time = list(board.legal_moves), board.halfmove_clock >= QUIET_PLIES
        rng.shuffle(moves)
        for move in sorted(
            moves, key=lambda move: (board.is_zeroing(move) != is_time, board.is_capture(move))
        ):
            board.push(move)
            if not ending(board):
                break
            board.pop()
        else:
            raise ValueError(f"The game ends after {board.ply()} plies")
    return [move.uci() for move in board.move_stack]


def marathon(plies: int, now: Instant) -> Match:
    """Two people's open match, with its whole log still unsaved."""
    match = started("chess", Pace.DAILY, 0, now)
    for action in _moves(plies):
        turns.press(match, match.people[match.awaited[0]], None, action, now.wall, now)
    return match


def abandoned(plies: int, now: Instant) -> Match:
    """A `marathon` that is over, and so can be replayed."""
    match = marathon(plies, now)
    turns.close(match, Cause.AGREEMENT, now)
    match.uncounted = False
    return match
