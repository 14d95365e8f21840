"""Whom a match waits for."""

from bot.matches import proposals
from bot.matches.model import Match
from bot.matches.outbox import Outbox, installed_server_of


def waiting_since(match: Match, person_id: int) -> int | None:
    """The running time since which a match has needed something of a person, if it does."""
    if (seat := match.find_seat(person_id)) is None:
        return None
    if seat in match.awaited and match.players[seat].is_here:
        return match.players[seat].waiting_from
    return match.changed_at if match.proposal and seat in proposals.undecided(match) else None


def awaited_people(match: Match, posts: Outbox) -> dict[int, int]:
    """The people whom a match needs, each with the server that they play it in, or 0."""
    people = match.people
    candidates = people if match.proposal else people.keys() & match.awaited
    return {
        person_id: installed_server_of(posts.places[posts.place_of(person_id)], match.guild_id)
        for person_id in sorted({people[seat].id for seat in candidates})
        if waiting_since(match, person_id) is not None
    }
