"""What screens say when several seats share one phone."""

from collections.abc import Sequence

from bot.matches.model import Match
from bot.screens.controls import Style
from bot.screens.custom_id import CustomId
from bot.screens.message import Button
from bot.screens.naming import COMPANION_MARK
from bot.screens.screen import screen_of
from bot.screens.words import Words
from games.core.types import Seat


class Look(CustomId, frozen=True):
    """Opens the own screen of one of the seats on a phone."""

    verb = "look"
    match_id: int
    seat: Seat


def hides_cards(match: Match, seat: Seat) -> bool:
    """Whether a seat's hand is shown only to a press that names that seat."""
    return match.has_hands and match.is_on_shared_phone(seat)


def name_alone(match: Match, seat: Seat, words: Words) -> str:
    """A seat's name without its marks, for a sentence that itself speaks of the phone."""
    name = words.name(seat).removeprefix(screen_of(match.game_id).marks[seat])
    return name.replace(f" {COMPANION_MARK}", "").strip()


def whose_turn(match: Match, awaited: Sequence[Seat], reader: Seat | None, words: Words) -> str:
    """Who is to play. On a shared phone "your turn" would not say whose."""
    if len(awaited) == 1 and match.is_on_shared_phone(seat := awaited[0]):
        person = match.players[seat].person
        owners = [
            each
            for each, own in match.people.items()
            if person and (own.id, own.companion) == (person.id, "")
        ]
        who = f"{screen_of(match.game_id).marks[seat]} {name_alone(match, seat, words)}"
        if owners and owners != [seat]:
            return words("turn-on-phone", who=who, owner=name_alone(match, owners[0], words))
        return words("turn-of", who=who)
    return words("your-turn") if [*awaited] == [reader] else words("to-play", who=words.everyone(awaited))


def heading(match: Match, seat: Seat, words: Words) -> str | None:
    """Whose a private screen is, where the line about the turn does not say so."""
    is_unclear = match.is_on_shared_phone(seat) and seat not in match.awaited
    return words("screen-of", who=words.name(seat)) if is_unclear else None


def seat_buttons(match: Match, seat: Seat, plain: Words) -> list[Button]:
    """A button to the own screen of each seat on the phone. While one is awaited, of those that can act."""
    seats = match.seats_of(match.people[seat].id) if match.is_open else []
    if seat in match.awaited:
        seats = [each for each in seats if each in match.actors]
    return [
        Look(match.id, each).button(
            plain("i-am", who=name_alone(match, each, plain)),
            Style.PRIMARY if each == seat and seat in match.awaited else Style.PLAIN,
        )
        for each in seats
    ]
