import dataclasses
from random import Random

import pytest
from msgspec.structs import replace

from games.cards import eights_state
from games.cards.kems_beat import Gesture
from games.core import tricks
from games.core.cards import PACK, Suit, by_suit, without
from games.core.chance import seed_from
from games.core.options import complete
from games.core.playthrough import Entry, Playthrough
from games.opponents.base import Level
from games.registry import BOX, game_of
from games.review import can_review, moments, review
from games.review.judge import Unit
from games.review.moments import moments_of
from games.simulation import sample
from tests.conformance.probes import probe
from tests.games.cards.president_tables import position as president_position
from tests.games.dice.helpers import after
from tests.helpers import cards, started


@pytest.fixture(autouse=True)
def fewer_looks(monkeypatch):
    monkeypatch.setattr(moments, "GLANCES_EFFORT", 0.2)
    monkeypatch.setattr("games.review.cards.PLAYOUTS", 600)
    for game_id in ("chess", "draughts", "morris"):
        monkeypatch.setitem(moments.JUDGES, game_id, dataclasses.replace(moments.JUDGES[game_id], nodes=3000))


def judged(game_id, state, action, seat=0):
    """The review of one action, made in a state that was set up."""
    game = game_of(game_id)
    match = Playthrough(game, game.players[0], complete(game.options, {}), seed_from(0))
    match.state = state
    return moments_of(match, [Entry(seat, action)], seat)


def thrown(game_id, *moves, **options):
    return after(game_of(game_id), started(game_of(game_id), **options), *moves)


def duel(game_id, actions, **options):
    game = game_of(game_id)
    log = [Entry(index % 2, action) for index, action in enumerate(actions.split())]
    return review(game, 2, complete(game.options, options), seed_from(0), log, log[-1].seat)


def test_chess_finds_a_queen_given_away():
    [moment] = duel("chess", "e2e4 d7d6 d1g4")
    assert (moment.at, moment.made, moment.unit) == (2, "d1g4", Unit.PAWNS)
    assert moment.cost == pytest.approx(8, abs=2)


@pytest.mark.parametrize(
    ("position", "made", "unit"),
    [
        ("6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1", "a1a2", Unit.MISSED_WIN),
        ("r5k1/5ppp/8/8/8/8/5PPP/1R4K1 w - - 0 1", "b1b7", Unit.ALLOWED_LOSS),
    ],
)
def test_chess_names_a_mate_for_what_it_is(position, made, unit):
    assert [moment.unit for moment in duel("chess", made, position=position)] == [unit]


def test_a_sound_move_is_no_moment():
    assert duel("chess", "e2e4") == []


def test_draughts_finds_a_man_given_away():
    [moment] = duel("draughts", "28-22", position="W:W28,41-50:B1-10,12,17")
    assert (moment.unit, round(moment.cost)) == (Unit.MEN, 1)


def test_morris_finds_a_mill_left_open():
    [moment] = duel("morris", "a1 b4 d1 f4")[-1:]
    assert (moment.made, moment.better, moment.unit) == ("f4", "g1", Unit.MEN)


def test_ludo_finds_a_capture_passed_over():
    # The other pawn is 50 squares round, and three ahead of the pawn on 19.
    state = replace(started(game_of("ludo")), pawns=((19, 2, 0, 0), (50, 0, 0, 0)), face=3)
    [moment] = judged("ludo", state, "move:2")
    assert moment.better == "move:19" and moment.cost > 40


@pytest.mark.parametrize(
    ("game_id", "moves", "made", "better", "unit"),
    [
        ("yams", ["roll 66666"], "keep:", "free:yams", Unit.POINTS),
        ("421", ["roll 421", "roll 653", "roll 653", "roll 421", "roll 421"], "keep:", "stop", Unit.TOKENS),
        ("pokerdice", ["stake:2 66666"], "keep:", "stop", Unit.TOKENS),
        ("blackjack", ["roll 666"], "add:3", "stop", Unit.TOKENS),
        ("ship", ["roll 65411"], "stop", "keep:", Unit.PERCENT),
        ("10000", ["roll 11112"], "keep:1111", "bank", Unit.PERCENT),
    ],
)
def test_a_dice_game_finds_a_blunder_and_passes_the_better_move(game_id, moves, made, better, unit):
    state = thrown(game_id, *moves, **({"columns": "free"} if game_id == "yams" else {}))
    [seat] = game_of(game_id).actors(state)
    [moment] = judged(game_id, state, made, seat)
    assert (moment.better, moment.unit) == (better, unit)
    assert judged(game_id, state, better, seat) == []


def test_a_cost_is_the_difference_of_the_means():
    # Two dice that can be thrown twice average 8.5 miles, and two 1s make 2.
    [moment] = judged("ship", thrown("ship", "roll 65411", players=1, luck="equal"), "stop")
    assert (moment.cost, moment.unit) == (pytest.approx(6.5), Unit.MILES)


def test_barbu_finds_the_king_taken_without_need():
    game = game_of("barbu")
    own = cards("AH 2H 2C 3C 4C 5C 2D 3D 4D 5D 2S 3S 4S")
    rest = without(PACK, *own, *cards("KH 3H 4H"))
    hands = (*(by_suit((card, *rest[seat::3])) for seat, card in enumerate(cards("KH 3H 4H"))), own)
    state = replace(started(game), hands=hands)
    for seat, action in ((0, "king"), (0, "KH"), (1, "3H"), (2, "4H")):
        state = game.play(state, seat, action, None).state
    [moment] = judged("barbu", state, "AH", seat=3)
    assert (moment.better, moment.cost) == ("2H", 20)


def test_oh_hell_finds_a_bid_that_cannot_come_true():
    state = started(game_of("ohhell"))
    deal = replace(state.deal, turned=cards("2S")[0])
    [moment] = judged(
        "ohhell", tricks.State(deal, (cards("AS"), cards("3H"), cards("4H")), state.sheet), "bid:0"
    )
    assert (moment.better, moment.cost) == ("bid:1", 15)


def test_president_finds_a_pass_instead_of_going_out():
    game = game_of("president")
    state = game.play(president_position("4H 5S", "KS", "9D", "8H"), 0, "4", None).state
    [moment] = judged("president", state, "pass", seat=1)
    assert moment.better == "K" and moment.cost > 0.5


def test_eights_finds_a_joker_kept_against_a_last_card():
    state = started(game_of("eights"))
    table = replace(state.table, pile=cards("5H"), suit=Suit.HEARTS)
    hands = (cards("X1 4H"), cards("9C"))
    stock = without(PACK, *cards("5H 4H 9C"))
    [moment] = judged("eights", eights_state.State(table, hands, stock), "4H+card")
    assert moment.better == "X1+card" and moment.cost > 10


def test_kems_finds_a_signal_missed():
    game = game_of("kems")
    match = Playthrough(game, 4, complete(game.options, {}), seed_from(0))
    signal = match.view(0).signal
    decoy = next(gesture for gesture in Gesture if gesture is not signal)
    gestures = [decoy] * 6 + [signal, decoy, decoy]
    log = [Entry(index % 4, f"pass:{gesture}") for index, gesture in enumerate(gestures)]
    assert moments_of(match, log, 0) == [(8, f"pass:{decoy}", "kems", 1, Unit.POINTS)]


@pytest.mark.parametrize("game_id", ["barbu", "ohhell", "whistiti", "eights", "president", "kems"])
def test_hidden_cards_change_no_verdict(game_id):
    game = game_of(game_id)
    for actions in range(13, 80):
        match = sample(game, game.players[0], actions=actions)
        state, seat = match.state, game.waiting_for(match.state)[0]
        for action in game.legal(state, seat)[-2:]:
            if verdict := judged(game_id, state, action, seat):
                disguised = probe(game_id, "disguise")(state, seat, Random(1))
                assert disguised != state
                assert judged(game_id, disguised, action, seat) == verdict
                return
    pytest.fail("no costly action was found")


def test_moves_made_for_a_player_are_not_theirs():
    game = game_of("chess")
    log = [Entry(0, "e2e4"), Entry(1, "d7d6"), Entry(0, "d1g4")]
    assert review(game, 2, complete(game.options, {}), b"", log, 0, skip=frozenset({0, 2})) == []


def test_a_careless_match_has_three_moments_with_the_worst_first():
    match = sample(game_of("yams"), 2, options={"length": "quick"}, actions=30, level=Level.RANDOM)
    found = review(match.game, 2, match.options, match.chance.seed, match.log, 1)
    assert [match.log[moment.at] for moment in found] == [(1, moment.made) for moment in found]
    assert found[0].cost >= found[1].cost >= found[2].cost > 0


def test_only_luck_and_reflexes_go_unjudged():
    unjudged = {game_id for game_id in BOX if not can_review(game_of(game_id))}
    assert unjudged == {"goose", "snakes", "nofive", "ratscrew"}


@pytest.mark.parametrize(
    ("game_id", "players", "options"),
    [
        ("draughts", 2, {"variant": "english"}),
        ("chess", 2, {"variant": "960"}),
        ("ludo", 4, {"variant": "classic"}),
        ("yams", 1, {"sheet": "classic", "luck": "equal"}),
        ("10000", 1, {"length": "quick", "luck": "equal"}),
        ("eights", 6, {"twos": "stack", "draw": "until"}),
        ("president", 6, {}),
    ],
)
def test_random_play_at_a_variant_has_legal_better_moves(game_id, players, options, monkeypatch):
    game = game_of(game_id)
    monkeypatch.setattr(moments, "CLOSE_LOOKS", 1 if game.duel else 5)
    monkeypatch.setattr(moments, "GLANCES_EFFORT", 1)
    monkeypatch.setattr("games.review.cards.PLAYOUTS", 2000)
    match = sample(game, players, options=options, actions=30 if game.duel else 1000)
    moment, *_ = review(game, players, match.options, match.chance.seed, match.log, 0)
    before = sample(game, players, options=options, actions=moment.at)
    assert moment.better != moment.made and moment.better in game.legal(before.state, 0)
