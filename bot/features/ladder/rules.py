"""Joining, challenging, climbing and sinking."""

from collections.abc import Mapping
from enum import StrEnum
from typing import TypeAlias

from bot.features.ladder.model import Challenge, Ladder, Rest
from bot.matches.people import Person
from bot.matches.time import DAY, Instant
from bot.matches.time_control import TimeControl
from bot.series.model import Entrant
from games.core.types import Refusal

MOST_PEOPLE = 100
REACH = 3
"""How many steps up one may challenge, not counting those of people on holiday."""
MOST_DEFENCES = 2
"""At a time. Beside them, one may have one challenge of one's own."""
REST = 7 * DAY
CLOCK = TimeControl(3 * DAY, DAY)
"""Three days to answer a challenge, and then a move a day is enough. It stands still on a holiday."""
LONGEST_MATCH = 180 * DAY
"""Its clock ends a match long before, unless that stands still, as in a pause."""
SINKS_AFTER_DAYS, DAYS_A_STEP, DROPS_AFTER_DAYS = 30, 7, 90

Holidays: TypeAlias = Mapping[int, int]
"""By person, the running time until which they are away."""


class Obstacle(StrEnum):
    """Why somebody within reach cannot be challenged just now."""

    AWAY = "away"
    PLAYING = "playing"
    RESTING = "resting"
    BUSY = "busy"


def join(ladder: Ladder, person: Person, now: Instant) -> None:
    if ladder.has(person.id):
        raise Refusal("ladder-already-on", step=ladder.index_of(person.id) + 1)
    if len(ladder.entrants) >= MOST_PEOPLE:
        raise Refusal("ladder-full", limit=MOST_PEOPLE)
    if len(ladder.entrants) < 2:
        ladder.counted_to = now.running
    ladder.entrants.append(Entrant(person))


def leave(ladder: Ladder, person_id: int) -> None:
    """Take a person off, who forfeits their challenges. Those matches go on, but for no step."""
    ladder.index_of(person_id)
    for challenge in ladder.challenges_of(person_id):
        ladder.challenges.remove(challenge)
        if challenge.defender_id == person_id:
            _climb(ladder, challenge)
    del ladder.entrants[ladder.index_of(person_id)]
    ladder.rests = [each for each in ladder.rests if person_id not in each.pair]
    ladder.idle_days.pop(person_id, None)


def within_reach(ladder: Ladder, person_id: int, away: Holidays, now: int) -> dict[Person, Obstacle | None]:
    """Those a few steps above a person, the highest first, and what keeps each from being challenged."""
    found: list[tuple[Person, Obstacle | None]] = []
    for other in reversed(ladder.order[: ladder.index_of(person_id)]):
        if sum(obstacle is not Obstacle.AWAY for _, obstacle in found) == REACH:
            break
        is_away = away.get(other.id, 0) > now
        found.append((other, Obstacle.AWAY if is_away else _obstacle(ladder, person_id, other.id, now)))
    return dict(reversed(found))


def _obstacle(ladder: Ladder, person_id: int, other_id: int, now: int) -> Obstacle | None:
    pair = {person_id, other_id}
    if any(each.pair == pair for each in ladder.challenges):
        return Obstacle.PLAYING
    if any(each.pair == pair and each.until > now for each in ladder.rests):
        return Obstacle.RESTING
    defences = sum(each.defender_id == other_id for each in ladder.challenges)
    return Obstacle.BUSY if defences >= MOST_DEFENCES else None


def require_may_challenge(ladder: Ladder, person_id: int, away: Holidays, now: int) -> None:
    if ladder.index_of(person_id) == 0:
        raise Refusal("ladder-on-top")
    if any(each.challenger_id == person_id for each in ladder.challenges):
        raise Refusal("ladder-one-at-a-time")
    if away.get(person_id, 0) > now:
        raise Refusal("ladder-you-are-away")


def challenge(ladder: Ladder, person: Person, defender_id: int, away: Holidays, now: Instant) -> None:
    require_may_challenge(ladder, person.id, away, now.running)
    reach = within_reach(ladder, person.id, away, now.running)
    if defender_id not in (other.id for other, obstacle in reach.items() if obstacle is None):
        raise Refusal("ladder-out-of-reach")
    ladder.challenges_made += 1
    last_moment = now.running + LONGEST_MATCH
    ladder.challenges.append(Challenge(ladder.challenges_made, person.id, defender_id, last_moment))
    note_active(ladder, person)


def note_active(ladder: Ladder, person: Person) -> None:
    """Somebody has challenged or played, perhaps under a new name."""
    ladder.entrants[ladder.index_of(person.id)].person = Person(person.id, person.name, person.locale)
    ladder.idle_days.pop(person.id, None)


def settle(ladder: Ladder, challenge: Challenge, now: Instant, *, is_won: bool) -> None:
    ladder.challenges.remove(challenge)
    ladder.rests = [each for each in ladder.rests if each.until > now.running]
    ladder.rests.append(Rest(challenge.pair, now.running + REST))
    if is_won:
        _climb(ladder, challenge)


def _climb(ladder: Ladder, challenge: Challenge) -> None:
    """The challenger takes the defender's step, if that is still higher, and those between move down one."""
    own, theirs = ladder.index_of(challenge.challenger_id), ladder.index_of(challenge.defender_id)
    ladder.entrants.insert(min(own, theirs), ladder.entrants.pop(own))


def next_count(ladder: Ladder) -> int | None:
    """When the next idle day is counted. Somebody who is alone has nobody to play."""
    return ladder.counted_to + DAY if len(ladder.entrants) > 1 else None


def count_idle_days(ladder: Ladder, away: Holidays, now: Instant) -> None:
    """Count each day that has passed against those who could have challenged and did not."""
    before = _as_shown(ladder)
    while (day := next_count(ladder)) is not None and day <= now.running:
        ladder.counted_to = day
        # From the bottom, so that nobody is passed by one who is about to sink.
        for person_id in [each.id for each in reversed(ladder.order) if _is_idle(ladder, each.id, away, day)]:
            _count_idle_day(ladder, person_id)
    if _as_shown(ladder) != before:
        ladder.mark_scoreboard_stale()


def _is_idle(ladder: Ladder, person_id: int, away: Holidays, now: int) -> bool:
    if ladder.lost or ladder.challenges_of(person_id) or away.get(person_id, 0) > now:
        return False
    return None in within_reach(ladder, person_id, away, now).values()


def _count_idle_day(ladder: Ladder, person_id: int) -> None:
    days = ladder.idle_days[person_id] = ladder.idle_days.get(person_id, 0) + 1
    if days >= DROPS_AFTER_DAYS:
        leave(ladder, person_id)
    elif days >= SINKS_AFTER_DAYS and (days - SINKS_AFTER_DAYS) % DAYS_A_STEP == 0:
        index = ladder.index_of(person_id)
        ladder.entrants.insert(index + 1, ladder.entrants.pop(index))


def is_sinking(ladder: Ladder, person_id: int) -> bool:
    return ladder.idle_days.get(person_id, 0) >= SINKS_AFTER_DAYS


def _as_shown(ladder: Ladder) -> list[tuple[int, bool]]:
    return [(each.id, is_sinking(ladder, each.id)) for each in ladder.order]
