"""What the screens of Chess, Draughts and Morris share, above all a move in at most two picks."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from bot.screens.controls import Button, Control, Draft, Item, Menu, Style
from bot.screens.screen import MOST_BUTTONS, Scene
from bot.screens.words import LANGUAGES, Words
from games.board.duel import BLACK, WHITE, Duel, Ended, is_waiting
from games.core.types import Action, Ambiguous, Refusal, Seat
from games.notation.typed import bare_move, in_plain_letters

MARKS = ("⚪", "⚫")
SIDES = {WHITE: "duel-white", BLACK: "duel-black"}
MOST_CANDIDATES = 12
DRAW_WARNING_PLIES = 10

Signs: TypeAlias = tuple[tuple[str, str], ...]
"""Each message that lists words for a part of a move, with the sign that stands for them in notation."""
SIGNS: Signs = (("typed-filler", " "), ("typed-takes", " x "))

# With their rows and Back, this many buttons fill the room that a game has in a message.
_MOST_SECOND_BUTTONS = 24


class Group(NamedTuple):
    """The first of two picks: mostly a piece."""

    draft: str
    label: str


def two_picks(
    scene: Scene[Any], words: Words, group_of: Callable[[Action], Group], label_of: Callable[[Action], str]
) -> list[Control]:
    """A button for each move while they are few. Else one for each piece, which then shows its moves."""
    groups: dict[Group, list[Action]] = {}
    for action in scene.legal:
        groups.setdefault(group_of(action), []).append(action)
    if len(scene.legal) <= MOST_BUTTONS:
        return [Button(label_of(action), action) for actions in groups.values() for action in actions]
    for group, actions in groups.items():
        if group.draft == scene.draft:
            back = Button(words("duel-back"), Draft(""), Style.PLAIN)
            if len(actions) <= _MOST_SECOND_BUTTONS:
                return [*(Button(label_of(action), action) for action in actions), back]
            return [Menu(words("pick-move"), [Item(label_of(action), action) for action in actions]), back]
    return [
        Button(label_of(actions[0]), actions[0])
        if len(actions) == 1
        else Button(f"{group.label}…", Draft(group.draft), Style.PLAIN)
        for group, actions in groups.items()
    ]


def is_queueing(scene: Scene[Any]) -> bool:
    return is_waiting(scene.view, scene.seat)


def mover(scene: Scene[Any]) -> Seat:
    """Whose moves a scene offers."""
    view: Duel = scene.view
    return 1 - view.turn if is_queueing(scene) else view.turn


@cache
def _vocabulary(game: str | None, signs: Signs) -> tuple[re.Pattern[str], dict[str, str]]:
    meanings = {
        in_plain_letters(phrase).strip(): sign
        for language in LANGUAGES
        for key, sign in signs
        for phrase in Words(language, game)(key).split(",")
    }
    phrases = "|".join(map(re.escape, sorted(meanings, key=len, reverse=True)))
    return re.compile(rf"(?<![a-z])(?:{phrases})(?![a-z0-9])", re.IGNORECASE | re.ASCII), meanings


def in_signs(text: str, words: Words, signs: Signs = SIGNS) -> str:
    """A typed move with the words of every language turned into notation: `28 takes 19` is `28 x 19`."""
    phrases, meanings = _vocabulary(words.game, signs)
    text = " ".join(re.sub("['’]", "", bare_move(text)).split())
    return " ".join(phrases.sub(lambda phrase: meanings[phrase[0].lower()], text).split())


def the_one(
    scene: Scene[Any], candidates: Sequence[Action], label_of: Callable[[Action], str] = str
) -> Action | None:
    """The move that typed text comes down to; `None` if it is for the rules to say why there is none."""
    if len(candidates) > 1:
        raise Ambiguous(candidates, ", ".join(map(label_of, candidates[:MOST_CANDIDATES])))
    if not candidates and is_queueing(scene):
        raise Refusal("duel-premove")
    return candidates[0] if candidates else None


def ending(ended: Ended, words: Words) -> str:
    if ended.why == "repetition":
        return words("duel-ended-repetition")
    who = {} if ended.winner is None else {"who": words.name(ended.winner)}
    return words(f"ended-{ended.why}", **who)


def final(view: Duel, seat: Seat, words: Words) -> str:
    winner = view.ended.winner if view.ended else None
    return words("duel-drew" if winner is None else "duel-won" if winner == seat else "duel-lost")


def draw_warning(view: Duel, plies: int, unless: str, words: Words) -> list[str]:
    if view.ended or plies > DRAW_WARNING_PLIES:
        return []
    return [words("duel-draw-near", moves=(plies + 1) // 2, unless=words(unless))]


def described(view: Duel, pieces_of: Callable[[Seat], Sequence[str]], last: str | None, words: Words) -> str:
    """Each side's pieces, the last move, and who is to move."""
    sentences = [
        words("duel-side", side=words(side), pieces="; ".join(pieces_of(seat)) or words("duel-nothing"))
        for seat, side in SIDES.items()
    ]
    if last:
        sentences.append(words("duel-last", move=last))
    sentences.append(
        ending(view.ended, words) if view.ended else words("duel-to-move", side=words(SIDES[view.turn]))
    )
    return " ".join(sentences)
