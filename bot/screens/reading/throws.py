"""Reads which dice to throw, such as `2d6+3`, `3 dice` or `d20 + d4`."""

import re
from collections import Counter
from typing import NamedTuple

from bot.screens.reading.spelling import plain
from games.core.types import Refusal

MOST_DICE, MOST_SIDES = 20, 100
# Each phrase and its shortest form, in the order in which they are replaced.
PHRASES = {
    r"^(/?roll|throw|arunca|da cu) ?": "",
    r"\ban? ": "1 ",
    r"(\d+)[- ]sided( dice| die)?": r"d\1",
    r"dice|die|zaruri|zarul|zar": "d",
    r"\b(with|of|sides|faces|cu|de|fete)\b|(?<=\d)s\b": "",
    r"x ?(?=[dzw])": "",
    r"%": "100",
    r"plus|\b(and|si)\b|[,&]": "+",
    r"minus": "-",
}
TERM = re.compile(r"([+-]?) ?(?:(\d{0,4}) ?[dzwx](?: ?(\d{1,4})(?![\ddzw]))?|(\d{1,4})(?!\d)) ?", re.ASCII)
THROW = re.compile(r"(\d{0,4}) ?(?:[dzwx] ?(\d{0,4}))?((?: ?[+-] ?\d{1,4})*)", re.ASCII)


class Dice(NamedTuple):
    number: int
    sides: int = 6
    modifier: int = 0


def dice(text: str) -> Dice:
    """Dice of one kind."""
    if parts := THROW.fullmatch(_shortened(text)):
        modifier = sum(map(int, re.findall(r"[+-]\d+", parts[3].replace(" ", ""))))
        return _checked([Dice(int(parts[1] or 1), int(parts[2] or 6), modifier)], text)[0]
    raise _refusal(text)


def dice_sum(text: str) -> list[Dice]:
    """Each kind of dice, with the modifier on the first. Those that are taken off have a negative number."""
    throw = _shortened(text)
    if THROW.fullmatch(throw):
        return [dice(text)]
    terms = list(TERM.finditer(throw))
    if "".join(term[0] for term in terms) != throw:
        raise _refusal(text)
    numbers, modifier = Counter[tuple[int, int]](), 0
    for term in terms:
        sign = -1 if term[1] == "-" else 1
        if term[4] is None:
            numbers[sign, int(term[3] or 6)] += int(term[2] or 1)
        elif term[1] or term is terms[0]:
            modifier += sign * int(term[4])
        else:
            raise _refusal(text)
    kinds = [
        Dice(sign * numbers[sign, sides], sides) for sign, sides in sorted(numbers, key=lambda key: -key[0])
    ]
    first, *others = _checked(kinds, text)
    return [first._replace(modifier=modifier), *others]


def _shortened(text: str) -> str:
    throw = plain(text)
    for phrase, short in PHRASES.items():
        throw = re.sub(phrase, short, throw)
    return " ".join(throw.split())


def _checked(kinds: list[Dice], text: str) -> list[Dice]:
    fit = all(each.number and 2 <= each.sides <= MOST_SIDES for each in kinds)
    if not (kinds and fit and kinds[0].number > 0 and sum(abs(each.number) for each in kinds) <= MOST_DICE):
        raise _refusal(text)
    return kinds


def _refusal(text: str) -> Refusal:
    return Refusal("dice", dice=text, most=MOST_DICE, sides=MOST_SIDES)
