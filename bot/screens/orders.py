"""Offering orders, and showing the one that stands."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from bot.matches import orders
from bot.matches.model import Match
from bot.screens.cards.naming import card_name
from bot.screens.controls import Item, Style
from bot.screens.custom_id import CustomId
from bot.screens.message import Block, Button, Message, lines, rows
from bot.screens.naming import match_words
from bot.screens.words import Words
from games.core.cards import code_of
from games.core.types import Seat

EMOJI = "📝"
CANCEL = "cancel"
EXPLAINED_FOR_PRESSES = 3
"""The orders' meanings stand in a hand for a person's first moves, and later in the panel only."""

Where: TypeAlias = Literal["panel"] | None
"""Whether a control is on the panel or, without it, in a hand."""


class GiveOrder(CustomId, frozen=True):
    verb = "o"
    match_id: int
    deal: int
    name: str
    where: Where = None


class ChangeOrder(CustomId, frozen=True):
    """As a button it cancels the order. As a menu it marks a card, or cancels."""

    verb = "order"
    match_id: int
    deal: int
    where: Where = None


class OpenOrders(CustomId, frozen=True):
    verb = "orders"
    match_id: int
    seat: Seat | None = None
    """On a shared phone, whose orders to open."""


def in_hand(match: Match, seat: Seat) -> bool:
    """Whether a hand offers orders: once its seat has moved, or where one is given in place of a move."""
    is_time = orders.skips_rounds(match) or not (seat in match.awaited or match.is_live)
    return is_time and bool(orders.offered(match, seat))


def hand_lines(match: Match, seat: Seat, words: Words) -> str | None:
    if standing := _standing(match, seat, words, is_brief=not in_hand(match, seat)):
        return standing
    if not in_hand(match, seat) or orders.skips_rounds(match):
        return None
    is_new = match.players[seat].presses <= EXPLAINED_FOR_PRESSES
    return lines(words("order-offer"), *(_meanings(match, seat, words) if is_new else ()))


def hand_controls(match: Match, seat: Seat, words: Words) -> Sequence[Block]:
    return _controls(match, seat, words, None) if in_hand(match, seat) else ()


def panel(match: Match, seat: Seat, language: str) -> Message:
    """The orders by themselves, for any moment and for a game without a hand."""
    words, plain = match_words(match, language)
    if not orders.offered(match, seat):
        return Message(words("no-order-too-late"))
    text = _standing(match, seat, words) or lines(words("order-offer"), *_meanings(match, seat, words))
    if not match.is_on_shared_phone(seat):
        return Message(text, *_controls(match, seat, words, "panel"))
    # With hidden cards, the way to another seat leads over the cover.
    seats = [] if match.has_hands else match.seats_of(match.people[seat].id)
    return Message(
        lines(words("screen-of", who=words.name(seat)), text),
        *_controls(match, seat, words, "panel"),
        *rows(
            OpenOrders(match.id, each).button(plain("screen-of", who=plain.name(each)))
            for each in seats
            if each != seat and orders.offered(match, each)
        ),
    )


def _controls(match: Match, seat: Seat, words: Words, where: Where) -> Sequence[Block]:
    """A button for each order, and for the one that stands a way to cancel it and to mark a card."""
    deal, standing = orders.deal_number(match), match.players[seat].order
    given = [
        Button(
            words(f"order-{name}"),
            str(GiveOrder(match.id, deal, name, where)),
            Style.GOOD if standing and standing.order.name == name else Style.PLAIN,
            EMOJI,
        )
        for name in orders.offered(match, seat)
    ]
    change = ChangeOrder(match.id, deal, where)
    if not standing:
        return rows(given)
    if not (cards := orders.markable(match, seat)):
        return rows([*given, change.button(words("order-cancel"))])
    items = [Item(card_name(card, words), code_of(card)) for card in cards]
    return [*rows(given), change.select(words("order-mark"), [Item(words("order-cancel"), CANCEL), *items])]


def _meanings(match: Match, seat: Seat, words: Words) -> list[str]:
    return [f"-# {_meaning(name, words)}" for name in orders.offered(match, seat)]


def _meaning(name: str, words: Words) -> str:
    return f"**{words(f'order-{name}')}**: {words(f'order-{name}-means')}"


def _standing(match: Match, seat: Seat, words: Words, *, is_brief: bool = False) -> str | None:
    if not (standing := match.players[seat].order) or not orders.could_apply(match):
        return None
    if orders.skips_rounds(match) and seat in match.awaited and not orders.action_of(match, seat):
        return words("order-stopped")
    order, marked = standing.order, standing.order.marked
    if is_brief:
        return words("order-stands", order=words(f"order-{order.name}"))
    parts = [f"{EMOJI} {_meaning(order.name, words)}"]
    if marked is not None and marked in orders.markable(match, seat):
        parts.append(words("order-marked", card=card_name(marked, words)))
    if standing.moves_left:
        parts.append(words("order-moves-left", count=standing.moves_left))
    return " ".join(parts)
