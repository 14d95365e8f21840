"""What a days-long match costs of Discord's 50 calls a second.

`MOVES=200 pytest -s tests/bot/discord_ui/test_call_costs.py` prints it for every game, over a longer stretch.
"""

import os

import pytest

from games.registry import BOX, game_of
from tests.bot.club import HOUR
from tests.bot.discord_ui.playing import WITH_HANDS

pytestmark = pytest.mark.usefixtures("blank_pictures")

MOVES = int(os.environ.get("MOVES", "12"))


def hand_sizes(match):
    return [len(match.game.hand(match.game.view(match.state, seat))) for seat in match.people]


# A table without hands costs the same in every game: the call, its edit and deleting the old one.
@pytest.mark.parametrize("game_id", BOX if "MOVES" in os.environ else ["chess", *WITH_HANDS])
async def test_a_move_in_a_days_long_match_costs_at_most_three_calls_and_one_for_a_hand(club, game_id):
    await club.start(game_id, *club.members[: game_of(game_id).players[-1]], quick=False)
    costs, deals, mover = [], [], None
    await club.wait(HOUR)
    while len(costs) < MOVES and (awaited := await club.awaited()):
        since, before = len(club.env.http_requests), await club.match()
        mover = mover if mover in awaited else awaited[0]
        while (after := await club.match()).log_length == before.log_length:
            await club.move(mover)
        if mover not in await club.awaited():
            await club.wait(HOUR)
        is_deal = sum(now > then for now, then in zip(hand_sizes(after), hand_sizes(before), strict=True)) > 1
        (deals if is_deal else costs).append(len(club.calls(since)))
    print(f"{game_id}: {sum(costs) / len(costs):.2f} calls over {len(costs)} moves; new deals took {deals}")
    assert sum(costs) <= (3 + (game_id in WITH_HANDS)) * len(costs)
