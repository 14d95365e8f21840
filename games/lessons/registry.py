"""Finds a game's lesson."""

from games.core.options import Options
from games.lessons.lesson import Lesson
from games.parts import Part
from games.registry import game_of, optional_part_of


def lessons_of(game_id: str) -> list[Lesson]:
    return [each for each in optional_part_of(game_id, Part.LESSON, "LESSONS", ()) if each.game_id == game_id]


def lesson_of(game_id: str, options: Options | None = None) -> Lesson:
    """The lesson of the variant that `options` make, or else a short match of it that explains nothing."""
    game, options = game_of(game_id), options or {}
    for lesson in lessons_of(game_id):
        if game.variant(lesson.chosen) == game.variant(options):
            return lesson
    chosen = {
        each.name: options[each.name] for each in game.options if each.changes_skill and each.name in options
    }
    return Lesson(game_id=game_id, players=game.players[0], chosen=chosen, before={}, after={})
