"""What keyboards and habit add to a typed move, in any of the three games."""

import re
import unicodedata

# Cyrillic and Greek letters that look like the Latin ones of squares, pieces and castling.
_LOOK_ALIKES = str.maketrans(
    "аьсԁеһкорԛхАВСЕНКОРԚТХ" + "αϲκοχΑΒϹΕΗΚΝΟΡΤΧ" + "‐‑‒–—−×✕✖“”„",
    "abcdehkopqxABCEHKOPQTX" + "ackoxABCEHKNOPTX" + '------xxx"""',
)
_MOVE_NUMBER = re.compile(
    r"^(?: [0-9]{1,3} \s* [.)] [.\s]*+ (?! [0-9]{1,2} \W* $ )"  # but 32.28 is a move
    r"   | [0-9]{1,3} \s+ (?= \D* [a-h][1-8] ) | \.+ \s* )",
    re.VERBOSE,
)


def in_plain_letters(text: str) -> str:
    """Text without accents, invisible signs, or letters and dashes that only look like ours."""
    if text.isascii():
        return text
    letters = unicodedata.normalize("NFKD", text.translate(_LOOK_ALIKES))
    return "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Me", "Cf"))


def bare_move(text: str) -> str:
    """A move in plain letters, without its number, quotes or closing punctuation."""
    return _MOVE_NUMBER.sub("", in_plain_letters(text).strip(" \t\n`'\"‘’*_")).rstrip(" .,;!?")
