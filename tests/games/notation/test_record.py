"""Records: what is refused, and that the manual is enough to check one."""

import hashlib
import json
import re
from pathlib import Path

import pytest

from games.core.cards import code_of
from games.core.playthrough import Playthrough
from games.core.types import Refusal
from games.notation.record import read_records, verified
from games.registry import game_of
from tests.saved import record_file

MANUAL = Path(__file__).parents[3] / "docs" / "fairness.md"


def saved(game_id):
    return json.loads(record_file(game_id).read_text())


def refusal_of(document):
    with pytest.raises(Refusal) as raised:
        verified(read_records(json.dumps(document))[0])
    return raised.value.reason, raised.value.details.get("number")


def manuals_chance(seed):
    (code,) = re.findall(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    assert len(code.splitlines()) <= 10
    exec(code, names := {})
    return names["chance"](seed)


def test_the_manuals_code_gives_every_throw_and_its_words_every_check():
    (record,) = saved("yams")["matches"]
    below, check = manuals_chance(record["seed"]), hashlib.sha256(bytes.fromhex(record["seed"])).hexdigest()
    assert check == record["seed_hash"]
    draws = record["first_draws"] + [draw for action in record["actions"] for draw in action.get("draws", [])]
    assert len(draws) > 50
    assert draws == [below(6) for _ in draws]
    for action in record["actions"]:
        check = hashlib.sha256(f"{check} {action['seat']} {action['action']}".encode()).hexdigest()[:8]
        assert check == action["check"]


def test_the_manuals_shuffle_gives_the_hands_that_were_dealt():
    (record,) = saved("barbu")["matches"]
    below = manuals_chance(record["seed"])
    pack = [rank + suit for suit in "CDHS" for rank in (*map(str, range(2, 11)), *"JQKA")]
    for place in range(len(pack) - 1, 0, -1):
        other = below(place + 1)
        pack[place], pack[other] = pack[other], pack[place]
    match = Playthrough(game_of("barbu"), 4, record["options"], bytes.fromhex(record["seed"]))
    hands = {frozenset(map(code_of, match.game.hand(match.view(seat)))) for seat in range(4)}
    assert hands == {frozenset(pack[first::4]) for first in range(4)}


@pytest.mark.parametrize(
    ("field", "value", "reason"),
    [
        ("seed", "00" * 32, "record-seed"),
        ("seed", "not hex", "record-seed"),
        ("seed_hash", "0" * 64, "record-seed"),
        ("first_draws", [0], "record-deal"),
        ("result", {"scores": [0, 0, 0, 0], "places": [1, 1, 1, 1]}, "record-result"),
        ("result", None, "record-result"),
        ("rules_version", 0, "record-rules"),
        ("players", 9, "head-count"),
        ("game", "cricket", "unknown-game"),
        ("options", {"cheat": "on"}, "unknown-option"),
        ("actions", 7, "record-unreadable"),
    ],
)
def test_a_changed_field_is_refused(field, value, reason):
    document = saved("barbu")
    document["matches"][0][field] = value
    assert refusal_of(document)[0] == reason


def test_a_changed_throw_is_refused_at_its_action():
    document = saved("goose")
    actions = document["matches"][0]["actions"]
    index = [index for index, action in enumerate(actions) if action.get("draws")][2]
    actions[index]["draws"][0] = (actions[index]["draws"][0] + 1) % 6
    assert refusal_of(document) == ("record-draws", str(index + 1))


def test_another_legal_move_an_illegal_one_and_a_gap_are_each_refused_where_they_are():
    document = saved("chess")
    actions = document["matches"][0]["actions"]
    played = actions[1]["action"]
    actions[1]["action"] = "a7a6" if played != "a7a6" else "h7h6"
    assert refusal_of(document) == ("record-altered", "2")
    actions[1]["action"] = "a7a1"
    assert refusal_of(document) == ("record-illegal", "2")
    actions[1]["action"] = played
    del actions[4]
    assert refusal_of(document)[1] == "5"


def test_a_later_format_is_refused_by_name():
    assert refusal_of(saved("goose") | {"version": 2})[0] == "record-version"
