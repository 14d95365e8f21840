"""Every message that the code can ask for exists. `test_locales` holds the other languages to English."""

import re
from typing import get_args

import pytest
from fluent.syntax import FluentParser, ast

from bot.features.ladder.rules import Obstacle
from bot.features.night import model as night
from bot.features.tournament import model as tournament
from bot.features.tournament.pairing.standings import TieBreak
from bot.matches import lobby_calls, meeting
from bot.matches.calls import CallReason
from bot.matches.fairness import Unfair
from bot.matches.lobby_state import Form
from bot.matches.model import Assist, Attendance, Cause, Motion, Phase
from bot.matches.people import Notify, Pace
from bot.matches.talk_state import Phrase
from bot.screens.ids import LobbyKey
from bot.screens.locales import files_by_game, text_of
from bot.screens.more import AUTOPILOT_SPANS
from bot.screens.talk import EMOTES
from games.opponents.base import Level
from games.parts import FAMILIES
from games.registry import BOX, game_of
from games.review.judge import Unit
from tests.bot.screens.asked_keys import asked_in, causes_given_to, everything_asked

OF_A_GAME = re.compile(r"games/|bot/screens/(board|cards|dice)/")
"""Code that asks a game's own messages too. The conformance suite fills in its keys, by playing."""
EVERY_GAME_HAS = {"name", "tagline", "rules"}
ASKED_IF_THERE = {"quick", "one-deal", "differs"}
CALLS = [*CallReason, "companion"]
FILLED_WITH = {
    "alert-{}": CALLS,
    "assist-{}": Assist,
    "assist-{}-means": Assist,
    "attendance-{}": set(Attendance) - {Attendance.HERE},
    "autopilot-{}": AUTOPILOT_SPANS,
    "call-{}": CALLS,
    "chores-{}": ["on", "off"],
    "closed-{}": causes_given_to("close"),
    "done-assist-{}": Assist,
    "ended-{}": causes_given_to("finish"),
    "final-{}": [Attendance.LEFT, Attendance.RESIGNED],
    "forced-{}": ["yes", "no"],
    "form-{}": Form,
    "ladder-is-{}": Obstacle,
    "level-{}": Level,
    "listed-{}": [Phase.LOBBY, Phase.PLAYING, Phase.PAUSED],
    "lobby-{}": [
        *(set(get_args(LobbyKey)) - {"level", "form", *Form, "start"}),
        *(
            f"unrated-{why}"
            for why in ("luck", "side-by-side", "computers", "companions", "elsewhere", "position")
        ),
        "rated",
    ],
    "lobby-call-{}": lobby_calls.Reason,
    "lobby-closed-{}": [Cause.EXPIRY, Cause.NOBODY_THERE, Cause.ADMIN],
    "meeting-stage-{}": meeting.Stage,
    "menu-{}": ["end", "fetch", "move-here"],
    "more-{}": ["hint", "orders", "together", "queue", "plans", "clock"],
    "motion-{}": set(Motion) - {Motion.TAKE_SEAT},
    "mute-{}": ["on", "off"],
    "no-phase-{}": Phase,
    "no-tournament-{}": [tournament.Stage.SIGNING_UP, tournament.Stage.PLAYING],
    "note-proposal-{}": ["declined", "lapsed", "withdrawn"],
    "notify-{}": Notify,
    "organisers-{}": ["everyone", "managers", "role"],
    "pace-{}": Pace,
    "paused-{}": {*causes_given_to("pause"), Cause.GAME_MISSING},
    "permission-{}": [
        "view-channel",
        "send-messages",
        "send-messages-in-threads",
        "attach-files",
        "create-public-threads",
    ],
    "picking-{}": night.Picking,
    "proposal-{}": Motion,
    "replay-{}": ["start", "rewind", "back", "next", "forward", "end"],
    "results-{}": ["on", "off", "lost"],
    "review-{}": Unit,
    "say-{}": set(Phrase) - set(EMOTES),
    "shelf-{}": FAMILIES,
    "side-goal-{}": {game.comparison.by for game in map(game_of, BOX) if game.comparison},
    "stats-best-{}": set(Form) - {Form.SIDE_BY_SIDE},
    "sure-{}-shared": ["leave", "resign"],
    "sure-{}-shared-yes": ["leave", "resign"],
    "sure-night-{}": ["end", "leave"],
    "sure-night-{}-yes": ["end", "leave"],
    "system-{}": tournament.System,
    "tournament-{}": [
        tournament.Stage.CANCELLED,
        tournament.Stage.TOO_FEW,
        "idle",
        "absent",
        "removed",
        "withdrawn",
    ],
    "tournament-about-{}": [*tournament.System, *TieBreak],
    "tournament-field-{}": ["name", "clock", "days"],
    "tournament-field-{}-note": ["name", "clock", "days"],
    "tournament-mark-{}": TieBreak,
    "tournament-progress-{}": tournament.System,
    "tournament-rule-{}": set(tournament.Act) - {tournament.Act.REMOVAL},
    "tournament-ruled-{}": tournament.Act,
    "tournament-seeding-{}": tournament.Seeding,
    "tournament-title-{}": tournament.System,
    "unrated-{}": Unfair,
    "{}-none": ["matches", "server"],
    "{}-title": ["matches", "server"],
}
"""What each key that is put together can be filled with."""
COVERED_ELSEWHERE = {
    "hint-{} lesson-{} option-{} option-{}-{} order-{} order-{}-means": "in the conformance suite",
    "command-{} sure-{} sure-{}-yes": "found where the command or the question is named",
    "night-{} title-{}": "asked only if it is there",
    "page-{} {}-{}": "all asked whenever the panel is drawn, or listed above as `closed-` and `paused-`",
}


def variables(node):
    if isinstance(node, ast.VariableReference):
        return {node.id.name}
    children = (
        vars(node).values() if isinstance(node, ast.BaseNode) else node if isinstance(node, list) else ()
    )
    return set().union(*map(variables, children))


@pytest.fixture(scope="module")
def english():
    """The variables of each message, by its game or `None`."""
    return {
        game: {
            entry.id.name: variables(entry)
            for file in files
            for entry in FluentParser(with_spans=False).parse(text_of(file)).body
            if isinstance(entry, ast.Message)
        }
        for game, files in files_by_game("en").items()
    }


def test_every_key_that_is_spelled_out_exists(english):
    shared = english[None].keys() | EVERY_GAME_HAS | ASKED_IF_THERE
    anywhere = set().union(*english.values())
    missing = [
        (key, place)
        for key, _, place in everything_asked()
        if "{}" not in key and key not in (anywhere if OF_A_GAME.match(place) else shared)
    ]
    assert missing == []


def test_every_shared_message_is_given_its_variables(english):
    lacking = [
        (key, english[None][key] - given, place)
        for key, given, place in everything_asked()
        if key in english[None] and given is not None and english[None][key] - given
    ]
    assert lacking == []


def test_every_key_that_is_put_together_exists(english):
    assert all(FILLED_WITH.values())
    keys = [pattern.format(value) for pattern, values in FILLED_WITH.items() for value in values]
    assert [key for key in keys if key not in english[None]] == []


def test_no_key_is_put_together_unchecked():
    """A new pattern goes into `FILLED_WITH`, with its enum if it has one."""
    known = {*FILLED_WITH, *" ".join(COVERED_ELSEWHERE).split()}
    patterns = {
        key: place for key, _, place in everything_asked() if "{}" in key and not OF_A_GAME.match(place)
    }
    assert {key: place for key, place in patterns.items() if key not in known} == {}


@pytest.mark.parametrize(
    ("source", "keys"),
    [
        ('words("a" if x else f"b-{x}")', ["a", "b-{}"]),
        ('def f():\n key = "a"\n plain(key)', ["a"]),
        ('raise Refusal("a")', ["no-a"]),
        ('Words(language, game)("a")', ["a"]),
        ('async def f(): (await request.words())("a")', ["a"]),
        ('command("a", option="b")', ["command-a", "b"]),
        ('question(words, "a", id)', ["sure-a", "sure-a-yes"]),
    ],
)
def test_each_way_to_ask_is_seen(source, keys):
    assert [each.key for each in asked_in(source)] == keys
