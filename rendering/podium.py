"""The end of a game night: everyone's pawn on a step as high as their place."""

from collections.abc import Sequence
from random import Random

from rendering import theme
from rendering.canvas import Canvas, framed
from rendering.pieces import pawn
from rendering.sprites import HEAVY, Sprite, box, drawn_once, svg
from rendering.theme import INK

HEIGHT, FLOOR = 680, 590
WIDEST_STEP = 200
STEP_HEIGHTS = (250, 195, 150, 122, 108, 96)
STEP_COLOURS = (theme.YELLOW, theme.ICE, theme.ORANGE, theme.SAND, theme.SAND, theme.SAND)


def paint(points: Sequence[int | str], places: Sequence[int]) -> Canvas:
    """Both by guest, who is shown as the seat of the same number. Empty points are left out."""
    canvas = Canvas(_stage())
    by_place = sorted(range(len(places)), key=places.__getitem__)
    # The winner stands in the middle, and the others to the left and the right in turn.
    row = by_place[1::2][::-1] + by_place[0::2]
    width = min(WIDEST_STEP, (theme.WIDTH - 2 * theme.MARGIN - 16) // len(row))
    size = min(170, round(width * 1.25))
    for column, guest in enumerate(row):
        x, place = theme.WIDTH / 2 + (column - (len(row) - 1) / 2) * width, places[guest]
        top = FLOOR - STEP_HEIGHTS[place - 1]
        canvas.put(_step(width, place), x - width / 2, top, "corner")
        canvas.text(place, x, (top + 22 + FLOOR) / 2, 96 if place <= 3 else 60, weight=HEAVY)
        canvas.put(pawn(guest, size), x, top + 14 - size / 2)
        if place == 1:
            canvas.put(_crown(round(size * 0.56)), x, top - size * 1.08)
        if points[guest] != "":
            canvas.put(box(104, 54, theme.WHITE, INK, radius=27), x, FLOOR + 40)
            canvas.text(points[guest], x, FLOOR + 40, 40, weight=HEAVY, fit=88)
    return canvas


@drawn_once
def _step(width: int, place: int) -> Sprite:
    height, colour = STEP_HEIGHTS[place - 1], STEP_COLOURS[place - 1]
    return svg(
        f'<g stroke="{INK}" stroke-width="4">'
        f'<rect x="8" y="12" width="{width - 16}" height="{height - 14}" fill="{colour}"/>'
        f'<rect x="2" y="2" width="{width - 4}" height="22" rx="8" fill="{theme.shade(colour)}"/></g>',
        width,
        height,
    )


@drawn_once
def _crown(width: int) -> Sprite:
    jewels = "".join(f'<circle cx="{x}" cy="{y}" r="7"/>' for x, y in ((-39, -18), (0, -30), (39, -18)))
    return svg(
        f'<g stroke="{INK}" stroke-width="4.5">'
        f'<path d="M-31 28-39-16-17 3 0-28 17 3 39-16 31 28z" fill="{theme.YELLOW}"/>'
        f'<path d="M-32 19H32L31 30H-31z" fill="{theme.GOLD}"/><g fill="{theme.RED}">{jewels}</g></g>',
        width,
        round(width * 0.76),
        "-50 -41 100 76",
    )


@drawn_once
def _stage() -> Sprite:
    canvas, rng = Canvas(framed(HEIGHT, theme.NAVY)), Random(3)
    confetti = "".join(
        f'<rect width="16" height="8" rx="2" fill="{rng.choice(theme.SEAT_TINTS + theme.SEAT_COLOURS)}" '
        f'transform="translate({rng.randint(44, 756)} {rng.randint(110, 500)}) '
        f'rotate({rng.randint(0, 180)})"/>'
        for _ in range(70)
    )
    flags = "".join(
        f'<path d="M-26 0H26L0 54z" fill="{theme.SEAT_COLOURS[flag % 6]}" '
        f'transform="translate({400 + along * 64} {66 - 1.3 * along**2}) rotate({-2.3 * along})"/>'
        for flag, along in enumerate(range(-5, 6))
    )
    canvas.draw(
        f'<path d="M340 14H460L690 {FLOOR}H110z" fill="{theme.mix(theme.NAVY, theme.WHITE, 0.33)}"/>'
        f"{confetti}"
        f'<path d="M18 21Q400 111 782 21" fill="none" stroke="{theme.SAND}" stroke-width="5"/>'
        f'<g stroke="{INK}" stroke-width="4">{flags}'
        f'<path d="M12 {FLOOR - 2}H788v56q0 24-24 24H36q-24 0-24-24z" fill="{theme.DARK_WOOD}"/></g>'
    )
    return canvas.as_backdrop()
