"""Seating somebody who plays on another person's phone."""

import unicodedata
from collections.abc import Sequence

from msgspec.structs import replace

from bot.matches import lobby
from bot.matches.lobby_state import Form
from bot.matches.model import Match, Phase
from bot.matches.people import Person
from games.core.types import Refusal

MOST_COMPANIONS = 3
LONGEST_NAME = 32


def companion_of(owner: Person, typed: str, others: Sequence[Person]) -> Person:
    """A new companion with the typed name. `others` are all who have a seat, or have one held."""
    name = " ".join("".join(each if each.isprintable() else " " for each in typed).split())
    if not any(each.isalnum() for each in name) or len(name) > LONGEST_NAME:
        raise Refusal("companion-name", longest=LONGEST_NAME)
    if _plain(name) in (_plain(each.companion or each.name) for each in others):
        raise Refusal("companion-name-taken", name=name)
    check_phone_has_room(owner.id, others)
    return replace(owner, companion=name)


def _plain(name: str) -> str:
    """A name without what a reader would overlook: case, accents, spacing and signs."""
    return "".join(each for each in unicodedata.normalize("NFKD", name).casefold() if each.isalnum())


def names_with(person_id: int, people: Sequence[Person]) -> list[str]:
    """The names of those among `people` who play on a person's phone."""
    return [each.companion for each in people if each.id == person_id and each.companion]


def check_phone_has_room(person_id: int, people: Sequence[Person]) -> None:
    if len(names_with(person_id, people)) >= MOST_COMPANIONS:
        raise Refusal("phone-full", most=MOST_COMPANIONS)


def check_can_add(match: Match, person_id: int) -> None:
    """Refuse before a name is typed whatever does not depend on the name."""
    match.require(Phase.LOBBY)
    if match.find_seat(person_id) is None:
        raise Refusal("join-first")
    check_phone_has_room(person_id, [*match.people.values()])
    if not lobby.has_room_at_table(match):
        raise Refusal("seats-held" if match.lobby.guests else "table-full")
    if lobby.is_a_race(match, match.chosen):
        raise Refusal("companions-cannot-race")


def add(match: Match, person_id: int, typed: str) -> None:
    """Seat a companion, if need be in a computer's place."""
    check_can_add(match, person_id)
    people, state = match.people, match.lobby
    companion = companion_of(people[match.seat_of(person_id)], typed, [*people.values(), *state.guests])
    lobby.make_room(match)
    lobby.sit_down(match, companion)
    if state.form is Form.SIDE_BY_SIDE:
        state.form = Form.QUICK if match.game.has_quick else Form.FULL


def remove(match: Match, host_id: int, owner_id: int, name: str) -> None:
    lobby.require_host(match, host_id)
    seats = [seat for seat in match.seats_of(owner_id) if name and match.people[seat].companion == name]
    if not seats:
        raise Refusal("not-in-lobby")
    del match.players[seats[0]]
