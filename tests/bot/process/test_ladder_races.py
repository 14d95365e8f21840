"""A ladder's controls, each pressed by many at once."""

import re
from collections import Counter

from bot.features.ladder.rules import MOST_DEFENCES
from tests.bot.process.crowds import at_once, confirm, crowded, the_one_with


async def test_a_crowd_gets_one_ladder_with_a_step_each(either_url, tmp_path):
    async with crowded(either_url, tmp_path, 8) as (stores, people):

        def board():
            return the_one_with(people[0], "## 🪜")

        async def stored():
            (loaded,) = await stores.series.open_in_server(people[0].guild_id)
            return loaded.series

        await at_once(stores, [each.command("ladder", game="morris") for each in people[:3]])
        await at_once(stores, [each.press(board(), "Join") for each in people * 2])
        by_id = {each.id: each for each in people}
        order = [by_id[each.id] for each in (await stored()).order]
        assert sorted(each.id for each in order) == sorted(by_id)

        # Three want the top step, and each presses twice.
        climbers = order[1:4]
        pickers = await at_once(stores, [each.press(board(), "Challenge") for each in climbers])
        await at_once(stores, map(confirm, climbers * 2, pickers * 2))
        challenges = (await stored()).challenges
        assert Counter(each.defender_id for each in challenges) == {order[0].id: MOST_DEFENCES}
        assert len({each.challenger_id for each in challenges}) == MOST_DEFENCES
        assert sorted(await stores.matches.ids_naming(order[0].id)) == sorted(
            each.match_id for each in challenges
        )

        leaving = [order[0], *order[4:7]]
        questions = await at_once(stores, [each.press(board(), "Leave") for each in leaving])
        await at_once(stores, map(confirm, leaving * 2, questions * 2))
        ladder = await stored()
        assert {each.id for each in ladder.order} == {each.id for each in (*climbers, order[7])}
        assert (ladder.challenges, re.findall(r"`(\d)\.`", board().text)) == ([], list("1234"))
