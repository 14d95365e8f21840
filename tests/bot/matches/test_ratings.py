"""What counts, and for how much."""

from collections import defaultdict
from math import exp, sqrt

import pytest

from bot.matches import erasure, lobby, ratings, seating, turns
from bot.matches.model import Cause
from bot.matches.ratings import OVERALL, Standing
from bot.matches.results import Outcome, outcome_of
from bot.matches.time import Instant
from games.core.chance import seed_from
from games.core.types import Result
from tests.bot.household import ANA, BEN, CLEO, DAN, PEOPLE

NOW = Instant(0)


def counted(*outcomes):
    standings = defaultdict(Standing)
    for outcome in outcomes:
        list(ratings.count(outcome, standings))
    return standings


def outcome(game, *places, fair=True, scores=()):
    return Outcome(1, game, PEOPLE[: len(places)], places, fair, scores)


def started(game, *people, computers=0, **options):
    match = lobby.new_lobby(game, people[0], guild_id=1, options=options)
    for person in people[1:]:
        lobby.join(match, person)
    for _ in range(computers):
        lobby.add_computer(match, people[0].id)
    lobby.start(match, people[0].id, seed_from(0), NOW)
    return match


def won_by(match, seat):
    places = tuple(1 if each == seat else 2 for each in range(len(match.players)))
    turns.finish(match, Result((), places), Cause.PLAYED_OUT, NOW)
    return outcome_of(match)


def test_a_first_win_moves_both_ratings_as_weng_and_lins_formulas_say():
    variance = (25 / 3) ** 2 + (25 / 300) ** 2
    spread = sqrt(2 * variance + 2 * (25 / 6) ** 2)
    chance = exp(25 / spread) / (2 * exp(25 / spread))
    gain = variance / spread * (1 - chance)
    deviation = sqrt(variance * (1 - sqrt(variance) / spread * variance / spread**2 * chance * (1 - chance)))
    standings = counted(outcome("chess", 1, 2))
    assert standings["chess", ANA.id].skill == pytest.approx((25 + gain, deviation))
    assert standings[OVERALL, BEN.id].rating == 1000 + round(40 * (25 - gain - 3 * deviation))


def test_a_table_is_rated_in_the_order_of_its_places():
    standings = counted(outcome("ludo", 3, 1, 4, 2))
    ana, ben, cleo, dan = (standings["ludo", person.id].rating for person in PEOPLE[:4])
    assert ben > dan > ana > cleo


def test_partners_rise_and_fall_together_also_when_one_resigns():
    standings = counted(outcome("kems", 1, 2, 4, 2))
    ana, ben, cleo, dan = (standings["kems", person.id].rating for person in (ANA, BEN, CLEO, DAN))
    assert ben == dan > ana == cleo


def test_pure_luck_counts_wins_only_and_only_between_people():
    standings = counted(outcome("goose", 1, 2), outcome("goose", 1, 2), outcome("goose", 1, 2, fair=False))
    goose = standings["goose", ANA.id]
    assert (goose.wins, goose.merit, goose.rating) == (3, 2, None)
    assert standings["goose", BEN.id].merit == 0
    assert standings[OVERALL, ANA.id].merit is None


def test_a_draw_or_a_loss_ends_a_streak():
    results = [(1, 2), (1, 2), (1, 1), (1, 2), (2, 1), (1, 2)]
    ana = counted(*(outcome("chess", *places, fair=False) for places in results))["chess", ANA.id]
    assert (ana.matches, ana.wins, ana.draws, ana.streak, ana.longest_streak) == (6, 4, 1, 1, 2)
    assert ana.rating is None


def test_a_best_score_is_the_lowest_where_the_lowest_wins():
    standings = counted(
        *(outcome("yams", 1, 2, scores=scores) for scores in ((200, 90), (150, 120))),
        *(outcome("eights", 1, 2, scores=scores) for scores in ((10, 90), (0, 120))),
    )
    assert standings["yams", BEN.id].best_scores == {"full": 120}
    assert standings["eights", BEN.id].best_scores == {"full": 90}


def test_computers_and_set_up_positions_make_a_match_unrated():
    assert won_by(started("yams", ANA, BEN), 0).fair
    assert not won_by(started("yams", ANA, BEN, computers=1), 0).fair
    assert not won_by(started("chess", ANA, BEN, position="4k3/8/8/8/8/8/8/R3K3 w - - 0 1"), 0).fair


def test_leaving_a_match_of_two_is_a_rated_loss_even_if_the_computer_wins_it():
    match = started("yams", ANA, BEN)
    seat = match.seat_of(BEN.id)
    seating.leave(match, BEN.id)
    result = won_by(match, seat)
    assert (result.fair, result.places[seat], result.places[1 - seat]) == (True, 2, 1)


def test_at_a_larger_table_leaving_makes_it_unrated_and_resigning_is_last_place():
    left, resigned = started("yams", ANA, BEN, CLEO), started("yams", ANA, BEN, CLEO)
    seat = left.seat_of(BEN.id)
    seating.leave(left, BEN.id)
    seating.resign(resigned, BEN.id, NOW)
    assert not won_by(left, seat).fair
    result = won_by(resigned, seat)
    assert (result.fair, result.places[seat]) == (True, 3)


def test_beating_somebody_who_erased_their_data_counts_for_the_winner_alone():
    match = started("chess", ANA, BEN)
    erasure.erase(match, BEN.id, NOW)
    seating.win_by_forfeit(match, ANA.id, NOW)
    standings = counted(outcome_of(match))
    assert set(standings) == {("chess", ANA.id), (OVERALL, ANA.id)}
    assert standings["chess", ANA.id].rating > 1000


@pytest.mark.parametrize("places", [(1, 2), (2, 1), (1, 1), (2, 1, 3, 4), (3, 1, 2, 4), (4, 1, 2, 3)])
def test_a_hint_can_lose_its_taker_rating_but_gain_none_and_changes_nobody_elses(places):
    plain = outcome("ohhell", *places)
    usual, hinted = counted(plain), counted(plain._replace(hinted=[0]))
    for scope in ("ohhell", OVERALL):
        taker = hinted.pop((scope, ANA.id))
        assert taker.rating == min(1000, usual.pop((scope, ANA.id)).rating)
        assert (taker.fair_matches, taker.fair_wins) == (1, 0)
    assert hinted == usual


def test_a_month_counts_the_wins_of_fair_matches_also_in_games_of_luck():
    february = 31 * 24 * 3600 * 1000
    standings = counted(
        outcome("goose", 1, 2)._replace(ended_at=february - 1),
        outcome("chess", 1, 2)._replace(ended_at=february - 1, variant="chess-960"),
        outcome("chess", 1, 2, fair=False)._replace(ended_at=february - 1),
        outcome("chess", 2, 1)._replace(ended_at=february),
    )
    months = {scope: each.merit for (scope, id), each in standings.items() if id == ANA.id and "/" in scope}
    assert months == {
        "1970-01/all": 2,
        "1970-01/goose": 1,
        "1970-01/chess-960": 1,
        "1970-02/all": 0,
        "1970-02/chess": 0,
    }
