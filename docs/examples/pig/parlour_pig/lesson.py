"""Pig's lesson: each rule is told before it first matters, or after it has happened."""

from games.lessons.lesson import Lesson, always, happened, offered
from parlour_pig.rules import BANK, Threw

LESSONS = [
    Lesson(
        game_id="pig",
        before={"pig-goal": always, "pig-bank": offered(BANK)},
        after={"pig-one": happened(Threw, lambda threw: threw.face == 1)},
    )
]
