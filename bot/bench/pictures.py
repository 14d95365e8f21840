"""How fast pictures are drawn, beside the usual way to draw a chess board in Python."""

import time
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from statistics import mean
from typing import Any, NamedTuple

import chess.svg

from bot.errors import SetupError
from bot.screens.words import Words
from games.core.options import complete
from games.opponents.base import Level
from games.registry import game_of
from games.simulation import sample, self_play
from rendering import theme
from rendering.canvas import Brief
from rendering.registry import painter_of

MOST_PLAYERS = 4
PEER_GAME = "chess"


class Timing(NamedTuple):
    ms: float
    """The mean."""
    bytes: int
    """The largest."""


def views_of(game_id: str, seed: str, count: int) -> list[Any]:
    """Every second position of random matches: the table, and in turn a hand where there are hands."""
    game, views = game_of(game_id), list[Any]()
    players, hands = min(MOST_PLAYERS, game.players[-1]), game.has_hands(complete(game.options, {}))
    while len(views) < count:
        match = sample(game, players, seed=f"{seed}:{len(views)}", actions=0)
        for _ in islice(self_play(match, [Level.RANDOM] * players), 0, 2 * (count - len(views)), 2):
            views.append(match.view(0 if hands and len(views) % 2 else None))
    return views


def timed(draw: Callable[[Any], bytes], warm_up: Sequence[Any], views: Sequence[Any]) -> Timing:
    """The warm-up is of other matches, so only what all matches share can have been kept."""
    for view in warm_up:
        draw(view)
    seconds, sizes = [], []
    for view in views:
        began = time.perf_counter()
        sizes.append(len(draw(view)))
        seconds.append(time.perf_counter() - began)
    return Timing(1000 * mean(seconds), max(sizes))


def _ours(game_id: str, count: int) -> Timing:
    paint, brief = painter_of(game_id), Brief(Words(game=game_id).captions)
    warm_up, views = views_of(game_id, "warm", count), views_of(game_id, "timed", count)
    return timed(lambda view: paint(view, brief).png(), warm_up, views)


def _peer(count: int) -> Timing:
    try:
        import cairosvg
    except (ImportError, OSError) as error:
        raise SetupError(
            "The peer needs Parlour's `bench` extra and the Cairo library (libcairo2)."
        ) from error

    def draw(view: Any) -> bytes:
        last = view.last and chess.Move.from_uci(view.last.action)
        return bytes(
            cairosvg.svg2png(chess.svg.board(view.board(), lastmove=last, size=theme.WIDTH).encode())
        )

    views = views_of(PEER_GAME, "timed", count)
    return timed(draw, views[:2], views)


def measure(game_ids: Iterable[str], count: int) -> dict[str, Any]:
    peer = _peer(count)
    games = {game_id: _ours(game_id, count) for game_id in game_ids}
    return {
        "speedup": round(peer.ms / games[PEER_GAME].ms, 1),
        "slowest_ratio": round(max(timing.ms for timing in games.values()) / peer.ms, 3),
        "peer_ms": round(peer.ms, 1),
        "games": {id: {"ms": round(timing.ms, 2), "bytes": timing.bytes} for id, timing in games.items()},
    }
