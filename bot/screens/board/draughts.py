"""Draughts in words: squares by their numbers."""

from collections.abc import Sequence
from dataclasses import replace

from bot.screens.board import duel
from bot.screens.controls import Control
from bot.screens.screen import Scene, Screen
from bot.screens.words import Words
from games.board.draughts import Moved, State
from games.board.duel import Ended
from games.core.types import Action, Event, Refusal, Seat
from games.notation.typed_draughts import fitting, squares_in

_SIGNS = (*duel.SIGNS, ("typed-man", " "))


def controls(scene: Scene[State], words: Words) -> Sequence[Control]:
    def group_of(action: Action) -> duel.Group:
        origin = str(squares_in(action)[0])
        return duel.Group(origin, origin)

    return duel.two_picks(replace(scene, legal=sorted(scene.legal, key=squares_in)), words, group_of, str)


def _queued(scene: Scene[State], squares: list[int]) -> list[Action]:
    """A queued capture's victims are not known yet, so its path counts only where the action has one."""
    offered = {action: squares_in(action) for action in scene.legal}
    same = [action for action, path in offered.items() if path == squares]
    return same or [action for action, path in offered.items() if path == [squares[0], squares[-1]]]


def read(scene: Scene[State], text: str, words: Words) -> Action | None:
    if not (squares := squares_in(text := duel.in_signs(text, words, _SIGNS))):
        return None
    if duel.is_queueing(scene):
        return duel.the_one(scene, _queued(scene, squares))
    position = scene.view.position
    moves = scene.view.rules.named(position)
    meant = fitting(squares, moves.values(), position)
    if not meant and "x" in text.lower():
        # "28 takes 23" names the victim instead of the landing.
        grid = position.grid
        own = [move for move in moves.values() if grid.square_of(move.origin) == squares[0]]
        meant = [move for move in own if set(squares[1:]) <= set(grid.squares_of(move.taken))]
    if found := duel.the_one(scene, [action for action, move in moves.items() if move in meant]):
        return found
    if fitting((squares[0], squares[-1]), moves.values(), position):
        raise Refusal("wrong-path", origin=squares[0], target=squares[-1])
    return f"{squares[0]}{'x' if 'x' in text.lower() else '-'}{squares[-1]}"


def _deed(moved: Moved, words: Words) -> str:
    parts = [("x" if moved.taken else "-").join(map(str, moved.path))]
    if moved.taken:
        parts.append(words("takes", count=len(moved.taken), squares=words.listing(moved.taken)))
    if moved.crowned:
        parts.append(words("is-crowned"))
    return ", ".join(parts)


def narrate(event: Event, words: Words) -> str:
    if isinstance(event, Ended):
        return duel.ending(event, words)
    assert isinstance(event, Moved)
    return words.tell(event, deed=_deed(event, words))


def _army(view: State, seat: Seat) -> dict[str, tuple[int, ...]]:
    pieces, kings = view.position.pieces(seat), view.position.kings
    squares_of = view.position.grid.squares_of
    kinds = {"men": squares_of(pieces & ~kings), "kings": squares_of(pieces & kings)}
    return {kind: squares for kind, squares in kinds.items() if squares}


def describe(scene: Scene[State], words: Words) -> str:
    view = scene.view

    def pieces_of(seat: Seat) -> list[str]:
        return [
            words("standing-on", pieces=words(kind, count=len(squares)), squares=", ".join(map(str, squares)))
            for kind, squares in _army(view, seat).items()
        ]

    last = _deed(view.last, words) if view.last else None
    layout = words("layout-english" if view.position.english else "layout")
    return f"{duel.described(view, pieces_of, last, words)} {layout}"


def status(scene: Scene[State], words: Words) -> list[str]:
    view = scene.view
    must_capture = view.rules.capturers(view.position) and not view.ended and not duel.is_queueing(scene)
    unless = "unless-capture"
    if view.patience.men_count:
        unless = "unless-won" if view.endgame == view.plies_to_draw else "unless-progress"
    return [words("capture-due")] * bool(must_capture) + duel.draw_warning(
        view, view.plies_to_draw, unless, words
    )


def standing(view: State, seat: Seat, words: Words) -> str:
    return ", ".join(words(kind, count=len(squares)) for kind, squares in _army(view, seat).items())


SCREEN: Screen[State] = Screen(
    label=lambda scene, action, words: action,
    describe=describe,
    status=status,
    standing=standing,
    final=duel.final,
    narrate=narrate,
    controls=controls,
    read=read,
    marks=duel.MARKS,
)
