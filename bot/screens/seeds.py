"""What is shown of a seed, so that anyone can check the luck afterwards."""

from bot.screens.words import Words
from games.core.chance import seed_hash

FINGERPRINT_DIGITS = 32
"""Of the hash. Two seeds with one fingerprint would take about 2^64 tries to find."""


def fingerprint(seed: bytes, words: Words) -> str:
    return words("seed-fingerprint", hash=seed_hash(seed)[:FINGERPRINT_DIGITS])


def whole_hash(seed: bytes, words: Words) -> str:
    return words("seed-hash", hash=seed_hash(seed))


def revealed(seed: bytes, words: Words) -> str:
    return words("seed-revealed", seed=seed.hex())
