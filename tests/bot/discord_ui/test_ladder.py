"""A ladder as its people see it."""

import re

import pytest

from tests.bot.club import DAY
from tests.bot.discord_ui.erasing import erase, tables_with

pytestmark = pytest.mark.usefixtures("blank_pictures")


def board(club):
    (found,) = [each for each in club.public() if "## 🪜" in each.text]
    return found


def steps(club):
    return re.findall(r"`\d+\.` \*\*(\w+)", board(club).text)


async def opened(club, game="chess"):
    await club.slash(club.ana, "ladder", game=game)
    for member in club.members:
        await club.click(member, board(club), "Join")


async def challenge(club, member, label):
    return await club.click(member, await club.click(member, board(club), "Challenge"), label)


async def test_one_joins_challenges_and_climbs_across_a_restart(club):
    await opened(club, "checkers")
    assert board(club).labels == ["Join", "Challenge", "Leave"]
    assert "at the top" in (await club.click(club.ana, board(club), "Challenge")).text
    assert "opens in a moment" in (await challenge(club, club.dan, "2. Ben")).text
    assert "**Dan** ⚔️ Ben" in board(club).text
    assert re.search("checkers.*\n.*Ladder challenge", club.table.text)
    await club.restart()
    await club.more(club.ben, "Resign")
    assert steps(club) == ["Ana", "Dan", "Ben", "Cleo"]
    picker = await club.click(club.ben, board(club), "Challenge")
    assert (picker.labels, "last week: Dan" in picker.text) == (["1. Ana"], True)

    await club.confirm(club.dan, await club.click(club.dan, board(club), "Leave"))
    await club.click(club.cleo, board(club), "Leave")
    await club.slash(club.cleo, "ladder")
    assert steps(club) == ["Ana", "Ben"]


async def test_no_answer_forfeits_but_not_during_a_holiday(club):
    await opened(club)
    await challenge(club, club.dan, "1. Ana")
    assert len(club.notifications(club.ana)) == 1
    await club.slash(club.ana, "away", days=5)
    assert "On holiday: Ana" in (await club.click(club.ben, board(club), "Challenge")).text
    await club.wait(7 * DAY)
    assert steps(club)[0] == "Ana"
    await club.wait(DAY + 600)
    assert steps(club) == ["Dan", "Ana", "Ben", "Cleo"]
    await club.wait(23 * DAY)
    # While Ana was away, Ben had nobody to challenge.
    assert re.findall(r"(\w+)\*\* 💤", board(club).text) == ["Cleo"]


async def test_it_is_exported_erased_and_only_for_duels(club):
    assert "two without luck" in (await club.slash(club.ana, "ladder", game="ludo")).text
    assert "no ladder yet" in (await club.slash(club.ana, "ladder")).text
    await opened(club)
    await challenge(club, club.dan, "2. Ben")
    (part,) = (await club.services.privacy.export(club.ben.id))["nights"]
    assert (part["step"], part["matches"]) == (2, [1])
    await erase(club, club.ben)
    assert steps(club) == ["Ana", "Dan", "Cleo"]
    assert await tables_with(club, "Ben", club.ben.id) == set()
