"""Asking a computer for its action."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from games.core.game import AnyGame
from games.core.types import Action, Seat
from games.opponents.base import Choice, Decision, Level, Opponent, at_random
from games.parts import Part
from games.registry import game_of, part_of

_NOTHING_TO_DECIDE: Opponent[Any] = Opponent(at_random, at_random, at_random)


@dataclass(frozen=True)
class Question:
    """A decision in a form that can be sent to another process. The same question gets the same answer."""

    game: str
    level: Level
    view: Any
    seat: Seat
    legal: Sequence[Action]
    optional: bool
    salt: str


def question_for(game: AnyGame, state: Any, seat: Seat, level: Level, salt: str) -> Question:
    optional = seat not in game.waiting_for(state)
    return Question(game.id, level, game.view(state, seat), seat, game.legal(state, seat), optional, salt)


def opponent_of(game_id: str) -> Opponent[Any]:
    if game_of(game_id).pure_luck:
        return _NOTHING_TO_DECIDE
    opponent: Opponent[Any] = part_of(game_id, Part.COMPUTERS, "OPPONENT")
    return opponent


def answer(question: Question) -> Choice | None:
    decision = Decision(
        question.view, question.seat, question.legal, Random(question.salt), question.optional
    )
    return opponent_of(question.game).at(question.level)(decision)
