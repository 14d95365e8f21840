"""Finds a game's lesson."""

from games.lessons import board, cards, dice
from games.lessons.lesson import Lesson
from games.registry import game_of

_LESSONS = {lesson.game_id: lesson for lesson in (*board.LESSONS, *dice.LESSONS, *cards.LESSONS)}


def lesson_of(game_id: str) -> Lesson:
    """A game without one of its own gets a short match that explains nothing."""
    game = game_of(game_id)
    return _LESSONS.get(game.id) or Lesson(game_id=game.id, players=game.players[0], before={}, after={})
