"""Whatever Discord or a server does, the match is kept."""

import logging

import discord
import pytest
from sqlalchemy import update

from bot.discord_ui.transport import admission, request
from bot.logs import RedactingFormatter
from bot.matches import turns
from bot.storage.tables import matches
from games.core.types import Refusal
from tests.bot.club import DAY, HOUR, Seen

pytestmark = pytest.mark.usefixtures("blank_pictures")


def channel_path(club, tail="*"):
    return f"/channels/{club.channel.id}/messages{tail}"


async def cards(club):
    """A match whose table is edited by a delivery, since its moves are made in DMs."""
    await club.start("eights", club.ana, club.ben)


async def test_a_deleted_table_is_posted_again(club):
    await cards(club)
    await club.ana.delete(club.table.message)
    await club.move()
    assert len(club.public()) == 1


async def test_a_deleted_dm_is_sent_again(club):
    await cards(club)
    (mover,) = await club.awaited()
    await club.dms(mover)[0].message.delete()
    await club.press_any(mover, await club.click(mover, club.table, "My hand"))
    # The hand that they have opened stands in for it while its token lives.
    await club.wait(15 * 60)
    assert len(club.dms(mover)) == 1


@pytest.mark.parametrize("code", [30046, 50083])
async def test_a_table_that_cannot_be_edited_is_replaced(club, code):
    await cards(club)
    old = club.table.id
    club.env.inject_error("PATCH", channel_path(club), status=400, code=code)
    await club.move()
    assert [each.id > old for each in club.public()] == [True]


@pytest.mark.parametrize(("status", "code"), [(404, 10003), (403, 50001), (403, 50013), (403, 160005)])
async def test_a_lost_channel_pauses_the_match_until_it_is_brought_elsewhere(club, status, code):
    await cards(club)
    club.env.inject_error("*", channel_path(club), status=status, code=code, times=None)
    since = len(club.env.http_requests)
    await club.move()
    played = (await club.match()).log_length
    await club.wait(5 * DAY)
    assert len([call for call in club.calls(since) if call.path.startswith(channel_path(club, ""))]) == 1
    assert (await club.match()).log_length == played

    club.channel = club.guild.create_text_channel("elsewhere")
    listing = await club.slash(club.ben, "matches")
    assert "channel is gone" in listing.text
    await club.choose(club.ben, listing, "fetch", "1")
    await club.move()
    assert "Paused" not in club.table.text


async def test_a_match_outlives_its_deleted_channel(club):
    await club.start("yams", club.ana, club.ben)
    await club.env.bot.get_channel(club.channel.id).delete()
    await club.wait(3 * DAY)
    club.channel = club.guild.create_text_channel("elsewhere")
    await club.slash(club.ana, "board")
    played = (await club.match()).log_length
    await club.move()
    assert (await club.match()).log_length == played + 1


async def test_a_match_outlives_the_bots_removal(club):
    await club.start("yams", club.ana, club.ben)
    club.env.inject_error("*", "/channels/*", status=403, code=50001, times=1)
    club.env.bot.dispatch("guild_remove", club.env.bot.get_guild(club.guild.id))
    await club.wait(3 * DAY)
    assert (await club.match()).phase == "paused"
    club.env.bot.dispatch("guild_join", club.env.bot.get_guild(club.guild.id))
    await club.slash(club.ana, "board")
    assert club.table.moves


async def test_a_closed_dm_is_not_tried_again_and_a_mention_calls_instead(club):
    await cards(club)
    (first,) = await club.awaited()
    second = club.ben if first is club.ana else club.ana
    dm = f"/channels/{club.users[second.id].dm_channel.id}/messages"
    await club.wait(HOUR)
    club.env.inject_error("*", f"{dm}*", status=403, code=50007, times=None)
    since = len(club.env.http_requests)
    while await club.awaited() == [first]:
        await club.move(first)
    assert club.table.text.startswith(f"<@{second.id}>")
    await club.wait(20 * HOUR)
    assert len([call for call in club.calls(since) if call.path.startswith(dm)]) == 1
    assert "Try DMs again" in (await club.slash(second, "settings")).labels


async def test_dms_that_are_opened_too_fast_come_a_little_later(club):
    club.env.inject_error("POST", "/users/@me/channels", status=403, code=40003)
    await cards(club)
    await club.wait(10)
    assert len(club.dms(club.ana)) == len(club.dms(club.ben)) == 1


async def test_a_dm_refused_for_want_of_a_shared_server_frees_the_seat(club):
    await club.lobby("eights", club.ana, club.ben)
    dm = club.users[club.ben.id].dm_channel.id
    club.guild.remove_member(club.ben)
    club.env.inject_error("POST", f"/channels/{dm}/messages", status=403, code=50278, times=None)
    await club.click(club.ana, club.table, "Start")
    assert "🤖 left" in club.table.text


async def test_a_table_that_automod_blocks_goes_without_names(club):
    await cards(club)
    club.env.inject_error("PATCH", channel_path(club), status=403, code=200000)
    await club.move()
    assert "Player 1" in club.table.text
    assert "Ana" not in club.table.text + club.table.alt


async def test_passing_errors_back_off_and_the_table_catches_up(club):
    await cards(club)
    before, since = club.table.text, len(club.env.http_requests)
    club.env.inject_error("*", channel_path(club), status=503, times=7)
    await club.move()
    await club.wait(60)
    assert len([call for call in club.calls(since) if call.path.startswith(channel_path(club, ""))]) == 4
    assert club.table.text == before
    await club.wait(600)
    assert club.table.text != before


@pytest.mark.parametrize(("status", "code"), [(404, 10062), (500, 0)])
async def test_a_move_whose_answer_fails_is_kept_and_shown(club, status, code):
    await club.start("yams", club.ana, club.ben)
    before = club.table
    club.env.inject_error("POST", "/interactions/*", status=status, code=code, times=None)
    await (await club.awaited())[0].click(before.message, custom_id=before.moves[0]["custom_id"])
    assert (await club.match()).log_length == 1
    assert club.table.moves != before.moves


async def test_a_slow_answer_is_deferred_and_still_arrives(club, monkeypatch):
    monkeypatch.setattr(request.Request, "seconds_to_defer", lambda self: 0)
    lobby = await club.ana.slash(club.channel, "play", game="yams")
    assert len(lobby.followups) == 1
    await club.click(club.ben, club.table, "Join")
    assert "**Ben**" in club.table.text
    refusal = await club.ben.slash(club.channel, "rules", game="none such")
    assert refusal.response.ephemeral
    assert "no game" in Seen.of(refusal.response).text


async def test_join_on_an_expired_lobby_whose_channel_was_barred_says_that_it_expired(club):
    await club.lobby("chess", club.ana)
    lobby = club.table
    club.env.inject_error("PATCH", "/channels/*/messages/*", status=403, code=50001, times=None)
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50001, times=None)
    await club.wait(30 * 24 * 3600)
    assert (await club.services.store.load(club.match_id)).posts.lost
    assert "has expired" in (await club.click(club.ben, lobby, "Join")).text


async def test_a_missing_permission_is_named_before_a_match_opens(club):
    barred = {club.guild.me: discord.PermissionOverwrite(attach_files=False)}
    channel = club.guild.create_text_channel("no-pictures", overwrites=barred)
    assert "Attach Files" in (await club.slash(club.ana, "play", channel, game="ludo")).text
    assert club.public(channel) == []


async def test_an_unexpected_error_brings_an_apology_and_a_traceback(club, errors, monkeypatch):
    await club.start("yams", club.ana, club.ben)
    monkeypatch.setattr(turns, "play", lambda match, *_: [][match.id])
    assert "Sorry" in (await club.move()).text
    logged = errors.pop()
    assert "match 1" in logged
    assert "Traceback" in logged
    assert (await club.match()).seed.hex() not in logged + repr(await club.match())


def test_the_log_hides_tokens_and_seeds():
    secrets = ["a" * 26 + ".bbbbbb." + "c" * 38, "0f" * 32, "aW50" * 50]
    record = logging.makeLogRecord({"msg": f"{secrets[0]} {secrets[1]} /webhooks/1/{secrets[2]}/messages"})
    assert RedactingFormatter().format(record) == "[hidden] [hidden] /webhooks/1/[hidden]/messages"


async def test_a_broken_match_holds_up_no_other(club, errors):
    await club.start("yams", club.ana, club.ben)
    await club.start("yams", club.ana, club.ben)
    async with club.services.database.engine.begin() as connection:
        await connection.execute(update(matches).where(matches.c.id == 1).values(body=b"{}"))
    await club.wait(DAY + 181)
    assert "ran out of time" in club.table.text
    assert "#2" in (await club.slash(club.ana, "matches")).text
    assert 0 < len(errors) < 30
    assert all("atch 1 " in logged for logged in errors)
    errors.clear()


async def test_presses_beyond_the_limit_are_refused_until_time_passes_or_a_move_is_made():
    now = 0
    limiter = admission.PressLimiter(lambda: now)

    def admitted(person_id, presses):
        for count in range(presses):
            try:
                with limiter.admit(person_id):
                    pass
            except Refusal:
                return count
        return presses

    assert admitted(1, 100) == admission.BURST
    assert admitted(2, 5) == 5
    now += 1
    assert admitted(1, 100) == admission.PRESSES_A_SECOND
    limiter.refill(1)
    assert admitted(1, 100) == admission.BURST


async def test_a_lost_channel_is_told_by_dm(club):
    await club.start("yams", club.ana, club.ben)
    club.env.inject_error("*", channel_path(club), status=403, code=50013, times=None)
    await club.wait(3 * DAY)
    for member in (club.ana, club.ben):
        assert ["/board" in each.text for each in club.dms(member)] == [True]


async def test_a_message_that_discord_rejects_is_not_sent_again(club, errors):
    await cards(club)
    club.env.inject_error("PATCH", channel_path(club), status=400, code=50035, times=None)
    since = len(club.env.http_requests)
    await club.move()
    await club.wait(HOUR)
    assert len([call for call in club.calls(since) if call.path.startswith(channel_path(club, ""))]) == 1
    assert "match 1" in errors.pop().lower()


async def test_a_table_in_a_private_channel_calls_the_others_by_dm(club):
    await club.start("chess", club.ana, club.ben)
    white, black = (await club.seated()).values()
    den = club.guild.create_text_channel(
        "den", overwrites={black: discord.PermissionOverwrite(view_channel=False)}
    )
    await club.wait(HOUR)
    await club.slash(white, "board", den)
    await club.slash(white, "move", den, move="e4")
    assert ["Your turn" in each.text for each in club.dms(black)] == [True]


async def test_an_answer_that_lands_on_a_later_table_is_put_right(club, monkeypatch):
    await club.start("snakes", club.ana, club.ben, club.cleo)
    services, update = club.services, request.Request.update
    with club.env.time_context():
        await services.store.work.claim(1, 7, services.clock.now().running)
    seated, held = await club.seated(), await services.store.load(1)

    async def overtaken(self, message):
        await services.store.work.release(1, 7, held.posts, 0, None, services.clock.now().running)
        async with club.env.bot.tables.claiming() as claim:
            await services.matches.press(1, held.match.people[1], None, "roll", claim=claim)
        await update(self, message)

    monkeypatch.setattr(request.Request, "update", overtaken)
    await club.move(seated[0])
    assert f"{seated[1].name}** throws" in club.table.text
