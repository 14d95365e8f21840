"""Whom a lobby calls, why and when."""

from enum import StrEnum
from typing import NamedTuple

from bot.matches import lobby
from bot.matches.calls import Call, CallReason
from bot.matches.lobby_state import Form, Role
from bot.matches.model import Cause, Match
from bot.matches.outbox import Outbox
from bot.matches.people import PRESENT_FOR, Notify, Person
from bot.matches.time import DAY, Instant

# Keys in the outbox, clear of the seats that the started match will use.
FIRST_SEATED, FIRST_ADDRESSEE = 100, 200
_LAST_OCCASION = 2**31


class Reason(StrEnum):
    INVITED = "invited"
    OPENED = "opened"
    READY = "ready"
    DECLINED = "declined"
    EXPIRED = "expired"


class News(NamedTuple):
    reason: Reason
    call_number: int = 1
    """A call is owed only for a higher one than the last, so that coming and going rings nobody twice."""
    not_before: int = 0


def audience(match: Match) -> dict[int, Person]:
    """Everyone whom the lobby may call, by their key in the outbox."""
    seated = {FIRST_SEATED + seat: person for seat, person in match.phones.items()}
    return seated | {FIRST_ADDRESSEE + each.number: each.person for each in match.lobby.addressees}


def news_for(match: Match, person_id: int) -> News | None:
    state, seat = match.lobby, match.find_seat(person_id)
    if not match.is_open:
        is_told = match.cause is Cause.EXPIRY and seat is not None
        return News(Reason.EXPIRED, _LAST_OCCASION) if is_told else None
    role = state.role_of(person_id)
    if role is Role.GUEST:
        return News(Reason.INVITED)
    if role is Role.WATCHER:
        has_room = len(match.people) + len(state.guests) < lobby.most_people(match)
        return News(Reason.OPENED) if has_room and not state.invitation_only else None
    if seat is None or person_id != match.host_id or not state.host_has_news or state.guests:
        return None
    watching_until = match.players[seat].seen_at + min(PRESENT_FOR, lobby.patience(match) // 2)
    if len(match.phones) > 1 and not all(lobby.obstacle(match, form) for form in Form):
        return News(Reason.READY, 2 * state.declines + 1, watching_until)
    return News(Reason.DECLINED, 2 * state.declines, watching_until) if state.declines else None


def calls(match: Match, posts: Outbox, now: Instant) -> list[Call]:
    if not match.is_open and match.ended_at + DAY < now.wall:
        return []
    owed = []
    for key, person in audience(match).items():
        news, preferences = news_for(match, person.id), person.preferences
        if news and news.call_number > posts.called.get(key, 0) and preferences.notify is not Notify.SILENT:
            awake = preferences.awake_from(now.on_the_wall(max(news.not_before, now.running)))
            owed.append(Call(key, awake - now.downtime, CallReason.TURN))
    return owed
