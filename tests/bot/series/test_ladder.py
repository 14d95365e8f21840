"""A ladder without Discord: its rules one by one, and forty people for a year."""

from collections import Counter
from itertools import count
from random import Random

import msgspec
import pytest

from bot.features.ladder import rules
from bot.features.ladder.matches import FORMAT
from bot.features.ladder.model import Ladder
from bot.features.ladder.rules import Obstacle
from bot.features.ladder.screens import choice, scoreboard
from bot.matches import banks, clocks, erasure, seating, turns
from bot.matches.model import Cause, Match
from bot.matches.outbox import Showing
from bot.matches.people import Person, Preferences
from bot.matches.time import DAY, Instant
from bot.screens.words import LANGUAGES, Words
from games.core.chance import seed_from
from games.core.types import Refusal

_ids = count(1)


def day(number):
    return Instant(10**12 + number * DAY)


def person(id):
    return Person(id, f"P{id}")


def ladder_of(people):
    ladder = Ladder(
        guild_id=1,
        channel_id=1,
        language="en",
        host_id=0,
        pace=rules.CLOCK.pace,
        time_control=rules.CLOCK,
        game_id="morris",
    )
    for id in range(1, people + 1):
        rules.join(ladder, person(id), day(0))
    return ladder


def steps(ladder):
    return [each.id for each in ladder.order]


def challenged(ladder, challenger, defender, on=0, away=None):
    rules.challenge(ladder, person(challenger), defender, away or {}, day(on))
    (number,) = FORMAT.matches.to_open(ladder)
    match = FORMAT.matches.new_match(ladder, number, seed_from(number), day(on))
    match.id = next(_ids)
    FORMAT.matches.opened(ladder, match)
    return match


def resign(ladder, match, loser, on=0):
    seating.resign(match, loser, day(on))
    FORMAT.matches.score(ladder, match, 1, day(on))


def reach(ladder, id, on=0, away=None):
    return {each.id: why for each, why in rules.within_reach(ladder, id, away or {}, day(on).running).items()}


def test_a_winner_takes_the_step_and_those_between_move_down_one():
    ladder = ladder_of(5)
    resign(ladder, match := challenged(ladder, 5, 2), loser=2)
    assert steps(ladder) == [1, 5, 2, 3, 4]
    with pytest.raises(Refusal):
        FORMAT.matches.score(ladder, match, 1, day(0))


def test_a_loss_or_a_draw_changes_nothing_and_the_two_rest_for_a_week():
    ladder = ladder_of(3)
    resign(ladder, challenged(ladder, 3, 1), loser=3)
    seating.agree_draw(drawn := challenged(ladder, 3, 2, on=1), day(1))
    FORMAT.matches.score(ladder, drawn, 1, day(1))
    assert steps(ladder) == [1, 2, 3]
    assert reach(ladder, 3, on=7) == {1: None, 2: Obstacle.RESTING}


def test_beating_somebody_who_has_since_fallen_below_costs_no_step():
    ladder = ladder_of(4)
    slow = challenged(ladder, 3, 2)
    # As if the defender had sunk meanwhile.
    ladder.entrants.append(ladder.entrants.pop(1))
    resign(ladder, slow, loser=2)
    assert steps(ladder) == [1, 3, 4, 2]


def test_one_reaches_three_steps_up_past_those_on_holiday():
    ladder, away = ladder_of(6), {4: day(9).running}
    assert list(reach(ladder, 6)) == [3, 4, 5]
    assert reach(ladder, 6, away=away) == {2: None, 3: None, 4: Obstacle.AWAY, 5: None}
    for challenger, defender, reason in ((6, 4, "reach"), (6, 1, "reach"), (2, 3, "reach"), (4, 3, "away")):
        with pytest.raises(Refusal, match=reason):
            rules.challenge(ladder, person(challenger), defender, away, day(0))


def test_one_makes_one_challenge_at_a_time_and_meets_two():
    ladder = ladder_of(4)
    challenged(ladder, 2, 1)
    challenged(ladder, 3, 1)
    assert reach(ladder, 4)[1] is Obstacle.BUSY
    with pytest.raises(Refusal, match="one-at-a-time"):
        challenged(ladder, 3, 2)


def test_a_defender_who_leaves_gives_up_the_step():
    ladder = ladder_of(4)
    challenged(ladder, 4, 1)
    rules.leave(ladder, 1)
    assert (steps(ladder), ladder.challenges) == ([4, 2, 3], [])


@pytest.mark.parametrize("holiday", [0, 10])
def test_the_idle_sink_after_30_days_and_drop_off_after_90_not_counting_a_holiday(holiday):
    ladder = ladder_of(4)
    challenged(ladder, 4, 3)
    for on, expected in ((29, [1, 2, 3, 4]), (30, [1, 3, 2, 4]), (37, [1, 3, 4, 2]), (89, [1, 3, 4, 2])):
        rules.count_idle_days(ladder, {2: day(holiday).running + 1}, day(on + holiday))
        assert steps(ladder) == expected
    assert "**P2** 💤" in scoreboard(ladder, day(0)).text
    rules.count_idle_days(ladder, {}, day(90 + holiday))
    assert steps(ladder) == [1, 3, 4]


@pytest.mark.parametrize("name", ["*_" * 16, "🎲" * 32], ids=["markup", "emoji"])
def test_its_messages_fit_with_a_hundred_long_names(name):
    """A message that Discord would refuse cannot be built."""
    ladder = ladder_of(0)
    for id in range(1, 101):
        rules.join(ladder, Person(id, name), day(0))
    with pytest.raises(Refusal, match="full"):
        rules.join(ladder, person(101), day(0))
    for id in range(2, 101):
        rules.challenge(ladder, Person(id, name), id - 1, {}, day(0))
    all_away = rules.within_reach(ladder, 100, dict.fromkeys(range(100), day(1).running), day(0).running)
    for ladder.language in LANGUAGES:
        assert "…" in scoreboard(ladder, day(0)).text
        assert not choice(ladder, 100, all_away, Words(ladder.language)).controls


class Year:
    """People who challenge, move, go on holiday, fall silent, leave and have themselves erased."""

    def __init__(self, seed):
        self.rng, self.ladder = Random(seed), ladder_of(40)
        self.members, self.new_ids = set(range(1, 41)), count(41)
        self.matches, self.away, self.silent, self.seen = [], {}, set(), Counter()

    def live(self, today):
        rng, now = self.rng, day(today)
        for id in sorted(self.members - self.silent):
            if self.away.get(id, 0) <= now.running:
                self.act(id, rng.random(), today)
        if len(self.members) < 40:
            self.members.add(id := next(self.new_ids))
            rules.join(self.ladder, person(id), now)
            assert steps(self.ladder)[-1] == id

    def act(self, id, luck, today):
        ladder, now = self.ladder, day(today)
        own = [each for each in self.matches if each.is_open and each.find_seat(id) is not None]
        if luck < 0.001:
            FORMAT.erase(ladder, id, now)
            for match in own:
                erasure.erase(match, id, now)
            self.gone(id, "erased")
        elif luck < 0.002:
            rules.leave(ladder, id)
            self.gone(id, "left")
        elif luck < 0.004:
            self.silent.add(id)
        elif luck < 0.008:
            self.away[id] = now.running + 12 * DAY
            for match in own:
                seating.follow_preferences(
                    match, id, Preferences(away_from=now.running, away_until=self.away[id])
                )
        elif luck < 0.06 and not any(each.challenger_id == id for each in ladder.challenges):
            if free := [other for other, why in reach(ladder, id, today, self.away).items() if why is None]:
                self.matches.append(challenged(ladder, id, self.rng.choice(free), today, self.away))
        else:
            for match in own:
                self.play(match, id, now)

    def play(self, match, id, now):
        if (seat := match.seat_of(id)) not in match.awaited:
            return
        if (luck := self.rng.random()) < 0.2:
            seating.resign(match, id, now)
        elif luck < 0.205:
            clocks.pause(match, Cause.AGREEMENT)
        elif luck < 0.21:
            self.matches.remove(match)
            self.seen["damaged"] += 1
        else:
            turns.press(match, match.people[seat], None, match.game.legal(match.state, seat)[0], 0, now)

    def gone(self, id, how):
        self.members.remove(id)
        self.seen[how] += 1

    def run_clocks(self, today):
        ladder, now = self.ladder, day(today)
        for match in list(self.matches):
            banks.start_charging(match, Showing(match.version, now.running))
            clocks.run_out(match, now)
            if not match.is_open:
                self.matches.remove(match)
                self.seen[match.cause] += 1
                if any(each.match_id == match.id for each in ladder.challenges):
                    FORMAT.matches.score(ladder, match, 1, now)
        idle_before = dict(ladder.idle_days)
        rules.count_idle_days(ladder, self.away, now)
        FORMAT.run_out(ladder, now)
        for id in self.members - set(steps(ladder)):
            assert idle_before[id] == rules.DROPS_AFTER_DAYS - 1
            self.gone(id, "dropped")

    def restart(self):
        self.ladder = msgspec.json.decode(msgspec.json.encode(self.ladder), type=Ladder)
        self.matches = msgspec.json.decode(msgspec.json.encode(self.matches), type=list[Match])


def test_over_a_year_the_steps_are_always_a_permutation_and_nothing_sticks():
    year = Year(seed=1)
    for today in range(1, 366):
        year.live(today)
        year.run_clocks(today)
        if today % 10 == 0:
            year.restart()
        ladder = year.ladder
        assert sorted(steps(ladder)) == sorted(year.members)
        named = {id for each in (*ladder.challenges, *ladder.rests) for id in each.pair} | set(
            ladder.idle_days
        )
        assert named <= year.members
        assert day(today).running < FORMAT.deadline(ladder) <= day(today + 1).running
    assert {"erased", "left", "dropped", "damaged", Cause.FLAG} <= set(year.seen)

    # Once nobody presses any more, every challenge ends, and all but the one at the top drop off.
    year.silent = set(year.members)
    for today in range(366, 366 + 181 + 90):
        year.run_clocks(today)
    assert (len(year.members), year.ladder.challenges, year.matches) == (1, [], [])
    assert FORMAT.deadline(year.ladder) is None
    assert year.seen[Cause.LAST_DAY]
