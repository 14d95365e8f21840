"""Card games, one module each."""
