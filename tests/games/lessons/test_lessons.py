from itertools import product

import pytest

from bot.screens.words import LANGUAGES, Words
from games.core.playthrough import Entry
from games.core.types import ROLL
from games.dice.blackjack import WentOver
from games.lessons.registry import lesson_of, lessons_of
from games.lessons.rehearsal import rehearse
from games.registry import BOX, game_of

LONGEST_SENTENCE = 115
LESSONS = [lesson for game_id in BOX for lesson in lessons_of(game_id)]


@pytest.mark.parametrize("game_id", BOX)
def test_every_variant_has_a_lesson_of_its_own(game_id):
    game = game_of(game_id)
    choices = [[(each.name, value) for value in each.choices] for each in game.options if each.changes_skill]
    for options in map(dict, product(*choices)):
        lesson = lesson_of(game_id, options)
        assert lesson.rules and options.items() <= lesson.options.items()


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda each: game_of(each.game_id).variant(each.chosen))
def test_a_lesson_brings_up_its_rules_within_its_length(lesson):
    runs = [rehearse(lesson, learner) for learner in (20, 21, 22)]
    for steps in runs:
        told = [rule for step in steps for rule in step.due]
        assert sorted(told + steps[-1].untold) == sorted(lesson.rules)
        assert len(steps[-1].untold) <= 1
        assert steps[0].due and max(len(step.due) for step in steps) <= 4
        assert 8 <= steps[-1].presses <= 20
    assert not set.intersection(*(set(steps[-1].untold) for steps in runs))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rule_has_one_short_sentence(language):
    for rule in {rule for lesson in LESSONS for rule in lesson.rules}:
        assert len(Words(language)(f"lesson-{rule}")) <= LONGEST_SENTENCE, rule


def test_a_lesson_goes_the_same_way_each_time():
    assert rehearse(lesson_of("eights"), 1) == rehearse(lesson_of("eights"), 1)


def test_a_rule_is_told_when_it_first_matters_and_only_then():
    lesson = lesson_of("blackjack")
    assert lesson.progress([]).due == ["blackjack-goal"]
    assert lesson.progress([Entry(0, ROLL)]).due == ["blackjack-add"]
    view, over = lesson.opening().view(0), WentOver(1, (6,), 22, 1)
    assert lesson.advance([], view, [], [over]) == ["blackjack-over"]
    assert lesson.advance(["blackjack-over"], view, [], [over]) == []


def test_a_lesson_tells_nothing_of_another_seats_secrets():
    lesson = lesson_of("blackjack")
    assert lesson.advance([], lesson.opening().view(0), [], [WentOver(1, (6,), 22, 1, secret_for=(1,))]) == []
