"""Words and controls of the card games."""
