"""The alpha-beta search behind Chess, Draughts and Morris.

It deepens a ply at a time until its nodes are spent, remembers positions in a transposition table, and
plays out captures at the horizon. It never looks at a clock, so the same question gets the same answer.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Generic, NamedTuple, TypeVar

P = TypeVar("P")
M = TypeVar("M", bound=Hashable)

WIN = 100_000
"""Less the plies that it takes. A pawn or a man is worth about 100."""
DRAW = 0
FAR = 200
"""More plies than any search looks ahead."""

_FULL_DEPTH_MOVES = 3


@dataclass(frozen=True, kw_only=True)
class Tree(Generic[P, M]):
    """What the search must know of a game."""

    moves: Callable[[P], Sequence[M]]
    after: Callable[[P, M], P]
    key: Callable[[P], Hashable]
    judge: Callable[[P], int]
    """What the position is worth, as it stands, to the side to move."""
    forcing: Callable[[P, int], Sequence[M]]
    """The moves that may win at least so much material at once, the most promising first."""
    pressed: Callable[[P], bool]
    """Whether the position cannot be judged as it stands, as in a check."""
    progress: Callable[[P, M], bool]
    """Whether a move restarts the count towards a draw."""
    stalemate_draws: bool = False


@dataclass(frozen=True)
class Effort:
    depth: int
    nodes: int
    noise: int
    """Up to this much is added at random to each first move's worth."""
    quiescence: int = 8
    """How many plies of captures are played out beyond the depth."""


class Verdict(NamedTuple, Generic[M]):
    move: M
    score: int

    @property
    def wins_in(self) -> int | None:
        """The number of own moves to a forced win, if one was found."""
        return (WIN - self.score + 1) // 2 if self.score > WIN - FAR else None


class _Spent(Exception):
    """The nodes have run out."""


class Search(Generic[P, M]):
    def __init__(self, tree: Tree[P, M], effort: Effort, seen: Iterable[Hashable] = ()) -> None:
        """`seen` holds the keys of the match's earlier positions. Going back to one counts as a draw."""
        self.tree = tree
        self.effort = effort
        self.nodes = 0
        self._seen = set(seen)
        # Depth, lowest and highest possible score, and best move. It has fewer entries than there are nodes.
        self._table: dict[Hashable, tuple[int, int, int, M | None]] = {}
        self._cutoffs: tuple[defaultdict[M, int], ...] = (defaultdict(int), defaultdict(int))

    def best(self, position: P, rng: Random, plies_to_draw: int = FAR) -> Verdict[M]:
        moves = list(self.tree.moves(position))
        rng.shuffle(moves)
        whims = {move: rng.randint(0, self.effort.noise) for move in moves}
        self._seen.add(self.tree.key(position))
        verdict = Verdict(moves[0], DRAW)
        with suppress(_Spent):
            for depth in range(1, self.effort.depth + 1):
                # The best move so far goes first, so even an unfinished round can only improve on it.
                for better in self._improvements(position, moves, whims, depth, plies_to_draw):
                    verdict = better
                    moves = [better.move, *(move for move in moves if move != better.move)]
                if len(moves) == 1 or abs(verdict.score) >= WIN - depth:
                    break
        return verdict

    def compare(self, position: P, move: M, plies_to_draw: int = FAR) -> tuple[Verdict[M], Verdict[M]]:
        """The verdicts on `move` and on the best move, at the greatest depth that was finished."""
        moves = self.tree.moves(position)
        self._seen.add(self.tree.key(position))
        own = best = Verdict(move, DRAW)
        with suppress(_Spent):
            for depth in range(1, self.effort.depth + 1):
                whims = dict.fromkeys((move, best.move, *moves), 0)
                verdicts = list(self._improvements(position, list(whims), whims, depth, plies_to_draw))
                own, best = verdicts[0], verdicts[-1]
        return own, best

    def _improvements(
        self, position: P, moves: Sequence[M], whims: dict[M, int], depth: int, patience: int
    ) -> Iterator[Verdict[M]]:
        best = -WIN
        for index, move in enumerate(moves):
            whim = 0 if abs(best) > WIN - FAR else whims[move]
            child, left = self.tree.after(position, move), self._patience(position, move, patience)
            needed = best - whim
            if index and -self._search(child, depth - 1, -needed - 1, -needed, 1, left) <= needed:
                continue
            score = -self._search(child, depth - 1, -WIN, -needed, 1, left)
            if score > needed:
                best = score if abs(score) > WIN - FAR else score + whims[move]
                yield Verdict(move, score)

    def _patience(self, position: P, move: M, patience: int) -> int:
        return FAR if patience > self.effort.depth or self.tree.progress(position, move) else patience - 1

    def _visit(self) -> None:
        self.nodes += 1
        if self.nodes > self.effort.nodes:
            raise _Spent

    def _without_a_move(self, position: P, ply: int) -> int:
        return DRAW if self.tree.stalemate_draws and not self.tree.pressed(position) else ply - WIN

    def _search(self, position: P, depth: int, alpha: int, beta: int, ply: int, patience: int) -> int:
        key = self.tree.key(position)
        if key in self._seen:
            self._visit()
            return DRAW
        if patience <= 0:
            self._visit()
            return DRAW if self.tree.moves(position) else self._without_a_move(position, ply)
        if depth <= 0:
            return self._quiesce(position, alpha, beta, ply, self.effort.quiescence)
        self._visit()
        known_depth, lowest, highest, favourite = self._table.get(key, (0, -WIN, WIN, None))
        if known_depth >= depth and (lowest >= beta or lowest == highest):
            return lowest
        if known_depth >= depth and highest <= alpha:
            return highest
        self._seen.add(key)
        score, move = self._expand(position, favourite, depth, alpha, beta, ply, patience)
        self._seen.remove(key)
        # A win's score depends on the way to the position, so only its move is kept.
        self._table[key] = (
            depth if abs(score) < WIN - FAR else 0,
            score if score > alpha else -WIN,
            score if score < beta else WIN,
            move if score > alpha else favourite,
        )
        return score

    def _expand(
        self, position: P, favourite: M | None, depth: int, alpha: int, beta: int, ply: int, patience: int
    ) -> tuple[int, M | None]:
        pressed = self.tree.pressed(position)
        # A check or a compulsory capture leaves little choice, and near the root costs no depth.
        deeper = depth if pressed and ply <= 2 * depth + 2 else depth - 1
        best, best_move = -WIN, None
        for index, (move, quiet) in enumerate(self._ordered(position, favourite, ply)):
            child, left = self.tree.after(position, move), self._patience(position, move, patience)
            if index:
                # A late move is expected to fail, so it first gets a narrow and perhaps shallower look.
                late = quiet and not pressed and depth >= 3 and index >= _FULL_DEPTH_MOVES
                score = -self._search(child, deeper - late, -alpha - 1, -alpha, ply + 1, left)
            if not index or (score > alpha and (late or score < beta)):
                score = -self._search(child, deeper, -beta, -alpha, ply + 1, left)
            if score > best:
                best, best_move, alpha = score, move, max(alpha, score)
                if score >= beta:
                    self._cutoffs[ply & 1][move] += depth * depth
                    break
        return (self._without_a_move(position, ply), None) if best_move is None else (best, best_move)

    def _ordered(self, position: P, favourite: M | None, ply: int) -> Iterator[tuple[M, bool]]:
        """Each move and whether it is quiet, lazily: an early one often makes the rest needless."""
        if favourite is not None:
            yield favourite, False
        forcing = self.tree.forcing(position, 0)
        yield from ((move, False) for move in forcing if move != favourite)
        tried = {favourite, *forcing}
        quiet = sorted(self.tree.moves(position), key=self._cutoffs[ply & 1].__getitem__, reverse=True)
        yield from ((move, True) for move in quiet if move not in tried)

    def _quiesce(self, position: P, alpha: int, beta: int, ply: int, plies: int) -> int:
        self._visit()
        tree = self.tree
        if tree.pressed(position):
            moves = tree.moves(position)
            best = tree.judge(position) if moves and not plies else ply - WIN
        else:
            best = tree.judge(position)
            moves = tree.forcing(position, alpha - best) if plies and best < beta else ()
        for move in moves if plies else ():
            score = -self._quiesce(tree.after(position, move), -beta, -max(alpha, best), ply + 1, plies - 1)
            if score > best:
                best = score
                if best >= beta:
                    break
        return best
