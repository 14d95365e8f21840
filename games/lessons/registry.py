"""Finds a game's lesson."""

from games.lessons.lesson import Lesson
from games.parts import Part
from games.registry import game_of, optional_part_of


def lessons_of(game_id: str) -> list[Lesson]:
    return [each for each in optional_part_of(game_id, Part.LESSON, "LESSONS", ()) if each.game_id == game_id]


def lesson_of(game_id: str) -> Lesson:
    """A game without one of its own gets a short match that explains nothing."""
    silent = Lesson(game_id=game_id, players=game_of(game_id).players[0], before={}, after={})
    return next(iter(lessons_of(game_id)), silent)
