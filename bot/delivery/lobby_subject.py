"""A match that has not started, as delivery sees it."""

from collections.abc import Sequence

from bot.delivery.match_subject import MatchSubject
from bot.delivery.subject import Subject
from bot.matches import lobby_calls
from bot.matches.calls import Call
from bot.matches.loaded import LoadedMatch
from bot.matches.lobby_state import Role
from bot.matches.outbox import MessageRef
from bot.matches.time import Instant
from bot.screens import invitations
from bot.screens.message import Message
from bot.services.matches import MatchService


class LobbySubject(MatchSubject):
    """Its seats are the keys of `lobby_calls.audience`."""

    def __init__(self, service: MatchService, loaded: LoadedMatch) -> None:
        super().__init__(service, loaded)
        self.people = lobby_calls.audience(loaded.match)

    def calls(self, now: Instant) -> list[Call]:
        return lobby_calls.calls(self._match, self.posts, now)

    def call_number(self, seat: int) -> int:
        news = lobby_calls.news_for(self._match, self.people[seat].id)
        return news.call_number if news else 0

    def table(self, place: int, calls: Sequence[Call], now: Instant) -> Message:
        called, anonymous = [self.people[call.seat] for call in calls], self.posts.places[place].anonymous
        return invitations.ringing(super().table(place, (), now), self._match, called, anonymous=anonymous)

    def direct_message(self, seat: int, call: Call | None, now: Instant) -> Message:
        return invitations.direct_call(self._match, self.posts, self.people[seat])

    def is_only_invited(self, seat: int) -> bool:
        return self._match.lobby.role_of(self.people[seat].id) is Role.GUEST

    def direct_revision(self, seat: int, call: Call | None) -> int:
        return self.revision

    def wants_direct_message(self, seat: int, old: MessageRef | None) -> bool:
        return False


async def subject_of(service: MatchService, loaded: LoadedMatch) -> Subject:
    return (MatchSubject if loaded.match.has_started else LobbySubject)(service, loaded)
