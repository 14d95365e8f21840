"""`/move`: a typed move, with the legal ones suggested."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from bot.discord_ui.answers import MatchAnswers
from bot.discord_ui.features.finding import Finding, with_id
from bot.discord_ui.features.moves import Moves
from bot.discord_ui.transport.commands import Text, command
from bot.discord_ui.transport.request import Request
from bot.matches import turns
from bot.matches.calls import due_calls
from bot.matches.loaded import LoadedMatch, Refused
from bot.matches.model import Match, Phase
from bot.matches.people import Notify
from bot.screens import ids
from bot.screens.hand import hand, queue_scene
from bot.screens.listing import refused
from bot.screens.naming import match_words
from bot.screens.screen import folded, scene_of, screen_of
from bot.services.matches import MatchClaim
from games.core.types import Action, Refusal

SUGGESTED = re.compile(r"#(\d{1,9}):(\d{1,9}):(.+)", re.ASCII)
"""A suggestion carries its match and version, as a button does."""


@dataclass
class TypedMoves:
    answers: MatchAnswers
    finding: Finding
    moves: Moves

    async def _candidates(self, request: Request, match_id: str | None) -> list[LoadedMatch]:
        """The matches that a move could be for: the person's in this channel, and the waiting ones."""
        listed = [each for each in await self.finding.own_matches(request) if each.match.has_started]
        if match_id:
            return [with_id(listed, match_id)]
        here = [each for each in listed if each.posts.channel_id == request.channel_id] or listed
        return [
            each for each in here if each.match.find_seat(request.person_id) in each.match.actors
        ] or here[:1]

    async def _suggest_matches(self, request: Request, typed: str) -> list[tuple[str, str]]:
        return await self.finding.suggest_matches(request, typed)

    async def _suggest_moves(self, request: Request, typed: str) -> list[tuple[str, str]]:
        language, wanted = (await request.words()).language, folded(typed)
        listed = await self._candidates(request, request.interaction.namespace.match)
        suggestions = []
        for match in (each.match for each in listed if each.match.phase is Phase.PLAYING):
            screen, (_, plain) = screen_of(match.game_id), match_words(match, language)
            scene = scene_of(match.game, match.options, match.state, match.seat_of(request.person_id))
            meant = None
            with suppress(Refusal):
                meant = screen.understand(scene, typed, plain) if wanted else None
            prefix = f"{plain('name')} #{match.id}: " if len(listed) > 1 else ""
            for action in sorted(scene.legal, key=lambda action: action != meant):
                label = screen.label(scene, action, plain)
                if action == meant or wanted in folded(label) or folded(action).startswith(wanted):
                    suggestions.append((prefix + label, f"#{match.id}:{match.version}:{action}"))
        return suggestions

    @command(
        "move",
        {"move": _suggest_moves, "match": _suggest_matches},
        move="command-move-move",
        match="command-match",
    )
    async def move(self, request: Request, move: Text, match: Text | None = None) -> None:
        if suggested := SUGGESTED.fullmatch(move.strip()):
            loaded = with_id(await self.finding.own_matches(request), suggested[1])
            await self._play(request, loaded.match, int(suggested[2]), suggested[3])
            return
        listed = await self._candidates(request, match)
        if not listed:
            raise Refusal("no-match")
        language = (await request.words()).language
        if listed[0].match.find_seat(request.person_id) not in listed[0].match.actors:
            await _offer_to_queue(request, listed[0], move, language)
            return
        loaded, action = _understood(listed, request.person_id, move, language)
        await self._play(request, loaded.match, loaded.match.version, action)

    async def _play(self, request: Request, match: Match, version: int, action: Action) -> None:
        await self.answers.commit(
            request,
            lambda claim: self.moves.make(request, match.id, version, action, claim),
            self._answer,
            once=True,
        )

    async def _answer(self, request: Request, loaded: LoadedMatch, claim: MatchClaim) -> None:
        match = loaded.match
        if match.has_hands:
            seat = match.seat_of(request.person_id)
            await request.reply(hand(match, loaded.posts, seat, request.now, refreshable=True))
        elif claim.held and _wants_new_table(request, loaded):
            await self.answers.anew(request, loaded, claim)
        else:
            await request.say("move-made")


def _wants_new_table(request: Request, loaded: LoadedMatch) -> bool:
    """Whether to answer with the table. A running one stays where it is, and a call brings it down anyway."""
    match, posts = loaded.match, loaded.posts
    called = (match.people[call.seat] for call in due_calls(match, posts, request.now))
    is_mentioned = any(
        each.id != request.person_id and each.preferences.notify is not Notify.DM for each in called
    )
    return posts.channel_id == request.channel_id and not match.game.timer and not is_mentioned


def _understood(
    listed: Sequence[LoadedMatch], person_id: int, typed: str, language: str
) -> tuple[LoadedMatch, Action]:
    """The one match in which the text is a move. With none, the first match gives its reason."""
    readings, refusals = [], []
    for loaded in listed:
        match = loaded.match
        scene = scene_of(match.game, match.options, match.state, match.seat_of(person_id))
        try:
            action = screen_of(match.game_id).understand(scene, typed, match_words(match, language)[1])
        except Refusal as refusal:
            refusals.append(Refused(refusal, loaded))
        else:
            readings.append((loaded, action, action in scene.legal))
    legal = [reading for reading in readings if reading[2]]
    if len(legal) > 1:
        raise Refusal("which-match")
    if not readings:
        raise refusals[0]
    return (legal or readings)[0][:2]


async def _offer_to_queue(request: Request, loaded: LoadedMatch, typed: str, language: str) -> None:
    match, buttons = loaded.match, []
    seat, (_, plain) = match.seat_of(request.person_id), match_words(match, language)
    if turns.premoves(match, seat):
        with suppress(Refusal):
            action = screen_of(match.game_id).understand(scene := queue_scene(match, seat), typed, plain)
            if action in scene.legal:
                buttons.append(ids.Queue(match.id, action).button(plain("queue-this")))
    refusal = Refusal("not-your-turn" if match.phase is Phase.PLAYING else f"phase-{match.phase}")
    await request.reply(refused(refusal, loaded, request.person_id, language, request.now, *buttons))
