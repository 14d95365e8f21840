"""Review: a player's costliest choices in a match that is over."""

from typing import TYPE_CHECKING

from bot.features.review import screens
from bot.screens.offers import AfterMatch

if TYPE_CHECKING:
    from bot.discord_ui.core import Core
    from bot.discord_ui.feature import Feature

DECLARES = (AfterMatch(screens.offer),)


def setup(core: "Core") -> "Feature":
    from bot.discord_ui.feature import Feature
    from bot.features.review.commands import Reviews
    from bot.features.review.service import Reviewer

    parts = core.parts
    return Feature(handlers=[Reviews(core.answers, parts.store, parts.series, Reviewer(parts.thinker))])
