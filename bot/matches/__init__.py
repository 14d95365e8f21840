"""Lobbies, moves, clocks and results. Knows nothing of Discord."""
