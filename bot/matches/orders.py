"""Following the orders that people have left for while they are away."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.matches.model import Match, Phase
from bot.matches.prepared import StandingOrder
from bot.matches.time import Instant
from games.core.cards import Card
from games.core.orders import Order
from games.core.types import Action, Refusal, Seat


def could_apply(match: Match) -> bool:
    """Whether a match takes orders. Without a hand, an order only chooses after the bot has thrown."""
    if not (orders := match.game.orders) or not match.takes_help or match.phase is not Phase.PLAYING:
        return False
    return orders.skips_rounds or (not match.pace.is_live and (match.has_hands or match.chores))


def skips_rounds(match: Match) -> bool:
    return match.game.orders is not None and match.game.orders.skips_rounds


def offered(match: Match, seat: Seat) -> Sequence[str]:
    """The names of the orders that a seat may give now."""
    if not (match.game.orders and could_apply(match)):
        return ()
    return match.game.orders.offered(match.game.view(match.state, seat), seat)


def is_worth_offering(match: Match, seat: Seat, now: Instant) -> bool:
    """Whether a seat that has just moved will likely be away by its next turn, and has left no order."""
    player = match.players[seat]
    if player.order or seat in match.awaited or match.is_live or not offered(match, seat):
        return False
    others = [match.players[each] for each in match.people if each != seat]
    return any(other.present_until <= now.running for other in others)


def deal_number(match: Match) -> int:
    assert match.game.orders is not None
    return match.game.orders.deal(match.game.view(match.state, None))


def markable(match: Match, seat: Seat) -> Sequence[Card]:
    assert match.game.orders is not None
    return match.game.orders.markable(match.game.view(match.state, seat))


def give(match: Match, seat: Seat, deal: int, name: str) -> None:
    """Leave an order in place of any other. A marked card stays marked."""
    match.require(Phase.PLAYING)
    if name not in offered(match, seat) or deal != deal_number(match):
        raise Refusal("order-too-late")
    assert match.game.orders is not None
    player = match.players[seat]
    order = Order(name, player.order.order.marked if player.order else None)
    player.order = StandingOrder(order, deal, match.game.orders.most_moves)


def mark(match: Match, seat: Seat, deal: int, card: Card) -> None:
    """Have a seat's order get rid of this card first."""
    match.require(Phase.PLAYING)
    player = match.players[seat]
    if not (standing := player.order) or standing.deal != deal or card not in markable(match, seat):
        raise Refusal("order-too-late")
    player.order = replace(standing, order=replace(standing.order, marked=card))


def action_of(match: Match, seat: Seat) -> Action | None:
    """What a seat's order will play on the turn that it is on."""
    player, orders = match.players[seat], match.game.orders
    if not (player.order and orders and not player.is_computer and seat in match.awaited):
        return None
    return orders.action(match.game.view(match.state, seat), player.order.order)


def due_at(match: Match, seat: Seat) -> int | None:
    """When a seat's order plays, as things stand."""
    if action_of(match, seat) is None:
        return None
    if skips_rounds(match):
        # Nobody who has yet to choose may learn whose order has stopped.
        is_last = all(action_of(match, each) for each in match.awaited)
        return match.players[seat].waiting_from if is_last else None
    return None if match.is_live else match.players[seat].present_until


def spares(match: Match, seat: Seat) -> bool:
    """Whether its order spares an awaited seat a call and its clock.

    Where all choose at once, that holds for every order until the others have chosen, as a call can be seen.
    """
    if not match.players[seat].order:
        return False
    others_choose = any(not match.players[each].order for each in match.awaited)
    return (skips_rounds(match) and others_choose) or action_of(match, seat) is not None


def take_move(match: Match, seat: Seat, now: Instant) -> Action | None:
    """The action of a seat's order, if that is due. It is counted as made, and Review passes over it."""
    player = match.players[seat]
    if not player.order or (at := due_at(match, seat)) is None or at > now.running:
        return None
    action, player.order = action_of(match, seat), player.order.after_move()
    player.ordered.append(match.log_length)
    return action


def follow(match: Match, now: Instant) -> None:
    """After any action: end the orders of a deal that is over, and keep a spared seat's time whole."""
    for seat, player in enumerate(match.players):
        if player.order and player.order.deal != deal_number(match):
            player.order = None
        elif player.order and skips_rounds(match) and seat in match.awaited:
            player.clock = player.clock.restarted(now.running)
