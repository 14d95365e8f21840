"""What makes a tournament's results stand: its set-up, its clock, its podium and its corrections."""

import re

import pytest

from bot.features.tournament.screens.board import scoreboard
from bot.matches.time import DAY, HOUR, MINUTE, SECOND
from bot.screens.message import Picture
from tests.bot.club import Seen
from tests.bot.discord_ui.playing import resigned
from tests.bot.discord_ui.tournaments import Event, crowd, sheet

pytestmark = pytest.mark.usefixtures("blank_pictures")


@pytest.fixture
def event(club):
    return Event(club)


async def seeds(event):
    return [person.name for person in (await event.stored()).people.values()]


async def fill_in(club, event, **typed):
    panel = await event.press(club.ben, "Organise")
    shown = await club.ben.click(panel.message, label="Name and clock")
    return Seen.of(
        (await club.ben.submit_modal(shown, {"name": "", "clock": "", "days": ""} | typed)).response
    )


async def test_the_organiser_sets_it_up_and_each_table_names_it(club, event):
    await event.open([club.ana, club.cleo, club.dan], "checkers")
    assert "English checkers: Swiss" in event.board.text
    assert "from 1 to 90" in (await fill_in(club, event, days="0")).text
    assert "is not a clock" in (await fill_in(club, event, clock="soon")).text
    panel = await fill_in(club, event, name='The "*Spring*"\u202e Cup', clock="5d+1d")
    assert 'The "\\*Spring\\*" Cup' in event.board.text
    assert "5d+1d · up to 130 days a round" in event.board.text

    panel = await club.choose(club.ben, panel, f"cup-set:{event.id}:seeding", "listed")
    order = await club.click(club.ben, panel, "Change the order")
    for member in (club.dan, club.cleo):
        order = await club.choose(club.ben, order, "cup-seed", str(member.id))
    panel = await club.click(club.ben, order, "Done")
    await event.press(club.ben, "Start")
    assert await seeds(event) == ["Dan", "Cleo", "Ana"]
    (match,) = await event.matches()
    assert (match.options["variant"], str(match.time_control)) == ("english", "5d+1d")
    assert "Cup · round 1" in (await event.table_of(match)).text
    assert "has started" in (await club.choose(club.ben, panel, f"cup-set:{event.id}:seeding", "draw")).text
    await event.more(club.dan, "Resign")
    assert "[Event \"The '*Spring*' Cup\"]" in (await event.files())["1.pdn"].decode()


async def test_a_variant_can_be_chosen_in_the_panel(club, event):
    await event.open([club.ana, club.cleo, club.dan])
    await club.choose(club.ben, await event.press(club.ben, "Organise"), f"cup-set:{event.id}:option", "960")
    await event.press(club.ben, "Start")
    assert [match.options["variant"] for match in await event.matches()] == ["960"]


@pytest.mark.parametrize("by_itself", [False, True])
async def test_seeds_go_by_rating_and_the_unrated_follow(club, event, by_itself):
    await resigned(club, "morris", club.dan, club.cleo)
    await event.open([club.ana, club.cleo, club.ben, club.dan], "morris", start="2h")
    await (club.wait(2 * 3600 + 60) if by_itself else event.press(club.ben, "Start"))
    assert await seeds(event) == ["Dan", "Cleo", "Ana", "Ben"]


@pytest.mark.parametrize(
    ("options", "clock", "round_time"),
    [
        ({}, (3 * DAY, 12 * HOUR), 66 * DAY),
        ({"days": 20}, (5 * DAY, 2 * HOUR), 20 * DAY),
        ({"clock": "3+2"}, (3 * MINUTE, 2 * SECOND), 3 * HOUR),
        ({"pace": "daily"}, None, 60 * DAY),
    ],
)
async def test_the_clock_and_the_round_fit_each_other(club, event, options, clock, round_time):
    await event.start([club.ana, club.cleo, club.dan], **options)
    (match,) = await event.matches()
    assert (match.time_control and (match.time_control.bank, match.time_control.increment)) == clock
    assert match.last_moment - match.started_at == pytest.approx(round_time, abs=MINUTE)


async def test_an_invitation_rings_seats_nobody_and_respects_a_refusal(club, event):
    await event.open([club.ana])
    await club.services.invitations.set_refused(club.dan.id, club.ben.id, True)
    panel = await event.press(club.ben, "Organise")
    assert "not taking invitations" in (await club.choose(club.ben, panel, "cup-invite", club.dan)).text
    await club.choose(club.ben, panel, "cup-invite", club.cleo, club.ana)
    invitation = club.table
    assert invitation.text.startswith(f"<@{club.cleo.id}>\n") and await seeds(event) == ["Ana"]
    assert "You are in" in (await club.click(club.cleo, invitation, "Join")).text
    assert "Entered: 2" in event.board.text


async def test_tables_get_threads_where_the_bot_may_and_else_the_board_says_so(club, event):
    await event.start([club.ana, club.cleo, club.dan])
    (match,) = await event.matches()
    assert (await club.services.store.load(match.id)).posts.channel_id != club.channel.id
    thread = event.channel_of((await club.services.store.load(match.id)).posts)
    board = await club.slash(club.ben, "tournament", thread, game="chess")
    assert "cannot create threads" in board.text


async def test_pairings_and_the_files_have_the_round_so_far(club, event):
    people = [*crowd(club, 4), club.admit("Evil\u202eName")]
    await event.start(people, rounds=2)
    _, second = await event.matches()
    await event.more(people[0], "Resign")
    link = rf"\(https://discord.com/channels/{club.guild.id}/\d+/{(await event.table_of(second)).id}\)"
    listed = (await event.press(club.dan, "Pairings")).text
    assert re.search(rf"P0\*\* – \*\*P2\*\* · \[0–1\].*\n.* · \[playing\]{link}\n.*Name\*\* · bye", listed)
    assert "BH" not in event.board.text
    files = await event.files()
    assert [row["running"] for row in sheet(files["1-matches.csv"])] == list("00110")
    assert "1.trf" not in files and not any("\u202e" in each.decode() for each in files.values())

    await event.more(people[1], "Resign")
    assert re.search(r"001 +1 +P0 +0\.0 +\d +3 w 0\r\n", (await event.files())["1.trf"].decode())
    assert "Round 2" in (await event.press(club.dan, "Pairings")).text


async def test_the_last_round_of_a_swiss_takes_nobody_in(club, event):
    people = crowd(club, 4)
    await event.start(people, rounds=1)
    await event.withdraw(people[0])
    assert "Join" not in event.board.labels
    assert "Join" not in (await event.press(people[0], "My match")).text
    assert "no more matches" in (await event.press(people[2], "My match")).text


async def test_a_no_show_with_a_bye_is_neither_withdrawn_nor_on_the_podium(club, event):
    await event.start([club.ana, club.cleo, club.dan], rounds=2)
    await event.fools_mate(*await event.matches())
    (match,) = await event.matches()
    if event.players(match)[0] is not club.dan:
        await club.slash(club.cleo, "move", move="e4", match=str(match.id))
    await club.wait(4 * 86400)
    assert re.search(r"`\d\.` \*\*Dan\*\* · 1 .*missed a match", event.board.text)
    assert club.dan.id not in [each.id for each in (await event.stored()).winners]
    assert "Dan" not in event.board.alt and "withdrawn" not in event.board.text


async def test_a_knockout_no_show_can_be_given_the_win_and_one_who_withdrew_cannot(club, event):
    first, second, third, fourth = people = crowd(club, 4)
    await event.start(people, format="knockout")
    await event.withdraw(third)
    await club.wait(4 * 86400)
    assert [set(event.players(match)) for match in await event.matches()] == [{fourth, second}]
    assert "have left the tournament" in (await event.rule(1, "win:2", round=1)).text
    await event.rule(0, "win:0", round=1)
    assert [set(event.players(match)) for match in await event.matches()] == [{first, second}]


async def test_a_corrected_final_corrects_the_champion_everywhere(club, event):
    results = club.guild.create_text_channel("results")
    page = await club.click(club.ana, await club.slash(club.ana, "admin"), "Results channel")
    await club.choose(club.ana, page, "results-channel", results)
    await event.start([club.ana, club.cleo, club.dan], format="knockout")
    await event.fools_mate(*await event.matches())
    (final,) = await event.matches()
    loser, winner = event.players(final)
    await event.fools_mate(final)
    for champion in (winner, loser, winner):
        if (await event.stored()).winners[0].id != champion.id:
            await event.rule(2, f"win:{(await event.stored()).find(champion.id)}")
        (board,) = club.public(results)
        assert re.findall(r"🏆.*: (.*)", board.text) == [f"**{club.users[champion.id].name}**"]
        assert (await club.services.store.load(final.id)).match.overturned == (champion is loser)
    drawn = scoreboard(await event.stored(), club.services.clock.now())
    podium = next(each for each in drawn.blocks if isinstance(each, Picture))
    assert "(3)" not in repr(podium.draw)
