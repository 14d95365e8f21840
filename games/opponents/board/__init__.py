"""Computer players of the board games."""
