"""Does what a night is owed: brings its scoreboard up to date, and opens its next match."""

import asyncio
import logging
from contextlib import suppress

import discord
from msgspec.structs import replace
from sqlalchemy.exc import SQLAlchemyError

from bot.discord_ui.courier import Courier, back_off
from bot.discord_ui.faults import Fault, fault_of
from bot.matches.night import rules
from bot.matches.night.model import Night, Stage
from bot.matches.people import Notify
from bot.matches.posts import Posting, Sitting
from bot.matches.time import HOUR, SECOND, Instant
from bot.screens.night import scoreboard
from bot.storage.matches import LEASE
from bot.storage.nights import NightStore
from games.core.types import Refusal

log = logging.getLogger(__name__)

NIGHTS_AT_ONCE = 8


class NightCourier:
    def __init__(self, nights: NightStore, courier: Courier) -> None:
        self._nights, self._courier = nights, courier
        self._service, self._postbox, self._directory = courier.service, courier.postbox, courier.directory

    async def score(self, sitting: Sitting) -> None:
        """Part of every delivery of a match that is over. The night takes it in only once."""

        def change(night: Night, now: Instant) -> None:
            rules.score(night, sitting.match, sitting.posts.channel_id, now)
            night.show()

        if sitting.match.night:
            try:
                await self._nights.change(sitting.match.night.night_id, change)
            except Refusal as refusal:
                if refusal.reason == "busy":
                    raise

    async def deliver_due(self) -> int | None:
        soonest, now = await self._nights.soonest(NIGHTS_AT_ONCE), self._service.clock.now().running
        await asyncio.gather(*(self._try(night_id) for night_id, due_at in soonest if due_at <= now))
        return soonest[0][1] if soonest else None

    async def _try(self, night_id: int) -> None:
        try:
            await self.deliver(night_id)
        except SQLAlchemyError:
            raise
        except Exception:
            log.exception("Night %s failed; trying again in an hour", night_id)
            await self._nights.put_aside(night_id, self._service.clock.now().running + HOUR)

    async def deliver(self, night_id: int) -> None:
        """Does nothing while another holds the claim, whose release leaves the night due if it changed."""
        try:
            night = await self._nights.change(night_id, _claim)
        except Refusal:
            return
        failed, swept = False, []
        try:
            async with asyncio.timeout(0.8 * LEASE / SECOND):
                night = await self._show(night)
                if night.stage is Stage.DEALING:
                    await self._deal(night)
                for post in night.litter:
                    await self._postbox.delete(post)
                    swept.append(post)
        except Exception as error:
            failed = True
            level = logging.WARNING if fault_of(error) is Fault.PASSING else logging.ERROR
            log.log(level, "Night %s will be shown later", night_id, exc_info=level == logging.ERROR)

        def release(night: Night, now: Instant) -> None:
            night.claimed_until = 0
            night.litter = [post for post in night.litter if post not in swept]
            wait = back_off(night.failures)
            night.failures, night.retry_at = (night.failures + 1, now.running + wait) if failed else (0, 0)

        with suppress(Refusal):
            night = await self._nights.change(night_id, release)
            if night.stage is Stage.OVER and night.is_shown:
                await self._nights.forget(night_id)

    async def _show(self, night: Night) -> Night:
        try:
            for posting in night.underway:
                night = await self._recover(night, posting)
            if night.lost or (night.board and night.board.edition == night.edition):
                return night
            return await self._update(night)
        except discord.HTTPException as error:
            fault = fault_of(error)
            if fault not in (Fault.PLACE_GONE, Fault.BLOCKED_TEXT):
                raise

            def note_fault(night: Night, now: Instant) -> None:
                night.lost = fault is Fault.PLACE_GONE or night.anonymous
                night.anonymous |= fault is Fault.BLOCKED_TEXT

            return await self._nights.change(night.id, note_fault)

    async def _update(self, night: Night) -> Night:
        """After a match the scoreboard comes down below its table. Otherwise it is edited where it is."""
        old, now = night.board, self._service.clock.now()
        if old and not night.news and await self._postbox.edit(old, scoreboard(night, now)):
            post = replace(old, edition=night.edition)
            return await self._nights.change(night.id, lambda latest, now: latest.set_board(post))
        calls = (night.news,) if night.news else ()
        return await self._send(night, Posting(night.channel_id, night.edition, now.wall, old, calls=calls))

    async def _recover(self, night: Night, posting: Posting) -> Night:
        """As `Poster.recover` does for a match."""
        found = await self._postbox.find(posting, scoreboard(night, self._service.clock.now()))
        if not found and posting.can_be_repeated(night.board):
            return await self._send(night, posting)
        return await self._settle(night, posting, *found)

    async def _send(self, night: Night, planned: Posting) -> Night:
        now = self._service.clock.now()
        posting = replace(planned, at=now.wall)

        def note(latest: Night, now: Instant) -> None:
            latest.settle(planned)
            latest.underway.append(posting)

        await self._nights.change(night.id, note)
        is_call = night.stage is Stage.CHOOSING and night.news in posting.calls
        calls = await self._to_call(night, now) if is_call else []
        try:
            message_id = await self._postbox.send(posting, scoreboard(night, now, calls), silent=not calls)
        except Exception as error:
            if fault_of(error) is not Fault.PASSING:
                await self._settle(night, posting)
            raise
        return await self._settle(night, posting, message_id)

    async def _settle(self, night: Night, posting: Posting, *message_ids: int) -> Night:
        return await self._nights.change(night.id, lambda latest, now: latest.settle(posting, *message_ids))

    async def _to_call(self, night: Night, now: Instant) -> list[int]:
        calls = []
        for person in night.choosers:
            wishes = await self._directory.preferences(person.id)
            if wishes.notify is not Notify.SILENT and wishes.awake_from(now.wall) == now.wall:
                calls.append(person.id)
        return calls

    async def _deal(self, night: Night) -> None:
        # A crash may have come between opening the match and noting that here.
        opened = await self._service.store.open_in_server(night.guild_id)
        sitting = next((each for each in opened if rules.is_current(night, each.match)), None)
        try:
            sitting = sitting or await self._open(night)
        except Refusal:
            await self._nights.change(night.id, rules.stall)
            return
        match = sitting.match
        await self._nights.change(night.id, lambda night, now: rules.dealt(night, match))
        await self._courier.deliver(await self._service.let_computers_play(sitting))

    async def _open(self, night: Night) -> Sitting:
        service, people = self._service, night.people.values()
        for person in people:
            await service.check_room_for(person.id)
        preferences = {person.id: await self._directory.preferences(person.id) for person in people}
        match = rules.new_match(night, preferences, service.new_seed(), service.clock.now())
        return await service.open(match, night.channel_id)


def _claim(night: Night, now: Instant) -> None:
    if night.claimed_until > now.running:
        raise Refusal("busy")
    night.claimed_until = now.running + LEASE
    rules.run_out(night, now)
