"""The words and controls of throw-keep-throw."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.screens.controls import MENU_ITEMS, Button, Control, Item, Menu, Style
from bot.screens.screen import Scene, folded
from bot.screens.words import Words
from games.core.dice import (
    STOP,
    Dice,
    Threw,
    Turn,
    is_keep,
    keeping,
    kept_by,
    longest_run,
    sets,
    subsets,
    without,
)
from games.core.types import ROLL, Action, Refusal

V = TypeVar("V")

DIE = "🎲"
LIKELY_KEEPS = 3
MOST_KEEP_BUTTONS = 7


def faces(dice: Dice) -> str:
    return " ".join(map(str, dice))


def throw_label(kept: Dice, count: int, words: Words) -> str:
    """What keeping `kept`, of `count` dice, would do."""
    if not kept:
        return words("dice-throw", count=count)
    return words("dice-keep", kept=faces(kept), count=count - len(kept))


def tell_throw(event: Threw, words: Words) -> str:
    key = "dice-kept-and-threw" if event.kept else "dice-threw"
    return words(key, who=words.name(event.seat), kept=faces(event.kept), thrown=faces(event.thrown))


def describe_turn(turn: Turn, limit: int, words: Words) -> str:
    if not turn.throws:
        return words("dice-in-the-cup")
    return f"{words('dice-on-the-table', dice=faces(turn.dice))} {throws_left(turn, limit, words)}"


def throws_left(turn: Turn, limit: int, words: Words) -> str:
    return words("dice-throws-left", left=limit - turn.throws)


def _likeliest(dice: Dice) -> list[Dice]:
    """What a player would reach for: sets, runs, then high dice."""
    alike = [(face,) * count for count, face in sets(dice) if count > 1]
    run, high = longest_run(dice), tuple(face for face in dice if face >= 4)
    likely = [tuple(sorted(sum(alike, ()))), *alike, run if len(run) > 2 else (), high, dice[-1:]]
    return [kept for kept in dict.fromkeys(likely) if 0 < len(kept) < len(dice)][:LIKELY_KEEPS]


def keep_controls(dice: Dice, words: Words) -> list[Control]:
    """A button for each keep or, if they are many, for the likeliest, with the others in one menu."""
    likely = _likeliest(dice)
    others = [kept for kept in subsets(dice)[1:-1] if kept not in likely]
    in_menu = others[-MENU_ITEMS:] if len(likely) + len(others) >= MOST_KEEP_BUTTONS else []
    at_hand = [*likely, *(kept for kept in others if kept not in in_menu), ()]
    controls = [Button(throw_label(kept, len(dice), words), keeping(kept), emoji=DIE) for kept in at_hand]
    items = [Item(throw_label(kept, len(dice), words), keeping(kept)) for kept in in_menu]
    return [*controls, *([Menu(words("dice-keep-others"), items)] if items else [])]


def buttons(
    label: Callable[[Scene[V], Action, Words], str], ending: Action = STOP
) -> Callable[[Scene[V], Words], list[Control]]:
    """A button for each action: a green one ends the turn, and the others throw dice."""

    def controls(scene: Scene[V], words: Words) -> list[Control]:
        return [
            Button(label(scene, action, words), action, Style.GOOD)
            if action == ending
            else Button(label(scene, action, words), action, emoji=DIE)
            for action in scene.legal
        ]

    return controls


def totals(scores: Sequence[int], words: Words) -> str:
    return words(
        "dice-totals", totals=", ".join(f"{words.name(seat)} {score}" for seat, score in enumerate(scores))
    )


def says(text: str, key: str, words: Words) -> bool:
    """Whether `text` is one of the words that the message `key` lists, in this language or in English."""
    listed = f"{words(key)},{Words(game=words.game)(key)}"
    return folded(text) in map(folded, listed.split(","))


def read_throw(text: str, dice: Dice, legal: Sequence[Action], words: Words) -> Action | None:
    """`keep 6 6`, or `throw 1 3` for the dice to give up, or `throw` where that can mean one thing."""
    parts = re.fullmatch(r"(\D*)([1-6]{0,6})", folded(text))
    if not parts:
        return None
    verb, named = parts[1], tuple(sorted(map(int, parts[2])))
    if not named and says(verb, "dice-typed-stop", words):
        return STOP
    if named and (not verb or says(verb, "dice-typed-keep", words)):
        return STOP if named == dice and STOP in legal else keeping(named)
    if says(verb, "dice-typed-throw-all", words) and not named:
        return ROLL if ROLL in legal else keeping(())
    if not says(verb, "dice-typed-throw", words):
        return None
    if not named or not dice:
        throws = [action for action in legal if is_keep(action)]
        return throws[0] if len(throws) == 1 else ROLL
    if without(named, dice):
        raise Refusal("dice-not-there", dice=faces(dice))
    return keeping(without(dice, named))


def label_of_throw(action: Action, count: int, words: Words) -> str:
    return throw_label(kept_by(action), count, words)
