"""A throw that belongs to no match."""

from collections.abc import Sequence

from bot.screens.message import Message, Picture
from bot.screens.words import Words, literal
from rendering.dice.loose import paint_loose
from rendering.registry import sketch


def loose_dice(name: str, faces: Sequence[int], sides: int, words: Words, modifier: int = 0) -> Message:
    shown = " ".join(map(str, faces))
    return Message(
        words(
            "rolled",
            who=f"**{literal(name)}**",
            faces=f"{shown} {modifier:+}" if modifier else shown,
            count=len(faces) + bool(modifier),
            total=sum(faces) + modifier,
        ),
        Picture(shown, sketch(paint_loose, faces), "dice.png") if sides == 6 else None,
    )
