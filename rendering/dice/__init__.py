"""Pictures of the dice games."""
