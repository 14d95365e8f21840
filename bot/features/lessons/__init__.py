"""Lessons: a short private match in which each rule is told when it matters."""

from typing import TYPE_CHECKING

from bot.features.lessons import screens
from bot.screens.offers import ToLearn

if TYPE_CHECKING:
    from bot.discord_ui.core import Core
    from bot.discord_ui.feature import Feature

DECLARES = (ToLearn(screens.offer),)


def setup(core: "Core") -> "Feature":
    from bot.discord_ui.feature import Feature
    from bot.features.lessons.commands import Lessons
    from bot.features.lessons.service import LessonService

    parts = core.parts
    service = LessonService(parts.store, parts.matches, parts.feature_data, parts.stats, parts.clock)
    commands = Lessons(core.answers, service, parts.servers)
    return Feature(
        handlers=[commands], addition=commands.addition, follow=service.follow, is_newcomer=service.is_new_to
    )
