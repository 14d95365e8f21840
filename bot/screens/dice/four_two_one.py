"""421 in words and controls."""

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
from bot.screens.dice.keeping import read_throw
from bot.screens.screen import Scene, Screen
from bot.screens.words import Words
from games.core.contest import best_seats, worst_seats
from games.core.dice import Dice
from games.core.tokens import gone, gone_before
from games.core.types import Action, Event, Seat
from games.dice.four_two_one import DICE, WORST, Charged, Discharged, State, digits, owed, value


def hand_name(dice: Dice, words: Words) -> str:
    return words("hand-worst" if digits(dice) == WORST else "hand", hand=digits(dice), value=value(dice))


def label(scene: Scene[State], action: Action, words: Words) -> str:
    return contest_label(scene.view.contest, DICE, hand_name, action, words)


def controls(scene: Scene[State], words: Words) -> Sequence[Control]:
    labels = {action: label(scene, action, words) for action in scene.legal}
    return contest_controls(scene.view.contest, labels, words)


def status(scene: Scene[State], words: Words) -> list[str]:
    state, contest = scene.view, scene.view.contest
    if state.over:
        return []
    best, worst = best_seats(contest, state.terms), worst_seats(contest, state.terms)
    return [
        words("charging" if state.charging else "discharging"),
        *hand_line("dice-to-beat", contest, best, hand_name, words),
        *hand_line("worst-so-far", contest, worst if worst != best else (), hand_name, words),
        *contest_status(contest, hand_name, words),
    ]


def describe(scene: Scene[State], words: Words) -> str:
    state = scene.view
    turn = [*dice_in_play(state.contest, hand_name, words), *status(scene, words)]
    return describe_contest(state.last or state.contest, turn, state.tokens, words)


def standing(state: State, seat: Seat, words: Words) -> str:
    return words("safe") if seat in gone(state.safe) else words("dice-tokens", tokens=state.tokens.held[seat])


def final(state: State, seat: Seat, words: Words) -> str:
    """Everyone but the loser ends with no tokens, so the place goes by when a seat was safe."""
    if seat not in gone(state.safe):
        return words("final-lost", tokens=words("dice-tokens", tokens=state.tokens.held[seat]))
    return words("final-safe", place=len(gone_before(state.safe, seat)) + 1)


def _why(event: Charged | Discharged, words: Words) -> list[str]:
    if not event.hands:
        return []
    best, worst = event.hands
    why = (
        words("why-worst")
        if digits(worst) == WORST
        else words("why-best", hand=digits(best), value=value(best))
    )
    short = (
        words("pot-ran-out") if isinstance(event, Charged) else words("ran-out", who=words.name(event.seat))
    )
    return [why, short] if event.tokens < owed(best, worst) else [why]


def narrate(event: Event, words: Words) -> str:
    match event:
        case Charged():
            return " ".join([words.tell(event), *_why(event, words)])
        case Discharged():
            return " ".join([words.tell(event, to=words.name(event.to)), *_why(event, words)])
    return tell_contest(event, hand_name, words, lambda dice, words: str(digits(dice)))


SCREEN: Screen[State] = Screen(
    label=label,
    describe=describe,
    status=status,
    standing=standing,
    final=final,
    narrate=narrate,
    controls=controls,
    read=lambda scene, text, words: read_throw(text, scene.view.contest.turn.dice, scene.legal, words),
)
