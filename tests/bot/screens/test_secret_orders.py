"""An order shows in its giver's own screens alone, and when it plays shows nothing of the hand."""

from random import Random

import pytest

from bot.bench.seeding import position
from bot.matches import clocks, orders, turns
from bot.matches.calls import calls
from bot.matches.outbox import Outbox
from bot.matches.people import Pace, Person
from bot.matches.prepared import StandingOrder
from bot.matches.revisions import hand_revision
from games.core.orders import Order
from games.registry import BOX, game_of
from tests.bot.screens.shown import NOW, own_screens, public_screens
from tests.conformance.probes import probe

POSITIONS = 6
WITH_ORDERS = [id for id in BOX if game_of(id).orders]


def positions(game_id):
    for number in range(POSITIONS):
        match = position(game_id, Pace.DAILY, number, NOW)
        for seat, player in enumerate(match.players):
            player.person = Person(seat + 1, f"Player {seat}")
        yield match


def seen_by_others(match, giver):
    others = [seat for seat in match.people if seat != giver]
    hands = [(own_screens(match, seat), hand_revision(match, seat)) for seat in others]
    return public_screens(match), match.table_version, hands


@pytest.mark.parametrize("game_id", [id for id in WITH_ORDERS if not game_of(id).orders.skips_rounds])
def test_an_order_changes_no_message_but_its_givers(game_id):
    given = 0
    for match in positions(game_id):
        for name in orders.offered(match, 0):
            before, own = seen_by_others(match, 0), own_screens(match, 0)
            match.version += 1
            turns.leave_order(match, match.people[0], orders.deal_number(match), name, NOW)
            assert match.players[0].order.order.name == name
            assert seen_by_others(match, 0) == before
            given += own_screens(match, 0) != own
    assert given


@pytest.mark.parametrize("game_id", [id for id in WITH_ORDERS if id != "ludo"])
def test_hidden_cards_change_neither_when_an_order_plays_nor_who_is_called(game_id):
    """In Kems this holds while somebody without an order has yet to choose."""
    disguise, rng, checked = probe(game_id, "disguise"), Random(0), 0
    for match in positions(game_id):
        real, seat = match.state, match.awaited[0]
        if orders.skips_rounds(match) and len(match.awaited) == 1:
            continue
        for name in ("duck", "win", "beat", "pass", "wait"):
            match.players[seat].order = StandingOrder(Order(name), orders.deal_number(match))
            timings = set()
            for _ in range(4):
                match.set_state(disguise(real, None, rng))
                owed = tuple(calls(match, Outbox(1), NOW))
                timings.add((orders.due_at(match, seat), clocks.due_at(match, NOW, 0), owed))
            assert len(timings) == 1
            checked += orders.spares(match, seat)
    assert checked
