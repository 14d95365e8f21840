"""Leaving, changing and cancelling an order."""

from dataclasses import dataclass

from bot.discord_ui.answers import MatchAnswers
from bot.discord_ui.shared_phone import seat_for_secrets, stay_with
from bot.discord_ui.transport.commands import on
from bot.discord_ui.transport.request import Request
from bot.matches import orders, turns
from bot.matches.loaded import LoadedMatch
from bot.matches.model import Match
from bot.matches.time import Instant
from bot.screens.orders import CANCEL, ChangeOrder, GiveOrder, OpenOrders, panel
from bot.screens.shared_phone import hides_cards
from bot.services.matches import Change, MatchClaim, MatchService
from games.core.cards import CARD_BY_CODE


@dataclass
class Orders:
    answers: MatchAnswers
    matches: MatchService

    @on(OpenOrders)
    async def open(self, request: Request, pressed: OpenOrders) -> None:
        if pressed.seat is not None:
            request.seat = pressed.seat
        await _show_panel(request, await self.answers.load(request, pressed.match_id))

    @on(GiveOrder)
    async def give(self, request: Request, pressed: GiveOrder) -> None:
        def change(match: Match, now: Instant) -> None:
            turns.leave_order(match, request.presser, pressed.deal, pressed.name, now, request.seat)

        await self._commit(request, pressed, change)

    @on(ChangeOrder)
    async def change(self, request: Request, pressed: ChangeOrder) -> None:
        picked = request.values[0] if request.values else CANCEL

        def change(match: Match, now: Instant) -> None:
            seat = match.seat_of(request.person_id, request.seat)
            if picked == CANCEL:
                match.players[seat].order = None
            else:
                orders.mark(match, seat, pressed.deal, CARD_BY_CODE[picked])

        await self._commit(request, pressed, change)

    async def _commit(self, request: Request, pressed: GiveOrder | ChangeOrder, change: Change) -> None:
        await self.answers.commit(
            request,
            lambda claim: self.matches.change_privately(pressed.match_id, change, claim),
            _show_panel if pressed.where else self.answers.in_place,
        )


async def _show_panel(request: Request, loaded: LoadedMatch, claim: MatchClaim | None = None) -> None:
    match, language = loaded.match, (await request.words()).language
    seat = seat_for_secrets(request, loaded)
    stay_with(request, match, seat)
    await request.show(panel(match, seat, language))


async def offer_orders(request: Request, loaded: LoadedMatch) -> None:
    """After a move whose answer was not the mover's hand, offer the orders beside it."""
    match = loaded.match
    seat = match.find_seat(request.person_id)
    if (
        seat is not None
        and not hides_cards(match, seat)
        and orders.is_worth_offering(match, seat, request.now)
    ):
        stay_with(request, match, seat)
        await request.reply(panel(match, seat, (await request.words()).language))
