"""Morris in words: points by file and rank, from a1 to g7."""

import re
from collections.abc import Sequence

from bot.screens.board import duel
from bot.screens.controls import Control
from bot.screens.screen import Scene, Screen
from bot.screens.words import Words
from games.board.duel import Ended, bits
from games.board.morris import QUIET_PLIES, Moved, State
from games.board.morris_moves import action_of, lines, parts_of, point_of
from games.core.types import Action, Event, Seat

_SIGNS = (*duel.SIGNS, ("typed-man", " "))
_POINT = "[a-gA-G] ?[1-7]"
_MOVE = re.compile(rf"{_POINT}(?:[\s\-–—xX×:,.>/→]*{_POINT}){{0,2}}")


def _text(action: Action) -> str:
    return action.replace("x", " ×")


def controls(scene: Scene[State], words: Words) -> Sequence[Control]:
    def group_of(action: Action) -> duel.Group:
        origin, target, _ = parts_of(action)
        return duel.Group(origin, origin) if origin else duel.Group(target, f"{target} ×")

    return duel.two_picks(scene, words, group_of, _text)


def read(scene: Scene[State], text: str, words: Words) -> Action | None:
    if not _MOVE.fullmatch(text := duel.in_signs(text, words, _SIGNS)):
        return None
    points = re.findall(_POINT, text.lower().replace(" ", ""))
    placing = scene.view.position.in_hand(duel.mover(scene)) and "-" not in text
    if len(points) == 1 or (len(points) == 2 and (placing or re.search("[xX×]", text))):
        points.insert(0, "")
    typed = action_of(*points)
    if typed in scene.legal:
        return typed
    # A man's origin or a mill's victim may be left out.
    origin, target, taken = parts_of(typed)
    meant = [
        action
        for action in scene.legal
        if all(
            part in ("", actual)
            for part, actual in zip((origin, target, taken), parts_of(action), strict=True)
        )
    ]
    return duel.the_one(scene, meant, _text) or typed


def _deed(moved: Moved, words: Words) -> str:
    deed = words("slides" if moved.origin else "places", origin=moved.origin, target=moved.target)
    return words("with-mill", deed=deed, taken=moved.taken) if moved.taken else deed


def narrate(event: Event, words: Words) -> str:
    if isinstance(event, Ended):
        return duel.ending(event, words)
    assert isinstance(event, Moved)
    return words.tell(event, deed=_deed(event, words))


def describe(scene: Scene[State], words: Words) -> str:
    view, position = scene.view, scene.view.position

    def pieces_of(seat: Seat) -> list[str]:
        placed = ", ".join(map(point_of, bits(position.men(seat))))
        in_hand = words("in-hand", count=count) if (count := position.in_hand(seat)) else ""
        return list(filter(None, (placed, in_hand)))

    board = words("layout", lines=", ".join(map(" ".join, lines(position.diagonals))))
    return f"{duel.described(view, pieces_of, _deed(view.last, words) if view.last else None, words)} {board}"


def status(scene: Scene[State], words: Words) -> list[str]:
    view, seat = scene.view, duel.mover(scene)
    if view.ended:
        return []
    task = (
        "to-place" if view.position.in_hand(seat) else "to-fly" if view.position.flies(seat) else "to-slide"
    )
    mill = [words("mill-on-offer")] if any("x" in action for action in scene.legal) else []
    return [words(task), *mill, *duel.draw_warning(view, QUIET_PLIES - view.quiet, "unless-mill", words)]


def standing(view: State, seat: Seat, words: Words) -> str:
    men, in_hand = words("men", count=view.position.left(seat)), view.position.in_hand(seat)
    return f"{men}, {words('in-hand', count=in_hand)}" if in_hand else men


SCREEN: Screen[State] = Screen(
    label=lambda scene, action, words: _text(action),
    describe=describe,
    status=status,
    standing=standing,
    final=duel.final,
    narrate=narrate,
    controls=controls,
    read=read,
    marks=duel.MARKS,
)
