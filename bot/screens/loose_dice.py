"""A throw that belongs to no match."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.screens.message import Message, Picture
from bot.screens.words import Words, literal
from rendering.dice.loose import paint_loose
from rendering.registry import sketch


class Thrown(NamedTuple):
    """Dice of one kind."""

    faces: Sequence[int]
    sides: int
    sign: int = 1


def loose_dice(
    name: str,
    faces: Sequence[int],
    sides: int,
    words: Words,
    modifier: int = 0,
    others: Sequence[Thrown] = (),
) -> Message:
    kinds = [Thrown(faces, sides), *others]
    shown = " ".join(map(str, faces))
    if others:
        terms = (
            f"{'+' if each.sign > 0 else '-'} {' '.join(map(str, each.faces))} (d{each.sides})"
            for each in kinds
        )
        shown = " ".join(terms).removeprefix("+ ")
    return Message(
        words(
            "rolled",
            who=f"**{literal(name)}**",
            faces=f"{shown} {modifier:+}" if modifier else shown,
            count=len(faces) + len(others) + bool(modifier),
            total=sum(each.sign * sum(each.faces) for each in kinds) + modifier,
        ),
        Picture(shown, sketch(paint_loose, faces), "dice.png") if sides == 6 and not others else None,
    )
