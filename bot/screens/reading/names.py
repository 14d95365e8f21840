"""Finds what a typed name means, through other spellings and typos."""

import re
from collections.abc import Mapping, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import TypeVar

from rapidfuzz.distance import OSA
from rapidfuzz.fuzz import partial_ratio

from bot.screens.reading.spelling import plain
from bot.screens.screen import folded

K = TypeVar("K")

FILLERS = re.compile(r"\b(and|n|si|the|of|game|play|joc|jocul|de)\b")
THOUSANDS = re.compile(r"(?<=\d) ?(k|thousand|mii)\b")
LETTERS_A_TYPO = 5
LEAST_LIKENESS = 0.6


class Fit(IntEnum):
    """How well a name fits what was typed, the best first."""

    SAME = 0
    START = 1
    PART = 2
    TYPO = 3
    ALIKE = 4
    NONE = 5


def nearest(text: str, names: Mapping[K, Sequence[str]]) -> list[K]:
    """The keys whose names `text` could mean, the likeliest first. Empty text fits them all."""
    return [key for key, _ in _ranked(text, names)]


def sure_of(text: str, names: Mapping[K, Sequence[str]]) -> K | None:
    """The one key that `text` plainly means: by a whole name, or by a part or a slip that fits no other."""
    ranked = _ranked(text, names) if essence(text) else []
    same = [key for key, fit in ranked if fit is Fit.SAME]
    close = same or [key for key, fit in ranked if fit <= Fit.PART]
    close = close or [key for key, fit in ranked if fit is Fit.TYPO]
    return close[0] if len(close) == 1 else None


@lru_cache(maxsize=4096)
def essence(name: str) -> str:
    """A name without the things that people leave out or spell in several ways."""
    return folded(FILLERS.sub("", THOUSANDS.sub("000", plain(name)))) or folded(name)


def _ranked(text: str, names: Mapping[K, Sequence[str]]) -> list[tuple[K, Fit]]:
    fits = {key: min(_fit(text, name) for name in spellings) for key, spellings in names.items() if spellings}
    return [(key, fits[key][0]) for key in sorted(fits, key=fits.__getitem__) if fits[key][0] < Fit.NONE]


def _fit(text: str, name: str) -> tuple[Fit, float]:
    # A half-typed or mistyped number or filler matches only the name as it is written.
    return min(_compare(essence(text), essence(name)), _compare(_folded(text), _folded(name)))


_folded = lru_cache(maxsize=4096)(folded)


def _compare(typed: str, name: str) -> tuple[Fit, float]:
    """The fit, and a distance that orders names of one fit."""
    if typed in name:
        return Fit.SAME if typed == name else Fit.START if name.startswith(typed) else Fit.PART, 0
    likeness = OSA.normalized_similarity(typed, name)
    if not name.isdigit() and OSA.distance(typed, name) <= (len(name) + 1) // LETTERS_A_TYPO:
        return Fit.TYPO, -likeness
    if min(len(typed), len(name)) >= LETTERS_A_TYPO:
        likeness = max(likeness, partial_ratio(typed, name) / 100 - 0.2)
    return Fit.ALIKE if likeness >= LEAST_LIKENESS else Fit.NONE, -likeness
