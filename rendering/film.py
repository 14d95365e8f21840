"""A match as one animated picture."""

import io
from collections.abc import Iterable, Sequence
from typing import TypeVar

from PIL import Image

from rendering import encoder, theme
from rendering.canvas import Canvas

T = TypeVar("T")

MOST_FRAMES = 150
MOST_BYTES = 8 * 2**20
"""Discord takes 10 MiB."""
SHRINK = 2
FRAME_MS, FIRST_MS, LAST_MS = 600, 1200, 4000
BAR = 6


def spaced(items: Sequence[T], most: int) -> list[T]:
    """Evenly, from the first to the last."""
    if len(items) <= most:
        return list(items)
    return [items[index * (len(items) - 1) // (most - 1)] for index in range(most)]


def gif(shots: Iterable[Sequence[Canvas]], most_bytes: int = MOST_BYTES) -> bytes:
    """Each shot is a frame, of pictures one below another. Frames are dropped until the file fits."""
    frames = [_stacked(shot) for shot in shots]
    while len(content := _encoded(frames)) > most_bytes and len(frames) > 2:
        frames = spaced(frames, max(2, len(frames) // 2))
    return content


def _stacked(shot: Sequence[Canvas]) -> Image.Image:
    image, top = Image.new("RGB", (theme.WIDTH, sum(canvas.height for canvas in shot))), 0
    for canvas in shot:
        image.paste(canvas.image, (0, top))
        top += canvas.height
    return encoder.indexed(image.reduce(SHRINK))


def _encoded(frames: Sequence[Image.Image]) -> bytes:
    """All of one size, above a bar that shows how far the match has come."""
    width, height = frames[0].width, max(frame.height for frame in frames)
    ground = encoder.indexed(Image.new("RGB", (width, height + BAR), theme.WOOD))
    bar = encoder.indexed(Image.new("RGB", (width, BAR), theme.HIGHLIGHT))

    def mounted(index: int) -> Image.Image:
        image = ground.copy()
        image.paste(frames[index])
        image.paste(bar, (width * (index + 1) // len(frames) - width, height))
        return image

    durations = [FIRST_MS] + [FRAME_MS] * (len(frames) - 1)
    durations[-1] = LAST_MS
    buffer, rest = io.BytesIO(), map(mounted, range(1, len(frames)))
    mounted(0).save(buffer, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    return buffer.getvalue()
