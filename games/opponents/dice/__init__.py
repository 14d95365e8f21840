"""Computer players of the dice games."""
