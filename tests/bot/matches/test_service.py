"""Races, claims and the log, on SQLite and on PostgreSQL."""

import asyncio

import pytest
from sqlalchemy import update

from bot.matches import lobby, proposals, seating, turns
from bot.matches.loaded import Refused
from bot.matches.model import Motion, Phase
from bot.matches.outbox import Outbox
from bot.matches.people import Pace
from bot.matches.revisions import hand_revision
from bot.matches.time import HOUR
from bot.services import matches as service
from bot.storage.installation import Installation
from bot.storage.tables import matches
from bot.storage.work import LEASE, QUEUES
from games.core.playthrough import Playthrough
from games.core.types import Refusal
from tests.bot.household import ANA, BEN, CLEO, DAN, GUILD, Household


async def test_two_racing_presses_apply_once_also_between_processes(home, either_url):
    match = await home.play(await home.start("yams", ANA, BEN, chores=False), "roll")
    mover = match.people[0]
    # Throwing again would be legal twice, so only the version can refuse it.
    action = next(each for each in match.game.legal(match.state, 0) if each.startswith("keep"))
    async with Household(either_url) as other:
        presses = [each.service.press(match.id, mover, match.version, action) for each in (home, other) * 3]
        outcomes = await asyncio.gather(*presses, return_exceptions=True)
    assert [each.refusal.reason for each in outcomes if isinstance(each, Refused)] == ["stale"] * 5
    assert len(await home.store.log(match.id)) == 2


async def test_seats_that_act_at_once_do_not_stale_each_other(home):
    match = await home.start("snakes", ANA, BEN, CLEO, DAN, chores=False)
    await asyncio.gather(
        *(home.service.press(match.id, each, match.version, "roll") for each in match.people.values())
    )
    assert sorted(entry.seat for entry in await home.store.log(match.id)) == [0, 1, 2, 3]
    for person in match.people.values():
        with pytest.raises(Refused, match="stale"):
            await home.service.press(match.id, person, match.version, "roll")


@pytest.mark.parametrize("arrivals", [(0, 1), (1, 0)])
async def test_the_earliest_stamp_takes_the_pile_whichever_slap_arrives_first(home, arrivals):
    match = await home.play(await home.start("ratscrew", ANA, BEN, pace=Pace.LIVE), "ready", "ready")
    while not match.state.slapping.layout.is_pair:
        home.wait(seconds=2)
        await home.run_clock(match)
        match = await home.load(match)
    before, shown_at = match.state.slapping.layout, home.clock.now().wall
    for seat in arrivals:
        slap = match.game.legal(match.state, seat)[0]
        await home.service.press(
            match.id, match.people[seat], match.version, slap, shown_at + (900, 700)[seat]
        )
    assert (await home.load(match)).table_version == match.table_version
    home.wait(seconds=4)
    await home.run_clock(match)
    after = (await home.load(match)).state.slapping.layout
    assert len(after.stacks[1]) == len(before.stacks[1]) + len(before.pile)


async def test_the_snapshot_is_what_the_log_gives(home):
    match = await home.start("eights", ANA, computers=2)
    while match.is_open:
        if match.seat_of(ANA.id) in match.awaited:
            await home.play(match, match.game.legal(match.state, match.awaited[0])[0])
        home.wait(seconds=10)
        await home.run_clock(match)
        match = await home.load(match)
    replay = Playthrough(match.game, 3, match.options, match.seed)
    for entry in await home.store.log(match.id):
        replay.play(*entry)
    assert (replay.state, replay.result) == (match.state, match.result)
    assert await home.store.open_for(ANA.id) == []


async def test_a_refused_action_changes_nothing(home):
    match = await home.start("chess", ANA, BEN)
    with pytest.raises(Refused):
        await home.play(match, "e2e5")
    assert await home.load(match) == match


async def test_a_take_back_shortens_the_log(home):
    match = await home.play(await home.start("chess", ANA, BEN), "e2e4", "e7e5", "g1f3", "b8c6")
    white, black = match.people.values()
    log = await home.store.log(match.id)
    match = await home.change(match, lambda m, now: proposals.propose(m, white, Motion.TAKE_BACK, log, now))
    asked = match.proposal.version
    match = await home.change(match, lambda m, now: proposals.vote(m, black, asked, True, log, now))
    await home.play(match, "d2d4")
    assert [entry.action for entry in await home.store.log(match.id)] == ["e2e4", "e7e5", "d2d4"]


async def test_a_queued_move_changes_nothing_public(home):
    match = await home.start("chess", ANA, BEN)
    black = match.people[1]
    queued = await home.service.change_privately(match.id, lambda m, now: turns.queue(m, black.id, "e7e5"))
    assert queued.match.table_version == match.table_version
    assert (await home.play(queued.match, "e2e4")).log_length == 2


async def test_whoever_resigns_among_several_comes_last(home):
    match = await home.start("snakes", ANA, BEN, CLEO)
    seat = match.seat_of(BEN.id)
    match = await home.change(match, lambda m, now: seating.resign(m, BEN.id, now))
    while match.phase is Phase.PLAYING:
        await home.run_clock(match)
        match = await home.load(match)
        match = await home.play(match, "roll") if match.awaited else match
    assert match.result.places[seat] == 3


async def next_delivery(home):
    return (await home.store.work.next_times())[QUEUES.index(("show_at", False))]


async def test_a_delivery_has_one_claimant_until_its_lease_runs_out(home):
    match, work = await home.start("yams", ANA, BEN), home.store.work
    now, posts = home.clock.now().running + LEASE, Outbox(1)
    taken = await asyncio.gather(*(work.take("show_at", False, now, 10, token) for token in (1, 2, 3, 4)))
    assert sorted(taken) == [[], [], [], [match.id]]
    assert not await work.claim(match.id, 5, now + 1)
    assert await work.take("show_at", False, now + LEASE, 10, 6) == [match.id]
    await work.release(match.id, 1 + taken.index([match.id]), posts, match.version, None, now + LEASE)
    assert await next_delivery(home) is not None
    await work.release(match.id, 6, posts, match.version, None, now + LEASE)
    assert await next_delivery(home) is None


async def test_due_work_is_taken_though_another_write_holds_its_row(home):
    match = await home.start("yams", ANA, BEN)
    async with home.database.writing() as connection:
        await connection.execute(update(matches).values(posts=matches.c.posts))
        taking = asyncio.create_task(home.store.work.take("show_at", False, home.clock.now().running, 10, 1))
        await asyncio.wait([taking], timeout=0.2)
    assert await taking == [match.id]


async def test_a_match_that_changes_during_its_delivery_is_due_again(home):
    match = await home.start("yams", ANA, BEN, chores=False)
    home.wait(minutes=1)
    now = home.clock.now().running
    assert await home.store.work.take("show_at", False, now, 10, 1) == [match.id]
    await home.play(match, "roll")
    await home.store.work.release(match.id, 1, Outbox(1), match.version, None, now)
    assert await next_delivery(home) == now


async def test_a_due_clock_is_taken_once_and_a_live_one_waits_behind_no_other(home):
    daily, live = await home.start("yams", ANA, BEN), await home.start("yams", ANA, BEN, pace=Pace.LIVE)

    def take(is_live):
        return home.store.work.take("due_at", is_live, home.clock.now().running, 1)

    assert await take(False) == []
    home.wait(days=1)
    assert sorted(await asyncio.gather(*(take(False) for _ in range(4)))) == [[], [], [], [daily.id]]
    assert await take(True) == [live.id]


async def test_a_timed_game_waits_until_its_table_has_been_shown(home):
    match = await home.play(await home.start("ratscrew", ANA, BEN, pace=Pace.LIVE), "ready", "ready")
    home.wait(seconds=2)
    await home.parts.deadlines.run(match.id)
    assert (await home.load(match)).log_length == match.log_length
    await home.run_clock(match)
    assert (await home.load(match)).log_length == match.log_length + 1


async def test_only_a_silence_beyond_the_tolerance_is_downtime(home):
    installation, start = Installation(home.database), home.clock.now().wall
    assert await installation.beat(start, 0) == 0
    assert await installation.beat(start + HOUR, None) == 0
    assert await installation.beat(start + HOUR + 10, 1000) == 0
    assert await installation.beat(start + 3 * HOUR + 10, 1000) == 2 * HOUR


async def test_open_matches_are_limited_for_a_person_and_for_a_server(home, monkeypatch):
    monkeypatch.setattr(service, "OPEN_MATCHES_A_PERSON", 2)
    monkeypatch.setattr(service, "OPEN_MATCHES_A_SERVER", 3)

    async def open_for(host):
        return await home.service.open(lobby.new_lobby("ludo", host, guild_id=GUILD), 1)

    first, _ = await open_for(ANA), await open_for(ANA)
    with pytest.raises(Refusal, match="person-limit"):
        await open_for(ANA)
    await open_for(BEN)
    with pytest.raises(Refusal, match="server-limit"):
        await open_for(CLEO)
    await home.change(first.match, lambda m, now: lobby.leave(m, ANA.id, now))
    await open_for(ANA)


async def test_a_hand_after_a_pass_is_not_taken_for_the_one_before_the_turn(home):
    match = await home.start("president", ANA, BEN, CLEO, DAN)
    before = [hand_revision(match, seat) for seat in range(4)]
    match = await home.play(match, match.game.legal(match.state, match.awaited[0])[0])
    (passer,) = match.awaited
    match = await home.play(match, "pass")
    assert hand_revision(match, passer) != before[passer]
