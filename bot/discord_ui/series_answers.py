"""Showing a change to a series in the interaction's own answer."""

from collections.abc import Callable

from bot.delivery.deliverer import Deliverer
from bot.discord_ui.answers import MatchAnswers
from bot.discord_ui.transport.request import Request
from bot.matches.loaded import LoadedMatch
from bot.matches.outbox import MessageRef
from bot.matches.time import Instant
from bot.screens.message import Message
from bot.screens.series import scoreboard_of
from bot.series.large import work_on
from bot.series.model import LoadedSeries, Series
from bot.services.matches import MatchClaim
from bot.services.series import S, SeriesClaim, SeriesService
from games.core.types import Refusal


class SeriesAnswers:
    def __init__(self, service: SeriesService, deliverer: Deliverer[LoadedSeries]) -> None:
        self._service, self._deliverer = service, deliverer
        self.claiming = deliverer.claiming

    async def open(self, request: Request, series: Series) -> None:
        """Store a new series, and answer with its scoreboard."""
        async with self._deliverer.claiming() as claim:
            await self._post(request, await self._service.open(series, claim), claim)

    async def bring_here(self, request: Request, series_id: int) -> None:
        """Move a series to this channel, and answer with its scoreboard."""
        async with self._deliverer.claiming() as claim:
            await self._service.change(
                series_id, Series, lambda series, now: series.move_to(request.channel_id, now), claim
            )
            await self._post(request, claim.held or await self._deliverer.wait_for(series_id, claim), claim)

    async def change(
        self, request: Request, series_id: int, kind: type[S], change: Callable[[S, Instant], None]
    ) -> S:
        """Make a change from the scoreboard, which the answer brings up to date, or from a private panel."""

        def in_this_server(series: S, now: Instant) -> None:
            if request.interaction.guild_id not in (None, series.guild_id):
                raise Refusal("series-over")
            if request.on_table:
                series.move_to(request.channel_id, now)
            change(series, now)

        async with self._deliverer.claiming() as claim:
            loaded = await self._service.change(series_id, kind, in_this_server, claim)
            if request.on_table:
                await self.in_place(request, loaded, claim)
            else:
                await request.say("done")
        assert isinstance(loaded.series, kind)
        return loaded.series

    async def in_place(self, request: Request, loaded: LoadedSeries, claim: SeriesClaim) -> None:
        """Make the public message that was pressed show the scoreboard as it now is."""
        await request.update(await _scoreboard(request, loaded))
        shown = MessageRef(request.channel_id, request.message_id, loaded.series.revision)
        await self._deliverer.note_table(claim, loaded, shown, request.person_id)

    async def clear_menu(self, request: Request, series_id: int) -> None:
        """If the used menu is on this series' last scoreboard, draw that again, which clears the menu."""
        mark = Message().of_series(series_id).mark
        if request.used_menu_on(mark) and (found := await self._service.find(series_id, Series)):
            await request.update(await _scoreboard(request, LoadedSeries(*found)))

    async def _post(self, request: Request, loaded: LoadedSeries, claim: SeriesClaim) -> None:
        message = await _scoreboard(request, loaded)
        await self._deliverer.post_as_answer(
            claim, loaded, request.channel_id, 0, loaded.series.revision, lambda: request.post(message)
        )


async def _scoreboard(request: Request, loaded: LoadedSeries) -> Message:
    return await work_on(loaded.series, scoreboard_of, loaded.series, loaded.posts, request.now)


async def show_own_game(answers: MatchAnswers, request: Request, loaded: LoadedMatch) -> None:
    """Answer with an entrant's private match, once the computers that come before them have played."""
    if loaded.match.find_seat(request.person_id) is None:
        raise Refusal("gave-up")

    async def as_it_is(claim: MatchClaim) -> LoadedMatch:
        return loaded

    await answers.commit(request, as_it_is, answers.privately, once=True)
