"""The one message that a server gets when it adds the bot."""

import discord
import pytest

pytestmark = pytest.mark.usefixtures("blank_pictures")

MUTED = discord.PermissionOverwrite(send_messages=False)


async def add_bot(club, guild=None):
    await club.env.settle()
    await club.env.bot.on_guild_join(club.env.bot.get_guild((guild or club.guild).id))


async def test_a_server_is_welcomed_once_also_across_a_restart_and_a_return(club):
    await add_bot(club)
    await add_bot(club)
    await club.restart()
    await club.env.bot.on_guild_remove(club.env.bot.get_guild(club.guild.id))
    await add_bot(club)
    (welcome,) = club.public()
    assert welcome.text.index("/play") < welcome.text.index("/next") < welcome.text.index("/help")

    await club.choose(club.ben, welcome, "open", "chess")
    assert [each.id for each in club.public()] == [welcome.id, club.table.id]
    assert "Join" in club.table.labels


async def test_the_welcome_is_in_the_servers_language_where_the_bot_and_everyone_may_post(club):
    guild = club.env.create_guild(preferred_locale="ro")
    me = club.env.bot.user
    barred = guild.create_text_channel("barred", overwrites={me: MUTED})
    await add_bot(club, guild)
    only_the_bot = {guild.default_role: MUTED, me: discord.PermissionOverwrite(send_messages=True)}
    news, chat = guild.create_text_channel("news", overwrites=only_the_bot), guild.create_text_channel("chat")
    await add_bot(club, guild)
    assert [len(club.public(each)) for each in (barred, news, chat)] == [0, 0, 1]
    assert "începe un joc" in club.public(chat)[0].text


async def test_a_refused_welcome_is_not_tried_again(club):
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await add_bot(club)
    await add_bot(club)
    assert (len([call for call in club.calls() if call.path.endswith("/messages")]), club.public()) == (1, [])
