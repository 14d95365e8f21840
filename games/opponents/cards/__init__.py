"""Computer players of the card games."""
