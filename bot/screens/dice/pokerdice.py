"""Poker Dice in words and controls."""

import re
from collections.abc import Sequence

from bot.screens.controls import Control
from bot.screens.dice.contest import (
    contest_controls,
    contest_label,
    contest_status,
    describe_contest,
    dice_in_play,
    hand_line,
    tell_contest,
)
from bot.screens.dice.keeping import read_throw, says
from bot.screens.screen import Scene, Screen
from bot.screens.words import Words
from games.core.contest import best_seats
from games.core.dice import Dice, sets
from games.core.types import ROLL, Action, Event, Seat
from games.dice.pokerdice import DICE, STAKES, TERMS, State, TookStakes, kind


def hand_name(dice: Dice, words: Words) -> str:
    """With all five dice, since the spare ones decide between equal kinds."""
    ordered = [face for _, face in sets(dice)]
    shown = " ".join(str(face) for count, face in sets(dice) for _ in range(count))
    first, second = (words("faces", face=face) for face in (ordered * 2)[:2])
    return words(f"hand-{kind(dice)}", first=first, second=second, dice=shown, high=max(dice))


def label(scene: Scene[State], action: Action, words: Words) -> str:
    if not scene.view.stake:
        return words("stake", stake=STAKES.get(action, 1))
    return contest_label(scene.view.contest, DICE, hand_name, action, words)


def controls(scene: Scene[State], words: Words) -> Sequence[Control]:
    labels = {action: label(scene, action, words) for action in scene.legal}
    return contest_controls(scene.view.contest, labels, words)


def status(scene: Scene[State], words: Words) -> list[str]:
    state, contest = scene.view, scene.view.contest
    if not state.stake:
        return [] if state.over else [words("name-the-stake")]
    to_beat = hand_line("dice-to-beat", contest, best_seats(contest, TERMS), hand_name, words)
    return [*to_beat, *contest_status(contest, hand_name, words)]


def describe(scene: Scene[State], words: Words) -> str:
    state = scene.view
    turn = [*dice_in_play(state.contest, hand_name, words), *status(scene, words)]
    return describe_contest(state.last or state.contest, turn, state.tokens, words)


def standing(state: State, seat: Seat, words: Words) -> str:
    return words("dice-tokens", tokens=state.tokens.held[seat])


def narrate(event: Event, words: Words) -> str:
    line = tell_contest(event, hand_name, words)
    if isinstance(event, TookStakes) and event.hand:
        why = words("why-tie") if event.tie_break else words("why-best", hand=hand_name(event.hand, words))
        return f"{line} {why}"
    return line


def read(scene: Scene[State], text: str, words: Words) -> Action | None:
    stake = re.fullmatch(r"(\D*)([0-9])", text)
    if stake and (says(stake[1], "typed-stake", words) or not (stake[1] or scene.view.stake)):
        only_one = ROLL in scene.legal and not scene.view.stake
        return ROLL if only_one and stake[2] == "1" else f"stake:{stake[2]}"
    return read_throw(text, scene.view.contest.turn.dice, scene.legal, words)


SCREEN: Screen[State] = Screen(
    label=label,
    describe=describe,
    status=status,
    standing=standing,
    final=standing,
    narrate=narrate,
    controls=controls,
    read=read,
)
