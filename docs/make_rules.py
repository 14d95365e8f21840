"""Writes rules.md from the texts that `/rules` shows."""

from pathlib import Path

from bot.screens.box import particulars, rules_text
from bot.screens.words import Words
from games.registry import BOX, game_of

PAGE = Path(__file__).with_name("rules.md")
INTRODUCTION = """\
# The rules

These follow a family games box (Djeco's "20 classic games"), and often differ from the best-known version
of a game. Where the box is silent, the ruling is ours. Play goes clockwise, seats are drawn at random, and
players who are level share a place unless a game says otherwise.

This page is made from the texts of `/rules`, by `python -m docs.make_rules`.
"""


def section(game_id: str) -> str:
    game, words = game_of(game_id), Words(game=game_id)
    options = "".join(f" · `{option.name}`" for option in game.options)
    # Discord breaks lines where Markdown would join them.
    text = "\n".join(
        line if line.startswith("- ") else f"\n{line}\n"
        for line in rules_text(game, words).splitlines()
        if line
    )
    return f"## {words('name')}\n\n`{game.id}` · {particulars(game, words)}{options}\n{text}".replace(
        "\n\n\n", "\n\n"
    )


def page() -> str:
    return "\n\n".join(part.strip() for part in (INTRODUCTION, *map(section, BOX))) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
