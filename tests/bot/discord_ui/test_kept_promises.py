"""What the bot has said still holds later, as its players see it."""

import asyncio

import pytest

from bot.matches.fairness import helped_seats
from bot.matches.people import Notify
from bot.matches.results import outcome_of
from tests.bot.club import DAY, HOUR
from tests.bot.discord_ui.erasing import erase
from tests.bot.discord_ui.playing import duel, set_up
from tests.games.cards.eights_tables import position

pytestmark = pytest.mark.usefixtures("blank_pictures")


async def test_a_catch_reaches_every_hand(club):
    await club.start("eights", club.ana, club.ben, club.cleo)
    a, b, c = (await club.seated()).values()
    await club.services.matches.change(club.match_id, down_to_two_cards)
    await club.wait(60)
    await club.click(a, club.dms(a)[-1], "9♥")
    assert [label for label in club.dms(c)[-1].labels if "Catch" in label]
    await club.click(c, club.table, next(label for label in club.table.labels if "Catch" in label))
    await club.wait(12 * HOUR)
    assert [each["label"] for each in club.dms(b)[-1].moves] == ["Give 3♥", "Give 4♥"]


def down_to_two_cards(match, now):
    match.set_state(position("5H", "9H KC", "3H 4H", "6D 7D"))


async def test_a_holiday_moves_the_hands_deadline_and_leaves_the_table_when_it_ends(club):
    await club.start("ohhell", club.ana, club.ben, club.cleo, pace="relaxed")
    (first,) = await club.awaited()
    before = club.dms(first)[-1].text
    await club.slash(first, "away", days=2)
    assert "due" in before and club.dms(first)[-1].text != before and "🌴" in club.table.text
    await club.wait(2 * DAY + 60)
    assert "🌴" not in club.table.text


@pytest.mark.parametrize("how", ["erase", "leave"])
async def test_whoever_has_gone_keeps_no_hand(club, how):
    await club.start("ohhell", club.ana, club.ben, club.cleo)
    (first,) = await club.awaited()
    assert club.dms(first)[-1].moves
    await (erase(club, first) if how == "erase" else club.more(first, "Leave my seat to a computer"))
    await club.wait(5)
    assert club.dms(first) == []


async def test_a_call_by_dm_stops_saying_your_turn_and_is_then_left_alone(club):
    white, black = await duel(club)
    await set_up(club, black, "notify", "dm")
    await club.wait(HOUR)
    await club.slash(white, "move", move="e4")
    assert "Your turn" in club.dms(black)[-1].text
    await club.slash(black, "move", move="e5")
    assert club.dms(black)[-1].text == "### Chess"
    since, channel = len(club.env.http_requests), club.users[black.id].dm_channel.id
    await club.slash(white, "move", move="Nf3")
    await club.slash(black, "move", move="Nc6")
    assert not [call for call in club.calls(since) if str(channel) in call.path]


async def test_settings_changed_out_of_a_seat_hold_on_coming_back_and_no_help_was_had(club):
    _, black = await duel(club)
    left = await club.more(black, "Leave my seat to a computer")
    await set_up(club, black, "display", "text")
    await club.slash(black, "away", days=3)
    await club.click(black, left, "Take my seat back")
    assert "🌴" in club.table.text and "White: king e1" in club.table.text
    assert "had help" not in club.table.text


async def test_whoever_comes_back_after_the_computer_has_moved_has_had_help(club):
    white, _ = await duel(club)
    left = await club.more(white, "Leave my seat to a computer")
    await club.wait(30)
    await club.click(white, left, "Take my seat back")
    assert helped_seats(await club.match()) == [0]


async def test_a_seat_that_a_computer_played_for_most_of_the_match_gains_no_rating(club):
    first, second = await duel(club, "ship")
    await club.move(first)
    await club.choose(second, await club.click(second, club.table, "More"), "auto", "week")
    assert outcome_of(await club.play_out()).hinted == [1]
    assert "cannot gain rating" in club.table.text


async def test_two_settings_changed_at_once_both_hold(club):
    await duel(club)
    panel = await club.slash(club.ana, "settings")
    change = club.services.people.change_preferences
    await asyncio.gather(change(club.ana.id, notify=Notify.SILENT), change(club.ana.id, language="ro"))
    await club.choose(club.ana, panel, "set:display", "text")
    match = await club.match()
    stored = await club.services.settings.preferences(club.ana.id)
    assert (stored.notify, stored.language, stored.text_only) == (Notify.SILENT, "ro", True)
    assert match.people[match.seat_of(club.ana.id)].preferences == stored


@pytest.mark.parametrize(("move", "reply"), [("e4", "c7c5"), ("d4", "g8f6")])
async def test_a_queued_move_is_played_unless_a_line_answers_and_both_panels_say_so(club, move, reply):
    white, black = await duel(club)
    offer = await club.more(black, "Queue a move")
    queued = await club.click(black, await club.click(black, offer, "♞\ufe0e g8…"), "♞\ufe0e Ng8-f6")
    assert "If… then…** line that fits the reply goes first" in queued.text
    assert "Otherwise your queued move" in (await club.slash(black, "move", move="if e4 then c5")).text
    await club.slash(white, "move", move=move)
    assert (await club.services.store.log(club.match_id))[-1].action == reply


async def test_next_shows_the_nearest_deadline_first(club):
    for game, pace in (("421", "relaxed"), ("nofive", "daily")):
        await club.start(game, club.ana, club.ben, pace=pace)
    assert "No Five" in (await club.slash(club.ana, "next")).text
