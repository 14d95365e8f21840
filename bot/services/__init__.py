"""Use cases. Each loads what it needs, changes it and commits once, and none knows of Discord."""
