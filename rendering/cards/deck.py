"""The pack's faces and back, and cards laid side by side."""

from collections.abc import Container, Sequence

from PIL import Image

from games.core.cards import JACK, JOKER, JOKERS, KING, QUEEN, RANK_CODES, Card, Suit, rank_of, suit_of
from rendering import theme
from rendering.canvas import Canvas
from rendering.sprites import HEAVY, Sprite, drawn_once, lettering, svg
from rendering.theme import INK, Colour

ASPECT = 1.4
FAN_HEIGHT = 280

# Centred on 0 0 and about 100 across.
SUIT_PATHS = {
    Suit.CLUBS: "M-17-8A23 23 0 1 1 17-8 23 23 0 1 1 5 24Q7 42 19 50H-19Q-7 42-5 24A23 23 0 1 1-17-8z",
    Suit.DIAMONDS: "M0-52Q17-22 41 0 17 22 0 52-17 22-41 0-17-22 0-52z",
    Suit.HEARTS: "M0 48C-20 22-47 6-47-20-47-50-8-54 0-24 8-54 47-50 47-20 47 6 20 22 0 48z",
    Suit.SPADES: "M0-52C18-26 46-12 46 11 46 36 14 40 5 22 7 40 11 44 19 50H-19C-11 44-7 40-5 22"
    "-14 40-46 36-46 11-46-12-18-26 0-52z",
}
_HATS = {
    JACK: '<path d="M10-22Q26-46 36-34 28-22 14-18z" fill="{gold}"/>'
    '<path d="M-22-10Q-26-30 0-30 26-30 22-10 0-18-22-10z" fill="{robe}"/>',
    QUEEN: '<path d="M-15-14-19-32-8-24 0-38 8-24 19-32 15-14Q0-19-15-14z" fill="{gold}"/>',
    KING: '<path d="M-16 4Q0 16 16 4 16 30 0 34-16 30-16 4z" fill="{white}"/>'
    '<path d="M-19-12-23-38-11-27 0-42 11-27 23-38 19-12z" fill="{gold}"/>',
    JOKER: '<path d="M-18-10Q-20-24-33-18-28-40-9-27-8-42 0-46 8-42 9-27 28-40 33-18 20-24 18-10z" '
    'fill="{robe}"/><g fill="{gold}"><circle cx="-33" cy="-15" r="4"/><circle cy="-47" r="4"/>'
    '<circle cx="33" cy="-15" r="4"/></g>',
}
# Up to so many cards: the rows, and the width of a card.
_FAN_SIZES = ((10, 1, 156), (14, 1, 120), (30, 2, 112), (54, 3, 90))
_OUTLINE = f'x="1.5" y="1.5" width="97" height="137" rx="10" stroke="{INK}" stroke-width="2.4"'


def suit_colour(suit: Suit) -> Colour:
    return theme.RED if suit in (Suit.HEARTS, Suit.DIAMONDS) else INK


def _pip(suit: Suit, x: float, y: float, size: float) -> str:
    place = f"translate({x} {y}) scale({size / 100})"
    return f'<path transform="{place}" d="{SUIT_PATHS[suit]}" fill="{suit_colour(suit)}"/>'


def _portrait(rank: int, robe: Colour) -> str:
    hair = "M-17-14Q-32 16-22 28H22Q32 16 17-14z" if rank == QUEEN else "M-17-14Q-25 4-19 12H19Q25 4 17-14z"
    hat = _HATS[rank].format(robe=robe, gold=theme.YELLOW, white=theme.WHITE)
    return (
        f'<g transform="translate(62 93) scale(.86)" stroke="{INK}" stroke-width="2.2">'
        f'<path d="{hair}" fill="{theme.WOOD}"/><path d="M-30 44Q-30 18 0 18 30 18 30 44z" fill="{robe}"/>'
        f'<circle r="17" fill="{theme.SKIN}"/>{hat}<path d="M-5 7Q0 11 5 7" fill="none"/>'
        '<path d="M-7-3v1M7-3v1" stroke-width="4"/></g>'
    )


@drawn_once
def suit_sign(suit: Suit, size: int) -> Sprite:
    return svg(_pip(suit, 55, 55, 100), size, size, "0 0 110 110")


@drawn_once
def face(card: Card, width: int, dimmed: bool = False) -> Sprite:
    """A card that can be read from the left two fifths alone."""
    if dimmed:
        plain, veil = face(card, width, False), Image.new("RGBA", (width, round(width * ASPECT)), INK)
        veil.putalpha(plain.getchannel("A"))
        return Image.blend(plain, veil, 0.27)
    rank, suit = rank_of(card), suit_of(card)
    if suit is None:
        colour = theme.PURPLE if card == JOKERS[0] else theme.GREEN
        star = "M21 9 26 20 38 22 29 30 31 42 21 36 11 42 13 30 4 22 16 20z"
        art = f'<path d="{star}" transform="translate(2)" fill="{colour}"/>{_portrait(rank, colour)}'
    else:
        colour = suit_colour(suit)
        robe = theme.BLUE if colour == INK else theme.RED
        art = _pip(suit, 21, 59, 30) + (_portrait(rank, robe) if rank in _HATS else _pip(suit, 66, 103, 50))
    height = round(width * ASPECT)
    sprite = svg(f'<rect {_OUTLINE} fill="{theme.WHITE}"/>{art}', width, height, "0 0 100 140")
    if suit is not None:
        letters = lettering(RANK_CODES[rank], round(width * 0.4), colour, HEAVY)
        letters = letters.resize((min(letters.width, round(width * 0.36)), letters.height))
        corner = round(width * 0.215 - letters.width / 2), max(0, round(width * 0.24 - letters.height / 2))
        sprite.alpha_composite(letters, corner)
    return sprite


@drawn_once
def back(width: int) -> Sprite:
    lattice = "".join(
        f'<path d="M{x} {y - 8}l7 8-7 8-7-8z"/>' for x in (28, 50, 72) for y in (26, 48, 70, 92, 114)
    )
    return svg(
        f'<rect {_OUTLINE} fill="{theme.WHITE}"/>'
        f'<rect x="9" y="9" width="82" height="122" rx="6" fill="{theme.NAVY}"/>'
        f'<g fill="{theme.SEA}">{lattice}</g>'
        f'<circle cx="50" cy="70" r="16" fill="{theme.YELLOW}" stroke="{theme.NAVY}" stroke-width="6"/>',
        width,
        round(width * ASPECT),
        "0 0 100 140",
    )


def spread(
    canvas: Canvas,
    cards: Sequence[Card],
    *,
    x: float,
    y: float,
    width: int,
    room: int,
    dimmed: Container[Card] = (),
    arch: int = 0,
) -> None:
    """Lay cards around `x`, `y`, overlapping as far as `room` needs. The ends hang `arch` pixels lower."""
    gaps = max(1, len(cards) - 1)
    step = min(width * 1.08, (room - width) / gaps)
    for place, card in enumerate(cards):
        offset = (place - (len(cards) - 1) / 2) * step
        drop = arch * (offset / (room / 2)) ** 2
        canvas.put(face(card, width, card in dimmed), x + offset, y + drop)


def fan(canvas: Canvas, cards: Sequence[Card], top: int, dimmed: Container[Card] = ()) -> None:
    """A hand across the picture, `FAN_HEIGHT` high, in as many rows as keep every index readable."""
    rows, width = next((rows, width) for most, rows, width in _FAN_SIZES if len(cards) <= most)
    height, arch = width * ASPECT, 36 if rows == 1 else 10
    row_step = (FAN_HEIGHT - height - arch) / max(1, rows - 1)
    first = top + (height / 2 if rows > 1 else (FAN_HEIGHT - arch / 2) / 2)
    each = -(-len(cards) // rows)
    room = theme.WIDTH - 2 * theme.MARGIN
    for row in range(rows):
        held = cards[row * each : (row + 1) * each]
        y = first + row * row_step
        spread(canvas, held, x=theme.WIDTH / 2, y=y, width=width, room=room, dimmed=dimmed, arch=arch)
