"""The creatures and things of the Goose board, as SVG. Each is centred on 0 0 and about 100 across."""

from rendering import theme
from rendering.scenery import both_sides
from rendering.theme import DARK_WOOD, INK, ORANGE, PINK, SAND, WHITE, WOOD, YELLOW, Colour


def _inked(body: str) -> str:
    return f'<g stroke="{INK}" stroke-width="4">{body}</g>'


def _eye(x: int, y: int, radius: int) -> str:
    return (
        f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{WHITE}" stroke-width="2.5"/>'
        f'<circle cx="{x}" cy="{y + 1}" r="{radius * 0.48}" fill="{INK}" stroke="none"/>'
    )


def butterfly(upper: Colour, lower: Colour) -> str:
    half = (
        f'<path d="M2 2C44-2 46 42 22 40 8 38 2 20 2 2z" fill="{lower}"/>'
        f'<path d="M2 2C6-30 34-48 46-32 56-14 36 8 2 2z" fill="{upper}"/>'
        f'<g fill="{WHITE}" stroke="none"><circle cx="31" cy="-19" r="8"/><circle cx="22" cy="23" r="6"/></g>'
        '<path d="M1-22Q4-38 13-42" fill="none" stroke-width="3"/>'
    )
    body = f'<ellipse cy="6" rx="4" ry="20" fill="{INK}"/><circle cy="-19" r="6" fill="{INK}"/>'
    return _inked(f'<g transform="rotate(14)">{both_sides(half)}{body}</g>')


BIRD = _inked(
    '<path d="M-2 30V44M12 30V44" fill="none"/>'
    f'<path d="M34-22 52-14 34-6z" fill="{ORANGE}"/>'
    f'<path d="M-48-20-16-8C-12-48 36-46 38-14 42 22 16 34 0 32-28 30-42 4-48-20z" fill="{theme.BLUE}"/>'
    f'<path d="M37-4C38 22 16 34 0 31 4 10 20-4 37-4z" fill="{YELLOW}"/>'
    f'<path d="M6 0C2 20-22 18-30-2-16 2-4-12 6 0z" fill="{theme.SKY}"/>{_eye(19, -20, 8)}'
)

OWL = _inked(
    f'<path d="M-32-46-14-34H14L32-46C46 4 36 42 0 42S-46 4-32-46z" fill="{WOOD}"/>'
    f'<ellipse cy="21" rx="19" ry="18" fill="{SAND}" stroke="none"/>'
    + both_sides(
        f'<path d="M36-4C18 4 20 26 28 32 40 24 42 8 36-4z" fill="{DARK_WOOD}"/>{_eye(15, -14, 15)}'
        f'<path d="M4 18q5 7 10 0" fill="none" stroke-width="2.5"/><path d="M6 44H18" stroke="{ORANGE}"/>'
    )
    + f'<path d="M-7-4H7L0 10z" fill="{YELLOW}" stroke-width="3"/>'
)

WEB = "".join(
    f'<path transform="rotate({angle})" d="M0 0V-50M0-15Q4-11 11-11M0-29Q8-20 20-20M0-44Q12-30 31-31" '
    f'fill="none" stroke="{WHITE}" stroke-width="3.5"/>'
    for angle in range(0, 360, 45)
)

SPIDER = _inked(
    '<path d="M0-52V-20" stroke-width="2.5"/>'
    + both_sides(
        '<path d="M16-10Q34-40 46-20M20 0Q42-18 50 4M20 8Q44 4 46 28M14 16Q34 20 32 44" fill="none"/>'
    )
    + f'<circle cy="2" r="26" fill="{theme.PURPLE}"/>{both_sides(_eye(10, -3, 9))}'
    '<path d="M-8 14Q0 21 8 14" fill="none" stroke-width="3"/>'
)

NUT = _inked(
    f'<g transform="rotate(24)">'
    f'<path d="M0-46C14-36 38-32 38 4S14 42 0 42-38 40-38 4-14-36 0-46z" fill="{WOOD}"/>'
    f'<path d="M0-46Q-9 0 0 42 9 0 0-46z" fill="{theme.TAN}" stroke-width="3"/>'
    + both_sides(
        f'<path d="M15-24q10 6 3 14t0 16-2 22M28-10q4 8-1 14t0 14" fill="none" stroke="{DARK_WOOD}"/>'
    )
    + "</g>"
)

ROCKFALL = _inked(
    '<path d="M-4-46 4-34M30-48 36-36M42-16 46-8" stroke-width="3"/>'
    f'<path d="M-48 42-44 8-22-6 2 6 8 42z" fill="{theme.SLATE}"/>'
    f'<path d="M-4 42 0 20 22 8 44 20 48 42z" fill="{theme.STONE}"/>'
    f'<path d="M4-16 14-32 32-26 34-8 16-2z" fill="{theme.STONE}"/>'
    f'<path d="M-26-24-20-36-8-30-10-18z" fill="{theme.SLATE}"/>'
    '<path d="M-24 12-18 24-26 32M24 20 20 30" fill="none" stroke-width="2.5"/>'
)

GOOSE = (
    f'<g stroke="{INK}" stroke-width="2.4">'
    f'<path d="M36-47Q48-45 56-38 46-33 35-35z" fill="{ORANGE}"/>'
    '<path d="M-50-8C-36 2-22-8-4-6 6-5 14-2 14-12 14-22 8-30 10-42 14-60 38-56 39-42 39-34 32-32 29-30'
    f' 30-18 44-6 42 14 40 30 26 34 0 34-32 34-46 18-50-8z" fill="{WHITE}"/>'
    f'<path d="M14 8C12 28-24 28-32 4-18 8-2-4 14 8z" fill="{theme.ICE}"/>'
    f'<path d="M13-22 30-25 32-18 14-14zM14-18 0-26-1-14z" fill="{theme.RED}"/></g>'
    f'<circle cx="28" cy="-44" r="2.6" fill="{INK}"/><circle cx="23" cy="-37" r="3.4" fill="{PINK}"/>'
)

GOSLING = _inked(
    f'<path d="M34-22 52-15 34-8z" fill="{ORANGE}"/>'
    f'<path d="M-42-6Q-20 4-4-4C-14-44 40-48 36-12 34-6 30-2 28 0 44 30 10 34-6 34S-40 22-42-6z" '
    f'fill="{YELLOW}"/>'
    f'<circle cx="20" cy="-21" r="2" fill="{INK}"/><path d="M-18 12Q-6 26 8 12" fill="none"/>'
)

REEDS = "".join(
    f'<g transform="translate(0 48) rotate({lean})"><path d="M0 0V-{height}" stroke="{theme.FELT}" '
    f'stroke-width="5"/><path d="M0-{height - 8}v22" stroke="{DARK_WOOD}" stroke-width="13"/></g>'
    for lean, height in ((-17, 78), (0, 98), (16, 72))
)

LILY = _inked(
    f'<path d="M0 10 34 26A46 24 0 1 1 44 14z" fill="{theme.LEAF}"/>'
    f'<path d="M-24-18Q-8-16-4-4-8-22 0-32 8-22 4-4 8-16 24-18 22 10 0 10T-24-18z" fill="{PINK}"/>'
)

DAISY = (
    "".join(
        f'<circle transform="rotate({angle})" cy="-28" r="21" fill="{WHITE}"/>' for angle in range(0, 360, 72)
    )
    + f'<circle r="18" fill="{YELLOW}"/>'
)
