from games.board.ludo import FOOT, HOME, State


def stock(state):
    return [len(own) for own in state.pawns]


def hard_cases():
    """Four different moves on offer, and every other pawn on a ladder."""
    ladder = tuple(FOOT + step for step in (6, 5, 4, 3))
    yield 4, {}, State(((FOOT + 6, 52, 9, HOME), (*ladder[:3], 1), ladder, ladder), quick=False, face=6)
    classic = ((FOOT + 1, 52, 9, HOME), (*ladder[:3], 1), ladder, ladder)
    yield 4, {"variant": "classic"}, State(classic, quick=False, face=6, classic=True)
