"""Finds a game's lesson."""

from games.lessons import board, cards, dice
from games.lessons.lesson import Lesson
from games.registry import game_of

_LESSONS = {lesson.game_id: lesson for lesson in (*board.LESSONS, *dice.LESSONS, *cards.LESSONS)}


def lesson_of(game_id: str) -> Lesson:
    return _LESSONS[game_of(game_id).id]
