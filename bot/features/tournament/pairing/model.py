"""Entrants, tables and their outcomes."""

from typing import NamedTuple, TypeAlias

Entrant: TypeAlias = int
"""A person or a fixed team. Lists of entrants are in the order of seeding, the strongest first."""

Table: TypeAlias = tuple[Entrant, ...]
"""In seat order. A table of one is a bye."""

Places: TypeAlias = tuple[int | None, ...]
"""By seat, from 1. Level seats share a place, and a forfeit has none."""

DUEL = range(2, 3)
"""The table sizes of a game for two."""


class Outcome(NamedTuple):
    table: Table
    places: Places
