"""Words and controls for what players see. Knows nothing of Discord."""
