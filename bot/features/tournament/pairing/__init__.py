"""Who meets whom in a tournament, and how they stand. Pure functions over numbered entrants."""
