"""The Morris board. It has no sides, so only the trays change places; every point wears its name."""

from games.board.duel import BLACK, WHITE, bits
from games.board.morris import GAME, State
from games.board.morris_moves import MEN, POINTS, action_of, bit_of, lines, parts_of, point_of
from games.core.types import Seat
from rendering import theme
from rendering.board import duel
from rendering.canvas import Brief, Canvas
from rendering.sprites import HEAVY, Sprite, box, drawn_once, lettering, svg
from rendering.theme import DARK_WOOD, INK, Colour

SIZE, LEFT, TOP, STEP = 690, 24, 25, 96
MAN, POINT = 80, 54
MIDDLE_X, MIDDLE_Y = LEFT + SIZE // 2, TOP + SIZE // 2


def _centre(point: str) -> tuple[int, int]:
    return MIDDLE_X + (ord(point[0]) - ord("d")) * STEP, MIDDLE_Y - (int(point[1]) - 4) * STEP


def _windmill() -> str:
    sail = f'<path d="M0 0V-44"/><path d="M0-44H15V-12H0z" fill="{theme.WHITE}"/>'
    sails = "".join(f'<g transform="rotate({angle})">{sail}</g>' for angle in range(35, 360, 90))
    return (
        f'<g transform="translate({MIDDLE_X} {MIDDLE_Y})" stroke="{INK}" stroke-width="3">'
        f'<circle r="56" fill="{theme.SKY}" stroke="none"/>'
        f'<path d="M-50 25Q0 8 50 25A56 56 0 0 1-50 25z" fill="{theme.LEAF}" stroke="none"/>'
        f'<circle r="56" fill="none" stroke="{DARK_WOOD}" stroke-width="4"/>'
        f'<path d="M-19 42-11-8H11L19 42z" fill="{theme.PAPER}"/>'
        f'<path d="M-5 42V32a5 5 0 0 1 10 0V42z" fill="{DARK_WOOD}"/>'
        f'<path d="M-15-6Q0-38 15-6z" fill="{theme.RED}"/>'
        f'<g transform="translate(0 -10) scale(.9)">{sails}<circle r="5" fill="{theme.YELLOW}"/></g></g>'
    )


@drawn_once
def _backdrop(facing: Seat, diagonals: bool, mover: Seat) -> Sprite:
    canvas = duel.table(facing, lambda seat: duel.man(seat, 48), mover)
    canvas.put(box(SIZE, SIZE, theme.TAN, INK, radius=22, line=5), LEFT, TOP, "corner")
    rings = "".join(
        f'<rect x="{MIDDLE_X - steps * STEP}" y="{MIDDLE_Y - steps * STEP}" width="{2 * steps * STEP}" '
        f'height="{2 * steps * STEP}" fill="{fill}"/>'
        for steps, fill in ((3, theme.SAND), (2, theme.MEADOW), (1, theme.SAND))
    )
    path = "".join("M{} {}L{} {}".format(*_centre(line[0]), *_centre(line[-1])) for line in lines(diagonals))
    canvas.draw(f'{rings}<path d="{path}" stroke="{DARK_WOOD}" stroke-width="10"/>{_windmill()}')
    for point in POINTS:
        canvas.put(_point(point, theme.WOOD, theme.WHITE), *_centre(point))
    return canvas.as_backdrop()


@drawn_once
def _point(point: str, fill: Colour, text: Colour = INK) -> Sprite:
    return _named(box(POINT, POINT, fill, DARK_WOOD, radius=POINT // 2), point, text, 28, 0)


@drawn_once
def _man(point: str, seat: Seat) -> Sprite:
    return _named(duel.man(seat, MAN, grooved=False), point, duel.CONTRAST[seat], 30, -5)


def _named(sprite: Sprite, name: str, colour: Colour, size: int, lift: int) -> Sprite:
    text, named = lettering(name, size, colour, HEAVY), sprite.copy()
    named.alpha_composite(text, ((named.width - text.width) // 2, (named.height - text.height) // 2 + lift))
    return named


@drawn_once
def _bar(across: int, down: int, colour: Colour) -> Sprite:
    """A thick line that goes so far across and down, to be placed by its middle."""
    width, height = abs(across) + 30, abs(down) + 30
    line = f'd="M{(width - across) / 2} {(height - down) / 2}l{across} {down}"'
    return svg(
        f'<path {line} stroke="{INK}" stroke-width="24"/><path {line} stroke="{colour}" stroke-width="17"/>',
        width,
        height,
    )


def _join(canvas: Canvas, one: str, other: str, colour: Colour) -> None:
    (x, y), (to_x, to_y) = sorted((_centre(one), _centre(other)))
    canvas.put(_bar(to_x - x, to_y - y, colour), (x + to_x) / 2, (y + to_y) / 2)


def _halo(canvas: Canvas, point: str, colour: Colour) -> None:
    canvas.put(box(MAN + 22, MAN + 22, colour, INK, radius=MAN // 2 + 11, line=3), *_centre(point))


def _show_mills(canvas: Canvas, view: State) -> None:
    for line in lines(view.position.diagonals):
        mill = sum(map(bit_of, line))
        if mill in (mill & view.position.own, mill & view.position.enemy):
            _join(canvas, line[0], line[-1], theme.ORANGE)


def _show_last(canvas: Canvas, view: State) -> None:
    if not (last := view.last):
        return
    _halo(canvas, last.target, theme.YELLOW)
    if last.origin:
        canvas.put(_point(last.origin, theme.YELLOW), *_centre(last.origin))
    if last.taken:
        x, y = _centre(last.taken)
        canvas.put(_point(last.taken, theme.SEAT_TINTS[0]), x, y)
        canvas.put(duel.cross(42), x + 27, y - 27)


def _show_draft(canvas: Canvas, view: State, draft: str) -> None:
    picked = [parts for parts in map(parts_of, duel.on_offer(GAME, view)) if (parts[0] or parts[1]) == draft]
    # While men are being placed both sides could pick the same point, and then the mover is meant.
    own = [parts for parts in picked if action_of(*parts) in GAME.actions(view, view.turn)]
    for origin, target, taken in own or picked:
        canvas.put(_point(target, theme.SKY), *_centre(target))
        canvas.put(duel.ring(POINT + 12), *_centre(target))
        for point, colour in ((origin, theme.SEA), (taken, theme.RED)):
            if point and bit_of(point) & (view.position.own | view.position.enemy):
                _halo(canvas, point, colour)


def paint(view: State, brief: Brief) -> Canvas:
    position, facing = view.position, duel.near_side(view, brief)
    canvas = Canvas(_backdrop(facing, position.diagonals, view.turn))
    _show_mills(canvas, view)
    _show_last(canvas, view)
    if brief.draft:
        _show_draft(canvas, view, brief.draft)
    for seat in (WHITE, BLACK):
        for point in map(point_of, bits(position.men(seat))):
            canvas.put(_man(point, seat), *_centre(point))
        # A tray holds its side's unplaced men at the outer end, and those that it has taken at the inner.
        near = seat == facing
        duel.stack(canvas, near, [seat] * position.in_hand(seat), start=92, spacing=20)
        duel.stack(canvas, near, [1 - seat] * (MEN - position.left(1 - seat)), start=308, spacing=-20)
    duel.show_scores(canvas, view, facing)
    return canvas
