"""Starting a lesson, following it, and remembering who has taken which."""

from bot.matches import turns
from bot.matches.loaded import LoadedMatch
from bot.matches.model import Cause, Match, Player
from bot.matches.outbox import Outbox
from bot.matches.people import Person
from bot.matches.time import HOUR, Clock
from bot.services.matches import MatchClaim, MatchService
from bot.storage.documents import Steps, Transaction, together
from bot.storage.feature_data import FeatureData, FeatureValue
from bot.storage.match_store import MatchStore
from bot.storage.stats import StatsStore
from games.lessons.lesson import Lesson, Progress
from games.lessons.registry import lesson_of

LEFT_AFTER = HOUR


class Learning(FeatureValue):
    stored_as = "lessons"
    taken: frozenset[str] = frozenset()
    match_id: int = 0
    """Their latest lesson, which the next one deletes."""


class LessonService:
    def __init__(
        self, store: MatchStore, matches: MatchService, data: FeatureData, stats: StatsStore, clock: Clock
    ) -> None:
        self._store, self._matches, self._data, self._stats, self._clock = store, matches, data, stats, clock

    async def is_new_to(self, person_id: int, game_id: str) -> bool:
        learning = await self._data.get(Learning, person_id=person_id)
        return game_id not in learning.taken and not await self._stats.has_finished(person_id, game_id)

    async def start(
        self, lesson: Lesson, person: Person, guild_id: int, channel_id: int, claim: MatchClaim
    ) -> LoadedMatch:
        now = self._clock.now()
        players = [Player(person if seat == lesson.seat else None) for seat in range(lesson.players)]
        match = turns.private_match(
            lesson.game_id,
            players,
            lesson.options,
            lesson.seed,
            lesson.salt,
            now,
            guild_id=guild_id,
            owner="lessons",
        )
        match.last_moment = now.running + LEFT_AFTER
        learning = await self._data.get(Learning, person_id=person.id)
        await self._matches.check_room(match)
        loaded = LoadedMatch(match, Outbox(channel_id))

        def note_latest(transaction: Transaction) -> None:
            self._data.putting(Learning(learning.taken, match.id), person_id=person.id)(transaction)

        await self._store.commit(
            together(
                self._store.deleting(learning.match_id), self._matches.adding(loaded, claim), note_latest
            )
        )
        return loaded

    async def progress(self, match: Match) -> Progress:
        stored = (await self._store.log(match.id))[: match.log_length]
        return lesson_of(match.game_id, match.options).progress([*stored, *match.unsaved][: match.log_length])

    async def follow(self, match: Match) -> Steps | None:
        """End a lesson that is done, once the computers have replied, and note that it was taken."""
        computers_next = match.awaited and all(match.players[seat].is_computer for seat in match.awaited)
        if computers_next or not (await self.progress(match)).done:
            return None
        if match.is_open:
            turns.close(match, Cause.PLAYED_OUT, self._clock.now())
        learning = await self._data.get(Learning, person_id=match.host_id)
        learning.taken |= {match.game_id}
        return self._data.putting(learning, person_id=match.host_id)
