"""Orders are a person's own play."""

from bot.matches import lobby, orders, turns
from bot.matches.fairness import helped_seats, why_unfair
from bot.matches.people import PRESENT_FOR
from bot.matches.time import DAY, Instant
from games.core.chance import seed_from
from tests.bot.household import GUILD, PEOPLE


def test_somebody_who_plays_mostly_by_orders_can_still_gain_rating():
    now, match = Instant(DAY), lobby.new_lobby("whistiti", PEOPLE[0], guild_id=GUILD)
    for person in PEOPLE[1:4]:
        lobby.join(match, person)
    lobby.start(match, PEOPLE[0].id, seed_from("orders"), now, quick=True)
    while match.is_open:
        if orders.offered(match, 0):
            turns.leave_order(match, match.people[0], orders.deal_number(match), "duck", now)
        (seat,) = match.awaited
        if orders.action_of(match, seat) is None:
            turns.press(match, match.people[seat], None, match.game.legal(match.state, seat)[0], 0, now)
        now = Instant(now.wall + PRESENT_FOR)
        turns.play_what_needs_nobody(match, now)
    assert len(match.players[0].ordered) > match.players[0].presses
    assert (why_unfair(match), helped_seats(match)) == (None, [])
