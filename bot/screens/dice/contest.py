"""A contest of hands in words and controls. Each game brings its own names for the hands."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from bot.screens.controls import Button, Control, Style
from bot.screens.dice.keeping import DIE, faces, keep_controls, label_of_throw, tell_throw, throws_left
from bot.screens.words import Words
from games.core.contest import Contest, Stood, ThrewOnce, Tied
from games.core.dice import STOP, Dice, Threw
from games.core.tokens import Tokens
from games.core.types import Action, Event, Seat

Naming: TypeAlias = Callable[[Dice, Words], str]


def contest_label(contest: Contest, count: int, name: Naming, action: Action, words: Words) -> str:
    if action == STOP:
        return words("dice-stop-with", hand=name(contest.turn.dice, words))
    return label_of_throw(action, count, words)


def contest_controls(contest: Contest, labels: Mapping[Action, str], words: Words) -> Sequence[Control]:
    """For the legal actions, given by their labels."""
    if STOP not in labels:
        return [Button(label, action, emoji=DIE) for action, label in labels.items()]
    return [Button(labels[STOP], STOP, Style.GOOD), *keep_controls(contest.turn.dice, words)]


def contest_status(contest: Contest, name: Naming, words: Words) -> list[str]:
    turn = contest.turn
    if contest.breaking_a_tie:
        return [words("dice-tie-break", who=words.everyone(contest.single_throws.due))]
    if not turn.throws:
        return [words("dice-limit", limit=contest.limit)] if contest.waiting and contest.begun else []
    return [throws_left(turn, contest.limit, words)] + ([] if any(contest.hands) else [words("dice-leading")])


def dice_in_play(contest: Contest, name: Naming, words: Words) -> list[str]:
    """What the picture shows of the turn that is being played."""
    if contest.breaking_a_tie or not (turn := contest.turn).throws:
        return []
    return [
        words("dice-on-the-table", dice=faces(turn.dice)),
        words("dice-making", hand=name(turn.dice, words)),
    ]


def hand_line(key: str, contest: Contest, seats: Sequence[Seat], name: Naming, words: Words) -> list[str]:
    """The message `key` about the hand that `seats` share, while turns are still to come."""
    if not seats or not contest.waiting:
        return []
    return [words(key, hand=name(contest.hands[seats[0]][0], words), who=words.everyone(seats))]


def describe_contest(contest: Contest, status: Sequence[str], tokens: Tokens, words: Words) -> str:
    made = [f"{words.name(seat)}: {faces(hands[0])}." for seat, hands in enumerate(contest.hands) if hands]
    return " ".join([*made, *status, describe_tokens(tokens, words)])


def describe_tokens(tokens: Tokens, words: Words) -> str:
    held = ", ".join(f"{words.name(seat)} {count}" for seat, count in enumerate(tokens.held))
    return words("dice-all-tokens", held=held, pot=tokens.pot)


def tell_contest(event: Event, name: Naming, words: Words, plain_name: Naming | None = None) -> str:
    """`plain_name` is for throws that only break a tie, where `name` would say what a hand is worth."""
    match event:
        case Threw():
            return tell_throw(event, words)
        case Stood():
            return words("dice-stood", who=words.name(event.seat), hand=name(event.dice, words))
        case ThrewOnce(tie_break=True):
            hand = (plain_name or name)(event.dice, words)
            return words("dice-threw-for-tie", who=words.name(event.seat), hand=hand)
        case ThrewOnce():
            return words("dice-threw-once", who=words.name(event.seat), hand=name(event.dice, words))
        case Tied():
            return words("dice-tied", who=words.everyone(event.seats))
    return words.tell(event)
