"""The draughts computer: material first, then advanced men, the centre and a guarded back row."""

from dataclasses import replace
from functools import cache, partial
from random import Random

from games.board import draughts_english
from games.board.draughts import State, is_progress
from games.board.draughts_moves import Move, after, capturers, crowns, moves
from games.board.draughts_position import BOARD, SQUARES, Position, bit_of
from games.board.duel import BLACK, WHITE, Bitboard
from games.core.types import Seat
from games.opponents.base import Choice
from games.opponents.board import draughts_english as english_judge
from games.opponents.board.duel import Root, explained, levels
from games.opponents.board.search import Effort, Search, Tree, Verdict

MAN, KING = 100, 320

# As White sees the board: points for a man on any of these squares.
_PLACES = (
    (4, range(1, 36)),
    (4, range(1, 26)),
    (10, range(1, 16)),
    (25, range(1, 11)),
    (4, (22, 23, 24, 27, 28, 29, 32, 33, 34, 37, 38, 39, 43)),
    (7, (47, 48, 49)),
    (-4, (6, 15, 16, 25, 26, 35, 36, 45, 46)),
)
_LEFT_WING = tuple(square for square in SQUARES if (square - 1) % 5 < 2)
_RIGHT_WING = tuple(51 - square for square in _LEFT_WING)


@cache
def _places(seat: Seat) -> tuple[tuple[int, Bitboard], ...]:
    return tuple(
        (points, sum(bit_of(square if seat == WHITE else 51 - square) for square in squares))
        for points, squares in _PLACES
    )


@cache
def _wings() -> tuple[Bitboard, Bitboard]:
    return sum(map(bit_of, _LEFT_WING)), sum(map(bit_of, _RIGHT_WING))


def _standing(men: Bitboard, seat: Seat) -> int:
    left, right = _wings()
    backed = (men & men << 5).bit_count() + (men & men << 6).bit_count()
    score = backed - 2 * abs((men & left).bit_count() - (men & right).bit_count())
    for points, squares in _places(seat):
        score += points * (men & squares).bit_count()
    return score


def judge(position: Position) -> int:
    own, enemy, kings = position.own, position.enemy, position.kings
    lead = MAN * (own.bit_count() - enemy.bit_count())
    lead += (KING - MAN) * ((own & kings).bit_count() - (enemy & kings).bit_count())
    # The same lead counts for more on an emptier board, so the side that is ahead exchanges.
    lead += int(lead * (40 - (own | enemy).bit_count()) / 80)
    return lead + _standing(own & ~kings, position.turn) - _standing(enemy & ~kings, 1 - position.turn)


def _pressed(position: Position) -> bool:
    """A capture is due, or no man can step."""
    empty = BOARD ^ position.own ^ position.enemy
    behind = empty >> 5 | empty >> 6 if position.turn == BLACK else empty << 5 | empty << 6
    return not position.own & (behind | position.kings) or bool(capturers(position))


def tree(*, fmjd: bool) -> Tree[Position, Move]:
    return Tree(
        moves=moves,
        after=after,
        key=lambda position: position,
        judge=judge,
        # Captures are compulsory, so they are never one choice among quiet moves.
        forcing=lambda position, gain: (),
        pressed=_pressed,
        progress=partial(is_progress, fmjd=fmjd),
    )


ENGLISH_TREE = replace(
    tree(fmjd=True), moves=draughts_english.moves, judge=english_judge.judge, pressed=english_judge.pressed
)


def _reason(state: State, verdict: Verdict[Move], worth: int) -> str | None:
    position = state.position
    if crowns(position, verdict.move):
        return "crowns"
    if verdict.move.taken:
        return "captures"
    if verdict.score - worth > 0.8 * MAN:
        return "sacrifice" if state.rules.capturers(after(position, verdict.move)) else "duel-gains"
    return None


def root_of(state: State, effort: Effort) -> Root:
    position = state.position
    search = Search(ENGLISH_TREE if position.english else tree(fmjd=state.fmjd), effort, state.earlier)
    return Root(search, position, state.rules.named(position), state.plies_to_draw)


def think(state: State, effort: Effort, rng: Random) -> Choice:
    root = root_of(state, effort)
    verdict = root.search.best(root.position, rng, root.plies_to_draw)
    standing = root.search.tree.judge(root.position)
    return explained(root.action_of(verdict.move), verdict, _reason(state, verdict, standing))


OPPONENT = levels(
    think,
    normal=Effort(depth=3, nodes=2_500, noise=20),
    hard=Effort(depth=24, nodes=60_000, noise=3, quiescence=12),
)
