"""Who may see and do what, also when a match is shared by code."""

import re

import discord
import pytest
from sqlalchemy import select

from bot.features.review.screens import Review
from bot.screens import ids
from bot.storage.tables import matches
from tests.bot.club import DAY, HOUR

pytestmark = pytest.mark.usefixtures("blank_pictures")

SHOWN_TO_SPECTATORS = {"hand", "more", "log"}


class Elsewhere:
    """A second server, with Eva as its owner."""

    def __init__(self, club):
        self.user = club.env.create_user("Eva")
        club.users[self.user.id] = self.user
        self.guild = club.env.create_guild("Other", owner=self.user)
        self.eva, self.channel = self.guild.add_member(self.user), self.guild.create_text_channel("den")
        club.members.append(self.eva)


async def code_of(club, game="chess"):
    await club.lobby(game, club.ana)
    options = await club.click(club.ana, club.table, "Options")
    return re.search(r"code:(\S+)", (await club.click(club.ana, options, "Invite by code")).text)[1]


async def press(club, member, channel, custom_id):
    """Press a control that the bot never offered this person, and return the answer's text."""
    view = discord.ui.View().add_item(discord.ui.Button(label="x", custom_id=custom_id))
    view.stop()
    await club.env.bot.get_partial_messageable(channel.id).send(view=view)
    return (await club.click(member, club.public(channel)[-1], custom_id=custom_id)).text


def controls_of(match_id):
    """One of every control that names a match and needs no choice from a menu."""
    simple = (ids.Hand, ids.Hint, ids.OpenQueue, ids.Unqueue, ids.More, ids.Resign, ids.Leave, ids.ComeBack)
    more = (
        ids.WinByForfeit,
        ids.StartClock,
        ids.Download,
        ids.Plans,
        ids.Log,
        ids.GiveTime,
        ids.Rematch,
        ids.Code,
    )
    return [
        *(kind(match_id) for kind in (*simple, *more, ids.Replay, ids.ShareReplay, Review)),
        ids.Move(match_id, 99, "e2e4"),
        ids.Queue(match_id, "e7e5"),
        ids.Plan(match_id, 0, "e2e4"),
        ids.Resign(match_id, "sure"),
        ids.Leave(match_id, "sure"),
        ids.Propose(match_id, "abandon"),
        ids.Vote(match_id, 1, "yes"),
        ids.Chores(match_id, "off"),
        ids.Lobby(match_id, "join"),
    ]


@pytest.mark.parametrize("who", ["spectator", "manager", "stranger", "other server"])
async def test_nobody_but_a_player_changes_a_match_and_a_stranger_learns_nothing(club, who):
    barred = {club.dan: discord.PermissionOverwrite(view_channel=False)}
    lounge, club.channel = club.channel, club.guild.create_text_channel("den", overwrites=barred)
    await club.start("chess", club.ben, club.admit("Fin"))
    other, before = Elsewhere(club), await club.match()
    member, channel = {
        "spectator": (club.cleo, lounge),
        "manager": (club.ana, lounge),
        "stranger": (club.dan, lounge),
        "other server": (other.eva, other.channel),
    }[who]
    for control in controls_of(club.match_id):
        text = await press(club, member, channel, str(control))
        if who in ("stranger", "other server"):
            assert text == "That match no longer exists.", control
        elif control.verb in SHOWN_TO_SPECTATORS:
            assert "### Chess" in text, control
    for name, options in [("board", {"match": "1"}), ("move", {"move": "e4"}), ("matches", {}), ("next", {})]:
        assert "Chess" not in (await club.slash(member, name, channel, **options)).text
    assert await club.match() == before


async def test_each_side_of_a_shared_match_has_its_own_table_language_and_calls(club):
    other = Elsewhere(club)
    await club.choose(other.eva, await club.slash(other.eva, "admin", other.channel), "admin:language", "ro")
    await club.slash(other.eva, "join", other.channel, code=await code_of(club))
    await club.click(club.ana, club.table, "Start")
    await club.wait(HOUR)
    for _ in range(2):
        (mover,) = await club.awaited()
        channel = other.channel if mover is other.eva else club.channel
        await club.slash(mover, "move", channel, move="e4" if not (await club.match()).log_length else "e5")
        await club.wait(HOUR)
    ((here,), (there,)) = club.public(), club.public(other.channel)
    assert ("### Chess" in here.text, "### Șah" in there.text) == (True, True)
    assert "e5" in here.text and "e5" in there.text
    sent = [call for call in club.calls() if call.method in ("POST", "PATCH")]
    for own, secrets in [
        (club.channel, (other.guild, other.channel, other.eva)),
        (other.channel, (club.guild, club.channel, club.ana)),
    ]:
        bodies = repr([call.json for call in sent if f"/{own.id}/" in call.path])
        assert not [each for each in secrets if str(each.id) in bodies]

    await club.more(club.ana, "Resign")
    for member, channel in [(club.ana, club.channel), (other.eva, other.channel)]:
        assert "**Eva**" not in (await club.slash(member, "leaderboard", channel)).text


async def test_a_wrong_or_old_code_opens_nothing_and_a_manager_can_turn_codes_off(club):
    other, code = Elsewhere(club), await code_of(club)
    wrong = code[:-1] + ("A" if code[-1] != "A" else "B")
    for text in (wrong, "7-" + code[2:], "1-", "hello"):
        assert "opens no lobby" in (await club.slash(other.eva, "join", other.channel, code=text)).text
    await club.choose(
        other.eva, await club.slash(other.eva, "admin", other.channel), "admin:outsiders", "off"
    )
    assert "turned off" in (await club.slash(other.eva, "join", other.channel, code=code)).text
    await club.wait(3 * DAY)
    assert "opens no lobby" in (await club.slash(club.ben, "join", code=code)).text
    assert len((await club.match()).players) == 1


async def stored_posts(club):
    async with club.services.database.reading() as connection:
        return (await connection.scalar(select(matches.c.posts))).decode()


async def test_a_server_that_removes_the_bot_is_forgotten_by_the_matches_joined_from_it(club):
    other = Elsewhere(club)
    await club.slash(other.eva, "join", other.channel, code=await code_of(club))
    await club.click(club.ana, club.table, "Start")
    await club.more(club.ana, "Resign")
    assert str(other.channel.id) in await stored_posts(club)
    with club.env.time_context():
        await club.env.bot.on_guild_remove(club.env.bot.get_guild(other.guild.id))
    await club.wait(31 * DAY)
    stored = await stored_posts(club)
    assert not [each for each in (other.guild, other.channel) if str(each.id) in stored]
