"""A challenge's match: opening it, and taking in its result."""

from collections.abc import Mapping
from typing import Any

from bot.features.ladder import rules
from bot.features.ladder.model import Challenge, Ladder
from bot.matches import turns
from bot.matches.model import Match, Player, SeriesSlot, Subtitle
from bot.matches.results import places_of
from bot.matches.time import HOUR, Instant
from bot.series.model import Format, MatchRules
from games.core.types import Refusal

WAIT_FOR_RESULT = 3 * HOUR
"""After its last moment. A match that has not reported by then is damaged or gone."""
DEFENDER, CHALLENGER = 0, 1
"""Their seats."""


def _numbered(ladder: Ladder, number: int) -> Challenge:
    for challenge in ladder.challenges:
        if challenge.number == number:
            return challenge
    raise Refusal("series-over")


def _new_match(ladder: Ladder, number: int, seed: bytes, now: Instant) -> Match:
    challenge = _numbered(ladder, number)
    entrants = ladder.index_of(challenge.defender_id), ladder.index_of(challenge.challenger_id)
    players = [Player(ladder.order[each]) for each in entrants]
    match = ladder.new_match(ladder.game_id, players, SeriesSlot(ladder.id, number, entrants))
    match.hints, match.threaded, match.last_moment = False, ladder.threaded, challenge.last_moment
    match.subtitle = Subtitle("ladder-table", {})
    return turns.started(match, ladder.options, seed, now)


def _opened(ladder: Ladder, match: Match) -> None:
    assert match.series is not None
    _numbered(ladder, match.series.number).match_id = match.id


def _not_opened(ladder: Ladder, number: int, now: Instant) -> None:
    ladder.challenges.remove(_numbered(ladder, number))
    ladder.mark_scoreboard_stale()


def _score(ladder: Ladder, match: Match, channel_id: int, now: Instant) -> None:
    """Only a win takes a step. Whoever has handed their seat to somebody else has lost."""
    assert match.series is not None
    challenge = _numbered(ladder, match.series.number)
    seated = {DEFENDER: challenge.defender_id, CHALLENGER: challenge.challenger_id}
    own = {
        seat: person
        for seat, player in enumerate(match.players)
        if (person := player.person) and person.id == seated[seat]
    }
    for seat, person in own.items():
        if match.players[seat].has_acted:
            rules.note_active(ladder, person)
    places = places_of(match) if match.result else (1, 1)
    is_won = CHALLENGER in own and (DEFENDER not in own or places[CHALLENGER] < places[DEFENDER])
    rules.settle(ladder, challenge, now, is_won=is_won)


def _deadline(ladder: Ladder) -> int | None:
    given_up = (each.last_moment + WAIT_FOR_RESULT for each in ladder.challenges)
    return min(filter(None, (rules.next_count(ladder), *given_up)), default=None)


def _give_up_lost_matches(ladder: Ladder, now: Instant) -> None:
    for challenge in list(ladder.challenges):
        if challenge.last_moment + WAIT_FOR_RESULT <= now.running:
            rules.settle(ladder, challenge, now, is_won=False)
            ladder.mark_scoreboard_stale()


def _erase(ladder: Ladder, person_id: int, now: Instant) -> None:
    if ladder.has(person_id):
        rules.leave(ladder, person_id)


def _export(ladder: Ladder, entrant: int) -> Mapping[str, Any]:
    person_id = ladder.order[entrant].id
    return {
        "game": ladder.game.variant(ladder.options),
        "step": entrant + 1,
        "idle_days": ladder.idle_days.get(person_id, 0),
        "matches": [each.match_id for each in ladder.challenges_of(person_id) if each.match_id],
    }


FORMAT = Format(
    series_type=Ladder,
    is_over=lambda ladder: False,
    matches=MatchRules(
        to_open=lambda ladder: [each.number for each in ladder.challenges if not each.match_id],
        new_match=_new_match,
        opened=_opened,
        not_opened=_not_opened,
        score=_score,
    ),
    deadline=_deadline,
    run_out=_give_up_lost_matches,
    news=lambda ladder: 0,
    erase=_erase,
    export=_export,
)
