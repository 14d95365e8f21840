"""The Morris computer: men first, then room to move and lines that lack one man."""

from functools import lru_cache
from random import Random

from games.board.duel import Bitboard, bits
from games.board.morris import QUIET_PLIES, State, key_of
from games.board.morris_moves import FLYING_MEN, Move, Position, after, geometry, moves, named, survey
from games.opponents.base import Choice
from games.opponents.board.duel import Root, explained, levels
from games.opponents.board.search import Effort, Search, Tree, Verdict

MAN, FREE_POINT, OPEN_LINE = 100, 9, 12
_MOST_FROM_A_MILL = 2 * MAN


@lru_cache(maxsize=2**14)
def _around(men: Bitboard, diagonals: bool) -> Bitboard:
    neighbours, points = geometry(diagonals).neighbours, 0
    for man in bits(men):
        points |= neighbours[man]
    return points


def _gaps(men: Bitboard, position: Position) -> Bitboard:
    """The free points where one more of `men` would make a mill."""
    return survey(men, position.diagonals)[1] & ~(position.own | position.enemy)


def _standing(men: Bitboard, position: Position) -> int:
    room = _around(men, position.diagonals) & ~(position.own | position.enemy)
    return FREE_POINT * room.bit_count() + OPEN_LINE * _gaps(men, position).bit_count()


def judge(position: Position) -> int:
    lead = position.own.bit_count() - position.enemy.bit_count() + position.unplaced % 2
    return MAN * lead + _standing(position.own, position) - _standing(position.enemy, position)


def _mills(position: Position, gain: int) -> list[Move]:
    gaps = _gaps(position.own, position)
    if not gaps or (gain > _MOST_FROM_A_MILL and position.enemy.bit_count() > FLYING_MEN):
        return []
    return [move for move in moves(position, gaps) if move.taken]


def _pressed(position: Position) -> bool:
    """Down to two men, or shut in."""
    if position.unplaced:
        return False
    men = position.own.bit_count()
    room = _around(position.own, position.diagonals) & ~(position.own | position.enemy)
    return men < FLYING_MEN or (men > FLYING_MEN and not room)


TREE: Tree[Position, Move] = Tree(
    moves=moves,
    after=after,
    key=key_of,
    judge=judge,
    forcing=_mills,
    pressed=_pressed,
    progress=lambda position, move: bool(move.taken),
)


def _reason(position: Position, verdict: Verdict[Move]) -> str | None:
    move = verdict.move
    if move.taken:
        return "mill"
    if move.target & _gaps(position.enemy, position):
        return "blocks"
    if move.origin & survey(position.own, position.diagonals)[0]:
        return "opens"
    return "duel-gains" if verdict.score - judge(position) > MAN else None


def root_of(state: State, effort: Effort) -> Root:
    search = Search(TREE, effort, state.earlier)
    return Root(search, state.position, named(state.position), QUIET_PLIES - state.quiet)


def think(state: State, effort: Effort, rng: Random) -> Choice:
    root = root_of(state, effort)
    verdict = root.search.best(root.position, rng, root.plies_to_draw)
    action = root.action_of(verdict.move)
    return explained(action, verdict, _reason(state.position, verdict))


OPPONENT = levels(
    think,
    normal=Effort(depth=3, nodes=3_000, noise=20, quiescence=2),
    hard=Effort(depth=24, nodes=70_000, noise=3, quiescence=2),
)
