"""Ludo in words and buttons."""

from collections import Counter
from collections.abc import Sequence

from bot.screens.controls import Button, Control, Style
from bot.screens.screen import Scene, Screen, folded
from bot.screens.tallies import times
from bot.screens.words import Value, Words
from games.board import ludo
from games.board.ludo import FOOT, HOME, LETTERS, OFF, SIX, Move, Spot, State, Threw
from games.board.ludo_classic import MOST_SIXES
from games.core.types import ROLL, Action, Event, Seat


def _kind(move: Move, face: int) -> str:
    if move.victim is not None:
        return "enter-capture" if move.source == HOME else "capture"
    if move.source == HOME:
        return "enter"
    if move.target >= FOOT:
        return {FOOT: "foot", OFF: "off"}.get(move.target, "climb")
    return "run" if move.target - move.source == face else "blocked"


def _about(move: Move, face: int, words: Words) -> dict[str, Value]:
    return {
        "kind": _kind(move, face),
        "squares": move.target - move.source,
        "left": FOOT - move.target,
        "step": move.target - FOOT,
        "victim": "" if move.victim is None else words.name(move.victim),
    }


def _lettered(view: State) -> dict[str, Move]:
    return dict(zip(LETTERS, ludo.choices(view).values(), strict=False))


def _which_pawn(view: State, move: Move) -> str:
    on_the_ring = sorted((spot for spot in view.pawns[view.turn] if HOME < spot < FOOT), reverse=True)
    if len(on_the_ring) == 1:
        return "only"
    return (
        "back"
        if move.source == on_the_ring[-1]
        else ("front", "second", "third")[on_the_ring.index(move.source)]
    )


def _risk(view: State, move: Move) -> str:
    was_in_danger = ludo.is_in_danger(view, view.pawns, move.source)
    if ludo.is_in_danger(view, ludo.after(view.pawns, view.turn, move), move.target):
        return "stays" if was_in_danger else "enters"
    return "escapes" if was_in_danger else "none"


def _choice(view: State, letter: str, move: Move, words: Words) -> str:
    about = _about(move, view.face, words)
    if about["kind"] != "run":
        return words("choice", letter=letter, **about)
    return words("choice-run", letter=letter, pawn=_which_pawn(view, move), risk=_risk(view, move), **about)


def label(scene: Scene[State], action: Action, words: Words) -> str:
    if action == ROLL:
        return words("roll")
    ((letter, move),) = [each for each in _lettered(scene.view).items() if each[1].action == action]
    return _choice(scene.view, letter, move, words)


def controls(scene: Scene[State], words: Words) -> Sequence[Control]:
    offered = ludo.choices(scene.view)
    return [
        Button(words("roll"), ROLL, emoji="🎲")
        if action == ROLL
        else Button(label(scene, action, words), action, _style(offered[action]))
        for action in scene.legal
    ]


def _style(move: Move) -> Style:
    return Style.PRIMARY if move.victim is None else Style.GOOD


def read(scene: Scene[State], text: str, words: Words) -> Action | None:
    """A pawn's letter is enough."""
    typed = folded(text)
    if typed in (ROLL, folded(words("roll"))):
        return ROLL
    move = _lettered(scene.view).get(typed.upper())
    return move.action if move else None


def narrate(event: Event, words: Words) -> str:
    if not isinstance(event, Threw):
        return words.tell(event)
    if event.move is None:
        return words(
            "third-six" if event.lost else "threw-in-vain", who=words.name(event.seat), face=event.face
        )
    return words.tell(event, **_about(event.move, event.face, words))


def brief(event: Event, words: Words) -> str | None:
    if isinstance(event, Threw) and event.move:
        return words("brief", **_about(event.move, event.face, words))
    return None


def sum_up(events: Sequence[Event], words: Words) -> str | None:
    """Who captured whom, and who took pawns off."""
    moves = [(event.seat, event.move) for event in events if isinstance(event, Threw) and event.move]
    told = [
        words("summed-captures", who=words.name(seat), victims=_counted(victims, words))
        for seat in dict.fromkeys(seat for seat, _ in moves)
        if (victims := [move.victim for by, move in moves if by == seat and move.victim is not None])
    ]
    if finishers := [seat for seat, move in moves if move.target == OFF]:
        told.append(words("summed-off", who=_counted(finishers, words)))
    return "\n".join(told) or None


def _counted(seats: Sequence[Seat], words: Words) -> str:
    return words.listing(times(words.name(seat), count) for seat, count in Counter(seats).items())


def status(scene: Scene[State], words: Words) -> Sequence[str]:
    view = scene.view
    if ludo.is_over(view):
        return []
    if view.face:
        return [words("choose", who=words.name(view.turn), face=view.face)]
    again = "last-six" if view.classic and view.sixes == MOST_SIXES else "again"
    lines = [words(again)] if view.recent and view.recent[-1].seat == view.turn else []
    own = view.pawns[view.turn]
    if set(own) <= {HOME, OFF}:
        return [*lines, words("needs-six")]
    return [*lines, *(_to_finish(own, words) if view.classic else _to_climb(own, view.quick, words))]


def _to_climb(own: Sequence[Spot], quick: bool, words: Words) -> list[str]:
    climbers = [spot for spot in own if FOOT <= spot < OFF and (spot == ludo.TOP or spot + 1 not in own)]
    needed = sorted({ludo.throw_to_climb(spot) for spot in climbers})
    if quick and needed and needed[0] < SIX:
        return [words("needs-at-least", face=needed[0])]
    return [words("needs", faces=_either(needed, words))] if needed else []


def _to_finish(own: Sequence[Spot], words: Words) -> list[str]:
    needed = [OFF - spot for spot in own if FOOT < spot < OFF]
    return [words("needs-exactly", faces=_either(needed, words))] if needed else []


def _either(faces: Sequence[int], words: Words) -> str:
    *others, last = map(str, faces)
    return words("either", others=", ".join(others), last=last) if others else last


def _finished(view: State, seat: Seat, words: Words) -> str:
    own = view.pawns[seat]
    return words("standing", off=own.count(OFF), pawns=len(own))


def standing(view: State, seat: Seat, words: Words) -> str:
    """A cup for each pawn that is off the board, like the one in its middle."""
    return "🏆" * view.pawns[seat].count(OFF)


def final(view: State, seat: Seat, words: Words) -> str:
    """Those who finish have the same score, and are placed by who did so sooner."""
    pawns = _finished(view, seat, words)
    return (
        words("final", pawns=pawns, place=view.finished.index(seat) + 1) if seat in view.finished else pawns
    )


def _whereabouts(view: State, seat: Seat, spot: Spot, words: Words) -> str:
    if spot in (HOME, OFF):
        return words("at-home" if spot == HOME else "at-off")
    if spot > FOOT:
        return words("at-step", step=spot - FOOT)
    return str(ludo.square_of(seat, spot, len(view.pawns)) + 1)


def describe(scene: Scene[State], words: Words) -> str:
    view = scene.view
    lines = [words("board-classic" if view.classic else "board")]
    for seat, own in enumerate(view.pawns):
        pawns = ", ".join(_whereabouts(view, seat, spot, words) for spot in own)
        foot = _whereabouts(view, seat, FOOT, words)
        lines.append(words("board-seat", who=words.name(seat), foot=foot, pawns=pawns))
    if view.face:
        lines.append(words("board-throw", face=view.face))
    for letter, move in _lettered(view).items():
        source, target = (_whereabouts(view, view.turn, spot, words) for spot in (move.source, move.target))
        lines.append(f"{letter}: {source} → {target}.")
    return " ".join(lines)


SCREEN = Screen(
    label=label,
    describe=describe,
    status=status,
    standing=standing,
    final=final,
    narrate=narrate,
    sum_up=sum_up,
    brief=brief,
    controls=controls,
    read=read,
)
