"""Menus that remember, channels that are hidden from the bot, and people who have never used it."""

import pytest

from bot.bench.standin import payloads
from tests.bot.process.users import SERVERS, User, bot_for, eventually, labelled, stand_in

TEXT, VOICE, CATEGORY, NEWS, STAGE, FORUM = 0, 2, 4, 5, 13, 15
USER_SELECT = 5


@pytest.fixture
async def discord(tmp_path):
    async with stand_in() as discord, bot_for(discord, tmp_path) as bot:
        yield discord
        assert not discord.complaints
        assert "ERROR" not in bot.log


def now(user, message):
    return user.discord.channels.current(message)


async def pick(host, guest_id):
    (picker,) = (part for part in host.table.parts if part["type"] == USER_SELECT)
    return await host.use(host.table, picker, str(guest_id))


async def test_guests_are_invited_one_after_the_other_also_after_a_refusal(discord):
    host = User.new(discord)
    ana, ben = host.friend(), host.friend()
    await host.command("play", game="ludo")
    for guest in (ana, ben):
        refused = await pick(host, payloads.APPLICATION)
        await eventually(lambda refused=refused: "Bots take no" in refused.latest.text, "A refusal")
        await pick(host, guest.id)
        await eventually(lambda guest=guest: guest.rings, "An invitation")
        await eventually(lambda: len(host.channel) == 1 and labelled(host.table, "Accept"), "The lobby")


async def test_a_picker_that_sends_a_guest_again_still_invites_the_new_one(discord):
    host = User.new(discord)
    ana, ben = host.friend(), host.friend()
    await host.command("play", game="ludo", opponent=str(ana.id))
    await eventually(
        lambda: ana.rings and len(host.channel) == 1 and labelled(host.table, "Accept"), "The lobby"
    )
    (picker,) = (part for part in host.table.parts if part["type"] == USER_SELECT)
    await host.use(host.table, picker, str(ana.id), str(ben.id))
    await eventually(lambda: ben.rings, "An invitation")


async def test_each_menu_takes_the_same_choice_twice(discord, tmp_path):
    ana = User.new(discord, channel_id=SERVERS[0] + 1)
    await eventually(lambda: "Servers: 2" in (tmp_path / "bot-0.log").read_text(), "The start")
    guild = payloads.guild(joined := 99 << 22)
    del guild["unavailable"]
    guild["roles"][0]["permissions"] = str(payloads.ALL_PERMISSIONS)
    discord.gateway.guild_ids = [*SERVERS, joined]
    await discord.gateway.dispatch(joined, "GUILD_CREATE", guild)
    (welcome,) = await eventually(lambda: discord.channels.history(joined + 1), "The welcome")
    newcomer = User.new(discord, joined, joined + 1)
    menus = [(newcomer, welcome, "open")]
    await ana.command("play", game="ship")
    verbs = {"play": "open", "help": "rules", "matches": "fetch", "lobbies": "watch"}
    menus += [(ana, (await ana.command(name)).shown, verb) for name, verb in verbs.items()]
    for user, message, verb in menus:
        for _ in range(2):
            selects = [part for part in now(user, message).parts if "options" in part]
            menu = next((part for part in selects if part["custom_id"].startswith(verb)), None)
            assert menu, message.text
            press = await user.use(now(user, message), menu, menu["options"][0]["value"])
            assert not press.refused, f"The same choice sent nothing in: {message.text}"
    await eventually(
        lambda: sum(bool(labelled(each, "Join")) for each in newcomer.channel) == 2, "Two lobbies"
    )


async def test_a_server_with_hidden_channels_loads_and_nothing_is_concluded_from_them(tmp_path):
    async with stand_in() as discord:
        hidden = {SERVERS[0] + 100 + kind: kind for kind in (TEXT, VOICE, CATEGORY, NEWS, STAGE, FORUM)}
        discord.gateway.hidden_channels[SERVERS[0]] = hidden
        async with bot_for(discord, tmp_path) as bot:
            await eventually(lambda: "Servers: 2" in bot.log, "Both servers")
            # The second was visible when the bot started.
            await discord.gateway.hide_channel(SERVERS[0], SERVERS[0] + 1, TEXT)
            for channel_id in (SERVERS[0] + 100 + TEXT, SERVERS[0] + 1):
                host = User.new(discord, channel_id=channel_id)
                answer = await host.command("play", opponent=str(host.friend().id))
                assert any("options" in part for part in answer.shown.parts), answer.shown.text

            # Once it is shown again, its real permissions count.
            shown = payloads.hidden_channel(host.channel_id, TEXT, SERVERS[0]) | {"name": "staff", "flags": 0}
            await discord.gateway.dispatch(SERVERS[0], "CHANNEL_UPDATE", shown)
            assert "cannot see" in (await host.command("play", opponent=str(host.friend().id))).shown.text
            assert "Traceback" not in bot.log


async def test_an_invitation_goes_by_dm_only_to_somebody_who_has_used_the_bot(discord):
    host = User.new(discord, None)
    stranger, regular = host.friend(), User.new(discord)
    discord.interactions.installers.add(host.id)
    await regular.choose((await regular.command("settings")).shown, "ro")
    for guest in (stranger, stranger, regular):
        assert labelled((await host.command("play", game="chess", opponent=str(guest.id))).shown, "Accept")
    await eventually(lambda: regular.dms, "An invitation by DM")
    assert stranger.dms == []
    assert {"recipient_id": str(stranger.id)} not in [body for *_, body in discord.bodies]
