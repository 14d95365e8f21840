"""The buttons that features add to the core's screens."""

from collections.abc import Callable
from typing import NamedTuple

from bot.discovery import declared
from bot.matches.model import Match
from bot.screens.message import Button
from bot.screens.words import Words
from games.core.options import Options


class AfterMatch(NamedTuple):
    """A button for the table of a match that has a result."""

    button: Callable[[Match, Words], Button | None]


class ToLearn(NamedTuple):
    """A button for a game's rules, and for a lobby with a newcomer. It is given the game's id."""

    button: Callable[[str, Options, Words], Button]


def after_match(match: Match, words: Words) -> list[Button]:
    return [button for each in declared(AfterMatch) if match.result and (button := each.button(match, words))]


def to_learn(game_id: str, words: Words, options: Options | None = None) -> list[Button]:
    return [each.button(game_id, options or {}, words) for each in declared(ToLearn)]
