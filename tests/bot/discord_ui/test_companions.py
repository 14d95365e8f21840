"""Somebody on my phone, as the people around that phone see it."""

import json

import pytest

from tests.bot.club import HOUR
from tests.bot.discord_ui import nights
from tests.bot.discord_ui.erasing import erase, tables_with
from tests.bot.discord_ui.phones import (
    ADD,
    add_companion,
    family,
    move,
    name_field,
    names_in,
    play_until,
    take_phone,
    to_move,
)
from tests.bot.discord_ui.playing import attached

pytestmark = pytest.mark.usefixtures("blank_pictures")


def plain(seen):
    return seen.text.replace("**", "")


async def test_a_phone_seats_three_companions_whose_names_stay_text_and_are_offered_again(club):
    await club.lobby("yams", club.ana, club.ben)
    assert "already called" in (await add_companion(club, club.ana, " b E ṅ")).text
    assert "needs a letter" in (await add_companion(club, club.ana, "\u200b ")).text
    assert (
        "Join" in (await club.click(club.cleo, await club.click(club.cleo, club.table, "Options"), ADD)).text
    )
    for name in ("Mia", "@everyone **x**\n<@1>", "Tom"):
        await add_companion(club, club.ana, name)
    assert "Mia 📱 · on Ana's phone" in plain(club.table)
    assert "@\u200beveryone \\*\\*x\\*\\* \\<@\u200b1>" in club.table.text
    options = await club.click(club.ana, club.table, "Options")
    assert "you and 3 others" in (await club.click(club.ana, options, ADD)).text

    remove = f"option:{club.match_id}:remove"
    await club.choose(club.ana, options, remove, options.choices(remove)[2])
    assert names_in(await club.match()) == ["Ana", "Ben", "Mia", "Tom"]
    await club.click(club.ana, club.table, "Leave")
    assert names_in(await club.match()) == ["Ben"]

    await club.lobby("ludo", club.ana)
    await add_companion(club, club.ana)
    assert names_in(await club.match()) == ["Ana", "Mia"]
    assert (await name_field(club, club.ana))[1]["value"] != "Mia"


async def test_the_owner_is_called_once_for_seats_that_follow_each_other(club):
    await family(club, "morris", "Mia")
    await club.wait(HOUR)
    for _ in range(3):
        since = len(club.env.http_requests)
        await move(club)
        await club.wait(HOUR)
        assert not club.notifications(club.ana, since)
    await play_until(club, "Mia")
    assert "Mia's turn, on Ana's phone" in plain(club.table)


async def test_seats_that_are_awaited_at_once_ring_their_phone_once(club):
    await club.lobby("kems", club.ben, club.ana)
    for name in ("Mia", "Tom"):
        await add_companion(club, club.ana, name)
    await club.click(club.ben, club.table, "Start")
    await club.wait(HOUR)
    assert len((await club.match()).awaited) == 4
    assert len(club.notifications(club.ana)) == len(club.dms(club.ana)) == 1


async def test_a_call_names_the_companion_whose_turn_it_is(club):
    await club.lobby("yams", club.ben, club.ana)
    await add_companion(club, club.ana, "Mia")
    options, seats = await club.click(club.ben, club.table, "Options"), f"option:{club.match_id}:seats"
    options = await club.choose(club.ben, options, seats, f"{club.ben.id}:0")
    await club.choose(club.ben, options, seats, f"{club.ana.id}:2")
    await club.begin(club.ben, "full")
    await play_until(club, "Ben")
    await club.wait(HOUR)
    since = len(club.env.http_requests)
    await play_until(club, "Mia")
    (call,) = club.notifications(club.ana, since)
    assert "Mia's turn in Yams" in call.json["content"]
    assert "it is Mia's turn" in club.table.text


async def test_a_double_tap_does_not_make_the_next_companions_move(club):
    await family(club, "morris", "Mia")
    old = club.table
    # The second tap meets the table as it was, which here is one that could not be removed.
    club.env.inject_error("DELETE", "/channels/*/messages/*", status=403, code=50013)
    await club.slash(club.ana, "board")
    await move(club)
    assert "out of date" in (await club.press_any(club.ana, old)).text
    assert (await club.match()).log_length == 1


async def test_hidden_cards_show_only_once_their_player_has_the_phone_and_never_in_a_dm(club):
    await family(club, "eights", "Mia", "Tom", others=[club.ben])
    await play_until(club, "Mia")
    cover = await club.click(club.ana, club.table, "My hand")
    assert "Pass the phone to Mia" in plain(cover)
    assert (cover.alt, cover.moves) == (None, [])
    assert [label for label in cover.labels if label.startswith("I am")] == ["I am Mia"]
    # Text, and not that button, lies where a hand has its cards.
    said = [part.get("label") or part.get("content") for part in cover.parts]
    assert "Mia's turn" in said[said.index("I am Mia") + 1].replace("**", "")

    seen = await club.click(club.ana, cover, "I am Mia")
    assert seen.alt and seen.moves
    while await to_move(club) == "Mia":
        seen = await club.press_any(club.ana, seen)
    assert (seen.alt, seen.moves) == (None, [])
    for _ in range(6):
        await move(club)
        await club.wait(HOUR)
        assert [(each.alt, each.moves) for each in club.dms(club.ana)] == [(None, [])]


async def test_no_hint_suggestion_or_order_panel_names_a_card_before_the_phone_is_passed(club):
    await family(club, "ohhell", "Mia", "Tom")
    await play_until(club, "Mia")
    for label in ("Hint", "Orders"):
        if label in (await club.click(club.ana, club.table, "More")).labels:
            assert "phone is shared" in (await club.more(club.ana, label)).text
    assert not await club.ana.autocomplete(club.channel, "move", "move", "")
    assert "phone is shared" in (await club.slash(club.ana, "move", move="0")).text
    assert "Pass the phone to Mia" in plain(await club.slash(club.ana, "next"))

    more = await club.click(club.ana, await take_phone(club, club.ana, "Mia"), "More")
    await club.press_any(club.ana, await club.click(club.ana, more, "Hint"))
    assert await to_move(club) != "Mia"


async def test_each_companion_leaves_an_order_of_their_own(club):
    await family(club, "barbu", "Mia", "Tom", others=[club.ben], form="one-deal")
    await move(club)
    await play_until(club, "Ben")
    for name, order in (("Mia", "Duck"), ("Tom", "Win if I can")):
        seen = await club.click(club.ana, await take_phone(club, club.ana, name), order)
        assert f"{name} 📱" in seen.text
    match = await club.match()
    left = {
        name: each.order and each.order.order.name
        for name, each in zip(names_in(match), match.players, strict=True)
    }
    assert left == {"Ana": None, "Ben": None, "Mia": "duck", "Tom": "win"}


async def test_a_dm_is_a_board_to_pass_round(club):
    ana = club.users[club.ana.id]
    lobby = club._answer(await ana.slash("play", game="morris"))
    club.match_id = int(lobby.controls("lobby:")[0]["custom_id"].split(":")[1])
    await add_companion(club, club.ana, "Mia", club.dms(club.ana)[-1])
    await club.click(club.ana, club.dms(club.ana)[-1], "Start")
    movers = []
    for _ in range(4):
        movers.append(await to_move(club))
        (table,) = club.dms(club.ana)
        assert f"{movers[-1]}'s turn" in plain(table)
        await club.press_any(club.ana, table)
    assert movers[0] == movers[2] != movers[1] == movers[3]


async def test_live_ratscrew_takes_no_companion_and_a_live_pace_then_means_duels(club):
    await club.lobby("ratscrew", club.ana, pace="live")
    await add_companion(club, club.ana, "Mia")
    options, slaps = await club.click(club.ana, club.table, "Options"), f"option:{club.match_id}:slaps"
    options = await club.choose(club.ana, options, slaps, "live")
    assert "phone of their own" in (await club.click(club.ana, club.table, "Start")).text
    assert "phone of their own" in (await club.click(club.ana, options, ADD)).text
    await club.choose(club.ana, options, slaps, "duel")
    await club.click(club.ana, club.table, "Start")
    assert (await club.match()).has_hands


async def test_a_companion_has_a_result_of_their_own_and_comes_to_the_rematch_with_their_owner(club):
    await club.lobby("ludo", club.ben, club.ana)
    await add_companion(club, club.ana, "Mia")
    await club.begin(club.ben, "quick")
    await club.more(club.ben, "Resign")
    await play_until(club, "Ana")
    await club.more(club.ana, "Resign")
    assert any("🥇" in line and "Mia" in line for line in club.table.text.splitlines())
    await club.wait(1)
    standings = (await club.services.privacy.export(club.ana.id))["standings"]
    assert {(each["matches"], each["wins"], each["rating"]) for each in standings} == {(1, 0, None)}

    review = await club.click(club.ana, club.table, "Review")
    assert "Ana" in review.text.splitlines()[1]
    assert "Mia" in (await club.click(club.ana, review, review.labels[-1])).text.splitlines()[1]

    await club.click(club.ben, club.table, "Rematch")
    club.match_id = (await club.match()).rematch_id
    await club.click(club.ana, club.table, "Accept")
    match = await club.match()
    assert match.has_started and sorted(names_in(match)) == ["Ana", "Ben", "Mia"]
    assert [match.lobby.wins_of(each) for each in match.people.values() if each.companion] == [1]


async def test_a_game_night_deals_a_companion_in_and_lets_them_go_with_their_owner(club):
    await club.slash(club.ben, "night")
    await club.click(club.ana, nights.board(club), "Join")
    await club.click(club.cleo, nights.board(club), "Join")
    await add_companion(club, club.ana, "Mia", nights.board(club))
    await club.click(club.ben, nights.board(club), "Start with quick games")
    await nights.pick(club, club.ben, "ludo")
    assert sorted(names_in(await club.match())) == ["Ana", "Ben", "Cleo", "Mia"]

    await club.confirm(club.ana, await club.click(club.ana, nights.board(club), "Leave"))
    assert sorted(names_in(await club.match())) == ["Ben", "Cleo"]
    await erase(club, club.ana)
    assert not await tables_with(club, "Mia")


async def test_a_companions_name_is_the_owners_data(club):
    await family(club, "ludo", "Mia", others=[club.ben])
    exports = [
        await attached(await club.click(each, await club.slash(each, "privacy"), "Export my data"))
        for each in (club.ana, club.ben)
    ]
    (part,) = json.loads(exports[0])["matches"]
    assert (part["name"], [each["name"] for each in part["companions"]]) == ("Ana", ["Mia"])
    assert b"Mia" not in exports[1]

    await erase(club, club.ana)
    assert not await tables_with(club, "Mia", club.ana.id)
    assert "Mia" not in club.table.text and (await club.match()).is_open
