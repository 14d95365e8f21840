"""A failure here means that a host who upgrades from 10da45e would lose or disturb something.

People press the buttons that the release left, and type moves. Every chess game is the fool's mate.
"""

import re

from sqlalchemy import text

from tests.released import SECOND
from tests.released.server import ABROAD, MOST_PRESSES
from tests.released.upgrade import upgraded

SHOWN = SECOND.frozen("discord.json.gz")
MATCHES, NOTES = SHOWN["matches"], SHOWN["notes"]
FOOLS_MATE = ("f3", "e5", "g4", "Qh4")
HOUR, DAY = 3600, 86400


async def test_everything_that_was_open_is_played_to_its_end(database_of, caplog):
    """One story, since starting a bot is slow."""
    async with upgraded(SECOND, await database_of(SECOND), caplog) as server:
        nobody_is_called_by_the_upgrade(server)
        await the_lesson_ends(server)
        await the_side_by_side_game_ends_in_a_tie(server)
        await the_daily_challenge_ranks_both(server)
        await the_conditional_move_is_played(server)
        await the_invitation_is_accepted(server)
        await the_match_by_code_ends_in_both_servers(server)
        await the_code_opens_its_lobby(server)
        await the_night_ends(server)
        await the_timeout_is_claimed(server)
        await the_knockout_finds_its_winner(server)
        await the_other_tournaments_go_on(server)
        await the_holiday_still_stops_the_clock(server)


def said_in(server, channel):
    return "\n".join(seen.text for seen in server.public(channel))


async def is_open(server, series_id):
    async with server.database.reading() as connection:
        return await connection.scalar(text("SELECT is_open FROM series WHERE id = :id"), {"id": series_id})


async def mate_in(server, channel):
    """Play the one match of a channel to its end, and give the winner's name."""
    (match,) = await server.matches_in(channel)
    for move in FOOLS_MATE[match.log_length :]:
        await server.type_move(match, channel, move)
        match = (await server.store.load(match.id)).match
    assert match.result.places == (2, 1), channel
    return match.people[1].name


async def stop_when_all_are_aboard(server, name, seen):
    """Ship, as Ana played it in the release."""
    for _ in range(MOST_PRESSES):
        if not (moves := [control["custom_id"] for control in seen.controls("m:")]):
            return seen
        seen = await server.press(name, seen, max(moves, key=lambda each: each.endswith(":stop")))
    raise AssertionError(f"{name}'s game did not end")


def nobody_is_called_by_the_upgrade(server):
    requests = server.env.http_requests
    assert [each.path for each in requests if each.method == "POST" and each.path.endswith("/messages")] == []


async def the_lesson_ends(server):
    first = await server.press_old("Cleo", f"m:{MATCHES['lesson']}:2:")
    last = await server.play_on("Cleo", first)
    assert last.controls("open:ship")
    await server.env.advance_time(60)
    assert MATCHES["lesson"] not in [
        each.match.id for each in await server.store.open_for(server.users["Cleo"].id)
    ]


async def the_side_by_side_game_ends_in_a_tie(server):
    series_id = (await server.match("side-Ben")).series.series_id
    await stop_when_all_are_aboard(server, "Ben", await server.press_old("Ben", f"side:{series_id}:mine"))
    await server.env.advance_time(60)
    # The release showed Ana 0, 3 and 7 miles.
    assert [(await server.match(f"side-{name}")).result.scores for name in ("Ana", "Ben")] == [(10,)] * 2
    assert re.findall(r"🥇.*?(Ana|Ben)", said_in(server, "side")) == ["Ana", "Ben"]


async def the_daily_challenge_ranks_both(server):
    own = await server.press_old("Ben", f"m:{MATCHES['daily-Ben']}:2:roll")
    await stop_when_all_are_aboard(server, "Ben", own)
    # The release showed Ana 0, 4 and 7 miles.
    assert (await server.match("daily-Ben")).result.scores == (11,)
    again = await server.slash("Ana", "daily", "daily", game="ship")
    assert not again.controls("m:")
    assert "#1/2" in again.text and "🔥1" in again.text


async def the_conditional_move_is_played(server):
    await server.type_move(await server.match("plans"), "plans", "g4")
    assert (await server.store.log(MATCHES["plans"]))[-1] == (1, "d8h4")
    assert (await server.match("plans")).result.places == (2, 1)


async def the_invitation_is_accepted(server):
    await server.press_old("Dan", f"lobby:{MATCHES['invitation']}:accept")
    assert await mate_in(server, "invitation") in ("Cleo", "Dan")


async def the_match_by_code_ends_in_both_servers(server):
    await mate_in(server, "code")
    await server.env.advance_time(60)
    for channel in ("code", ABROAD):
        assert "Checkmate" in server.public(channel)[-1].text, channel


async def the_code_opens_its_lobby(server):
    await server.slash("Ben", "open-code", "join", code=NOTES["code"])
    await server.press_old("Gus", f"lobby:{MATCHES['open-code']}:start")
    assert await mate_in(server, "open-code") in ("Ben", "Gus")


async def the_night_ends(server):
    winner = await mate_in(server, "night")
    await server.press("Eva", server.public("night")[-1], "night-pick", "chess")
    winners = [winner, await mate_in(server, "night")]
    await server.env.advance_time(60)
    assert not await is_open(server, NOTES["night"])
    assert re.search(rf"🥇.*{winner}\D*{2 * winners.count(winner)}", server.public("night")[-1].text)


async def the_timeout_is_claimed(server):
    await server.press_old("Fin", f"claim:{MATCHES['late']}")
    match = await server.match("late")
    assert match.result.places[match.seat_of(server.users["Fin"].id)] == 1


async def the_knockout_finds_its_winner(server):
    assert await mate_in(server, "cup") == "Cleo"
    await server.env.advance_time(60)
    (final,) = await server.matches_in("cup")
    assert {person.name for person in final.people.values()} == {"Cleo", "Dan"}
    winner = await mate_in(server, "cup")
    await server.env.advance_time(60)
    assert not await is_open(server, NOTES["cup"])
    assert re.search(f"🏆.*<t:.*{winner}", said_in(server, "results"))


async def the_other_tournaments_go_on(server):
    await server.press_old("Hana", f"cup:{NOTES['sign-up']}:join")
    await server.press_old("Ana", f"cup-organise:{NOTES['sign-up']}:start")
    await server.env.advance_time(60)
    opened = [each.match.series for each in await server.store.open_in_server(server.guild.id)]
    assert NOTES["sign-up"] in [slot.series_id for slot in opened if slot]
    for name in ("Eva", "Fin"):
        question = await server.press_old(name, f"cup-ask:{NOTES['league']}")
        await server.press(name, question, f"cup:{NOTES['league']}:withdraw")
    await server.env.advance_time(60)
    assert not await is_open(server, NOTES["league"])


async def the_holiday_still_stops_the_clock(server):
    before = len(server.public("daily"))
    await server.env.advance_time(DAY + HOUR)
    assert len(server.public("daily")) > before
    match = await server.match("holiday")
    assert (match.log_length, server.awaited(match)) == (0, NOTES["away"])
    assert "🌴" in said_in(server, "holiday") and "⏰" not in said_in(server, "holiday")
    await mate_in(server, "holiday")
