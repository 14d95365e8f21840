"""Taking a person out of a match for good, with the others' match left whole."""

from bot.matches import lobby, seating, turns
from bot.matches.model import Cause, Help, Match, Phase
from bot.matches.people import NOBODY
from bot.matches.time import Instant
from games.registry import has_game


def erase(match: Match, person_id: int, now: Instant) -> None:
    """Take a person out. Their seat stays, as nobody's."""
    has_sat = person_id in match.former_ids or any(
        each.person and each.person.id == person_id for each in match.players
    )
    match.seen_by_erased |= has_sat and (not has_game(match.game_id) or match.has_hands)
    if match.is_open and match.find_seat(person_id) is not None:
        _stand_up(match, person_id, now)
    for player in match.players:
        if player.person and player.person.id == person_id:
            if player.person.companion:
                # Or the match would turn into a rated one.
                match.note_help(Help.OTHER)
            player.person = NOBODY
    if match.host_id == person_id:
        match.host_id = NOBODY.id
    match.lobby.forget(person_id)
    match.former_ids = [each for each in match.former_ids if each != person_id]
    if match.proposal and person_id in (match.proposal.by.id, *match.proposal.agreed):
        turns.drop_proposal(match)
    if match.is_open:
        match.mark_table_stale()


def _stand_up(match: Match, person_id: int, now: Instant) -> None:
    if match.phase is Phase.LOBBY:
        lobby.leave(match, person_id, now)
    elif len(match.phones) > 1:
        seating.leave(match, person_id)
    else:
        turns.close(match, Cause.AGREEMENT, now)
