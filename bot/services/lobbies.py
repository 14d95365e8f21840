"""Opening lobbies, and asking people into them."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from bot.matches import invitations, lobby
from bot.matches.loaded import LoadedMatch
from bot.matches.lobby_state import Role
from bot.matches.model import Match, Phase
from bot.matches.outbox import Outbox
from bot.matches.people import Person
from bot.matches.time import DAY, HOUR, Clock, Instant
from bot.services.hooks import HooksByFeature
from bot.services.matches import Change, MatchClaim, MatchService
from bot.storage.documents import Steps, Transaction, together
from bot.storage.feature_data import FeatureData, FeatureValue
from bot.storage.invitations import InvitationStore
from bot.storage.match_store import MatchStore
from bot.storage.settings import SettingsStore
from games.core.types import Refusal

T = TypeVar("T")

INVITATIONS_A_GUEST, INVITATIONS_IN_ALL = 3, 30
"""How many invitations that are not accepted a person may send in a day."""
WATCHERS_A_LOBBY = 10
WATCHERS_REST = 6 * HOUR


class Watching(FeatureValue):
    """The games of whose lobbies a person wants to be told, in one server."""

    stored_as = "watching"
    games: tuple[str, ...] = ()
    told_at: int = 0


class KeptPosition(FeatureValue):
    """A position that waits for its game to be picked from the box, since no custom id has room for it."""

    stored_as = "position"
    text: str = ""


class StartsSideBySide(Exception):
    """The last guest has accepted, and what starts now is no table."""


class AppLanguage(FeatureValue):
    """The language of a person's Discord app when they last sat down. Only their own presses tell it."""

    stored_as = "app-language"
    locale: str = ""


class LobbyService:
    def __init__(
        self,
        store: MatchStore,
        matches: MatchService,
        hooks: HooksByFeature,
        sent: InvitationStore,
        settings: SettingsStore,
        feature_data: FeatureData,
        clock: Clock,
    ) -> None:
        self._store, self._matches, self._hooks, self._sent = store, matches, hooks, sent
        self._settings, self._feature_data, self._clock = settings, feature_data, clock

    async def open(
        self, match: Match, guests: Sequence[Person], channel_id: int, claim: MatchClaim, *, is_public: bool
    ) -> LoadedMatch:
        """Store a new lobby, with its guests. One that everyone can see is announced to the watchers."""
        await self._invite(match, match.host_id, guests)
        told = await self._add_watchers(match) if is_public and not guests else {}
        loaded = LoadedMatch(match, Outbox(channel_id))
        noting = (self._feature_data.putting(told[id], guild_id=match.guild_id, person_id=id) for id in told)
        await self._store.commit(together(await self._adding(loaded, claim), *noting))
        return loaded

    async def invite(
        self, match_id: int, host_id: int, guests: Sequence[Person], claim: MatchClaim
    ) -> LoadedMatch:
        """Invite all of these, or refuse with nobody invited."""

        async def prepare(loaded: LoadedMatch) -> Steps:
            await self._invite(loaded.match, host_id, guests)
            lobby.note_press(loaded.match, host_id, self._clock.now())
            loaded.match.mark_table_stale()
            return self._counting(self._matches.saving(loaded, claim, 0), host_id, guests)

        return await self._store.change(match_id, prepare)

    async def who_to_invite(self, match: Match, host_id: int, in_call: Sequence[Person]) -> list[Person]:
        """Those of a call who are new to the lobby, and take its host's invitations."""
        lobby.require_host(match, host_id)
        state = match.lobby
        known = (*match.people.values(), *state.guests, *state.in_role(Role.DECLINED))
        left_out = {*(each.id for each in known), *state.removed}
        new = [each for each in in_call if each.id not in left_out]
        if not (guests := [each for each in new if not await self._sent.refuses(each.id, host_id)]):
            raise Refusal("nobody-in-call")
        if len(guests) > lobby.most_people(match) - len(match.people) - state.held_seats:
            raise Refusal("call-too-big")
        return guests

    async def join(
        self, match: Match, person: Person, claim: MatchClaim, *, as_guest: bool = False
    ) -> LoadedMatch:
        """Seat a person. The last guest to accept starts a match that is played at a shared table."""

        def unless_side_by_side(change: Change, match: Match, now: Instant) -> None:
            # Asked of the version that is changed, since the guest before may have accepted just now.
            if invitations.starts_side_by_side(match, person.id):
                raise StartsSideBySide
            change(match, now)

        return await self.join_by(
            match,
            person,
            lambda change: self._matches.change(match.id, partial(unless_side_by_side, change), claim),
            as_guest=as_guest,
        )

    async def join_by(
        self, match: Match, person: Person, commit: Callable[[Change], Awaitable[T]], *, as_guest: bool = True
    ) -> T:
        """Have `commit` make the change that seats a person. A yes lifts the host's limit for them."""
        await self._matches.check_room_for(person.id)
        seed, is_new = self._matches.new_seed(), await self._is_newcomer(person.id, match.game_id)

        def change(match: Match, now: Instant) -> None:
            match.lobby.has_newcomer |= is_new
            (invitations.accept if as_guest else invitations.join)(match, person, seed, now)

        result = await commit(change)
        await self._note_language(person)
        if match.lobby.role_of(person.id) in (Role.GUEST, Role.DECLINED):
            await self._sent.note_accepted(match.host_id, person.id)
        return result

    async def rematch(
        self, match_id: int, person: Person, channel_id: int, claim: MatchClaim, *, threaded: bool
    ) -> LoadedMatch:
        """Invite the players of a match that is over, or join the lobby that one of them has opened."""
        found: list[LoadedMatch] = []

        async def prepare(old: LoadedMatch) -> Steps | None:
            old.match.require(Phase.FINISHED, Phase.CLOSED)
            found[:] = await self._lobby(old.match.rematch_id)
            if found:
                return None
            match, others = invitations.rematch(old.match, person)
            match.threaded = threaded
            for other in others:
                # Whoever may not be invited can still press Rematch.
                with suppress(Refusal):
                    await self._invite(match, person.id, [other])
            add_new = await self._adding(new := LoadedMatch(match, Outbox(channel_id)), claim)
            save_old = self._matches.saving(old, None, 0)
            found.append(new)

            def steps(transaction: Transaction) -> None:
                add_new(transaction)
                old.match.rematch_id = match.id
                save_old(transaction)

            return steps

        await self._store.change(match_id, prepare)
        is_own = claim.held is found[0]
        try:
            return found[0] if is_own else await self.join(found[0].match, person, claim)
        except StartsSideBySide as error:
            raise Refusal("accept-in-lobby") from error

    async def as_known(self, person: Person) -> Person:
        """Somebody who has not pressed anything just now, with their settings and their app's language."""
        locale = (await self._feature_data.get(AppLanguage, person_id=person.id)).locale or person.locale
        return replace(person, locale=locale, preferences=await self._settings.preferences(person.id))

    async def keep_position(self, person_id: int, position: str) -> None:
        await self._feature_data.put(KeptPosition(position), person_id=person_id)

    async def kept_position(self, person_id: int) -> str:
        return (await self._feature_data.get(KeptPosition, person_id=person_id)).text

    async def watched_games(self, guild_id: int, person_id: int) -> tuple[str, ...]:
        return (await self._feature_data.get(Watching, guild_id=guild_id, person_id=person_id)).games

    async def toggle_watching(self, guild_id: int, person_id: int, game_ids: Sequence[str]) -> None:
        watching = await self._feature_data.get(Watching, guild_id=guild_id, person_id=person_id)
        games = tuple(sorted(set(watching.games) ^ set(game_ids)))
        changed = replace(watching, games=games) if games else Watching()
        await self._feature_data.put(changed, guild_id=guild_id, person_id=person_id)

    async def set_refused(self, guest_id: int, sender_ids: Sequence[int], *, refused: bool) -> Sequence[int]:
        """Refuse or take these people's invitations. Returns all whose invitations are refused."""
        for sender_id in sender_ids:
            await self._sent.set_refused(guest_id, sender_id, refused)
        return await self._sent.refused_by(guest_id)

    async def _lobby(self, match_id: int | None) -> list[LoadedMatch]:
        """The match, if it is still a lobby."""
        with suppress(Refusal):
            if match_id and (loaded := await self._store.load(match_id)).match.phase is Phase.LOBBY:
                return [loaded]
        return []

    async def _invite(self, match: Match, host_id: int, guests: Sequence[Person]) -> None:
        """Hold the guests' seats, as far as they and the limits allow it."""
        lobby.require_host(match, host_id)
        await self._check_invitations(host_id, guests)
        for guest in guests:
            invitations.invite(match, host_id, await self.as_known(guest))
            match.lobby.has_newcomer |= await self._is_newcomer(guest.id, match.game_id)

    async def count_invitations(self, sender_id: int, guests: Sequence[Person]) -> list[Person]:
        """Note invitations to something that has no lobby, or refuse. Gives the guests their preferences."""
        await self._check_invitations(sender_id, guests)
        await self._store.commit(self._counting(together(), sender_id, guests))
        return [await self.as_known(each) for each in guests]

    async def note_accepted(self, sender_id: int, guest_id: int) -> None:
        await self._sent.note_accepted(sender_id, guest_id)

    async def _check_invitations(self, sender_id: int, guests: Sequence[Person]) -> None:
        sent = await self._sent.sent_by(sender_id, self._clock.now().wall - DAY) if guests else []
        if len(sent) + len(guests) > INVITATIONS_IN_ALL:
            raise Refusal("invitation-limit", limit=INVITATIONS_IN_ALL)
        for guest in guests:
            if await self._sent.refuses(guest.id, sender_id):
                raise Refusal("takes-no-invitations", name=guest.name)
            if sent.count(guest.id) >= INVITATIONS_A_GUEST:
                raise Refusal("guest-limit", name=guest.name, limit=INVITATIONS_A_GUEST)

    async def _add_watchers(self, match: Match) -> dict[int, Watching]:
        """Address those who watch the game, the longest untold first. Returns their values to store."""
        now, told = self._clock.now().wall, dict[int, Watching]()
        everyone = await self._feature_data.in_server(Watching, match.guild_id)
        for id, watching in sorted(everyone.items(), key=lambda each: each[1].told_at):
            is_due = match.game_id in watching.games and watching.told_at + WATCHERS_REST <= now
            if not is_due or id == match.host_id or len(told) == WATCHERS_A_LOBBY:
                continue
            if match.host_id not in await self._sent.refused_by(id):
                match.lobby.address(await self.as_known(Person(id, "", match.language)), Role.WATCHER)
                told[id] = replace(watching, told_at=now)
        return told

    async def _is_newcomer(self, person_id: int, game_id: str) -> bool:
        tests = [each.is_newcomer for each in self._hooks().values() if each.is_newcomer]
        return any([await test(person_id, game_id) for test in tests])

    async def _note_language(self, person: Person) -> None:
        if (await self._feature_data.get(AppLanguage, person_id=person.id)).locale != person.locale:
            await self._feature_data.put(AppLanguage(person.locale), person_id=person.id)

    async def _adding(self, loaded: LoadedMatch, claim: MatchClaim) -> Steps:
        match = loaded.match
        await self._matches.check_room(match)
        await self._note_language(match.people[match.seat_of(match.host_id)])
        # A challenge is not for a stranger to take up, even once it is declined.
        match.lobby.invitation_only = bool(match.lobby.guests) and lobby.head_count(
            match
        ) == lobby.most_people(match)
        match.lobby.has_newcomer |= await self._is_newcomer(match.host_id, match.game_id)
        lobby.note_press(match, match.host_id, self._clock.now())
        return self._counting(self._matches.adding(loaded, claim), match.host_id, match.lobby.guests)

    def _counting(self, steps: Steps, sender_id: int, guests: Sequence[Person]) -> Steps:
        """These steps, and in the same transaction the note of the invitations."""
        now = self._clock.now().wall

        def both(transaction: Transaction) -> None:
            steps(transaction)
            self._sent.add(transaction.connection, sender_id, [each.id for each in guests], now, now - DAY)

        return both
