"""Plays lessons with a computer as the learner, and looks for the luck that brings up the most rules."""

import sys
from dataclasses import replace
from typing import Any

from games.core.playthrough import Entry, Playthrough
from games.core.timing import stamped
from games.lessons.lesson import FEWEST_PRESSES, Lesson, Progress
from games.lessons.registry import lessons_of
from games.opponents.base import Level
from games.opponents.registry import answer, question_for

LEARNERS = 12


def rehearse(lesson: Lesson, learner: int) -> list[Progress]:
    """Each step of the lesson for one learner. Every third plays sensibly, and the others at random."""
    match, presses = lesson.opening(), 0
    level = Level.RANDOM if learner % 3 else Level.EASY
    while match.result is None:
        if forced := match.game.forced_action(match.state):
            match.play(*forced)
            continue
        others = (seat for seat in match.game.actors(match.state) if seat != lesson.seat)
        entry = next(filter(None, (_move(match, seat, Level.EASY, lesson.salt) for seat in others)), None)
        if entry is None:
            if presses == lesson.most_presses:
                break
            entry, presses = _move(match, lesson.seat, level, f"{learner}:{presses}"), presses + 1
        assert entry is not None
        match.play(*entry)
    steps = list(lesson.steps(match.log))
    return steps[: [step.done for step in steps].index(True) + 1]


def _move(match: Playthrough[Any, Any], seat: int, level: Level, salt: str) -> Entry | None:
    choice = answer(question_for(match.game, match.state, seat, level, salt))
    if choice is None:
        return None
    return Entry(seat, stamped(choice.action, choice.reaction_ms) if match.game.timer else choice.action)


def best_luck(lesson: Lesson, tries: int) -> tuple[int, list[str]]:
    """The first luck that leaves the fewest rules untold over several learners, and those rules.

    A match that is over too soon counts as having told nothing.
    """
    best = 0, lesson.rules * LEARNERS
    for luck in range(tries):
        untold: list[str] = []
        for learner in range(LEARNERS):
            last = rehearse(replace(lesson, luck=luck), learner)[-1]
            untold += last.untold if last.presses >= FEWEST_PRESSES else lesson.rules
            # Most luck is plainly worse after a learner or two.
            if len(untold) > len(best[1]) * (learner + 2) / LEARNERS:
                break
        else:
            best = min(best, (luck, untold), key=lambda found: len(found[1]))
        if not best[1]:
            break
    return best


if __name__ == "__main__":
    for each in lessons_of(sys.argv[1]):
        print(each.chosen, *best_luck(each, int(sys.argv[2]) if sys.argv[2:] else 1000))
