"""While others can still play the same luck, nothing gives away the seed, a replay or anybody's play."""

import base64
import json

import pytest

from bot.features.review.screens import Review
from bot.screens import ids
from tests.bot.club import DAY, HOUR
from tests.bot.discord_ui.challenges import quick_hard, take_part  # noqa: F401
from tests.bot.discord_ui.side_by_side import board, match_of, play, spare_pictures, start

pytestmark = pytest.mark.usefixtures("blank_pictures")


async def press(club, member, control):
    """Press a control that the bot has not offered, as if it stood on an old message."""
    carrier = await club.slash(member, "privacy")
    stored = club.env.backend.get_message(club.channel.id, carrier.id)
    stored.components = [
        {"type": 1, "components": [{"type": 2, "style": 2, "label": "Old", "custom_id": str(control)}]}
    ]
    return await club.click(member, carrier, custom_id=str(control))


async def exported(club, member):
    answer = await club.click(member, await club.slash(member, "privacy"), "Export my data")
    return (await answer.message.attachments[0].read()).decode()


@pytest.mark.usefixtures("quick_hard")
@pytest.mark.parametrize("form", ["side by side", "daily"])
async def test_every_way_to_a_finished_match_is_shut_until_the_series_is_over(club, form):
    await spare_pictures(club)
    if form == "daily":
        await take_part(club, club.ana)
        await club.slash(club.ben, "daily")
    else:
        await start(club, "ship", club.ana, club.ben)
        await play(club, club.ana)
        assert "scored" not in board(club).text and board(club).alt is None
    match = await match_of(club, club.ana)
    ways_in = [ids.Replay(match.id), ids.Replay(match.id, 3, "next"), ids.ShareReplay(match.id)]
    ways_in += [ids.Download(match.id), Review(match.id)]
    public = [seen.id for seen in club.public()]

    for member in (club.ana, club.ben):
        for control in ways_in:
            answer = await press(club, member, control)
            assert not (answer.message.attachments or answer.labels or "miles" in answer.text), control
        assert not (await club.slash(member, "history")).choices("replay")
    own = await match_of(club, club.ben)
    assert "no hints" in (await press(club, club.ben, ids.Hint(own.id))).text
    anas, bens = await exported(club, club.ana), await exported(club, club.ben)
    assert "Ana" not in bens and [each["match"] for each in json.loads(bens)["matches"]] == [own.id]
    sent = anas + bens + repr([call.json for call in club.env.http_requests])
    for secret in (match.seed.hex(), base64.b64encode(match.seed).decode(), match.salt):
        assert secret not in sent
    assert [seen.id for seen in club.public()] == public

    # A daily try that has begun can be finished until noon.
    await club.wait(DAY + 12 * HOUR + 120)
    assert "Replay" in (await press(club, club.ben, ids.Replay(match.id))).text


@pytest.mark.parametrize("is_finished", [False, True])
async def test_nobody_can_look_at_anothers_game(club, is_finished):
    await spare_pictures(club)
    await start(club, "ship", club.ana, club.ben)
    if is_finished:
        await play(club, club.ana)
    match = await match_of(club, club.ana)
    for control in (ids.Hand(match.id), ids.More(match.id), ids.Log(match.id), ids.Move(match.id, 0, "roll")):
        assert "Ana" not in (await press(club, club.ben, control)).text, control
