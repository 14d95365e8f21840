"""Evens out the ways in which one thing can be typed."""

import re
import unicodedata

_NUMBERS = {
    word: str(number)
    for words in (
        "one two three four five six seven eight nine ten eleven twelve",
        "unu doi trei patru cinci sase sapte opt noua zece unsprezece douasprezece",
    )
    for number, word in enumerate(words.split(), 1)
} | {"un": "1", "doua": "2", "eights": "8s"}
_SIGNS = str.maketrans(dict.fromkeys("‐‑‒–—−", "-") | {"×": "x"})


def plain(text: str) -> str:
    """Text in lower case without accents, with single spaces, one kind of dash, and digits for numbers."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_SIGNS))
    bare = " ".join("".join(letter for letter in letters if not unicodedata.combining(letter)).split())
    return re.sub(r"[a-z]+", lambda word: _NUMBERS.get(word[0], word[0]), bare)
