"""Whole matches between computers."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from games.core.chance import seed_from
from games.core.game import AnyGame
from games.core.options import Options, complete
from games.core.playthrough import Entry, Playthrough
from games.core.timing import CLOCK, TICK, stamped
from games.opponents.base import Level
from games.opponents.registry import answer, question_for


def self_play(match: Playthrough[Any, Any], levels: Sequence[Level], salt: str = "") -> Iterator[Entry]:
    """Play `match` to its end, yielding after each action."""
    game = match.game
    now_ms = 0
    while match.result is None:
        if forced := game.forced_action(match.state):
            entry = Entry(forced[0], stamped(forced[1], now_ms) if game.timer else forced[1])
        elif chosen := _first_choice(match, levels, salt, now_ms):
            entry = chosen
        else:
            due = game.next_tick(match.state)
            if due is None:
                raise RuntimeError(f"{game.id} is stuck after {len(match.log)} actions")
            now_ms = max(now_ms, due)
            entry = Entry(CLOCK, stamped(TICK, now_ms))
        match.play(*entry)
        yield entry


def _first_choice(
    match: Playthrough[Any, Any], levels: Sequence[Level], salt: str, now_ms: int
) -> Entry | None:
    game = match.game
    awaited = game.waiting_for(match.state)
    # Those who only may act are asked first, or their moment would always have passed.
    for seat in sorted(game.actors(match.state), key=lambda seat: seat in awaited):
        question = question_for(game, match.state, seat, levels[seat], f"{salt}:{len(match.log)}:{seat}")
        if choice := answer(question):
            action = stamped(choice.action, now_ms + choice.reaction_ms) if game.timer else choice.action
            return Entry(seat, action)
    return None


def sample(
    game: AnyGame,
    players: int,
    *,
    seed: object = 0,
    actions: int | None = None,
    options: Options | None = None,
    level: Level = Level.RANDOM,
) -> Playthrough[Any, Any]:
    """A repeatable match between equal computers, after so many actions or else at its end."""
    match = Playthrough(game, players, complete(game.options, options or {}), seed_from(game.id, seed))
    for _ in islice(self_play(match, [level] * players, str(seed)), actions):
        pass
    return match
