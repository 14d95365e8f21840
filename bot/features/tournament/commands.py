"""`/tournament`, and what entrants and onlookers press on its board."""

import asyncio
from dataclasses import dataclass
from functools import partial

from discord import app_commands
from discord.app_commands import Choice, Range

from bot.discord_ui.answers import MatchAnswers
from bot.discord_ui.channels import check_channel
from bot.discord_ui.options import PACES, suggest_clocks, suggest_variants
from bot.discord_ui.series_answers import SeriesAnswers
from bot.discord_ui.transport.commands import Text, command, on, translated
from bot.discord_ui.transport.request import Request
from bot.features.tournament import rules, timing
from bot.features.tournament.model import (
    MOST_ROUNDS,
    SIGN_UP_TIME,
    Seeding,
    Stage,
    System,
    Tournament,
)
from bot.features.tournament.organising import (
    is_organiser_of,
    load_here,
    may_open_threads,
    require_may_organise,
)
from bot.features.tournament.screens import board, files, ids, pairings
from bot.features.tournament.screens.names import plain_title
from bot.features.tournament.service import TournamentService
from bot.matches.people import Pace
from bot.matches.time import SECOND, Instant
from bot.matches.time_control import TimeControl, clock_for
from bot.screens.box import title_meant
from bot.screens.confirming import question
from bot.screens.listing import most_urgent_first
from bot.screens.message import Download, Message, chunks, timestamp
from bot.screens.naming import place_url
from bot.screens.reading.moments import moment
from bot.screens.words import Words
from bot.series.large import work_on
from bot.services.matches import MatchService
from bot.services.servers import ServerService
from bot.workers.thinker import Thinker
from games.core.types import Refusal
from games.notation.registry import NOTATIONS

GAMES_A_JOB = 50


@dataclass
class Tournaments:
    answers: SeriesAnswers
    match_answers: MatchAnswers
    tournaments: TournamentService
    matches: MatchService
    servers: ServerService
    thinker: Thinker

    @command(
        "tournament",
        {"game": suggest_variants, "clock": suggest_clocks},
        game="command-tournament-game",
        format="command-tournament-format",
        rounds="command-tournament-rounds",
        pace="command-pace",
        start="command-tournament-start",
        days="command-tournament-days",
        quick="command-tournament-quick",
        clock="command-clock",
    )
    @app_commands.guild_only()
    @app_commands.choices(
        format=[Choice(name=translated(f"system-{each}"), value=each.value) for each in System], pace=PACES
    )
    async def tournament(
        self,
        request: Request,
        game: Text | None = None,
        format: str = System.SWISS.value,
        rounds: Range[int, 1, MOST_ROUNDS] | None = None,
        pace: str | None = None,
        start: Text | None = None,
        days: Range[int, 1, timing.MOST_DAYS_A_ROUND] | None = None,
        quick: bool = False,
        clock: Text | None = None,
    ) -> None:
        if game is None:
            await self._show_latest(request)
            return
        title, now = title_meant(game, await request.words()), request.now
        require_may_organise(request, await self.tournaments.organisers(request.guild_id))
        settings = await check_channel(request, self.servers, opening=True)
        await self.tournaments.check_room(request.guild_id)
        local = (await request.person()).preferences.local(now.wall)
        wait = round(moment(start, local).timestamp() * SECOND) - now.wall if start else SIGN_UP_TIME
        defaults = await self.servers.default_options(request.guild_id)
        tournament = Tournament(
            guild_id=request.guild_id,
            channel_id=request.channel_id,
            language=request.public_language(settings),
            host_id=request.person_id,
            pace=Pace(pace) if pace else settings.pace,
            game_id=title.game_id,
            options=defaults.get(title.game_id, {}) | title.options,
            seeding=Seeding.RATING,
            system=System(format),
            starts_at=now.running + wait,
            rounds=rounds if rounds and format == System.SWISS else 0,
            quick=quick,
            threaded=may_open_threads(request),
        )
        speed: Pace | TimeControl = tournament.pace
        if clock:
            speed = clock_for(tournament.game, clock)
        elif tournament.game.duel and not pace:
            speed = timing.usual_clock(settings.pace, days)
        timing.set_timing(tournament, speed, days)
        await self.answers.open(request, tournament)

    async def _show_latest(self, request: Request) -> None:
        """Bring a board down. Only an organiser moves it to another channel, unless its own is lost."""
        if not (found := await self.tournaments.open_in_server(request.guild_id)):
            raise Refusal("tournament-none")
        person_id, channel_id = request.person_id, request.channel_id
        best = max(
            found,
            key=lambda each: (
                each.channel_id == channel_id,
                each.has(person_id) or each.host_id == person_id,
                each.lost,
            ),
        )
        if best.lost or best.channel_id == channel_id or is_organiser_of(request, best):
            await check_channel(request, self.servers)
            await self.answers.bring_here(request, best.id)
        else:
            await request.reply(
                (await request.words())("tournament-elsewhere", channel=f"<#{best.channel_id}>")
            )

    @on(ids.Enter)
    async def enter(self, request: Request, pressed: ids.Enter) -> None:
        def change(tournament: Tournament, now: Instant) -> None:
            if tournament.stage is Stage.SIGNING_UP:
                # The board says whether tables get threads, and a manager may have allowed them since.
                tournament.threaded = may_open_threads(request)
            if pressed.key == "join":
                rules.join(tournament, request.presser)
                return
            if pressed.key == "leave":
                # A press that crosses the start must not cost a match unasked.
                tournament.require(Stage.SIGNING_UP)
            rules.withdraw(tournament, request.person_id, now)

        if pressed.key == "join":
            await self.matches.check_room_for(request.person_id)
        tournament = await self.answers.change(request, pressed.series_id, Tournament, change)
        if pressed.key == "withdraw":
            await self.tournaments.align_matches(tournament.id, tournament.guild_id)
        elif pressed.key == "join" and tournament.stage is Stage.PLAYING:
            await request.reply(board.welcome(tournament, request.person_id, await request.words()))

    @on(ids.AskToWithdraw)
    async def ask(self, request: Request, pressed: ids.AskToWithdraw) -> None:
        tournament = await load_here(request, self.tournaments, pressed.series_id)
        tournament.require(Stage.PLAYING)
        if not tournament.has(request.person_id):
            raise Refusal("tournament-not-entered")
        await request.reply(question(await request.words(), "withdraw", ids.Enter(tournament.id, "withdraw")))

    @on(ids.MyMatch)
    async def my_match(self, request: Request, pressed: ids.MyMatch) -> None:
        """The match that most needs the person, ready to play."""
        tournament, words = (
            await load_here(request, self.tournaments, pressed.series_id),
            await request.words(),
        )
        tournament.require(Stage.PLAYING)
        own = await self.tournaments.open_matches_of(tournament.id, request.person_id)
        if not own:
            await request.reply(
                await work_on(tournament, board.own_state, tournament, request.person_id, words.language)
            )
            return
        loaded = most_urgent_first(own, request.person_id)[0]
        last_day = timestamp(request.now.on_the_wall(loaded.match.last_moment), "f")
        notice = words("tournament-own-match", time=last_day, others=len(own) - 1)
        await request.reply(await self.match_answers.own_screen(request, loaded, notice=notice))

    @on(ids.Standings)
    async def standings(self, request: Request, pressed: ids.Standings) -> None:
        tournament = await load_here(request, self.tournaments, pressed.series_id)
        language = (await request.words()).language
        await request.show(
            await work_on(tournament, board.standings_page, tournament, pressed.page, language)
        )

    @on(ids.Pairings)
    async def show_pairings(self, request: Request, pressed: ids.Pairings) -> None:
        tournament = await load_here(request, self.tournaments, pressed.series_id)
        language = (await request.words()).language
        round = int(request.values[0]) if request.values else pressed.round or tournament.earliest_open_round
        pages = pairings.pages(tournament, round, language)
        number = min(pressed.page, len(pages) - 1)
        tables = await self.tournaments.tables_of(each.match_id for each in pages[number] if each.match_id)
        urls = {id: place_url(tournament.guild_id, posts) for id, posts in tables.items()}
        await request.show(pairings.page(tournament, round, pages, number, urls, language))

    @on(ids.Results)
    async def download(self, request: Request, pressed: ids.Results) -> None:
        tournament, words = (
            await load_here(request, self.tournaments, pressed.series_id),
            await request.words(),
        )
        sheets = await asyncio.to_thread(files.spreadsheets, tournament, words.language)
        report = await asyncio.to_thread(files.report_file, tournament, words.language)
        games = (
            await self._games(tournament, words, request.person_id)
            if tournament.game_id in NOTATIONS
            else None
        )
        await request.reply(Message(board.title(tournament, words), *sheets, games, report))

    async def _games(self, tournament: Tournament, words: Words, person_id: int) -> Download | None:
        played, text = [each for each in tournament.fixtures if each.match_id and each.places], ""
        for fixtures in chunks(played, GAMES_A_JOB):
            games = [
                (each, *record)
                for each in fixtures
                if (record := await self.tournaments.record_of(each.match_id))
            ]
            job = partial(files.written_games, plain_title(tournament, words), words.language, games)
            text += await self.thinker.run(job, owner=person_id)
        return await asyncio.to_thread(files.games_file, tournament, text) if text else None
