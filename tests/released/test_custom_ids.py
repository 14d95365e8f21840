"""Buttons stay on people's screens for years, so every custom id of a release must keep its meaning."""

from bot.storage.people import Directory

from bot.matches.model import Attendance, Cause, Motion, Phase
from bot.matches.people import Notify, Pace
from games.opponents.base import Level
from tests.released import FIRST, SECOND
from tests.released.upgrade import upgraded

MATCHES = FIRST.frozen("discord.json.gz")["matches"]
LAST = ("resign", "leave", "end", "privacy-erase")


async def test_every_custom_id_of_the_first_release_is_understood(tmp_path, caplog):
    async with upgraded(FIRST, f"sqlite:///{FIRST.unpack(tmp_path / 'parlour.db')}", caplog) as server:
        await they_change_what_they_changed(server)
        await they_open_what_they_opened(server)
        await each_form_gets_an_answer(server, verbs=42)


async def test_every_custom_id_of_the_second_release_is_understood(tmp_path, caplog):
    async with upgraded(SECOND, f"sqlite:///{SECOND.unpack(tmp_path / 'parlour.db')}", caplog) as server:
        await each_form_gets_an_answer(server, verbs=67)


async def they_change_what_they_changed(server):
    press, directory = server.press_old, Directory(server.database)
    lobby, panels = MATCHES["lobby"], MATCHES["panels"]

    await press("Ana", f"lobby:{lobby}:level", "hard")
    await press("Ana", f"option:{lobby}:pace", "none")
    match = await server.match("lobby")
    assert (match.players[-1].level, match.pace) == (Level.HARD, Pace.NONE)

    await press("Ben", f"vote:{MATCHES['proposal']}:")
    assert (await server.match("proposal")).cause is Cause.DRAW
    await press("Ana", f"claim:{MATCHES['deserted']}")
    assert (await server.match("deserted")).cause is Cause.CLAIM
    await press("Ana", f"rematch:{MATCHES['rated']}")
    assert [match.phase for match in await server.matches_in("rated")] == [Phase.LOBBY]

    match = await server.match("panels")
    white, black = (person.name for person in match.people.values())
    await press(black, f"back:{panels}")
    await press(black, f"unqueue:{panels}")
    await press(white, f"clock:{panels}")
    match = await server.match("panels")
    assert (match.players[1].attendance, match.players[1].queued) == (Attendance.HERE, None)
    assert match.pace is Pace.RELAXED
    await press(black, f"q:{panels}:g8f6")
    await press(black, f"autopilot:{panels}", "day")
    await press(white, f"propose:{panels}:abandon")
    match = await server.match("panels")
    assert (match.players[1].attendance, match.players[1].queued) == (Attendance.AUTOPILOT, "g8f6")
    assert match.proposal.motion is Motion.ABANDON
    assert (await press(white, f"hint:{panels}")).controls(f"m:{panels}:")
    await server.press(black, await press(black, f"leave:{panels}"), "leave")
    assert (await server.match("panels")).players[1].attendance is Attendance.LEFT
    await server.press(white, await press(white, f"resign:{panels}"), "resign")
    assert (await server.match("panels")).cause is Cause.RESIGNATION

    night = await server.night("gathering")
    await press("Hana", f"night:{night.id}:join")
    await press("Ben", f"night:{night.id}:leave")
    assert [each.name for each in (await server.night("gathering")).people.values()] == ["Ana", "Hana"]

    await press("Ana", "set:notify", "silent")
    await press("Fin", "set:dms")
    await press("Ana", "admin:pace", "daily")
    assert (await directory.preferences(server.users["Ana"].id)).notify is Notify.SILENT
    assert (await directory.mailbox(server.users["Fin"].id)).closed_until == 0
    assert (await directory.server(server.guild.id)).pace is Pace.DAILY


async def they_open_what_they_opened(server):
    """Each with something that only the right panel has."""
    rated = MATCHES["rated"]
    for name, custom_id, offered in (
        ("Ana", f"hand:{MATCHES['eights']}", f"more:{MATCHES['eights']}"),
        ("Ana", f"more:{MATCHES['chess']}", f"resign:{MATCHES['chess']}"),
        ("Ana", f"lobby:{MATCHES['lobby']}:options", f"option:{MATCHES['lobby']}"),
        ("Ana", f"replay:{rated}", f"film:{rated}"),
        ("Ana", "box:players", "open"),
        ("Ana", "server:", "move-here"),
        ("Ana", "matches:", "fetch"),
        ("Ana", "history:", "replay"),
        ("Ana", "leaders", "share-leaders"),
        ("Fin", "privacy-ask", "privacy-erase"),
    ):
        assert (await server.press_old(name, custom_id)).controls(offered), custom_id
    for name, custom_id in (("Ana", f"download:{rated}"), ("Fin", "privacy-export")):
        assert (await server.press_old(name, custom_id)).stored.attachments, custom_id


async def each_form_gets_an_answer(server, verbs):
    forms = sorted(server.forms(), key=lambda each: each[0].split(":")[0] in LAST)
    assert len({custom_id.split(":")[0] for custom_id, _ in forms}) == verbs
    for custom_id, fields in forms:
        await server.check_understood("Ben", custom_id, fields)
