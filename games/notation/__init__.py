"""Matches as files: PGN, PDN and our own records."""
