"""Keeps programs that were written against a release working: `names` has the tables, the rest adapters."""
