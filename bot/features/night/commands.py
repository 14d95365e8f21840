"""`/night` and its scoreboard's controls."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from discord import app_commands
from discord.app_commands import Choice, Range
from msgspec.structs import replace

from bot.discord_ui.channels import check_channel
from bot.discord_ui.options import PACES
from bot.discord_ui.series_answers import SeriesAnswers
from bot.discord_ui.transport.commands import command, on, translated
from bot.discord_ui.transport.request import Request
from bot.features.night import ids, rules
from bot.features.night.model import MOST_GAMES, Night, Picking, Stage
from bot.matches import seating
from bot.matches.companions import names_with
from bot.matches.loaded import Refused
from bot.matches.people import Pace
from bot.matches.time import Instant
from bot.screens.companions import NAME, name_modal
from bot.screens.confirming import question
from bot.series.model import Entrant
from bot.services.companions import CompanionService
from bot.services.matches import MatchService
from bot.services.servers import ServerService
from bot.storage.series_store import SeriesStore


@dataclass
class GameNight:
    answers: SeriesAnswers
    store: SeriesStore
    matches: MatchService
    servers: ServerService
    names: CompanionService

    @command("night", games="command-night-games", picking="command-night-picking", pace="command-pace")
    @app_commands.guild_only()
    @app_commands.choices(
        picking=[Choice(name=translated(f"picking-{each}"), value=each.value) for each in Picking], pace=PACES
    )
    async def night(
        self,
        request: Request,
        games: Range[int, 2, MOST_GAMES] = 3,
        picking: str = Picking.LOSER.value,
        pace: str | None = None,
    ) -> None:
        """Somebody who is at a night in this server already gets its scoreboard brought here."""
        settings = await check_channel(request, self.servers)
        for own in await self.store.open_for(request.person_id):
            if isinstance(own.series, Night) and own.series.guild_id == request.guild_id:
                await self.answers.bring_here(request, own.series.id)
                return
        night = Night(
            guild_id=request.guild_id,
            channel_id=request.channel_id,
            language=request.public_language(settings),
            host_id=request.person_id,
            guests=[Entrant(request.presser)],
            pace=Pace(pace) if pace else settings.pace,
            picking=Picking(picking),
            games=games,
            since=request.now.running,
        )
        await self.answers.open(request, night)

    @on(ids.Night)
    async def press(self, request: Request, pressed: ids.Night) -> None:
        person_id = request.person_id
        if (
            pressed.key in ("leave", "end")
            and not pressed.sure
            and await self._would_lose_something(request, pressed)
        ):
            await request.reply(
                question(await request.words(), f"night-{pressed.key}", replace(pressed, sure="sure"))
            )
            return
        if pressed.key == "join":
            await self.matches.check_room_for(person_id)
        seed = self.matches.new_seed()
        changes: dict[str, Callable[[Night, Instant], None]] = {
            "join": lambda night, now: rules.join(night, request.presser),
            "leave": lambda night, now: rules.leave(night, person_id, now),
            "add-computer": lambda night, now: rules.add_computer(night, person_id),
            "remove-computer": lambda night, now: rules.remove_computer(night, person_id),
            "start": lambda night, now: rules.start(night, person_id, now, quick=False, seed=seed),
            "quick": lambda night, now: rules.start(night, person_id, now, quick=True, seed=seed),
            "end": lambda night, now: rules.end(night, person_id),
        }
        night = await self.answers.change(request, pressed.series_id, Night, changes[pressed.key])
        if pressed.key == "leave" and night.match_id:
            with suppress(Refused):
                await self.matches.change(night.match_id, lambda match, now: seating.leave(match, person_id))

    @on(ids.AddCompanion)
    async def add_companion(self, request: Request, pressed: ids.AddCompanion) -> None:
        person_id, night = request.person_id, (await self.store.load(pressed.series_id)).series
        assert isinstance(night, Night)
        if NAME not in request.typed:
            rules.check_can_add_companion(night, person_id)
            remembered, seated = await self.names.remembered(person_id), names_with(person_id, night.everyone)
            await request.ask(name_modal(pressed, remembered, seated, await request.words()))
            return
        night = await self.answers.change(
            request,
            night.id,
            Night,
            lambda night, now: rules.add_companion(night, request.presser, request.typed[NAME]),
        )
        await self.names.remember(person_id, names_with(person_id, night.everyone))

    async def _would_lose_something(self, request: Request, pressed: ids.Night) -> bool:
        night = (await self.store.load(pressed.series_id)).series
        is_allowed = (
            night.has(request.person_id) if pressed.key == "leave" else night.host_id == request.person_id
        )
        return is_allowed and isinstance(night, Night) and night.stage is not Stage.GATHERING

    @on(ids.PickGame, ids.PlayDrawnGame)
    async def choose(self, request: Request, pressed: ids.PickGame | ids.PlayDrawnGame) -> None:
        await check_channel(request, self.servers)
        game_id = next(iter(request.values), None)
        await self.answers.change(
            request,
            pressed.series_id,
            Night,
            lambda night, now: rules.choose(night, request.person_id, pressed.deals, game_id),
        )
