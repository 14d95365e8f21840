"""Ship, Captain and Crew in words and controls."""

from bot.screens.dice.keeping import (
    buttons,
    describe_turn,
    label_of_throw,
    read_throw,
    tell_throw,
    throws_left,
)
from bot.screens.dice.sheet import describe_sheet, round_line
from bot.screens.screen import Scene, Screen
from bot.screens.words import Words
from games.core.dice import STOP, THROWS, Threw, Turn, keeping, kept_by
from games.core.types import ROLL, Action, Event, Seat
from games.dice.ship import DICE, State, aboard, miles, sails, spare


def label(scene: Scene[State], action: Action, words: Words) -> str:
    dice = scene.view.turn.dice
    if action == STOP:
        return words("sail", miles=miles(dice))
    return label_of_throw(action, DICE - len(aboard(dice)), words)


def _company(turn: Turn, words: Words) -> str:
    return words("company", aboard=len(aboard(turn.dice)), miles=miles(turn.dice))


def status(scene: Scene[State], words: Words) -> list[str]:
    turn = scene.view.turn
    if not turn.throws:
        return round_line(scene.view.sheet, words)
    return [_company(turn, words), throws_left(turn, THROWS, words)]


def describe(scene: Scene[State], words: Words) -> str:
    sheet, turn = scene.view.sheet, scene.view.turn
    dice = [describe_turn(turn, THROWS, words), _company(turn, words)] if turn.throws else []
    return " ".join([*round_line(sheet, words), *dice, *describe_sheet(sheet, words)])


def standing(state: State, seat: Seat, words: Words) -> str:
    return words("miles", miles=state.sheet.totals[seat])


def narrate(event: Event, words: Words) -> str:
    return tell_throw(event, words) if isinstance(event, Threw) else words.tell(event)


def read(scene: Scene[State], text: str, words: Words) -> Action | None:
    """Ship, captain and crew may be named among the dice to keep, or left out."""
    dice = scene.view.turn.dice
    action = read_throw(text, spare(dice), scene.legal, words)
    named = kept_by(action or "")
    if not sails(dice):
        return ROLL if named and named == tuple(sorted(aboard(dice))) else action
    if sails(named):
        return STOP if named == dice else keeping(spare(named))
    return action


SCREEN: Screen[State] = Screen(
    label=label,
    describe=describe,
    status=status,
    standing=standing,
    final=standing,
    narrate=narrate,
    controls=buttons(label),
    read=read,
)
