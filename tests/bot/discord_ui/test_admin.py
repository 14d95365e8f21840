import socket

import aiohttp
import pytest
import simcord

pytestmark = pytest.mark.usefixtures("blank_pictures")


async def test_only_managers_have_admin(club):
    with pytest.raises(simcord.SetupError):
        await club.slash(club.ben, "admin")
    (command,) = [each for each in await club.env.bot.tree.fetch_commands() if each.name == "admin"]
    club.guild.set_command_permissions(command, {club.ben: True})
    assert "manage this server" in (await club.slash(club.ben, "admin")).text


async def test_matches_keep_to_the_allowed_channels(club):
    lounge = club.guild.create_text_channel("lounge")
    await club.choose(club.ana, await club.slash(club.ana, "admin"), "admin:channels", lounge)
    assert "not allowed in this channel" in (await club.slash(club.ben, "play", game="ludo")).text
    assert "Join" in (await club.slash(club.ben, "play", lounge, game="ludo")).labels


async def test_a_match_gets_its_own_thread_and_the_servers_pace(club):
    panel = await club.choose(club.ana, await club.slash(club.ana, "admin"), "admin:threads", "on")
    await club.choose(club.ana, panel, "admin:pace", "relaxed")
    await club.start("yams", club.ana, club.ben)
    (thread,) = club.channel.threads
    assert f"<#{thread.id}>" in club.public()[0].text
    club.channel = thread
    await club.move()
    assert (await club.match()).pace == "relaxed"


async def test_a_manager_moves_and_ends_anybodys_match(club):
    await club.start("yams", club.ben, club.cleo)
    old, club.channel = club.channel, club.guild.create_text_channel("lounge")
    listing = await club.click(club.ana, await club.slash(club.ana, "admin"), "List, move or end matches")
    await club.choose(club.ana, listing, "move-here", "1")
    assert club.public(old) == []
    await club.move()
    assert (
        "no open matches"
        in (await club.confirm(club.ana, await club.choose(club.ana, listing, "end", "1"))).text
    )
    assert "manager ended" in club.table.text


async def test_one_server_never_sees_anothers_matches(club):
    await club.start("yams", club.ana, club.ben)
    other = club.env.create_guild("Other", owner=club.users[club.ana.id])
    visitor, channel = other.add_member(club.users[club.ana.id]), other.create_text_channel("games")
    assert "no open matches" in (await club.slash(visitor, "matches", channel)).text
    assert "not one of your" in (await club.slash(visitor, "board", channel, match="1")).text
    assert "not one of your" in (await club.slash(visitor, "move", channel, move="#1:99:roll")).text


async def test_health_and_metrics(club):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    await club.env.bot.monitor.start(port)
    await club.slash(club.ana, "help")
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as session:
        async with session.get("/health") as well:
            assert well.status == 200
        assert 'parlour_interactions_total{outcome="done"}' in await (await session.get("/metrics")).text()
        await club.env.bot.on_disconnect()
        sick = await session.get("/health")
        assert (sick.status, await sick.json()) == (
            503,
            {"gateway": False, "database": True, "backlog": True},
        )
