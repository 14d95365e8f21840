"""A match that has not started, as delivery sees it."""

from bot.delivery.match_subject import MatchSubject
from bot.delivery.subject import Subject
from bot.matches.loaded import LoadedMatch
from bot.services.matches import MatchService


class LobbySubject(MatchSubject):
    pass


async def subject_of(service: MatchService, loaded: LoadedMatch) -> Subject:
    return (MatchSubject if loaded.match.has_started else LobbySubject)(service, loaded)
