from games.board.chess import state_from

MOST_MOVES = "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1"
PROMOTIONS = "1r1n1b1q/P1P1P1P1/8/1k6/8/8/1p1p4/R1N1B1K1 w - - 0 1"
CASTLES_960 = "1r3kr1/5pp1/8/8/8/8/5PP1/1R3K1R w KQkq - 0 1"


def hard_cases():
    shuffled = (2, {"variant": "960", "position": CASTLES_960}, state_from(CASTLES_960, chess960=True))
    return [shuffled, *((2, {"position": fen}, state_from(fen)) for fen in (MOST_MOVES, PROMOTIONS))]


def stock(state):
    return sum(map(str.isalpha, state.fen.split()[0])) + len(state.taken)
