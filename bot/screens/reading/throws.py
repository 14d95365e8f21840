"""Reads which dice to throw, such as `2d6+3` or `3 dice`."""

import re
from typing import NamedTuple

from bot.screens.reading.spelling import plain
from games.core.types import Refusal

MOST_DICE, MOST_SIDES = 20, 100
# Each phrase and its shortest form, in the order in which they are replaced.
PHRASES = {
    r"^(/?roll|throw|arunca|da cu) ?": "",
    r"^an? ": "1 ",
    r"(\d+)[- ]sided( dice| die)?": r"d\1",
    r"dice|die|zaruri|zarul|zar": "d",
    r"\b(with|of|sides|faces|cu|de|fete)\b|(?<=\d)s\b": "",
    r"x ?(?=[dz])": "",
    r"%": "100",
    r"plus": "+",
    r"minus": "-",
}
THROW = re.compile(r"(\d{0,4}) ?(?:[dzx] ?(\d{0,4}))?((?: ?[+-] ?\d{1,4})*)", re.ASCII)


class Dice(NamedTuple):
    number: int
    sides: int = 6
    modifier: int = 0


def dice(text: str) -> Dice:
    throw = plain(text)
    for phrase, short in PHRASES.items():
        throw = re.sub(phrase, short, throw)
    if parts := THROW.fullmatch(" ".join(throw.split())):
        modifier = sum(map(int, re.findall(r"[+-]\d+", parts[3].replace(" ", ""))))
        wanted = Dice(int(parts[1] or 1), int(parts[2] or 6), modifier)
        if 1 <= wanted.number <= MOST_DICE and 2 <= wanted.sides <= MOST_SIDES:
            return wanted
    raise Refusal("dice", dice=text, most=MOST_DICE, sides=MOST_SIDES)
