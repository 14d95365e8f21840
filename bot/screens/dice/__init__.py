"""Words and controls of the dice games."""
