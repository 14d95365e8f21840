"""Which form a lobby proposes. The days are those of `docs/performance.md`."""

import pytest

from bot.matches import forms, lobby
from bot.matches.people import Pace, Person
from bot.matches.time import DAY


def lobby_of_four(game_id, pace=Pace.DAILY):
    match = lobby.new_lobby(game_id, Person(1, "Ana"), guild_id=1, pace=pace)
    for number in range(2, 5):
        lobby.join(match, Person(number, f"Player {number}"))
    return match


@pytest.mark.parametrize(
    ("game_id", "form"),
    [
        ("ship", "full"),
        ("10000", "quick"),
        ("barbu", "one-deal"),
        ("yams", "quick"),
        ("president", "one-deal"),
    ],
)
def test_the_longest_form_within_ten_days_is_proposed_or_else_the_shortest(game_id, form):
    assert forms.selected(lobby_of_four(game_id)) == form


def test_no_form_is_proposed_that_ends_in_time_only_if_everybody_leaves_orders():
    match, full = lobby_of_four("ludo"), forms.Form.FULL
    assert forms.time_for(match, full, with_orders=True) < 10 * DAY < forms.time_for(match, full)
    assert forms.selected(match) == "quick"
