"""Reading the id of a user or a channel."""

import re

import typer


def discord_id(text: str) -> int:
    if not (re.fullmatch(r"[1-9][0-9]{14,18}", text) and int(text) < 2**63):
        raise typer.BadParameter(
            f"{text[:40]!r} is not a Discord id. Switch on Developer Mode in Discord to copy one."
        )
    return int(text)
