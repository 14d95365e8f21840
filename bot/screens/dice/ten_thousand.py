"""Dice 10,000 in words and controls."""

from bot.screens.dice.keeping import buttons, faces, read_throw, says, tell_throw, throw_label, totals
from bot.screens.screen import Scene, Screen
from bot.screens.words import Words
from games.core.dice import STOP, Threw, keeping
from games.core.types import ROLL, Action, Event, Seat
from games.dice.ten_thousand import BANK, DICE, FIRST_BANK, Banked, Busted, State, taking_of


def label(scene: Scene[State], action: Action, words: Words) -> str:
    state = scene.view
    if action == BANK:
        return words("bank", points=state.at_stake)
    taking = taking_of(state, action)
    count = DICE - len(taking.aside.dice)
    if len(state.takings) < 2:
        return throw_label((), count, words)
    return words("keep-for", kept=faces(taking.dice), points=state.points + taking.points, count=count)


def status(scene: Scene[State], words: Words) -> list[str]:
    state = scene.view
    if state.over:
        return []
    opening = [] if state.scores[state.seat] else [words("to-open", points=FIRST_BANK)]
    if not state.thrown:
        return [words("turn-alone", turn=state.round + 1), *opening] if len(state.scores) == 1 else opening
    return opening if state.takings[0].aside.dice else [words("all-five"), *opening]


def describe(scene: Scene[State], words: Words) -> str:
    state, told = scene.view, []
    if state.aside.dice:
        told.append(words("aside", aside=faces(state.aside.dice)))
    if state.thrown:
        told.append(words("thrown", thrown=faces(state.thrown)))
    if state.thrown and not state.over:
        taking = state.takings[0]
        told.append(words("scoring", dice=faces(taking.dice), gain=taking.points, points=state.at_stake))
    if (score := state.scores[state.seat]) and not state.over:
        told.append(words("to-go", points=state.target - score))
    return " ".join([*told, *status(scene, words), totals(state.scores, words)])


def standing(state: State, seat: Seat, words: Words) -> str:
    return words("dice-points", points=state.scores[seat])


def final(state: State, seat: Seat, words: Words) -> str:
    """Alone, it is a race for the fewest turns."""
    points = standing(state, seat, words)
    return (
        words("in-turns", points=points, turns=state.turns_taken(seat)) if len(state.scores) == 1 else points
    )


def narrate(event: Event, words: Words) -> str:
    match event:
        case Threw():
            return tell_throw(event, words)
        case Busted():
            return words.tell(event, dice=faces(event.dice))
        case Banked() if event.dice:
            gain = event.points - event.earlier
            why = words("why-banked", dice=faces(event.dice), gain=gain, earlier=event.earlier)
            return f"{words.tell(event)} {why}"
    return words.tell(event)


def read(scene: Scene[State], text: str, words: Words) -> Action | None:
    state = scene.view
    action = read_throw(text, state.thrown, scene.legal, words)
    if action == STOP or says(text, "typed-bank", words):
        return BANK
    only_throw = ROLL in scene.legal and action == keeping(taking_of(state, ROLL).dice)
    return ROLL if only_throw else action


SCREEN: Screen[State] = Screen(
    label=label,
    describe=describe,
    status=status,
    standing=standing,
    final=final,
    narrate=narrate,
    controls=buttons(label, ending=BANK),
    read=read,
)
