"""Conditional moves: the panel that builds them, and reading them as they are typed."""

import re
from collections.abc import Sequence
from typing import Any

from bot.matches import plans
from bot.matches.model import Match
from bot.screens import ids, sections
from bot.screens.hand import queue_scene
from bot.screens.message import Message, lines, rows
from bot.screens.naming import match_words
from bot.screens.picks import blocks_of
from bot.screens.screen import Scene, screen_of
from bot.screens.words import Words, literal
from games.core.types import Action, Refusal, Seat

_IF = r"(?:if|dac[aă])\b"
BEGINS_WITH_IF = re.compile(rf"\s*{_IF}", re.IGNORECASE)
_BETWEEN_MOVES = re.compile(rf"\b(?:{_IF}|(?:then|atunci|and|[sșş]i)\b)|,|→", re.IGNORECASE)


def _scene_after(match: Match, line: Sequence[Action], draft: str = "") -> Scene[Any]:
    """What the side to move would see at the end of a line."""
    game, state = match.game, plans.state_after(match, line)
    mover = next(iter(game.actors(state)), None)
    return Scene(game.view(state, mover), mover, game.actions(state, mover), draft)


def _in_words(match: Match, line: Sequence[Action], words: Words, plain: Words) -> str:
    label = screen_of(match.game_id).label
    moves = [literal(label(_scene_after(match, line[:at]), action, plain)) for at, action in enumerate(line)]
    pairs = zip(moves[::2], [*moves[1::2], "…"], strict=False)
    return ", ".join(words("plan-pair", move=move, reply=reply) for move, reply in pairs)


def panel(match: Match, seat: Seat, language: str, draft: str = "") -> Message:
    """A seat's lines, and the controls for the next move of the one that it is putting together."""
    words, plain = match_words(match, language)
    player, screen = match.players[seat], screen_of(match.game_id)
    line, scene = player.sketch, _scene_after(match, player.sketch, draft)
    goes_on = bool(scene.legal) and len(line) < plans.LONGEST_LINE
    ask = "plan-ask-reply" if len(line) % 2 else "plan-ask-more" if line else "plan-ask-move"
    own_side = Scene(scene.view, seat, (), draft)
    return Message(
        lines(
            words("plan-title"),
            *(f"- {_in_words(match, each, words, plain)}" for each in player.plans),
            player.queued
            and words("plan-otherwise", move=screen.label(queue_scene(match, seat), player.queued, plain)),
        ),
        None
        if match.people[seat].preferences.text_only
        else sections.picture(
            match.game_id, own_side, plain, (match.id, match.log_length, match.turns, *line)
        ),
        lines(
            _in_words(match, line, words, plain), words(ask, who=words.name(1 - seat)) if goes_on else None
        ),
        *blocks_of(screen.offer(scene, plain) if goes_on else (), str(ids.Plan(match.id, len(line)))),
        *rows(
            [
                ids.Plans(match.id, "new").button(words("plan-new")) if line else None,
                ids.Plans(match.id, "clear").button(words("plan-clear")) if player.plans else None,
            ]
        ),
    )


def read(match: Match, text: str, language: str) -> list[list[Action]]:
    """The lines in `if Be7 then Re1, if b5 then Bb3; if d6 then c3`. A semicolon begins another."""
    plain, found = match_words(match, language)[1], []
    for part in filter(str.strip, text.split(";")):
        line: list[Action] = []
        for typed in filter(None, map(str.strip, _BETWEEN_MOVES.split(part))):
            try:
                line.append(_move(match, line, typed, plain))
            except Refusal:
                # Several moves may stand with only spaces between them.
                if " " not in typed:
                    raise
                for word in typed.split():
                    line.append(_move(match, line, word, plain))
        found.append(line)
    return found


def _move(match: Match, line: Sequence[Action], typed: str, plain: Words) -> Action:
    try:
        action = screen_of(match.game_id).understand(_scene_after(match, line), typed, plain)
        plans.state_after(match, [*line, action])
    except Refusal as refusal:
        raise Refusal("plan-move", move=typed, cause=plain.refusal(refusal)) from refusal
    return action
