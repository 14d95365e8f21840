"""A match, as delivery sees it."""

from collections.abc import Sequence
from contextlib import suppress

from bot.delivery.subject import Findings, Subject
from bot.matches import banks, clocks, seating
from bot.matches.calls import Call, call_number_of, calls
from bot.matches.loaded import LoadedMatch, Refused
from bot.matches.model import Cause, Match, Phase
from bot.matches.outbox import MessageRef, needs_dm_calls
from bot.matches.revisions import TIMELESS, hand_revision
from bot.matches.time import Instant
from bot.screens.hand import direct_message, hand, is_spent
from bot.screens.message import Message
from bot.screens.table import table, thread_name, thread_notice
from bot.screens.talk import highlight
from bot.services.matches import MatchService
from games.core.types import Seat


class MatchSubject(Subject):
    def __init__(self, service: MatchService, loaded: LoadedMatch) -> None:
        self._service, self._match = service, (match := loaded.match)
        self.posts, self.name, self.guild_id = loaded.posts, f"Match {match.id}", match.guild_id
        self.revision, self.people, self.has_hands = match.table_version, match.phones, match.has_hands
        if not match.has_table:
            self.people, self.has_tables = {}, False
        self.match_id, self.server = match.id, loaded.server
        self.highlight = match.talk.highlight.number if match.talk.highlight else 0
        self.rings_once = match.has_started and not match.is_live
        self.checks_membership = not match.pace.is_live

    def calls(self, now: Instant) -> list[Call]:
        return calls(self._match, self.posts, now) if self._match.calls_anybody else []

    def call_number(self, seat: Seat) -> int:
        return call_number_of(self._match, seat)

    def table(self, place: int, calls: Sequence[Call], now: Instant) -> Message:
        return table(self._match, self.posts, now, calls=calls, place=place)

    def direct_message(self, seat: Seat, call: Call | None, now: Instant) -> Message:
        return direct_message(self._match, self.posts, seat, now, call)

    def open_hand(self, seat: Seat, now: Instant) -> Message:
        return hand(self._match, self.posts, seat, now, refreshable=True)

    def direct_revision(self, seat: Seat, call: Call | None) -> int:
        return TIMELESS if is_spent(self._match, seat, call) else hand_revision(self._match, seat)

    def wants_direct_message(self, seat: Seat, old: MessageRef | None) -> bool:
        if old is None:
            # Where only a DM can call somebody, a first one shows whether it does.
            place = self.posts.places[self.posts.place_of(self.people[seat].id)]
            return (self.has_hands or needs_dm_calls(place)) and self._match.is_open
        if old.revision == TIMELESS and self._match.is_open:
            return False
        return old.revision != hand_revision(self._match, seat)

    def keeps_direct_message(self, person_id: int) -> bool:
        return self._match.find_seat(person_id) is not None

    def note_showing(self, now: Instant, *, is_all_shown: bool = False) -> None:
        if showing := banks.showing_of(self._match, self.posts, now.running, is_all_shown=is_all_shown):
            self.posts.showing = showing
            banks.start_charging(self._match, showing)

    def highlight_line(self, place: int) -> Message | None:
        return highlight(self._match, self.posts, place)

    def thread_name(self) -> str | None:
        return thread_name(self._match) if self._match.threaded and self._match.has_started else None

    def thread_notice(self, thread_id: int) -> Message:
        return thread_notice(self._match, thread_id)

    async def conclude(self, findings: Findings) -> None:
        def change(match: Match, now: Instant) -> None:
            match.require(*seating.UNDER_WAY)
            for person_id in findings.left_server:
                if match.find_seat(person_id) is not None:
                    seating.leave(match, person_id)
            for seat in changed:
                for each in match.seats_of(self.people[seat].id):
                    match.players[each].unreachable = not findings.reached[seat]
                    clocks.restart(match, each, now.running)
            for seat in findings.called_late:
                clocks.restart(match, seat, now.running)
            if findings.channel_lost and match.phase is Phase.PLAYING:
                clocks.pause(match, Cause.CHANNEL_LOST)

        is_playing = self._match.phase is Phase.PLAYING
        players = self._match.players if is_playing else []
        changed = [
            seat for seat, each in enumerate(players) if findings.reached.get(seat) is each.unreachable
        ]
        if (
            findings.left_server
            or changed
            or (is_playing and (findings.channel_lost or findings.called_late))
        ):
            with suppress(Refused):
                await self._service.change(self._match.id, change)

    async def redraw(self) -> None:
        await self._service.change(self._match.id, lambda match, now: None)
