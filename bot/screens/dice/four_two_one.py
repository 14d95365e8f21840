"""421 in words and controls."""

from collections.abc import Sequence

from bot.screens.controls import Control
from bot.screens.dice.contest import (
    contest_label,
    contest_status,
    describe_hands,
    describe_tokens,
    hand_line,
    tell_contest,
    turn_controls,
)
from bot.screens.dice.keeping import buttons, read_throw
from bot.screens.screen import Scene, Screen
from bot.screens.words import Words
from games.core.contest import best_seats, worst_seats
from games.core.dice import STOP, Dice
from games.core.tokens import gone
from games.core.types import Action, Event, Seat
from games.dice.four_two_one import DICE, WORST, Discharged, State, digits, value


def hand_name(dice: Dice, words: Words) -> str:
    return words("hand-worst" if digits(dice) == WORST else "hand", hand=digits(dice), value=value(dice))


def label(scene: Scene[State], action: Action, words: Words) -> str:
    return contest_label(scene.view.contest, DICE, hand_name, action, words)


def controls(scene: Scene[State], words: Words) -> Sequence[Control]:
    if STOP in scene.legal:
        return turn_controls(scene.view.contest, hand_name, words)
    return buttons(label)(scene, words)


def status(scene: Scene[State], words: Words) -> list[str]:
    state, contest = scene.view, scene.view.contest
    if state.over:
        return []
    best, worst = best_seats(contest, state.terms), worst_seats(contest, state.terms)
    return [
        words("charging", pot=state.tokens.pot) if state.charging else words("discharging"),
        *hand_line("dice-to-beat", contest, best, hand_name, words),
        *hand_line("worst-so-far", contest, worst if worst != best else (), hand_name, words),
        *contest_status(contest, hand_name, words),
    ]


def describe(scene: Scene[State], words: Words) -> str:
    state = scene.view
    hands = describe_hands(state.last or state.contest, words)
    return " ".join([*hands, *status(scene, words), describe_tokens(state.tokens, words)])


def standing(state: State, seat: Seat, words: Words) -> str:
    return words("safe") if seat in gone(state.safe) else words("dice-tokens", tokens=state.tokens.held[seat])


def narrate(event: Event, words: Words) -> str:
    if isinstance(event, Discharged):
        return words.tell(event, to=words.name(event.to))
    return tell_contest(event, hand_name, words)


SCREEN: Screen[State] = Screen(
    label=label,
    describe=describe,
    status=status,
    standing=standing,
    narrate=narrate,
    controls=controls,
    read=lambda scene, text, words: read_throw(text, scene.view.contest.turn.dice, scene.legal, words),
)
