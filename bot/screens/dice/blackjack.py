"""Dice Black Jack in words and controls."""

import re

from bot.screens.dice.contest import describe_tokens
from bot.screens.dice.keeping import buttons, faces, says, throw_label
from bot.screens.screen import Scene, Screen, folded
from bot.screens.words import Words
from games.core.dice import STOP
from games.core.tokens import gone, gone_before
from games.core.types import ROLL, Action, Event, Seat
from games.dice.blackjack import ADD, FIRST_DICE, TARGET, Added, State, WentOver, WonRound, nearest


def label(scene: Scene[State], action: Action, words: Words) -> str:
    if action == STOP:
        return words("stop-at", total=sum(scene.view.hands[scene.view.waiting[0]]))
    return words("add", count=ADD[action]) if action in ADD else throw_label((), FIRST_DICE, words)


def status(scene: Scene[State], words: Words) -> list[str]:
    state = scene.view
    if state.over:
        return []
    best, holders = nearest(state.finished)
    return [words("dice-to-beat", hand=best, who=words.everyone(holders))] if holders else []


def describe(scene: Scene[State], words: Words) -> str:
    state = scene.view
    hands = [f"{words.name(s)}: {sum(hand)}." for s, hand in enumerate(state.last or state.hands) if hand]
    total = 0 if state.over else sum(state.hands[state.waiting[0]])
    so_far = [words("so-far", total=total, room=TARGET - total)] if total else []
    return " ".join([*hands, *status(scene, words), *so_far, describe_tokens(state.tokens, words)])


def standing(state: State, seat: Seat, words: Words) -> str:
    return (
        words("out") if seat in gone(state.dropped) else words("dice-tokens", tokens=state.tokens.held[seat])
    )


def final(state: State, seat: Seat, words: Words) -> str:
    """The losers all end with no tokens, so the place goes by when they dropped out."""
    if seat not in gone(state.dropped):
        return standing(state, seat, words)
    return words("final-out", order=len(gone_before(state.dropped, seat)) + 1)


def narrate(event: Event, words: Words) -> str:
    if isinstance(event, Added | WentOver):
        return words.tell(event, dice=faces(event.dice))
    if isinstance(event, WonRound) and event.pot is not None:
        return f"{words.tell(event)} {words('why-won', pot=event.pot, fees=event.tokens - event.pot)}"
    return words.tell(event)


def read(scene: Scene[State], text: str, words: Words) -> Action | None:
    parts = re.fullmatch(r"(\D*)([0-9]?)", folded(text))
    if not parts or not parts[0]:
        return None
    verb, count = parts.groups()
    if says(verb, "dice-typed-stop", words):
        return STOP
    if not verb or says(verb, "typed-add", words) or says(verb, "dice-typed-throw", words):
        return ROLL if ROLL in scene.legal else f"add:{count or 1}"
    return None


SCREEN: Screen[State] = Screen(
    label=label,
    describe=describe,
    status=status,
    standing=standing,
    final=final,
    narrate=narrate,
    controls=buttons(label),
    read=read,
)
