"""A lobby's controls, its host's options, and a server's defaults for them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from bot.discord_ui.answers import MatchAnswers
from bot.discord_ui.channels import check_channel, require_manager
from bot.discord_ui.feature import FormHandler
from bot.discord_ui.members import guest_named, people_in_call
from bot.discord_ui.transport.commands import on
from bot.discord_ui.transport.request import Request
from bot.matches import companions, invitations, lobby
from bot.matches.loaded import LoadedMatch
from bot.matches.lobby_state import Form
from bot.matches.model import Match, Phase
from bot.matches.people import Pace
from bot.matches.time import Instant
from bot.screens import ids
from bot.screens.invitations import accepted, declined
from bot.screens.lobby_clock import TYPED, TypeClock, clock_modal
from bot.screens.lobby_options import (
    DRAWN,
    Defaults,
    InviteCall,
    SaveDefaults,
    guests_panel,
    options_panel,
    server_defaults,
)
from bot.screens.message import Message
from bot.services.lobbies import LobbyService, StartsSideBySide
from bot.services.matches import Change, MatchClaim, MatchService
from bot.services.servers import ServerService
from games.core.types import Refusal
from games.opponents.base import Level


@dataclass
class Lobby:
    answers: MatchAnswers
    forms: Mapping[Form, FormHandler]
    matches: MatchService
    lobbies: LobbyService
    servers: ServerService

    @on(ids.Lobby)
    async def press(self, request: Request, pressed: ids.Lobby) -> None:
        try:
            await self._press(request, pressed)
        except Refusal as refusal:
            for form in self.forms.values() if refusal.reason == "unknown-match" else ():
                if await form.take_late_press(
                    request, pressed.match_id, joins=pressed.key in ("join", "accept")
                ):
                    return
            raise

    async def _press(self, request: Request, pressed: ids.Lobby) -> None:
        match = (await self.answers.load(request, pressed.match_id)).match
        match pressed.key:
            case "options":
                match.require(Phase.LOBBY)
                await request.reply(await _panel(request, match))
            case "join" | "accept":
                await self._join(request, match, as_guest=pressed.key == "accept")
            case "decline":
                await self._decline(request, match)
            case "invite":
                await self._invite(request, match)
            case "begin" if lobby.selected_form(match) is Form.SIDE_BY_SIDE:
                await self._choose_side_by_side(request, match)
            case "side-by-side":
                await self._choose_side_by_side(request, match)
            case key:
                if key in ("begin", "start", "quick", "one-deal"):
                    await check_channel(request, self.servers)
                await self._commit(request, match.id, self._change(request, key))

    async def _commit(self, request: Request, match_id: int, change: Change) -> None:
        seen = _seen(request, change)
        await self.answers.commit(
            request, lambda claim: self.matches.change(match_id, seen, claim), self._update_pressed
        )

    async def _update_pressed(self, request: Request, loaded: LoadedMatch, claim: MatchClaim) -> None:
        """Bring the lobby or its Options up to date, whichever was pressed."""
        if request.on_table:
            await self.answers.in_place(request, loaded, claim)
        elif loaded.match.phase is Phase.LOBBY:
            await request.update(await _panel(request, loaded.match))
        else:
            await request.say("done")

    def _change(self, request: Request, key: str) -> Change:
        person_id, seed = request.person_id, self.matches.new_seed()
        changes: dict[str, Change] = {
            "leave": lambda match, now: lobby.leave(match, person_id, now),
            "switch-team": lambda match, now: lobby.switch_team(match, person_id),
            "add-computer": lambda match, now: lobby.add_computer(match, person_id),
            "remove-computer": lambda match, now: lobby.remove_computer(match, person_id),
            "level": lambda match, now: lobby.set_level(match, person_id, Level(request.values[0])),
            "form": lambda match, now: lobby.select_form(match, person_id, Form(request.values[0])),
            "begin": lambda match, now: lobby.start(
                match, person_id, seed, now, form=lobby.selected_form(match)
            ),
            "start": lambda match, now: lobby.start(match, person_id, seed, now),
            "quick": lambda match, now: lobby.start(match, person_id, seed, now, quick=True),
            "one-deal": lambda match, now: lobby.start(match, person_id, seed, now, form=Form.ONE_DEAL),
        }
        return changes[key]

    async def _join(self, request: Request, match: Match, *, as_guest: bool) -> None:
        person = await request.person()

        async def answer(request: Request, loaded: LoadedMatch, claim: MatchClaim) -> None:
            if request.on_table or loaded.match.has_started:
                await self.answers.in_place(request, loaded, claim)
            else:
                await request.update(accepted(loaded, person.id, await request.words()))

        try:
            await self.answers.commit(
                request, lambda claim: self.lobbies.join(match, person, claim, as_guest=as_guest), answer
            )
        except StartsSideBySide:
            start = partial(self.forms[Form.SIDE_BY_SIDE].start, request, match.id)
            await self.lobbies.join_by(match, person, start)

    async def _decline(self, request: Request, match: Match) -> None:
        async def answer(request: Request, loaded: LoadedMatch, claim: MatchClaim) -> None:
            if request.on_table:
                await self.answers.in_place(request, loaded, claim)
            show = request.reply if request.on_table else request.update
            await show(declined(loaded.match, await request.words()))

        def change(match: Match, now: Instant) -> None:
            invitations.decline(match, request.person_id)

        await self.answers.commit(request, lambda claim: self.matches.change(match.id, change, claim), answer)

    async def _invite(self, request: Request, match: Match) -> None:
        # A picker may send its earlier choice again, beside the new one.
        picked, present = list(map(int, request.values)), [*match.people.values(), *match.lobby.guests]
        new = [id for id in picked if id not in {each.id for each in present}]
        guests = [await guest_named(request, id, match.language) for id in new or picked]
        await self.answers.commit(
            request,
            lambda claim: self.lobbies.invite(match.id, request.person_id, guests, claim),
            self.answers.in_place,
        )

    @on(InviteCall)
    async def invite_call(self, request: Request, pressed: InviteCall) -> None:
        match = (await self.answers.load(request, pressed.match_id)).match
        guests = await self.lobbies.who_to_invite(
            match, request.person_id, people_in_call(request, match.language)
        )
        await self.answers.commit(
            request,
            lambda claim: self.lobbies.invite(match.id, request.person_id, guests, claim),
            self._update_pressed,
        )

    @on(TypeClock)
    async def type_clock(self, request: Request, pressed: TypeClock) -> None:
        def change(match: Match, now: Instant) -> None:
            lobby.set_clock(match, request.person_id, request.typed.get(TYPED, ""))

        await self._commit(request, pressed.match_id, change)

    async def _choose_side_by_side(self, request: Request, match: Match) -> None:
        def choose(match: Match, now: Instant) -> None:
            lobby.choose_form(match, request.person_id, Form.SIDE_BY_SIDE, now)

        # Tried on the loaded copy first, to learn whether guests are still asked.
        choose(match, request.now)
        if match.lobby.guests:
            await self._commit(request, match.id, choose)
        else:
            await self.forms[Form.SIDE_BY_SIDE].start(request, match.id, choose)

    @on(ids.SetOption)
    async def set_option(self, request: Request, pressed: ids.SetOption) -> None:
        host_id, value = request.person_id, next(iter(request.values), "")
        if (pressed.name, value) == ("pace", TYPED):
            await request.ask(clock_modal(pressed.match_id, await request.words()))
            return

        def change(match: Match, now: Instant) -> None:
            match pressed.name:
                case "pace" if value in list(Pace):
                    lobby.set_pace(match, host_id, Pace(value))
                case "pace":
                    lobby.set_clock(match, host_id, value)
                case "hints":
                    lobby.allow_hints(match, host_id, value == "on")
                case "access":
                    invitations.set_invitation_only(match, host_id, value == "invited")
                case "remove" if ":" in value:
                    owner_id, name = value.split(":", 1)
                    companions.remove(match, host_id, int(owner_id), name)
                case "remove":
                    invitations.remove(match, host_id, int(value))
                case "seats" if value == DRAWN:
                    lobby.draw_seats(match, host_id)
                case "seats":
                    lobby.assign_seat(match, host_id, *map(int, value.split(":")))
                case name:
                    lobby.set_option(match, host_id, name, value)

        loaded = await self.matches.change(pressed.match_id, _seen(request, change))
        await request.update(await _panel(request, loaded.match))

    @on(SaveDefaults)
    async def save_defaults(self, request: Request, pressed: SaveDefaults) -> None:
        require_manager(request)
        match = (await self.answers.load(request, pressed.match_id)).match
        names = [each.name for each in match.game.options if each.choices and each.name in match.chosen]
        await self.servers.set_default_options(
            request.guild_id, {match.game_id: {name: match.chosen[name] for name in names}}
        )
        await request.reply((await request.words())("defaults-saved"))

    @on(Defaults)
    async def show_defaults(self, request: Request, pressed: Defaults) -> None:
        require_manager(request)
        if request.values:
            await self.servers.set_default_options(request.guild_id, {id: {} for id in request.values})
        defaults = await self.servers.default_options(request.guild_id)
        await request.show(server_defaults(defaults, await request.words()))


def _seen(request: Request, change: Change) -> Change:
    """The change, and the note that the presser has seen the lobby."""

    def both(match: Match, now: Instant) -> None:
        change(match, now)
        lobby.note_press(match, request.person_id, now)

    return both


async def _panel(request: Request, match: Match) -> Message:
    words = await request.words(match.game_id)
    if request.person_id != match.host_id:
        return guests_panel(match, words)
    return options_panel(match, words, is_manager=request.interaction.permissions.manage_guild)
