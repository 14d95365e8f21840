"""What a lesson adds to the learner's own screen."""

from bot.matches.model import Match
from bot.screens import ids, variants
from bot.screens.controls import Style
from bot.screens.custom_id import CustomId
from bot.screens.game_names import title_of
from bot.screens.message import Button, lines
from bot.screens.words import Words
from games.core.options import Options
from games.lessons.lesson import LEARNER, Progress
from games.registry import game_of


class Learn(CustomId, frozen=True):
    verb = "learn"
    game_id: str
    variant: str | None = None
    """A `variants.key`."""


def sentences(progress: Progress, words: Words) -> str:
    """The rules that matter now, and at the end also those that never came up."""
    rules = [*progress.due, *(progress.untold if progress.done else ())]
    return lines(
        None if progress.presses else words("learn-begins"),
        *(words("learn-rule", rule=words(f"lesson-{rule}")) for rule in rules),
    )


def buttons(match: Match, words: Words) -> list[Button]:
    if not match.is_open:
        return [
            ids.Open(title_of(match.game_id, match.options).id).button(words("learn-play"), Style.PRIMARY)
        ]
    # Only a press can bring a private message up to date, should the computers move on by themselves.
    return [] if LEARNER in match.awaited else [ids.Hand(match.id).button(words("learn-go-on"))]


def offer(game_id: str, options: Options, words: Words) -> Button:
    game = game_of(game_id)
    return Learn(game_id, variants.key(game, variants.changed(game, options)) or None).button(
        words("learn-this")
    )
