from games.board.morris import State
from games.board.morris_moves import Position, bit_of


def position(own, enemy, unplaced=0, **settings):
    """White is to move unless `turn` says otherwise."""
    return Position(sum(map(bit_of, own.split())), sum(map(bit_of, enemy.split())), unplaced, **settings)


def hard_cases():
    flying = position("a1 d1 d2", "a7 b4 b6 c3 c5 e4 f2 g7 d6")
    placing = position("a1 d1 d2 b4 b6 f6", "a7 c3 c5 e4 f2 g4", unplaced=6)
    return [(2, {}, State(flying)), (2, {}, State(placing))]
