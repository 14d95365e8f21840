"""Who is asked into a lobby, and who is kept out."""

from bot.matches import lobby, results
from bot.matches.lobby_state import Form, FormerCompanion, Role
from bot.matches.model import Match, Phase
from bot.matches.people import NOBODY, Person
from bot.matches.time import Instant
from games.core.options import LENGTH
from games.core.types import Refusal


def invite(match: Match, host_id: int, guest: Person) -> None:
    """Hold a seat for a guest."""
    lobby.require_host(match, host_id)
    if match.find_seat(guest.id) is not None or match.lobby.role_of(guest.id) is Role.GUEST:
        raise Refusal("already-here", name=guest.name)
    lobby.make_room(match)
    match.lobby.address(guest, Role.GUEST)


def accept(match: Match, person: Person, seed: bytes, now: Instant) -> None:
    """Seat a guest. The last to accept starts the match, if it has enough players."""
    match.require(Phase.LOBBY)
    if match.lobby.role_of(person.id) not in (Role.GUEST, Role.DECLINED):
        raise _not_invited(match, person.id)
    lobby.join(match, person, now.running)
    lobby.begin_if_ready(match, seed, now)


def starts_side_by_side(match: Match, person_id: int) -> bool:
    """Whether this is the last guest of a lobby that has chosen that form, or is too big for a table."""
    is_last = match.phase is Phase.LOBBY and [each.id for each in match.lobby.guests] == [person_id]
    return (
        is_last
        and lobby.has_side_by_side(match)
        and (match.lobby.form is Form.SIDE_BY_SIDE or lobby.head_count(match) > match.game.players[-1])
    )


def join(match: Match, person: Person, seed: bytes, now: Instant) -> None:
    """Seat a person. For a guest, that is to accept."""
    if match.lobby.role_of(person.id) is Role.GUEST:
        accept(match, person, seed, now)
    else:
        lobby.join(match, person, now.running)


def decline(match: Match, person_id: int) -> None:
    match.require(Phase.LOBBY)
    state = match.lobby
    if state.role_of(person_id) is not Role.GUEST:
        raise _not_invited(match, person_id)
    next(each for each in state.addressees if each.person.id == person_id).role = Role.DECLINED
    state.seats.pop(person_id, None)
    state.declines, state.host_has_news = state.declines + 1, True


def _not_invited(match: Match, person_id: int) -> Refusal:
    return Refusal("not-invited" if match.find_seat(person_id) is None else "already-seated")


def remove(match: Match, host_id: int, person_id: int) -> None:
    """Take away a person's seat or invitation, until they are invited again."""
    lobby.require_host(match, host_id)
    seat = match.find_seat(person_id)
    if person_id == host_id or (seat is None and match.lobby.role_of(person_id) is None):
        raise Refusal("not-in-lobby")
    lobby.stand_up(match, person_id)
    match.lobby.forget(person_id)
    match.lobby.removed.append(person_id)


def set_invitation_only(match: Match, host_id: int, only: bool) -> None:
    lobby.require_host(match, host_id)
    match.lobby.invitation_only = only


def rematch(old: Match, host: Person) -> tuple[Match, list[Person]]:
    """A lobby like a finished match's, with everyone moved up a seat, and the people to invite to it.

    Somebody who only watched gets the same options, and invites nobody.
    """
    match = lobby.rematch_of(old, host)
    state = match.lobby
    state.form, state.form_is_proposed = Form(old.options.get(LENGTH.name, Form.FULL)), False
    people = {seat: each.person for seat, each in enumerate(old.players) if each.person}
    people = {seat: person for seat, person in people.items() if person != NOBODY}
    if host.id not in (person.id for person in people.values()):
        return match, []
    winners = _winners(old)
    for seat, person in people.items():
        moved_up, wins = (seat - 1) % len(old.players), (old.lobby.wins_of(person) or 0) + (seat in winners)
        if person.companion:
            state.companions.append(FormerCompanion(person.id, person.companion, moved_up, wins))
        else:
            state.seats[person.id], state.wins[person.id] = moved_up, wins
    match.players[0].team = state.seats.get(host.id, 0) % 2
    lobby.bring_companions(match, host)
    state.computer_wins = old.lobby.computer_wins + any(not old.players[seat].person for seat in winners)
    return match, [person for person in people.values() if person.id != host.id and not person.companion]


def _winners(match: Match) -> list[int]:
    """The seats in first place, unless all are."""
    places = results.places_of(match) if match.result else ()
    return [seat for seat, place in enumerate(places) if place == min(places) < max(places)]
