"""Board games, one module each."""
