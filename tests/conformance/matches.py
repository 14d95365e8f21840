"""Random matches of every game, played once and shared by the conformance tests."""

from dataclasses import dataclass
from functools import cache
from itertools import cycle, islice
from random import Random

from games.core.chance import seed_from
from games.core.options import complete
from games.core.playthrough import Playthrough
from games.opponents.base import Level
from games.opponents.registry import answer, question_for
from games.registry import game_of
from games.simulation import self_play
from tests.conformance.probes import probe

MOST_ACTIONS = 30_000


@dataclass(frozen=True)
class Moment:
    players: int
    options: dict
    state: object
    events: tuple = ()
    draws: int = 0


def variants(game):
    """Few matches that between them have every head count and every option value (the ends of a long list).

    The smallest and the largest table play in full; the others, and every other value, in the quick form.
    """
    ends = dict.fromkeys((game.players[0], game.players[-1]))
    for players in ends:
        yield players, complete(game.options, {})
    short = {"length": "quick" if game.has_quick else "full"}
    usual = complete(game.options, short)
    changes = [
        {option.name: value}
        for option in game.options
        for value in (option.choices if len(option.choices) < 10 else (option.choices[0], option.choices[-1]))
        if value != usual[option.name]
    ]
    changes += [{}] * max(game.has_quick, len(game.players) - len(ends) - len(changes))
    for players, change in zip(cycle([*game.players[1:-1], *reversed(ends)]), changes):
        yield players, complete(game.options, short | change)
    if game.comparison:
        yield game.comparison.players, complete(game.options, short | {"luck": "equal"})


@cache
def played(game_id):
    """Each variant's finished match, with every moment of it."""
    game = game_of(game_id)
    matches = []
    for number, (players, options) in enumerate(variants(game)):
        match = Playthrough(game, players, options, seed_from(game_id, number))
        moments = [Moment(players, options, match.state, tuple(match.events), match.chance.draws)]
        for _ in islice(self_play(match, [Level.RANDOM] * players, str(number)), MOST_ACTIONS):
            moments.append(Moment(players, options, match.state, tuple(match.events), match.chance.draws))
        matches.append((match, moments))
    return matches


def some_moments(game_id, each):
    """The first and last moment of every variant, a few between, and the game's own hard cases."""
    rng = Random(game_id)
    for _, moments in played(game_id):
        yield moments[0]
        yield from rng.sample(moments[1:-1], min(each, len(moments) - 2))
        yield moments[-1]
    for players, options, state in probe(game_id, "hard_cases", list)():
        yield Moment(players, complete(game_of(game_id).options, options), state)


@cache
def decided(game_id, level):
    """A few questions to a computer, each with its answer."""
    game = game_of(game_id)
    moments = [moment for moment in some_moments(game_id, 2) if game.waiting_for(moment.state)]
    questions = [
        question_for(game, moment.state, game.waiting_for(moment.state)[0], level, "salt")
        for moment in Random(0).sample(moments, 2 if level is Level.HARD else 4)
    ]
    return [(question, answer(question)) for question in questions]


def viewers(game, moment):
    return [None, *range(moment.players)] if game.has_hands(moment.options) else [None]
