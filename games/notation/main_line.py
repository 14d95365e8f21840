"""A written game as matches of ours, one for each move, so that it can be pictured."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, TypeAlias

from games.board.duel import POSITION
from games.core.chance import SEED_BYTES
from games.core.options import complete
from games.core.playthrough import Playthrough
from games.core.types import Action, Refusal
from games.notation.scanner import WrittenGame
from games.notation.standard import Notation
from games.registry import game_of

Line: TypeAlias = list[tuple[Any, Action | None]]
"""Each position with the action taken in it; for a null move, the position after it and `None`."""


def after_each_move(notation: Notation[Any, Any], written: WrittenGame) -> Iterator[Playthrough[Any, Any]]:
    """For a game that `notation.replay` has accepted.

    Each move is set up afresh, since the players may have played on where our rules call a draw.
    A position from which we would start no match is passed over.
    """
    game = game_of(notation.game)
    for position, action in [(notation.start(written), None), *_main_line(notation, written)]:
        with suppress(Refusal):
            chosen = {**notation.options_of(position), POSITION: notation.fen_of(position)}
            match = Playthrough(game, 2, complete(game.options, chosen), bytes(SEED_BYTES))
            if action:
                match.play(next(iter(game.actors(match.state)), 0), action)
            yield match


def _main_line(notation: Notation[Any, Any], written: WrittenGame) -> Line:
    """Of an ambiguous move's readings, one that lasts."""
    readings: list[tuple[Any, Line]] = [(notation.start(written), [])]
    for move in written.moves:
        following: list[tuple[Any, Line]] = []
        for position, line in readings:
            with suppress(Refusal):
                actions = {legal: action for action, legal in notation.movement.named(position).items()}
                for meant in notation.meant(position, move.text, written):
                    after = notation.movement.after(position, meant)
                    step = (position, actions[meant]) if meant in actions else (after, None)
                    if all(after != known for known, _ in following):
                        following.append((after, [*line, step]))
        readings = following
    return readings[0][1]
