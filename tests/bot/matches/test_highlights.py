from msgspec.structs import replace

from bot.matches import talk
from bot.matches.model import Match, Player
from bot.matches.outbox import Outbox
from bot.matches.people import Pace
from bot.screens.talk import highlight
from games.cards import whistiti
from tests.helpers import started


def test_a_change_of_leader_is_a_highlight_but_a_first_lead_or_a_tie_is_not():
    match = Match(
        game_id="whistiti",
        rules_version=1,
        guild_id=1,
        language="en",
        host_id=1,
        players=[Player() for _ in range(4)],
        pace=Pace.DAILY,
    )
    state, seen = started(whistiti.GAME), []
    for scores in ((1, 0, 0, 0), (1, 1, 0, 0), (2, 1, 0, 0), (2, 3, 0, 0)):
        match.set_state(replace(state, sheet=whistiti.Sheet(20, (scores,))))
        talk.note_highlight(match, [])
        seen.append(match.talk.highlight)
    assert seen[:3] == [None] * 3
    assert highlight(match, Outbox(1), 0).text == "**Whistiti** · **Computer 2** takes the lead."
