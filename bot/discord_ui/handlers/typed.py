"""`/move`: a typed move, with the legal ones suggested."""

import re
from collections.abc import Sequence
from contextlib import suppress

from bot.discord_ui import showing
from bot.discord_ui.handlers.finding import own_matches, with_id
from bot.discord_ui.handlers.moving import commit
from bot.discord_ui.request import Request
from bot.matches import turns
from bot.matches.model import Match, Phase
from bot.matches.posts import Sitting
from bot.matches.service import Refused
from bot.screens.hand import hand, queue_scene
from bot.screens.listing import refused
from bot.screens.message import Key, custom_id
from bot.screens.naming import voices
from bot.screens.screen import folded, scene_of, screen_of
from games.core.types import Action, Refusal

SUGGESTED = re.compile(r"#(\d{1,9}):(\d{1,9}):(.+)", re.ASCII)
"""A suggestion carries its match and version, as a button does."""


async def _candidates(request: Request, match_id: str | None) -> list[Sitting]:
    """The person's matches that a move could be for: those of this channel, and of these the waiting ones."""
    sittings = [each for each in await own_matches(request) if each.match.has_started]
    if match_id:
        return [with_id(sittings, match_id)]
    here = [each for each in sittings if each.posts.channel_id == request.channel_id] or sittings
    return [each for each in here if each.match.find_seat(request.person_id) in each.match.actors] or here[:1]


async def suggest(request: Request, typed: str, match_id: str | None) -> list[tuple[str, str]]:
    language, wanted = (await request.words()).language, folded(typed)
    sittings = await _candidates(request, match_id)
    suggestions = []
    for match in (sitting.match for sitting in sittings if sitting.match.phase is Phase.PLAYING):
        screen, (_, plain) = screen_of(match.game_id), voices(match, language)
        scene = scene_of(match.game, match.options, match.state, match.seat_of(request.person_id))
        meant = None
        with suppress(Refusal):
            meant = screen.understand(scene, typed, plain) if wanted else None
        prefix = f"{plain('name')} #{match.id}: " if len(sittings) > 1 else ""
        for action in sorted(scene.legal, key=lambda action: action != meant):
            label = screen.label(scene, action, plain)
            if action == meant or wanted in folded(label) or folded(action).startswith(wanted):
                suggestions.append((prefix + label, f"#{match.id}:{match.version}:{action}"))
    return suggestions


async def move(request: Request, typed: str, match_id: str | None) -> None:
    if suggested := SUGGESTED.fullmatch(typed.strip()):
        sitting = with_id(await own_matches(request), suggested[1])
        await _play(request, sitting, int(suggested[2]), suggested[3])
        return
    sittings = await _candidates(request, match_id)
    if not sittings:
        raise Refusal("no-match")
    language = (await request.words()).language
    if sittings[0].match.find_seat(request.person_id) not in sittings[0].match.actors:
        await _offer_to_queue(request, sittings[0], typed, language)
        return
    sitting, action = _understood(sittings, request.person_id, typed, language)
    await _play(request, sitting, sitting.match.version, action)


def _understood(
    sittings: Sequence[Sitting], person_id: int, typed: str, language: str
) -> tuple[Sitting, Action]:
    """The one match in which the text is a move. With none, the first match gives its reason."""
    readings, refusals = [], []
    for sitting in sittings:
        match = sitting.match
        scene = scene_of(match.game, match.options, match.state, match.seat_of(person_id))
        try:
            action = screen_of(match.game_id).understand(scene, typed, voices(match, language)[1])
        except Refusal as refusal:
            refusals.append(Refused(refusal, sitting))
        else:
            readings.append((sitting, action, action in scene.legal))
    legal = [reading for reading in readings if reading[2]]
    if len(legal) > 1:
        raise Refusal("which-match")
    if not readings:
        raise refusals[0]
    return (legal or readings)[0][:2]


async def _offer_to_queue(request: Request, sitting: Sitting, typed: str, language: str) -> None:
    match, keys = sitting.match, []
    seat, (_, plain) = match.seat_of(request.person_id), voices(match, language)
    if turns.premoves(match, seat):
        with suppress(Refusal):
            action = screen_of(match.game_id).understand(scene := queue_scene(match, seat), typed, plain)
            if action in scene.legal:
                keys.append(Key(plain("queue-this"), custom_id("q", match.id, action)))
    refusal = Refusal("not-your-turn" if match.phase is Phase.PLAYING else f"phase-{match.phase}")
    await request.reply(
        refused(refusal, sitting, request.person_id, language, request.services.clock.now(), *keys)
    )


async def _play(request: Request, before: Sitting, version: int, action: Action) -> None:
    sitting = await commit(request, before.match.id, version, action)
    if _is_at_open_table(request, sitting) and sitting.claim is not None:
        await showing.follow_up(request, sitting, showing.anew, once=True)
    else:
        await showing.follow_up(request, sitting, _privately, once=True)


def _is_at_open_table(request: Request, sitting: Sitting) -> bool:
    """Anyone can see what was typed for a public answer, and a running table must stay where it is."""
    match: Match = sitting.match
    return sitting.posts.channel_id == request.channel_id and not match.has_hands and not match.game.timer


async def _privately(request: Request, sitting: Sitting) -> None:
    match, now = sitting.match, request.services.clock.now()
    if match.has_hands:
        await request.reply(
            hand(match, sitting.posts, match.seat_of(request.person_id), now, refreshable=True)
        )
    else:
        await request.reply((await request.words())("move-made"))
