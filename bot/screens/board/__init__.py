"""Words and controls of the board games."""
