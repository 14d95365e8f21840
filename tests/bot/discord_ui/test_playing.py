"""From `/play` to the final places, as players do it."""

import hashlib
import re

import pytest

from games.registry import BOX
from tests.bot.club import HOUR

pytestmark = pytest.mark.usefixtures("blank_pictures")


async def test_a_lobby_offers_its_controls_with_the_time_to_expect(club):
    lobby = await club.slash(club.ana, "play", game="ludo")
    assert lobby.labels == [
        "Join",
        "Leave",
        "Add computer",
        "Start",
        "Options",
        "Add someone on my phone",
    ]

    def times(seen, unit):
        (menu,) = seen.controls(f"{seen.controls('lobby:')[0]['custom_id'].removesuffix('join')}form")
        assert [each["label"] for each in menu["options"]] == ["Full game", "Quick game", "Side by side"]
        return [int(re.match(rf"About (\d+) {unit}", each["description"])[1]) for each in menu["options"]]

    full, quick, side_by_side = times(lobby, "day")
    assert full > quick > side_by_side
    assert len(times(await club.slash(club.ana, "play", game="ludo", pace="live"), "min")) == 3
    assert {"Rules", "Learn to play", "Invite by code"} < set(
        (await club.click(club.ana, lobby, "Options")).labels
    )


@pytest.mark.parametrize(
    ("game", "pace", "length"),
    [
        ("ship", "daily", "full"),
        ("ohhell", "daily", "quick"),
        ("barbu", "daily", "one-deal"),
        ("barbu", "live", "quick"),
    ],
)
async def test_the_last_accept_starts_the_longest_form_that_ends_in_good_time(club, game, pace, length):
    await club.lobby(game, club.ana, club.ben, club.cleo, pace=pace)
    await club.choose(club.ana, club.table, "lobby:1:invite", club.dan)
    await club.click(club.dan, club.table, "Accept")
    assert (await club.match()).options["length"] == length


async def test_only_the_host_starts_and_only_with_enough_players(club):
    await club.lobby("ludo", club.ana)
    assert "One more player is needed" in (await club.click(club.ana, club.table, "Start")).text
    await club.click(club.ben, club.table, "Join")
    assert "already have a seat" in (await club.click(club.ben, club.table, "Join")).text
    assert "Only the host" in (await club.click(club.ben, club.table, "Start")).text
    assert not (await club.match()).has_started


async def test_a_person_takes_a_computers_place_in_a_full_lobby(club):
    await club.lobby("chess", club.ana, computers=1)
    await club.click(club.ben, club.table, "Join")
    assert "Computer" not in club.table.text
    assert "Every seat is taken" in (await club.click(club.cleo, club.table, "Join")).text


async def test_a_host_who_leaves_the_lobby_is_replaced_and_an_empty_one_closes(club):
    await club.lobby("ludo", club.ana, club.ben)
    await club.click(club.ana, club.table, "Leave")
    assert "**Ben** · host" in club.table.text
    await club.click(club.ben, club.table, "Leave")
    assert club.table.labels == []


async def test_options_and_levels_reach_the_match(club):
    await club.lobby("goose", club.ana, computers=1)
    panel = await club.click(club.ana, club.table, "Options")
    panel = await club.choose(club.ana, panel, "option:1:occupied", "swap")
    await club.choose(club.ana, panel, "option:1:pace", "relaxed")
    assert "a week a turn" in club.table.text
    await club.click(club.ana, club.table, "Start")
    assert (await club.match()).options["occupied"] == "swap"

    await club.lobby("morris", club.ana, computers=1)
    await club.choose(club.ana, await club.click(club.ana, club.table, "Options"), "lobby:2:level", "normal")
    await club.click(club.ana, club.table, "Start")
    await club.move()
    match = await club.match()
    assert [player.level for player in match.players if not player.person] == ["normal"]
    assert await club.awaited() == [club.ana]


async def test_partners_who_chose_one_team_sit_opposite(club):
    await club.lobby("kems", club.ana, club.ben, computers=2)
    await club.click(club.ben, club.table, "Switch team")
    await club.click(club.ana, club.table, "Start")
    first, second = await club.seated()
    assert second - first == 2


OTHER_NAMES = {
    "Yahtzee": "yams-classic",
    "farkle": "10000",
    "Checkers": "draughts-english",
    "mills": "morris",
    "whist": "ohhell",
    "Kemps": "kems",
    "arsehole": "president",
    "Sus-Jos": "snakes",
    "macao": "eights-stack",
    "sah": "chess",
}


async def test_a_game_is_found_by_any_of_its_names(club):
    for typed, game in OTHER_NAMES.items():
        assert (await club.ana.autocomplete(club.channel, "play", "game", typed))[0]["value"] == game


async def test_the_box_is_filtered_by_head_count_and_time(club):
    box = await club.slash(club.ana, "play")
    assert len(box.choices("open")) == 20
    assert sorted(box.choices("open")) == sorted(BOX)
    box = await club.choose(club.ana, box, "box:players", "5")
    dice = ["10000", "ship", "nofive", "pokerdice", "yams", "blackjack", "421"]
    assert box.choices("open") == ["goose", "snakes", *dice, "president", "eights", "ohhell"]
    box = await club.choose(
        club.ana, await club.choose(club.ana, box, "box:players", "2"), "box:minutes", "5"
    )
    assert "ship" in box.choices("open")
    assert "chess" not in box.choices("open")
    await club.choose(club.ana, box, "open", "ship")
    assert "Join" in club.table.labels


async def test_a_match_outlives_a_restart_and_ends_with_places_seed_and_rematch(club):
    await club.start("yams", club.ana, club.ben)
    (fingerprint,) = re.findall(r"`([0-9a-f]{32})`", club.table.text)
    for _ in range(5):
        await club.move()
    await club.restart()
    await club.play_out()

    assert len(club.public()) == 1
    assert "🥇" in club.table.text
    seed = re.search(r"Seed `(\w+)`", (await club.click(club.cleo, club.table, "More")).text)[1]
    assert hashlib.sha256(bytes.fromhex(seed)).hexdigest().startswith(fingerprint)

    finished = club.table
    await club.click(club.ben, finished, "Rematch")
    assert "**Ana** · invited" in club.table.text
    await club.click(club.ana, finished, "Rematch")
    assert len(club.public()) == 2
    assert club.table.moves


@pytest.mark.parametrize("game", ["ludo", "yams", "eights"])
async def test_a_whole_match_can_be_typed(club, game):
    await club.start(game, club.ana, computers=1)
    while (await club.match()).is_open:
        if choices := await club.ana.autocomplete(club.channel, "move", "move", ""):
            before = (await club.match()).log_length
            await club.slash(club.ana, "move", move=choices[0][club.rng.choice(["name", "value"])])
            assert (await club.match()).log_length > before
        else:
            await club.wait(7)
    assert len(club.public()) == 1
    assert "Rematch" in club.table.labels


async def test_a_typed_move_finds_its_match_or_gives_its_reason(club):
    await club.start("chess", club.ana, club.ben)
    (white,) = await club.awaited()
    assert "could not read" in (await club.slash(white, "move", move="@everyone")).text
    await club.slash(white, "move", move="nf3")
    assert "not your turn" in (await club.slash(white, "move", move="e4")).text
    assert "no match going" in (await club.slash(club.cleo, "move", move="e4")).text
    assert await club.services.store.log(1) == [(0, "g1f3")]


async def test_presses_by_the_wrong_person_change_nothing(club):
    await club.start("ludo", club.ana, club.ben)
    (mover,) = await club.awaited()
    other, before = club.ben if mover is club.ana else club.ana, club.table
    answer = await club.press_any(other, club.table)
    assert answer.message.ephemeral
    assert "not your turn" in answer.text
    assert mover.name in answer.text
    assert "no seat" in (await club.press_any(club.cleo, club.table)).text
    assert club.table.parts == before.parts


async def test_a_second_press_on_the_same_control_changes_nothing(club):
    await club.start("eights", club.ana, computers=1)
    first, second = [await club.click(club.ana, club.table, "My hand") for _ in range(2)]
    await club.press_any(club.ana, first)
    played = (await club.match()).log_length
    answer = await club.press_any(club.ana, second)
    assert "out of date" in answer.text
    assert answer.moves
    assert (await club.match()).log_length == played


async def test_an_old_table_that_could_not_be_removed_plays_nothing(club):
    await club.start("yams", club.ana, computers=1)
    old = club.table
    club.env.inject_error("DELETE", "/channels/*/messages/*", status=403, code=50013)
    await club.slash(club.ana, "board")
    await club.move()
    played = (await club.match()).log_length
    assert "out of date" in (await club.press_any(club.ana, old)).text
    assert (await club.match()).log_length == played


async def test_with_closed_dms_my_hand_is_enough_and_the_advice_comes_once(club):
    club.env.inject_error("POST", "/users/@me/channels", status=403, code=50007, times=None)
    await club.start("eights", club.ana, club.ben)
    assert "cannot send you DMs" in (await club.click(club.ana, club.table, "My hand")).text
    assert "cannot send you DMs" not in (await club.click(club.ana, club.table, "My hand")).text
    await club.play_out()
    assert len([call for call in club.calls() if call.path == "/users/@me/channels"]) == 2


async def test_nobody_gets_a_dm_without_having_joined(club):
    await club.start("eights", club.ana, computers=1)
    assert [len(club.dms(member)) for member in club.members] == [1, 0, 0, 0]
    assert "Go to the table" in club.dms(club.ana)[0].labels


async def test_a_name_pings_nobody_and_breaks_no_formatting(club):
    rogue = club.admit("@everyone **x**")
    await club.start("ship", rogue, club.ana)
    await club.wait(HOUR)
    await club.play_out()
    assert "@\u200beveryone \\*\\*x\\*\\*" in club.table.text
    for call in club.env.http_requests:
        body = (call.json or {}).get("data", call.json) if isinstance(call.json, dict) else None
        if body and body.get("components"):
            assert not body["allowed_mentions"].get("parse")
    assert "@everyone" not in club.table.text


async def test_resigning_ends_a_duel_and_offers_its_files(club):
    await club.start("chess", club.ana, club.ben)
    await club.slash((await club.awaited())[0], "move", move="e4")
    await club.more(club.ben, "Resign")
    assert re.search(r"🥇 . \*\*Ana", club.table.text)
    files = (await club.more(club.cleo, "Download the record")).message.attachments
    assert [file.filename for file in files] == ["parlour-chess-1.json", "parlour-chess-1.pgn"]


async def test_an_impossible_position_is_refused_before_a_lobby_opens(club):
    answer = await club.slash(club.ana, "play", game="chess", position="8/8/8/8/8/8/8/8 w - - 0 1")
    assert "king" in answer.text
    assert club.public() == []
    await club.start("chess", club.ana, club.ben, position="4k3/8/8/8/8/8/4P3/4K3 w - - 0 1")
    assert (await club.match()).assisted


async def test_matches_lists_those_waiting_first_and_board_brings_one_down(club):
    await club.start("yams", club.ana, computers=1)
    await club.lobby("ludo", club.ana)
    listing = await club.slash(club.ana, "matches")
    assert listing.text.index("Yams") < listing.text.index("Your turn") < listing.text.index("Ludo")
    await club.slash(club.ana, "board")
    assert ["Yams" in each.text for each in club.public()] == [False, True]
    await club.press_any(club.ana, club.table)


async def test_help_leads_to_the_rules_with_a_picture(club):
    rules = await club.choose(club.ana, await club.slash(club.ana, "help"), "rules", "ludo")
    assert "Ludo" in rules.text
    assert rules.alt
    assert "no game" in (await club.slash(club.ana, "rules", game="monopoly")).text


async def test_loose_dice(club):
    thrown = await club.slash(club.ana, "roll", dice="3d6")
    faces, total = re.search(r"\*\*(\d \d \d)\*\*, (\d+) in all", thrown.text).groups()
    assert sum(map(int, faces.split())) == int(total)
    assert thrown.alt == faces
    assert "cannot read" in (await club.slash(club.ana, "roll", dice="99d6")).text


async def test_commands_are_synced_only_when_they_have_changed(club):
    await club.restart()
    assert len([call for call in club.env.http_requests if call.method == "PUT"]) == 1


async def test_two_rematch_presses_at_once_open_one_lobby(club, monkeypatch):
    await club.start("chess", club.ana, club.ben)
    await club.more(club.ben, "Resign")
    finished, store = club.table, club.services.store
    as_ben_found_it, load = [await store.load(1)], store.load
    await club.click(club.ana, finished, "Rematch")

    async def late(match_id):
        return as_ben_found_it.pop() if as_ben_found_it else await load(match_id)

    monkeypatch.setattr(store, "load", late)
    await club.click(club.ben, finished, "Rematch")
    assert [len(each.match.people) for each in await store.open_in_server(club.guild.id)] == [2]
    assert len(club.public()) == 2
