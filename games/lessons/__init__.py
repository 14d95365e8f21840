"""A short first match of each game, which tells each rule when it first matters."""
