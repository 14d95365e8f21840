"""Opening lobbies, and asking people into them."""

from bot.matches import lobby
from bot.matches.loaded import LoadedMatch
from bot.matches.model import Phase
from bot.matches.outbox import Outbox
from bot.matches.people import Person
from bot.services.matches import MatchClaim, MatchService
from bot.storage.documents import Steps, Transaction
from bot.storage.match_store import MatchStore
from games.core.types import Refusal


class LobbyService:
    def __init__(self, store: MatchStore, matches: MatchService) -> None:
        self._store, self._matches = store, matches

    async def rematch(
        self, match_id: int, person: Person, channel_id: int, claim: MatchClaim, *, threaded: bool
    ) -> LoadedMatch:
        """Open a lobby for a match that is over, or join the one that somebody else has opened."""
        opened: list[LoadedMatch] = []

        async def prepare(old: LoadedMatch) -> Steps | None:
            opened.clear()
            old.match.require(Phase.FINISHED, Phase.CLOSED)
            if old.match.rematch_id and await self._is_lobby(old.match.rematch_id):
                return None
            opened.append(new := LoadedMatch(lobby.rematch_of(old.match, person), Outbox(channel_id)))
            new.match.threaded = threaded
            await self._matches.check_room(new.match)
            add_new, save_old = self._matches.adding(new, claim), self._matches.saving(old, None, 0)

            def steps(transaction: Transaction) -> None:
                add_new(transaction)
                old.match.rematch_id = new.match.id
                save_old(transaction)

            return steps

        rematch_id = (await self._store.change(match_id, prepare)).match.rematch_id
        if opened or rematch_id is None:
            return opened[0]
        await self._matches.check_room_for(person.id)
        return await self._matches.change(
            rematch_id, lambda match, now: lobby.join(match, person, now.running), claim
        )

    async def _is_lobby(self, match_id: int) -> bool:
        try:
            return (await self._store.load(match_id)).match.phase is Phase.LOBBY
        except Refusal:
            return False
