"""Invitations, the host's choices, variants and the ways to start, as players meet them."""

import json

import discord
import pytest
from sqlalchemy import select

from bot.services import lobbies
from bot.storage.tables import metadata
from tests.bot.club import DAY, HOUR, Seen

pytestmark = pytest.mark.usefixtures("blank_pictures")

ENDGAME = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"


def alerts(club, member):
    return [call.json["content"].removeprefix(f"<@{member.id}> ") for call in club.notifications(member)]


async def play(club, host, game, **options):
    """The private answer, if any. A lobby that calls somebody has been posted anew by then."""
    answer = await club.slash(host, "play", game=game, **options)
    club.match_id = int(club.table.controls("lobby:")[0]["custom_id"].split(":")[1])
    return answer.text if answer and answer.message.flags.ephemeral else ""


async def choose_option(club, name, value):
    panel = await club.click(club.ana, club.table, "Options")
    return await club.choose(club.ana, panel, f"option:{club.match_id}:{name}", value)


async def invite(club, *guests):
    return await club.choose(club.ana, club.table, f"lobby:{club.match_id}:invite", *guests)


async def test_a_challenge_holds_the_seat_calls_once_and_starts_on_accept(club):
    await play(club, club.ana, "chess", opponent=club.ben)
    await club.restart()
    await club.wait(HOUR)
    assert alerts(club, club.ben) == ["Ana invites you to play Chess."]
    assert "by invitation only" in (await club.click(club.cleo, club.table, "Join")).text
    assert "no open invitation" in (await club.click(club.cleo, club.table, "Accept")).text
    await club.click(club.ana, await club.click(club.ana, club.table, "Options"), "Start")
    assert list((await club.seated()).values()) == [club.ana]
    await club.click(club.ben, club.table, "Accept")
    await club.move()
    assert len(club.public()) == 1


async def test_a_guest_is_called_as_they_wish_and_accepts_from_the_dm(club):
    with club.env.time_context():
        hour = club.services.clock.read().hour
    panel = await club.slash(club.ben, "settings", quiet_hours=f"{hour}:00-{(hour + 3) % 24}:00")
    await club.choose(club.ben, panel, "set:notify", "dm")
    await club.choose(club.cleo, await club.slash(club.cleo, "settings"), "set:notify", "silent")
    await club.lobby("eights", club.ana)
    await invite(club, club.ben, club.cleo)
    await club.select_form(club.ana, "quick")
    await club.wait(HOUR)
    assert club.dms(club.ben) == []
    await club.wait(3 * HOUR)
    assert (alerts(club, club.ben), alerts(club, club.cleo)) == (
        ["Ana invites you to play Crazy Eights."],
        [],
    )
    await club.click(club.ben, club.dms(club.ben)[0], "Accept")
    assert "You have a seat" in club.dms(club.ben)[0].text
    await club.click(club.cleo, club.table, "Accept")
    assert (await club.match()).options["length"] == "quick"


async def test_the_box_keeps_the_opponent_the_pace_and_the_position(club):
    box = await club.slash(club.ana, "play", opponent=club.ben, pace="relaxed", position=f'[FEN "{ENDGAME}"]')
    box = await club.choose(club.ana, box, "box:players", "2")
    assert "cannot start from" in (await club.choose(club.ana, box, "open", "ludo")).text
    await club.choose(club.ana, box, "open", "chess")
    assert all(each in club.table.text for each in ("**Ben** · invited", "a week", ENDGAME, "Unrated"))


async def test_challenge_is_in_a_members_menu(club):
    box = Seen.of((await club.ana.context_menu(club.channel, "Challenge", club.ben)).response)
    await club.choose(club.ana, box, "open", "morris")
    assert "Accept" in club.table.labels
    assert "yourself" in (await club.slash(club.ana, "play", opponent=club.ana)).text


async def test_a_decline_tells_the_host_and_can_refuse_more_until_either_is_erased(club):
    await play(club, club.ana, "chess", opponent=club.ben)
    await club.click(
        club.ben, await club.click(club.ben, club.table, "Decline"), "No more invitations from Ana"
    )
    await club.wait(HOUR)
    assert alerts(club, club.ana) == ["Ben will not play Chess this time."]
    assert "not taking" in (await club.slash(club.ana, "play", game="ludo", opponent=club.ben)).text
    await play(club, club.cleo, "chess", opponent=club.ben)
    exported = (await club.services.privacy.export(club.ben.id))["invitations"]
    assert exported == {"sent_lately": 0, "people_refused": 1, "refuses_all": False}

    page = await club.click(club.ben, await club.slash(club.ben, "settings"), "Invitations")
    await club.click(club.ben, page, "No invitations from anyone")
    assert "not taking" in (await club.slash(club.dan, "play", game="ludo", opponent=club.ben)).text
    for erased in (club.ana, club.ben):
        await club.services.privacy.erase(erased.id)
        async with club.services.database.reading() as connection:
            rows = [(await connection.execute(select(table))).all() for table in metadata.sorted_tables]
        assert str(erased.id) not in json.dumps([list(map(tuple, each)) for each in rows], default=repr)


async def test_three_invitations_a_day_go_to_one_person_unless_they_accept(club):
    async def challenge():
        return await play(club, club.ana, "morris", opponent=club.ben)

    assert ["limit" in await challenge() for _ in range(4)] == [False, False, False, True]
    await club.click(club.ben, club.table, "Accept")
    assert ["limit" in await challenge() for _ in range(4)] == [False, False, False, True]
    await club.wait(DAY + 1)
    assert "limit" not in await challenge()


async def test_invitations_over_the_days_limit_go_to_nobody(club, monkeypatch):
    monkeypatch.setattr(lobbies, "INVITATIONS_IN_ALL", 2)
    await club.lobby("ludo", club.ana)
    assert "2 invitations a day" in (await invite(club, club.ben, club.cleo, club.dan)).text
    assert "Accept" not in club.table.labels


async def test_the_host_removes_closes_the_door_and_chooses_colours(club):
    await club.lobby("chess", club.ana, club.cleo)
    assert not (await club.click(club.cleo, club.table, "Options")).controls("option:")
    await choose_option(club, "remove", str(club.cleo.id))
    assert "removed you" in (await club.click(club.cleo, club.table, "Join")).text
    await choose_option(club, "access", "invited")
    assert "by invitation only" in (await club.click(club.dan, club.table, "Join")).text
    await choose_option(club, "seats", f"{club.ana.id}:1")
    await invite(club, club.ben)
    await club.click(club.ben, club.table, "Accept")
    assert await club.seated() == {0: club.ben, 1: club.ana}

    for white, score in ((club.ana, "**Ana** 1 · **Ben** 0"), (club.ben, "**Ana** 2 · **Ben** 0")):
        await club.more(club.ben, "Resign")
        await club.click(club.ana, club.table, "Rematch")
        assert score in club.table.text
        assert "Learn to play" not in club.table.labels
        await club.click(club.ben, club.table, "Accept")
        club.match_id += 1
        assert (await club.seated())[0] == white


async def test_an_absent_host_is_called_once_and_a_full_lobby_starts_without_them(club):
    await club.lobby("chess", club.ana)
    await club.wait(HOUR)
    for label in ("Join", "Leave", "Join"):
        await club.click(club.ben, club.table, label)
    assert alerts(club, club.ana) == ["Your lobby for Chess is ready to start."]
    await club.wait(DAY - 60)
    assert not (await club.match()).has_started
    await club.wait(61)
    assert club.table.moves


async def test_anyone_seated_may_start_once_the_host_has_been_away_a_turn(club):
    await club.lobby("snakes", club.ana, club.ben)
    await club.wait(DAY + 1)
    await club.click(club.ben, club.table, "Start")
    assert (await club.match()).has_started


async def test_a_relaxed_lobby_outlives_a_turn_and_says_when_it_expires(club):
    await club.lobby("ludo", club.ana, pace="relaxed")
    await club.wait(13 * DAY)
    assert "Join" in club.table.labels
    await club.wait(DAY + 1)
    assert alerts(club, club.ana) == ["Your lobby for Ludo has expired."]


async def test_a_private_channel_keeps_its_lobby_from_the_list_the_watchers_and_outsiders(club):
    den = club.guild.create_text_channel(
        "den", overwrites={club.ben: discord.PermissionOverwrite(view_channel=False)}
    )
    await club.choose(club.ben, await club.slash(club.ben, "lobbies"), "watch", "ludo")
    assert "cannot see" in (await club.slash(club.ana, "play", den, game="ludo", opponent=club.ben)).text
    await club.slash(club.ana, "play", den, game="ludo")
    assert "No lobby" in (await club.slash(club.ben, "lobbies")).text
    assert alerts(club, club.ben) == []
    for game in ("chess", "ludo", "ludo"):
        await play(club, club.cleo, game)
    assert alerts(club, club.ben) == ["Cleo is looking for players for Ludo."]
    assert "Open lobbies (3)" in (await club.slash(club.ben, "lobbies")).text
    assert "Open lobbies (4)" in (await club.slash(club.ana, "lobbies")).text


@pytest.mark.parametrize("invited", [False, True])
async def test_more_people_than_a_table_seats_can_only_play_side_by_side(club, invited):
    eva = club.admit("Eva")
    await club.lobby("ludo", club.ana, club.ben, club.cleo, club.dan)
    await (invite(club, eva) if invited else club.click(eva, club.table, "Join"))
    assert club.forms == []
    if invited:
        await club.click(eva, club.table, "Accept")
    else:
        assert "Only the host" in (await club.click(club.ben, club.table, "Start")).text
        await club.click(club.ana, club.table, "Start")
    assert "My game" in club.table.labels
    assert "Eva" in club.table.text


async def test_a_variants_name_opens_it_and_its_rules(club):
    await club.lobby("yahtzee", club.ana)
    assert "Classic Yams" in club.table.text and club.forms == ["full", "side-by-side"]
    assert not (await club.click(club.ana, club.table, "Options")).controls("option:1:columns")
    assert (
        "Classic Yams"
        in (await club.click(club.ben, await club.click(club.ben, club.table, "Options"), "Rules")).text
    )
    assert "Classic Yams" in (await club.slash(club.ana, "rules")).text
    assert "three columns" in (await club.slash(club.ben, "rules", game="yams")).text


async def test_a_position_and_a_variant_must_fit_each_other(club):
    await club.slash(club.ana, "play", game="checkers", position="W:W46,47:B1,2")
    assert club.public() == []
    await club.lobby("draughts", club.ana, position="W:W46,47:B1,2")
    await choose_option(club, "variant", "english")
    assert "variant" not in (await club.match()).chosen
    await club.click(club.ana, await club.click(club.ana, club.table, "Options"), "Use the usual position")
    await choose_option(club, "variant", "english")
    assert "### English checkers" in club.table.text


async def test_a_manager_saves_and_resets_a_games_default_options(club):
    await club.lobby("checkers", club.ana)
    await club.click(
        club.ana, await club.click(club.ana, club.table, "Options"), "Save as this server's default"
    )
    await club.lobby("draughts", club.ben)
    assert "### English checkers" in club.table.text
    assert not (await club.click(club.ben, club.table, "Options")).controls("save-defaults")
    assert "### Draughts" in (await club.slash(club.ben, "play", game="international draughts")).text
    page = await club.click(club.ana, await club.slash(club.ana, "admin"), "Default options")
    await club.choose(club.ana, page, "defaults", "draughts")
    assert "### Draughts" in (await club.slash(club.ben, "play", game="draughts")).text


async def test_the_nearest_games_are_offered_as_buttons(club):
    await club.click(
        club.ana, await club.slash(club.ana, "play", game="classic", pace="live"), "Classic Ludo"
    )
    assert all(each in club.table.text for each in ("### Classic Ludo", "Live"))
