def stock(state):
    return sum(state.tokens.held) + state.tokens.pot
