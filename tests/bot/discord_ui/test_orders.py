"""Orders, as people leave them and find what they have played."""

import re

import pytest

from bot.matches.fairness import why_unfair
from tests.bot.club import DAY, HOUR

pytestmark = pytest.mark.usefixtures("blank_pictures")

AWAY = 181
"""Seconds without a press, after which somebody is no longer present."""


async def log(club):
    return await club.services.store.log(club.match_id)


async def whistiti(club, **options):
    """Four people in the order of their play, all of whom have gone away."""
    await club.start("whistiti", *club.members, **options)
    await club.wait(AWAY)
    return list((await club.seated()).values())


async def order(club, member, label):
    await club.click(member, club.dms(member)[-1], label)
    return club.dms(member)[-1]


async def test_a_hand_offers_the_orders_after_a_move_and_says_what_they_mean(club):
    leader, *_ = await whistiti(club)
    assert not club.dms(leader)[-1].controls("o:")
    await club.move(leader)
    hand = club.dms(leader)[-1]
    assert [each["label"] for each in hand.controls("o:")] == ["Duck", "Win if I can"]
    assert "the highest card that loses" in hand.text
    assert len(hand.labels) <= 5


async def test_an_order_plays_for_somebody_away_who_is_then_not_called(club):
    leader, second, third, _ = await whistiti(club)
    await order(club, second, "Duck")
    await club.wait(AWAY)
    since = len(club.env.http_requests)
    await club.move(leader)
    assert await club.awaited() == [third]
    assert re.search(rf"\*\*{second.name}\*\* plays .*by order", club.table.text)
    assert "by order" in club.dms(second)[-1].text
    assert "Duck" not in club.table.text
    assert [len(club.notifications(each, since)) for each in (second, third)] == [0, 1]
    match = await club.match()
    assert why_unfair(match) is None
    assert match.players[1].ordered == [1]


async def test_after_several_tricks_a_hand_lists_every_card_that_its_order_played(club):
    await club.start("whistiti", *club.members, quick=False)
    await club.wait(AWAY)
    giver = (await club.seated())[1]
    await order(club, giver, "Duck")
    await club.wait(AWAY)
    while await club.awaited() != [giver]:
        await club.move()
    played = [entry.action for entry in await log(club) if entry.seat == 1]
    told = " ".join(line for line in club.dms(giver)[-1].text.splitlines() if "by order" in line)
    assert len(played) > 1
    assert all(code[:-1] + {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}[code[-1]] in told for code in played)


async def test_an_order_sends_nothing_to_anybody_else_and_waits_while_its_giver_is_present(club):
    leader, second, third, _ = await whistiti(club)
    since = len(club.env.http_requests)
    await order(club, second, "Duck")
    assert club.calls(since) == []
    await club.move(leader)
    await club.wait(AWAY - 10)
    assert await club.awaited() == [second]
    await club.wait(10)
    assert await club.awaited() == [third]


async def test_an_order_can_be_changed_marked_and_cancelled(club):
    leader, second, *_ = await whistiti(club)
    hand = await order(club, second, "Duck")
    await club.choose(second, hand, "order:", hand.choices("order:")[-1])
    hand = await order(club, second, "Win if I can")
    assert "**Win if I can**: the cheapest" in hand.text and "First discard" in hand.text
    await club.move(leader)
    panel = await club.more(second, "Orders")
    await club.choose(second, panel, "order:", "cancel")
    await club.wait(HOUR)
    assert await club.awaited() == [second]


async def test_orders_never_lead_and_end_with_the_deal(club):
    await club.start("ohhell", club.ana, club.ben, club.cleo)
    ordered = set()
    while len((match := await club.match()).state.sheet.lines) < 2:
        (mover,) = await club.awaited()
        assert match.state.sheet.bidding or not match.state.deal.trick.cards
        await club.move(mover)
        if "Duck" in club.dms(mover)[-1].labels:
            await order(club, mover, "Duck")
            ordered.add(mover)
        await club.wait(AWAY)
    assert len(ordered) == 3
    assert [player.order for player in match.players] == [None] * 3


async def test_an_order_from_an_earlier_deal_is_refused(club):
    await club.start("ohhell", club.ana, club.ben, club.cleo)
    while "Duck" not in club.dms(club.ana)[-1].labels:
        await club.move()
    panel = await club.more(club.ana, "Orders")
    while len((await club.match()).state.sheet.lines) < 2:
        await club.move()
    assert "does not fit" in (await club.click(club.ana, panel, "Duck")).text


async def test_a_live_table_has_no_orders(club):
    await club.start("whistiti", *club.members, pace="live")
    assert not any(club.dms(member)[-1].controls("o:") for member in club.members)
    assert "Orders" not in (await club.click(club.ana, club.table, "More")).labels


async def test_ludo_offers_an_order_privately_after_a_move_and_follows_it_five_times(club):
    await club.start("ludo", club.ana, club.ben, quick=False)
    await club.wait(AWAY)
    (giver,) = await club.awaited()
    while await club.awaited() == [giver]:
        await club.move(giver)
    (offer,) = [each for each in club.asides if each.controls("o:")]
    assert offer.message.flags.ephemeral and not club.table.controls("o:")
    await club.click(giver, offer, "Front pawn")
    await club.wait(AWAY)
    while await club.awaited() != [giver]:
        await club.move()
    match = await club.match()
    assert len(match.players[match.seat_of(giver.id)].ordered) == 5


async def kems_with_an_order(club):
    """The first person to be offered the order, once they have given it."""
    await club.start("kems", *club.members)
    while True:
        for member in await club.awaited():
            hand = club.dms(member)[-1]
            if "Pass until my rank" in hand.labels:
                await club.click(member, hand, "Pass until my rank")
                return member
            await club.click(member, hand, "Pass")


async def test_in_kems_an_order_passes_at_once_and_later_only_after_the_others(club):
    giver = await kems_with_an_order(club)
    seat, others = (await club.match()).seat_of(giver.id), [m for m in club.members if m is not giver]
    assert (await log(club))[-1].seat == seat
    while len((match := await club.match()).awaited) != 1 or match.awaited[0] != seat:
        mover = next(each for each in await club.awaited() if each in others)
        await club.click(mover, club.dms(mover)[-1], "Pass")
    entries = await log(club)
    assert all(index % 4 == 3 and entries[index].seat == seat for index in match.players[seat].ordered)
    assert "Your order has stopped" in club.dms(giver)[-1].text
    assert "by order" not in club.table.text


async def test_in_kems_somebody_with_an_order_loses_no_turn_to_the_slowness_of_others(club):
    giver = await kems_with_an_order(club)
    await club.wait(2 * DAY + HOUR)
    assert not re.search(rf"{giver.name}\*\* ran out of time", club.table.text)


async def test_a_contra_takes_two_presses_and_finishes_the_beat(club):
    await club.start("kems", *club.members)
    for member in club.members:
        await club.click(member, club.dms(member)[-1], "Pass")
    await club.click(club.ana, club.dms(club.ana)[-1], "Call…")
    await club.click(club.ana, club.dms(club.ana)[-1], "Contra: Wink")
    assert club.ana not in await club.awaited()
    assert [entry.action.split(":")[0] for entry in (await log(club))[-2:]] == ["contra", "pass"]


async def test_one_deal_starts_from_the_lobby_and_a_rematch_keeps_it(club):
    await club.lobby("barbu", club.ana, computers=3)
    await club.begin(club.ana, "one-deal")
    assert club.table.text.startswith("### Barbu · one deal")
    await club.more(club.ana, "Resign")
    await club.click(club.ana, club.table, "Rematch")
    club.match_id += 1
    assert (await club.match()).lobby.form == "one-deal"
