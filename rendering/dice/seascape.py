"""The sea, and the ship with its captain and crew. Whatever is still missing is only an outline."""

from rendering import theme
from rendering.scenery import CLOUD, SUN, placed, window
from rendering.sprites import Sprite, drawn_once, svg
from rendering.theme import DARK_WOOD, GOLD, INK, NAVY, RED, SEA, SKIN, WHITE, WOOD, YELLOW

HEIGHT = 320
SHIP_LEFT, SHIP_WIDTH = 90, 480

_HULL = "M30 196H128L136 216H392L452 196Q436 274 376 296H104Q44 270 30 196z"
_MAINSAIL = "M226 34Q328 30 336 46 356 104 340 160 286 146 226 160 244 100 226 34z"
_SAILS = _MAINSAIL + "M208 52Q196 110 208 160H140Q160 96 208 52z"
_FIGURE = "M-24 0Q-26-38-11-42A21 21 0 1 1 11-42Q26-38 24 0z"
_CAPTAIN_AT = "translate(92 198)"
_CREW_AT = ("translate(272 220) scale(.72)", "translate(326 220) scale(.72)", "translate(380 218) scale(.72)")

_FACE = (
    f'<circle cy="-60" r="20" fill="{SKIN}"/>'
    f'<g fill="{INK}" stroke="none"><circle cx="-6" cy="-61" r="2.8"/><circle cx="8" cy="-61" r="2.8"/></g>'
)
_CAPTAIN = (
    f'<path d="M-25 0Q-27-42 0-42T25 0z" fill="{NAVY}"/>{_FACE}'
    f'<path d="M-20-57Q-22-26 0-24 22-26 20-57 12-48 1-53-12-48-20-57z" fill="{WHITE}" stroke-width="2.5"/>'
    '<path d="M-4-43Q1-39 6-43" fill="none" stroke-width="2.5"/>'
    f'<path d="M-20-73-27-88Q0-102 27-88L20-73z" fill="{WHITE}"/>'
    f'<path d="M-21-76H21L30-68H-21z" fill="{NAVY}"/>'
    f'<g fill="{YELLOW}" stroke="none"><circle cy="-86" r="5"/><circle cx="-8" cy="-15" r="3"/>'
    '<circle cx="8" cy="-15" r="3"/></g>'
)
_SAILOR = (
    f'<path d="M-24 0Q-26-42 0-42T24 0z" fill="{WHITE}"/>'
    f'<path d="M-17-30H17M-21-20H21M-22-10H22" stroke="{theme.BLUE}" stroke-width="5"/>{_FACE}'
    '<path d="M-6-51Q1-45 8-51" fill="none" stroke-width="3"/>'
    f'<path d="M-21-68Q-20-88 0-88T21-68z" fill="{RED}"/>'
)
_SHIP = (
    f'<path d="M218 24 448 198M218 24 44 196" fill="none" stroke="{DARK_WOOD}" stroke-width="2"/>'
    f'<rect x="212" y="14" width="11" height="206" rx="5" fill="{DARK_WOOD}"/>'
    f'<path d="M212 14Q190 6 166 22 192 22 212 34z" fill="{RED}" stroke-width="3"/>'
    f'<path d="{_SAILS}" fill="{WHITE}"/>'
)
_PORTHOLES = "".join(f'<circle cx="{x}" cy="266" r="9"/>' for x in (130, 172, 304, 346))
_DECK = (
    f'<path d="{_HULL}" fill="{WOOD}"/>'
    f'<path d="M41 230H439L430 248H51z" fill="{RED}" stroke-width="3"/>'
    f'<g fill="{theme.ICE}" stroke="{GOLD}">{_PORTHOLES}</g>'
)


def _outline(shapes: str) -> str:
    style = f'fill="{WHITE}" fill-opacity=".33" stroke="{NAVY}" stroke-width="3" stroke-dasharray="7 8"'
    return f"<g {style}>{shapes}</g>"


def _waves(y: int, start: int, colour: str, count: int) -> str:
    crests = "q20 14 40 0" * count
    return f'<path d="M{start} {y}{crests}V{HEIGHT + 9}H{start}z" fill="{colour}" stroke="none"/>'


def sea() -> str:
    lighthouse = (
        f'<g stroke="{INK}" stroke-width="3" transform="translate(50 214)">'
        f'<path d="M-60 22Q-44-12-6-8 34-12 46 22z" fill="{theme.STONE}"/>'
        f'<path d="M-18-4-11-92H11L18-4z" fill="{WHITE}"/>'
        f'<path d="M-16-26-14-48H14L16-26zM-13-70-11-92H11L13-70z" fill="{RED}"/>'
        f'<path d="M-9-92V-110H9V-92z" fill="{YELLOW}"/><path d="M-15-110 0-125 15-110z" fill="{RED}"/></g>'
    )
    sights = (
        f"{placed(SUN, (672, 68), 1.08)}{placed(CLOUD, (610, 90), 0.95)}{placed(CLOUD, (112, 44), 0.8)}"
        f'<path d="M470 48q12-14 22 0q10-14 22 0M524 28q9-10 16 0q7-10 16 0" fill="none" stroke="{NAVY}" '
        f'stroke-width="3.5"/>{lighthouse}{_waves(222, -10, theme.tint(SEA), 20)}{_waves(252, -30, SEA, 20)}'
    )
    return window(placed(sights, (theme.MARGIN, 0)), theme.MARGIN, HEIGHT, theme.SKY)


@drawn_once
def ship(company: int) -> Sprite:
    """With none, one, two or all three of ship, captain and crew."""
    figure = f'<path d="{_FIGURE}"/>'
    captain = _CAPTAIN if company > 1 else _outline(figure)
    sailor = _SAILOR if company > 2 else _outline(figure)
    people = f'<g transform="{_CAPTAIN_AT}">{captain}</g>'
    people += "".join(f'<g transform="{place}">{sailor}</g>' for place in _CREW_AT)
    rigging = _SHIP if company else _outline(f'<path d="{_SAILS}M217 16V216"/>')
    hull = _DECK if company else _outline(f'<path d="{_HULL}"/>')
    foam = f'<path d="M50 288{"q20 14 40 0" * 10}" fill="none" stroke="{WHITE}" stroke-width="5"/>'
    water = _waves(288, 50, SEA, 10) + foam if company else ""
    return svg(
        f'<g stroke="{INK}" stroke-width="3.5">{rigging}{people}{hull}</g>{water}', SHIP_WIDTH, HEIGHT - 6
    )
