"""`/move`: a typed move, with the legal ones suggested."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.discord_ui.answers import MatchAnswers
from bot.discord_ui.handlers.finding import Finding, with_id
from bot.discord_ui.handlers.moves import Moves
from bot.discord_ui.handlers.plans import Plans
from bot.discord_ui.handlers.seats import Seats
from bot.discord_ui.transport.commands import Text, command
from bot.discord_ui.transport.request import Request
from bot.matches.calls import due_calls
from bot.matches.loaded import LoadedMatch
from bot.matches.model import Match, Motion, Phase
from bot.matches.outbox import needs_dm_calls
from bot.matches.people import Notify
from bot.screens import ids, typed_words
from bot.screens.controls import Style
from bot.screens.custom_id import CustomId
from bot.screens.hand import queue_scene
from bot.screens.listing import refused
from bot.screens.message import Button, Message, rows
from bot.screens.naming import match_words
from bot.screens.plans import BEGINS_WITH_IF
from bot.screens.screen import folded, scene_of, screen_of
from bot.screens.shared_phone import hides_cards
from bot.screens.words import Words
from bot.services.matches import MatchClaim
from games.core.types import Action, Ambiguous, Refusal

SUGGESTED = re.compile(r"#(\d{1,9}):(\d{1,9}):(.+)", re.ASCII)
"""A suggestion carries its match and version, as a button does."""
MOST_MATCHES, MOST_CHOICES = 8, 20


@dataclass
class TypedMoves:
    answers: MatchAnswers
    finding: Finding
    moves: Moves
    plans: Plans
    seats: Seats

    async def _candidates(self, request: Request, match_id: str | None) -> list[LoadedMatch]:
        """The person's matches that a move could be for: those of this channel if any, newest first."""
        listed = [each for each in await self.finding.own_matches(request) if each.match.has_started]
        if match_id:
            return [with_id(listed, match_id)]
        here = [each for each in listed if _is_at_table(request, each)] or listed
        return sorted(here, key=lambda each: -_shown_at(each, request.person_id))

    async def _suggest_matches(self, request: Request, typed: str) -> list[tuple[str, str]]:
        return await self.finding.suggest_matches(request, typed)

    async def _suggest_moves(self, request: Request, typed: str) -> list[tuple[str, str]]:
        language, wanted = (await request.words()).language, folded(typed)
        listed = await self._candidates(request, request.interaction.namespace.match)
        suggestions = []
        for match in (each.match for each in listed if each.match.phase is Phase.PLAYING):
            if hides_cards(match, seat := match.seat_of(request.person_id)):
                continue
            screen, (_, plain) = screen_of(match.game_id), match_words(match, language)
            scene = scene_of(match.game, match.options, match.state, seat)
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
        listed, words = await self._candidates(request, match), await request.words()
        if not listed:
            raise Refusal("no-match")
        if BEGINS_WITH_IF.match(move):
            await self.plans.add_typed(request, listed, move)
            return
        readings = [_read(each, request.person_id, move, words.language) for each in listed]
        sensible = [each for each in readings if each.buttons]
        if sensible[1:] or (sensible and sensible[0] is not readings[0]):
            # A move cannot be taken back, so nothing is played on a guess.
            choices = [button for each in sensible[:MOST_MATCHES] for button in _named(each, words.language)]
            await request.reply(Message(words("which-match"), *rows(choices[:MOST_CHOICES])))
            return
        loaded, action, refusal, buttons, control = readings[0]
        if control:
            await self._use(request, control, buttons)
        elif action is not None:
            await self._play(request, loaded.match, loaded.match.version, action)
        elif refusal:
            await request.reply(
                refused(
                    refusal, loaded, request.person_id, words.language, request.now, *buttons[:MOST_CHOICES]
                )
            )

    async def _use(self, request: Request, control: CustomId, buttons: Sequence[Button]) -> None:
        """Do at once what asks for a confirmation or for consent anyway, and offer the rest as a button."""
        match control:
            case ids.Resign():
                await self.seats.resign(request, control)
            case ids.Leave():
                await self.seats.leave(request, control)
            case ids.Propose(motion=Motion.DRAW | Motion.TAKE_BACK):
                await self.seats.propose(request, control)
            case _:
                await request.reply(Message((await request.words())("asked-not-a-move"), *rows(buttons)))

    async def _play(self, request: Request, match: Match, version: int, action: Action) -> None:
        await self.answers.commit(
            request,
            lambda claim: self.moves.make(request, match.id, version, action, claim),
            self._answer,
            once=True,
        )

    async def _answer(self, request: Request, loaded: LoadedMatch, claim: MatchClaim) -> None:
        match = loaded.match
        if match.has_hands or not match.has_table or not (request.home_id or _is_at_table(request, loaded)):
            await self.answers.privately(request, loaded)
        elif claim.held and _wants_new_table(request, loaded):
            await self.answers.anew(request, loaded, claim)
        else:
            await request.say("move-made")


def _is_at_table(request: Request, loaded: LoadedMatch) -> bool:
    return any(place.channel_id == request.channel_id for place in loaded.posts.places)


def _wants_new_table(request: Request, loaded: LoadedMatch) -> bool:
    """Whether to answer with the table. A running one stays where it is, and a call brings it down anyway."""
    match, posts = loaded.match, loaded.posts
    called = (match.people[call.seat] for call in due_calls(match, posts, request.now))
    is_mentioned = not (posts.elsewhere or needs_dm_calls(posts)) and any(
        each.id != request.person_id and each.preferences.notify is not Notify.DM for each in called
    )
    return _is_at_table(request, loaded) and not match.game.timer and not is_mentioned


class _Reading(NamedTuple):
    """What typed text comes to in one match."""

    loaded: LoadedMatch
    action: Action | None
    """What to try there, if it is meant for that match. It may be illegal, for the rules to say why."""
    refusal: Refusal | None
    buttons: Sequence[Button] = ()
    """One for each legal move, or move to queue, that it could mean; or the one for `control`."""
    control: CustomId | None = None
    """What it asks for, if it is a word such as `resign`."""


def _read(loaded: LoadedMatch, person_id: int, typed: str, language: str) -> _Reading:
    """A move goes before a word, so that `draw` takes a card where it can."""
    as_move, meaning = _read_move(loaded, person_id, typed, language), typed_words.meaning_of(typed)
    if as_move.buttons or not meaning:
        return as_move
    match = loaded.match
    if found := typed_words.control_for(meaning, match, match.seat_of(person_id), Words(language)):
        control, label = found
        return _Reading(loaded, None, None, [control.button(label, Style.PRIMARY)], control)
    could_be_a_card = meaning == Motion.DRAW and match.has_hands
    return as_move if could_be_a_card else _Reading(loaded, None, Refusal("asked-not-now"))


def _read_move(loaded: LoadedMatch, person_id: int, typed: str, language: str) -> _Reading:
    match = loaded.match
    seat, screen, plain = match.seat_of(person_id), screen_of(match.game_id), match_words(match, language)[1]
    if hides_cards(match, seat):
        return _Reading(loaded, None, Refusal("pass-the-phone"))
    can_act = seat in match.actors
    scene = scene_of(match.game, match.options, match.state, seat) if can_act else queue_scene(match, seat)
    action, refusal = None, None
    try:
        meant = [action := screen.understand(scene, typed, plain)] if scene.legal else []
    except Refusal as error:
        meant, refusal = list(error.actions) if isinstance(error, Ambiguous) else [], error
    legal = [each for each in meant if each in scene.legal]
    if can_act:
        buttons = [
            ids.Move(match.id, match.version, each).button(screen.label(scene, each, plain), Style.PRIMARY)
            for each in legal
        ]
        return _Reading(loaded, action, refusal, buttons)
    labels = {
        each: f"{plain('queue-this')}: {screen.label(scene, each, plain)}"
        if legal[1:]
        else plain("queue-this")
        for each in legal
    }
    refusal = Refusal("not-your-turn" if match.phase is Phase.PLAYING else f"phase-{match.phase}")
    return _Reading(loaded, None, refusal, [ids.Queue(match.id, each).button(labels[each]) for each in legal])


def _named(reading: _Reading, language: str) -> list[Button]:
    match = reading.loaded.match
    name = f"{Words(language, match.game_id)('name')} #{match.id}"
    return [replace(button, label=f"{name}: {button.label}") for button in reading.buttons]


def _shown_at(loaded: LoadedMatch, person_id: int) -> int:
    """The id of the newest message that the person plays a match from, which tells its age."""
    posts = loaded.posts
    shown = (posts.places[posts.place_of(person_id)].table, posts.hands.get(person_id))
    return max((each.message_id for each in shown if each), default=0)
