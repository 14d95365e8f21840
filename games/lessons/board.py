"""The lessons of the board games."""

from collections.abc import Sequence
from dataclasses import replace

from games.board import chess, draughts, goose, ludo, morris, race
from games.core.types import Action
from games.lessons.lesson import LEARNER, Lesson, Need, Sign, always, happened, offered


def _leg(*causes: str) -> Sign:
    return happened(race.Threw, lambda threw: any(leg.by in causes for leg in threw.trip.legs))


def _may_play(*marks: str) -> Need:
    """Some legal move has one of these in its algebraic notation."""

    def need(view: chess.State, legal: Sequence[Action]) -> bool:
        board = view.board()
        return any(mark in san for san in map(board.san, board.legal_moves) for mark in marks)

    return need


def _was_blocked(threw: ludo.Threw) -> bool:
    move = threw.move
    return bool(move and move.source != ludo.HOME and move.target < min(move.source + threw.face, ludo.FOOT))


_BOUNCED = happened(race.Threw, lambda threw: any(leg.bounced for leg in threw.trip.legs))

_LUDO = Lesson(
    game_id="ludo",
    luck=83,
    before={
        "ludo-goal": always,
        "ludo-enter": always,
        "ludo-choose": offered("move:"),
        "ludo-ladder": lambda view, legal: max(map(max, view.pawns)) > ludo.FOOT - 2 * ludo.SIX,
    },
    after={
        "ludo-again": happened(ludo.Threw, lambda threw: threw.face == ludo.SIX),
        "ludo-blocked": happened(ludo.Threw, _was_blocked),
        "ludo-capture": happened(ludo.Threw, lambda threw: threw.move and threw.move.victim is not None),
    },
)

_CHESS = Lesson(
    game_id="chess",
    chosen={"position": "8/1P3pkp/3p1np1/2r1p3/8/2NB1N2/3Q1PPP/4K2R w K - 0 1"},
    luck=5,
    before={
        "chess-goal": always,
        "chess-pawn": always,
        "chess-castle": always,
        "chess-promote": always,
        "chess-knight": _may_play("N"),
        "chess-bishop": _may_play("B"),
        "chess-rook": _may_play("R"),
        "chess-queen": _may_play("Q"),
        "chess-king": _may_play("K"),
        "chess-capture": _may_play("x"),
        "chess-check": lambda view, legal: view.board().is_check() or _may_play("+", "#")(view, legal),
    },
    after={},
)

LESSONS = (
    _LUDO,
    Lesson(
        game_id="ludo",
        chosen={"variant": "classic"},
        luck=163,
        before={
            "ludo-goal": always,
            "ludo-enter": always,
            "ludo-choose": offered("move:"),
            "ludo-classic-jump": lambda view, legal: all(max(own) > ludo.START for own in view.pawns),
            "ludo-classic-safe": lambda view, legal: any(ludo.START in own for own in view.pawns),
            "ludo-classic-ladder": _LUDO.before["ludo-ladder"],
        },
        after={"ludo-classic-again": _LUDO.after["ludo-again"], "ludo-capture": _LUDO.after["ludo-capture"]},
    ),
    Lesson(
        game_id="goose",
        players=3,
        luck=12,
        before={"goose-goal": always},
        after={
            "goose-butterfly": _leg("butterfly"),
            "goose-bird": _leg("bird"),
            "goose-setback": _leg("spider", "rockfall"),
            "goose-occupied": _leg("occupied"),
            "goose-owl": happened(goose.Held, lambda held: held.by == "owl"),
            "goose-trap": happened(goose.Held, lambda held: held.by != "owl"),
            "race-exact": _BOUNCED,
        },
    ),
    Lesson(
        game_id="snakes",
        luck=0,
        before={"snakes-goal": always},
        after={"snakes-ladder": _leg("ladder"), "snakes-net": _leg("net"), "race-exact": _BOUNCED},
    ),
    Lesson(
        game_id="morris",
        luck=9,
        before={
            "morris-place": always,
            "morris-goal": always,
            "morris-slide": lambda view, legal: not view.position.unplaced,
            "morris-protected": lambda view, legal: view.position.left(LEARNER) + view.position.left(1) < 18,
            "morris-fly": lambda view, legal: min(view.position.left(LEARNER), view.position.left(1)) <= 5,
        },
        after={"morris-mill": happened(morris.Moved, lambda moved: moved.taken)},
    ),
    Lesson(
        game_id="draughts",
        chosen={"position": "W:W12,33,38,42,43,47,48,49:B4,5,15,19,25,28,35"},
        luck=3,
        before={
            "draughts-goal": always,
            "draughts-step": lambda view, legal: "-" in legal[0],
            "draughts-crown": always,
        },
        after={
            "draughts-capture": happened(draughts.Moved, lambda moved: moved.taken),
            "draughts-most": happened(draughts.Moved, lambda moved: len(moved.taken) > 1),
            "draughts-king": happened(draughts.Moved, lambda moved: moved.crowned),
        },
    ),
    Lesson(
        game_id="draughts",
        chosen={"variant": "english", "position": "W:W9,23,25,26,27,29,30,31:B3,4,8,10,12,18,20"},
        luck=0,
        before={"draughts-goal": always, "draughts-step": always, "draughts-crown": always},
        after={
            "draughts-english-capture": happened(draughts.Moved, lambda moved: moved.taken),
            "draughts-english-more": happened(draughts.Moved, lambda moved: len(moved.taken) > 1),
            "draughts-english-king": happened(draughts.Moved, lambda moved: moved.crowned),
        },
    ),
    _CHESS,
    replace(
        _CHESS,
        chosen={"variant": "960"},
        luck=1,
        before={
            "chess-960-shuffle": always,
            **{rule: need for rule, need in _CHESS.before.items() if rule != "chess-castle"},
            "chess-960-castle": always,
        },
    ),
)
