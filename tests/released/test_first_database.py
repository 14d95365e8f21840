"""A failure here means that a host who upgrades from af4b1b4 would lose or disturb something."""

from bot.matches.night.model import Stage
from bot.storage.figures import Figures
from bot.storage.people import Directory

from bot.matches.model import Phase
from bot.matches.people import Notify, Pace, Preferences, ServerSettings
from tests.released import FIRST
from tests.released.upgrade import upgraded

SHOWN = FIRST.frozen("discord.json.gz")
MATCHES = SHOWN["matches"]
GAMES = list(FIRST.frozen("tags.json"))


async def test_the_bot_takes_over_the_released_database_and_plays_on(database_of, caplog):
    """One story, since starting a bot is slow."""
    async with upgraded(FIRST, await database_of(FIRST), caplog) as server:
        await deliveries_are_finished(server)
        await each_owed_call_has_come_once(server)
        await settings_are_kept(server)
        await the_uncounted_match_is_counted_once(server)
        for game in GAMES:
            await a_move_is_made(server, game)
        await a_stranger_is_called_by_dm(server)
        await the_lobby_starts(server)
        await the_nights_go_on(server)


def calls(server, name, channel):
    """How many of today's messages in a channel mention this person. Of several, only the first rings."""
    path, person_id = f"/channels/{server.channels[channel].id}/messages", server.users[name].id
    sent = [call.json for call in server.env.http_requests if (call.method, call.path) == ("POST", path)]
    return sum(
        channel == name or person_id in map(int, each["allowed_mentions"].get("users", ())) for each in sent
    )


def hands(server, name, match):
    return [seen for seen in server.public(name) if seen.controls(f"more:{match.id}")]


async def deliveries_are_finished(server):
    for channel in (*GAMES, "private", "uncounted"):
        sitting = await server.store.load(MATCHES[channel])
        match, posts = sitting.match, sitting.posts
        assert (posts.underway, posts.litter, posts.failures) == ([], [], 0), channel
        assert [seen.stored.id for seen in server.public(channel)] == [posts.table.message_id], channel
        assert posts.table.edition == match.table_version, channel
        for person in match.people.values() if match.has_hands else ():
            sent = [seen.stored.id for seen in hands(server, server.names[person.id], match)]
            assert sent == [posts.hands[person.id].message_id], channel


async def each_owed_call_has_come_once(server):
    # The release's call arrived in the first two, and was never sent in the others.
    for channel, owed in {"ludo": 0, "draughts": 0, "chess": 1, "pokerdice": 1}.items():
        assert calls(server, server.awaited(await server.match(channel)), channel) == owed, channel
    assert calls(server, "Dan", "choosing") == 0


async def settings_are_kept(server):
    directory = Directory(server.database)
    assert await directory.server(server.guild.id) == ServerSettings(pace=Pace.RELAXED)
    assert await directory.server(server.other_guild.id) == ServerSettings((1, 2), True, "ro", Pace.LIVE)
    wishes = Preferences(Notify.DM, (22, 7), "Europe/Bucharest", "ro", text_only=True)
    assert await directory.preferences(server.users["Hana"].id) == wishes
    assert "Europe/Bucharest" in (await server.slash("Hana", "panels", "settings")).text


async def the_uncounted_match_is_counted_once(server):
    career = await Figures(server.database).career(server.guild.id, "all", server.users["Ana"].id)
    # Ben resigned nine games of morris and Ana two. Then Ben resigned the draughts.
    assert [tuple(rival) for rival in career.rivals] == [("Ben", 10, 0, 2)]
    assert len(career.ratings) == 12
    assert "Draughts" in (await server.slash("Ana", "panels", "stats")).text


async def a_move_is_made(server, channel):
    before = await server.match(channel)
    name = server.awaited(before)
    for _ in range(8):
        (seen,) = hands(server, name, before) if before.has_hands else server.public(channel)
        await server.press(name, seen, "m:")
        if (await server.match(channel)).log_length > before.log_length:
            return
    raise AssertionError(f"{name} could make no move in {channel}")


async def a_stranger_is_called_by_dm(server):
    await a_move_is_made(server, "private")
    assert server.awaited(await server.match("private")) == "Dan"
    link = f"/{server.channels['private'].id}/"
    old = {fields["id"] for fields in SHOWN["messages"]}
    await server.env.advance_time(600)
    assert [seen for seen in server.public("Dan") if seen.stored.id not in old and link in repr(seen.stored)]
    assert calls(server, "Dan", "private") == 0


async def the_lobby_starts(server):
    await server.press_old("Cleo", f"lobby:{MATCHES['lobby']}:join")
    await server.press_old("Ana", f"lobby:{MATCHES['lobby']}:start")
    match = await server.match("lobby")
    assert match.phase is Phase.PLAYING
    assert sorted(each.person.name if each.person else "" for each in match.players) == [
        "",
        "Ana",
        "Ben",
        "Cleo",
    ]


async def the_nights_go_on(server):
    for channel in ("gathering", "choosing", "dealing", "playing"):
        night = await server.night(channel)
        boards = [seen.stored.id for seen in server.public(channel) if seen.controls(f"night:{night.id}:")]
        assert (boards, night.underway) == ([night.board.message_id], []), channel

    night = await server.night("gathering")
    await server.press_old("Ana", f"night:{night.id}:quick")
    assert (await server.night("gathering")).stage is Stage.CHOOSING

    night, (match,) = await server.night("dealing"), await server.matches_in("dealing")
    assert (night.stage, night.match_id, night.game_id) == (Stage.PLAYING, match.id, match.game_id)

    night = await server.night("choosing")
    await server.press_old("Dan", f"night-pick:{night.id}:1", "chess")
    (match,) = await server.matches_in("choosing")
    assert (match.game_id, (await server.night("choosing")).totals) == ("chess", [2, 0])

    (match,) = await server.matches_in("playing")
    question = await server.press("Gus", await server.press_old("Gus", f"more:{match.id}"), "resign")
    await server.press("Gus", question, "resign")
    night = await server.night("playing")
    assert (night.stage, night.totals) == (Stage.CHOOSING, [0, 2])
    await server.press("Gus", server.public("playing")[-1], "night-pick", "morris")
    assert [match.game_id for match in await server.matches_in("playing")] == ["morris"]
