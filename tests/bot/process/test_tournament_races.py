"""The controls of a tournament and of the results channel, each pressed by many at once."""

import asyncio

from bot.bench.standin import payloads
from bot.features.tournament.model import Stage
from tests.bot.process.crowds import MANAGERS, at_once, confirm, crowded, the_one_with
from tests.bot.process.users import PATIENCE, User, labelled


def control(message, prefix):
    return next(part for part in message.parts if part.get("custom_id", "").startswith(prefix))


async def test_a_crowd_changes_a_tournament_once_each(either_url, tmp_path):
    async with crowded(either_url, tmp_path, 11) as (stores, people):
        managers, players, quitters = people[:MANAGERS], people[MANAGERS:9], people[9:]

        def board():
            return the_one_with(people[0], "## 🏆")

        async def stored():
            return (await stores.series.load(1)).series

        async def all_press(users, label):
            return await at_once(stores, [each.press(board(), label) for each in users])

        async def open_matches():
            return [
                each.match
                for each in await stores.matches.open_in_server(people[0].guild_id)
                if each.match.series
            ]

        async def until_matches_are(ids):
            """Those that no longer count are closed just after the answer."""
            async with asyncio.timeout(PATIENCE):
                while {each.id for each in await open_matches()} != ids:  # noqa: ASYNC110
                    await asyncio.sleep(0.05)

        await managers[0].command("tournament", game="chess", rounds=3)
        await all_press([*players, *quitters, *players], "Join")
        await all_press(quitters * 2, "Leave")
        assert sorted(each.id for each in (await stored()).people.values()) == [each.id for each in players]
        assert "Entered: 6" in board().text

        panels = await all_press(managers, "Organise")
        choices = zip(managers, panels, ("draw", "960", "relaxed"), strict=True)
        await at_once(stores, [user.choose(panel, value) for user, panel, value in choices])
        chosen = await stored()
        assert (chosen.seeding, chosen.options, chosen.pace) == ("draw", {"variant": "960"}, "relaxed")

        await all_press(managers, "Start")
        assert sorted(each.id for match in await open_matches() for each in match.people.values()) == [
            each.id for each in players
        ]

        await all_press(quitters * 2, "Join")

        # Three managers decide the same match while the four who sit at the others withdraw.
        panels = await all_press(managers, "Organise")
        panels = [
            (await user.choose(panel, "0")).latest for user, panel in zip(managers, panels, strict=True)
        ]
        first = (await stored()).fixtures[0]
        staying = {(await stored()).entrants[side].person.id for side in first.table}
        leaving = [each for each in players if each.id not in staying]
        questions = await all_press(leaving, "Withdraw")
        await at_once(
            stores,
            [
                *(
                    user.choose(panel, f"win:{first.table[0]}")
                    for user, panel in zip(managers, panels, strict=True)
                ),
                *map(confirm, leaving, questions),
            ],
        )
        later = await stored()
        assert later.fixtures[0].places == (1, 2) and all(each.places for each in later.fixtures[:3])
        assert {each.id for each in later.people.values()} == staying | {each.id for each in quitters}
        await until_matches_are({each.match_id for each in later.under_way.values()})

        panels = await all_press(managers, "Organise")
        asked = [
            user.press(panel, "Cancel the tournament") for user, panel in zip(managers, panels, strict=True)
        ]
        await at_once(stores, map(confirm, managers, await at_once(stores, asked)))
        assert (await stored()).stage is Stage.CANCELLED
        await until_matches_are(set())
        assert not labelled(board(), "Withdraw")


async def test_choices_of_a_results_channel_at_once_post_one_board(either_url, tmp_path, monkeypatch):
    # As the server's owner, the bot may post in its channels.
    plain = payloads.guild
    monkeypatch.setattr(payloads, "guild", lambda id: plain(id) | {"owner_id": str(payloads.APPLICATION)})
    async with crowded(either_url, tmp_path, MANAGERS) as (stores, managers):
        reader = User.new(managers[0].discord, channel_id=managers[0].guild_id + 1)
        pages = [
            (await each.press((await each.command("admin")).latest, "Results channel")).latest
            for each in managers
        ]
        await at_once(
            stores,
            [
                user.use(page, control(page, "results-channel"), str(reader.channel_id))
                for user, page in zip(managers, pages, strict=True)
            ],
        )
        assert the_one_with(reader, "keeps itself up to date")
        assert len(await stores.series.open_in_server(reader.guild_id)) == 1
