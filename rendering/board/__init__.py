"""Pictures of the board games."""
