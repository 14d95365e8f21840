from datetime import UTC, datetime

import pytest

from bot.matches.zones import zone_name, zone_of
from bot.screens.reading import dice, dice_sum, nearest, quiet_hours, suggest_zones, sure_of, time_zone
from games.core.types import Refusal

GAMES = {
    "snakes": ["Snakes and Ladders", "Șerpi și scări"],
    "eights": ["Crazy Eights"],
    "morris": ["Nine Men’s Morris"],
    "chess": ["Chess", "Șah"],
    "draughts": ["Draughts", "Checkers"],
    "yams": ["Yams", "Yahtzee"],
    "421": ["421"],
    "blackjack": ["21", "Dice Black Jack"],
    "pokerdice": ["Poker Dice"],
}


def cases(table):
    return [(text, meant) for texts, meant in table.items() for text in texts.split("|")]


@pytest.mark.parametrize(
    ("text", "hours"),
    cases(
        {
            "GMT+2|UTC+2|+02:00|utc + 2|+0200|(GMT+02:00)|+2|Etc/GMT-2": 2,
            "UTC+5:30|+0530|gmt+5.5|India|Asia/Calcutta": 5.5,
            "UTC−3:30|GMT-03:30": -3.5,
            "UTC-11": -11,
            "UTC|gmt|UTC+0|GMT-0": 0,
        }
    ),
)
def test_an_offset_is_counted_eastwards(text, hours):
    stored = time_zone(text)
    assert (
        datetime(2026, 1, 1, tzinfo=UTC).astimezone(zone_of(stored)).utcoffset().total_seconds()
        == hours * 3600
    )
    assert time_zone(zone_name(stored)) == stored


@pytest.mark.parametrize(
    ("text", "zone"),
    cases(
        {
            "București|Bucharest|Romania|România|europe/bucharest|ora României|EET": "Europe/Bucharest",
            "new york|New_York|EST|Eastern Time|New York, USA": "America/New_York",
            "Londra|UK": "Europe/London",
            "Germania": "Europe/Berlin",
        }
    ),
)
def test_a_zone_is_found_by_its_city_or_country(text, zone):
    assert time_zone(text) == zone


@pytest.mark.parametrize(
    "text", ["Factory", "localtime", "posixrules", "", "UTC+15", "UTC+2:61", "GMT 2", "United States", "../x"]
)
def test_what_names_no_one_time_is_refused(text):
    with pytest.raises(Refusal, match="timezone"):
        time_zone(text)


def test_suggested_zones_can_be_read_back():
    assert suggest_zones("bucur")[0] == suggest_zones("Bucharets")[0] == "Europe/Bucharest"
    assert suggest_zones("gmt+2") == ["UTC+2"]
    assert "America/Chicago" in suggest_zones("United States")
    assert all(time_zone(zone) == zone for zone in suggest_zones(""))


@pytest.mark.parametrize(
    ("text", "hours"),
    cases(
        {
            "10pm-7am|22 to 7|de la 22 la 7|22–07|10 p.m. until 7 a.m.|între 22 și 7|2200-0700|22h-7h|22 7": (
                22,
                7,
            ),
            "10 seara până la 7 dimineața|10-7am|from ten at night till seven|between 22.00 and 7.00": (
                22,
                7,
            ),
            "22:30-07:00|10:30 PM - 7 AM|22h30-7|de la ora 22:30 până la ora 7": (22.5, 7),
            "midnight to noon|12am-12pm|24-12": (0, 12),
            "1-3pm|13-15": (13, 15),
            "off|None|oprit|fără": None,
        }
    ),
)
def test_quiet_hours_are_read_as_hours_of_the_day(text, hours):
    assert repr(quiet_hours(text)) == repr(hours)


@pytest.mark.parametrize("text", ["", "22", "7-7", "0-24", "25-7", "22:61-7", "13am-7", "1-2-3", "soon"])
def test_what_is_no_span_of_the_day_is_refused(text):
    with pytest.raises(Refusal, match="quiet-hours"):
        quiet_hours(text)


@pytest.mark.parametrize(
    ("text", "throw"),
    cases(
        {
            "2d6+3|2 D 6 + 3|2z6+3|2d6 plus 3|2d6+4-1|două zaruri + 3": (2, 6, 3),
            "d20-1|1d20 − 1|a d20 minus 1": (1, 20, -1),
            "3 dice|3|three dice|3 zaruri|roll 3d6|3d|3 x d6": (3, 6, 0),
            "2 eight-sided dice|2 zaruri cu 8 fețe|2 dice with 8 sides": (2, 8, 0),
            "d%": (1, 100, 0),
        }
    ),
)
def test_dice_have_a_number_sides_and_a_modifier(text, throw):
    assert dice(text) == throw
    assert dice_sum(text) == [throw]


@pytest.mark.parametrize(
    ("text", "kinds"),
    cases(
        {
            "2d6 + 1d4|2d6+d4|2D6 1D4|2d6, 1d4|2d6 and a d4|2 dice plus 1d4|2z6 și 1z4|2W6+1W4|d6+d4+d6": [
                (2, 6, 0),
                (1, 4, 0),
            ],
            "d20+d4+3|1d20 + 3 + 1d4|3 + d20 + d4|d20+5+d4-2": [(1, 20, 3), (1, 4, 0)],
            "d20 - d4|d20 minus 1d4|-d4 + d20": [(1, 20, 0), (-1, 4, 0)],
            "2d6+1d6|d6 d6 d6|2d6 1d6": [(3, 6, 0)],
        }
    ),
)
def test_a_sum_may_have_several_kinds_of_dice(text, kinds):
    assert dice_sum(text) == kinds


@pytest.mark.parametrize(
    "text",
    [
        "0d6",
        "21d6",
        "d1",
        "d101",
        "2d6+",
        "15d6+6d4",
        "d6+d1",
        "d6+0d4",
        "-d4",
        "d6 d4 2",
        "1 2",
        "many",
        "9" * 5000,
    ],
)
def test_dice_that_cannot_be_thrown_are_refused(text):
    with pytest.raises(Refusal, match="dice"):
        dice_sum(text)


@pytest.mark.parametrize(
    ("text", "game"),
    cases(
        {
            "snakes & ladders|snakes n ladders|serpi si scari|snakes and laders|snak": "snakes",
            "crazy 8s|Crazy 8's|crazy 8|crazy eigths|crazy eigh": "eights",
            "9 mens morris|nine man morris": "morris",
            "chses|sah|the game of chess|jocul de șah": "chess",
            "yatzee": "yams",
            "21": "blackjack",
            "4-2-1|four two one": "421",
        }
    ),
)
def test_a_name_is_found_through_spellings_and_slips(text, game):
    assert sure_of(text, GAMES) == nearest(text, GAMES)[0] == game


def test_a_doubtful_name_is_only_suggested():
    assert nearest("che", GAMES) == ["chess", "draughts"]
    assert nearest("drafts", GAMES) == ["draughts"]
    assert nearest("monopoly", GAMES) == []
    assert [sure_of(text, GAMES) for text in ("che", "drafts", "dice", "monopoly", "", "?")] == [None] * 6
