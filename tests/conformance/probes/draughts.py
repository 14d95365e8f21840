from games.board.draughts import state_from

TWIN_CAPTURES = "W:WK47:B14,19,29,31,42"
TWENTY_KINGS = "W:WK6-10,K21-25,K36-40,K46-50:B1"


def hard_cases():
    return [(2, {"position": fen}, state_from(fen)) for fen in (TWIN_CAPTURES, TWENTY_KINGS)]


def stock(state):
    return [state.position.pieces(seat).bit_count() + state.taken[1 - seat] for seat in (0, 1)]
