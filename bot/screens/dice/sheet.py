"""A round-by-round sheet in words."""

from bot.screens.words import Words
from games.core.sheet import Sheet


def round_line(sheet: Sheet, words: Words) -> list[str]:
    return [] if sheet.full else [words("dice-round", round=sheet.finished_rounds + 1, rounds=sheet.rounds)]


def describe_sheet(sheet: Sheet, words: Words) -> list[str]:
    return [
        f"{words.name(seat)}: {sum(row)} ({', '.join(map(str, row))})."
        for seat, row in enumerate(sheet.rows)
        if row
    ]
