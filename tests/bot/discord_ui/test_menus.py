"""Discord sends nothing for the option that stands selected, until the menu gets a new id."""

import pytest

from tests.bot.discord_ui.side_by_side import board, play

pytestmark = pytest.mark.usefixtures("blank_pictures")


async def test_a_replay_can_be_chosen_again_from_a_scoreboard_and_from_the_history(club):
    await club.start("goose", club.ana, club.ben)
    await club.move()
    await club.move()
    await club.more(club.ben, "Resign")
    await club.lobby("ship", club.ana, club.ben)
    await club.begin(club.ana, "side-by-side")
    for member in (club.ana, club.ben):
        await play(club, member)
    for seen in (board(club), await club.slash(club.ana, "history")):
        ids = set()
        assert seen.choices("replay"), seen.text
        for _ in range(3):
            replay = await club.choose(club.ana, seen, "replay", seen.choices("replay")[0])
            assert "Replay" in replay.text
            ids.add(club.as_it_stands(seen).controls("replay")[0]["custom_id"])
        assert (len(ids), club.as_it_stands(seen).text) == (3, seen.text)
