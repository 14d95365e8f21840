"""Which of the seats on a shared phone a press is for."""

from bot.discord_ui.transport.request import Request
from bot.matches.loaded import LoadedMatch, Refused
from bot.matches.model import Match
from bot.screens.shared_phone import hides_cards
from games.core.types import Refusal, Seat


def seat_for_secrets(request: Request, loaded: LoadedMatch) -> Seat:
    """The presser's seat, for an answer that may name its cards. On a shared phone, it must have asked."""
    seat = loaded.match.seat_of(request.person_id, request.seat)
    if request.seat is None and hides_cards(loaded.match, seat):
        raise Refused(Refusal("pass-the-phone"), loaded)
    return seat


def put_cards_away(request: Request, match: Match) -> None:
    """Once a seat's turn is over, let the answer be for the whole phone again."""
    if request.seat not in match.awaited:
        request.seat = None


def stay_with(request: Request, match: Match, seat: Seat) -> None:
    """Keep a private answer's controls for this seat, even if the turn moves on within its phone."""
    request.seat = seat if match.is_on_shared_phone(seat) else None
