"""Every game's lessons, orders, reviews and translations hold together."""

from random import Random

import pytest

from bot.screens.locales import LANGUAGES
from bot.screens.translations import Kind, problems_in
from games.lessons.registry import lessons_of
from games.lessons.rehearsal import rehearse
from games.opponents.base import Decision, Level
from games.review.moments import judge_of
from tests.conformance.matches import decided, some_moments
from tests.conformance.shown import words_for

LONGEST_SENTENCE = 115


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_is_translated_has_the_variables_of_the_english(game, language):
    assert [each for each in problems_in(language, game.id) if each.kind is not Kind.MISSING] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rule_of_a_lesson_has_one_short_sentence(game, language):
    for rule in {rule for lesson in lessons_of(game.id) for rule in lesson.rules}:
        assert len(words_for(game, language)(f"lesson-{rule}")) <= LONGEST_SENTENCE, rule


def test_every_order_has_a_name_and_a_meaning(game):
    words = words_for(game)
    for moment in some_moments(game.id, 10) if game.orders else ():
        for seat in range(moment.players):
            for name in game.orders.offered(game.view(moment.state, seat), seat):
                assert words.has(f"order-{name}")
                assert words.has(f"order-{name}-means")


def test_a_lesson_can_be_played_through(game):
    for lesson in lessons_of(game.id):
        steps = rehearse(lesson, 0)
        assert steps[0].due
        assert steps[-1].done


def test_a_review_suggests_only_another_legal_action(game):
    if judge := judge_of(game.id):
        for question, _ in decided(game.id, Level.EASY)[:2]:
            made = question.legal[0]
            if len(question.legal) > 1:
                loss = judge(Decision(question.view, question.seat, question.legal, Random(0)), made, 0.01)
                assert loss is None or loss.better in set(question.legal) - {made}
