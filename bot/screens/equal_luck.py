"""Words and controls for any series in which people play the same luck in private."""

from bot.matches.model import Match
from bot.screens import ids
from bot.screens.custom_id import CustomId
from bot.screens.message import Button
from bot.screens.sections import MEDALS
from bot.screens.words import Words
from bot.series.equal_luck import EqualLuck, comparison_of
from games.core.comparison import ENTRANT, Run


def place_mark(place: int) -> str:
    return MEDALS.get(place) or f"**#{place}**"


def game_name(series: EqualLuck, words: Words) -> str:
    return Words(words.language, series.game_id)("name")


def goal(series: EqualLuck, words: Words) -> str:
    return words(f"side-goal-{series.comparison.by}")


def result(game_id: str, run: Run, words: Words) -> str:
    """A run in a few words, which say what it is ranked by."""
    if not run.finished:
        return words("side-unfinished")
    score = f"{run.score:g}"
    if comparison_of(game_id).by != "race":
        return words("side-score", score=score)
    rounds = words("side-rounds", rounds=run.rounds)
    if run.won:
        return words("side-won", rounds=rounds)
    return words("side-lost-with" if run.score else "side-lost", rounds=rounds, score=score)


def refresh(match: Match, way_in: CustomId, words: Words) -> list[Button]:
    """A private message cannot be brought up to date once slow computers have moved."""
    return [way_in.button(words("refresh"))] if match.is_open and ENTRANT not in match.awaited else []


def resign(match: Match, words: Words) -> list[Button]:
    return [ids.Resign(match.id).button(words("resign"))] if match.is_open else []
