"""Barbu: the trick table, with an emblem for each contract."""

from games.cards.barbu import PENALTIES, Contract, View
from rendering import theme
from rendering.canvas import Brief, Canvas
from rendering.cards.rooms import WINE_CLOTH
from rendering.cards.score_pad import PadLine
from rendering.cards.table import MIDDLE, SHADOW
from rendering.cards.tricks import Setting, draw_terms, final_sheet, trick_table
from rendering.sprites import HEAVY, Sprite, box, drawn_once, lettering, svg
from rendering.theme import BLUE, GOLD, INK, LEAF, MEADOW, NAVY, PINK, RED, SEA, SKIN, WHITE, WOOD, YELLOW

_HEART = "M0 44C-20 20-45 6-45-18-45-46-8-50 0-22 8-50 45-46 45-18 45 6 20 20 0 44z"
_CARD = '<rect x="-24" y="-34" width="48" height="68" rx="7"'
_EYES = '<path d="M-9 0v2M9 0v2" stroke-width="5"/>'

# Centred on 0 0 and about 100 across.
_EMBLEMS = {
    Contract.TRICKS: "".join(
        f'<g transform="translate({x} {y}) rotate({x})">{_CARD} fill="{NAVY}"/>'
        f'<rect x="-20" y="-30" width="40" height="60" rx="4" fill="none" stroke="{WHITE}"/>'
        f'<path d="M0-15 11 0 0 15-11 0z" fill="{SEA}" stroke="none"/></g>'
        for x, y in ((-16, 2), (0, -2), (16, 2))
    ),
    Contract.QUEENS: f'<path d="M-24-16Q-44 22-30 44H30Q44 22 24-16z" fill="{WOOD}"/>'
    f'<path d="M-24 47Q-22 28 0 28 22 28 24 47z" fill="{BLUE}"/><circle cy="5" r="24" fill="{SKIN}"/>'
    f'<path d="M-22-13-29-38-13-28 0-47 13-28 29-38 22-13Q0-21-22-13z" fill="{YELLOW}"/>{_EYES}'
    f'<g fill="{PINK}" stroke="none"><circle cx="-14" cy="12" r="5"/><circle cx="14" cy="12" r="5"/></g>'
    f'<path d="M-6 15Q0 21 6 15" fill="none" stroke="{RED}"/>',
    Contract.HEARTS: f'<path d="{_HEART}" fill="{RED}"/>'
    f'<path d="M-33-16Q-33-29-22-29" fill="none" stroke="{WHITE}" stroke-width="5"/>',
    Contract.KING: f'<path d="M-25-10Q-42 6-33 20-36 36-18 39-10 47 0 49 10 47 18 39 36 36 33 20 42 6 25-10z"'
    f' fill="{WHITE}"/><path d="M-22-14V6Q0 22 22 6V-14z" fill="{SKIN}"/>'
    f'<g transform="translate(0 -4)">{_EYES}</g>'
    f'<path d="M0 9Q-12 4-22 18-8 24 0 15 8 24 22 18 12 4 0 9z" fill="{theme.STONE}"/>'
    f'<path d="M-27-13-34-44-16-34 0-49 16-34 34-44 27-13z" fill="{YELLOW}"/>'
    f'<path d="{_HEART}" transform="translate(0 -26) scale(.22)" fill="{RED}" stroke="none"/>',
    Contract.LAST: f'<g transform="rotate(-8)"><rect x="-32" y="-38" width="72" height="54" fill="{WHITE}"/>'
    + "".join(
        f'<rect x="{-32 + 18 * x}" y="{-38 + 18 * y}" width="18" height="18" fill="{INK}" stroke="none"/>'
        for x in range(4)
        for y in range(x % 2, 3, 2)
    )
    + f'<rect x="-39" y="-42" width="8" height="86" rx="4" fill="{WOOD}"/>'
    f'<circle cx="-35" cy="-44" r="6" fill="{GOLD}"/></g>',
    Contract.SALAD: f'<g fill="{LEAF}"><circle cx="-28" cy="-8" r="16"/><circle cx="28" cy="-8" r="16"/>'
    f'<circle cx="-12" cy="-24" r="17" fill="{MEADOW}"/><circle cx="12" cy="-20" r="17"/></g>'
    f'<path d="{_HEART}" transform="translate(-14 -7) rotate(-15) scale(.33)" fill="{RED}" stroke-width="9"/>'
    f'<path d="M8 2 8-22 17-15 25-27 30-13 41-15 32 4z" fill="{YELLOW}"/>'
    f'<path d="M-47 2H47Q45 32 20 38V44H-20V38Q-45 32-47 2z" fill="{SEA}"/>'
    f'<path d="M-32 16H32" stroke="{WHITE}" stroke-width="5" stroke-dasharray="1 11"/>',
}


@drawn_once
def emblem(contract: Contract, size: int) -> Sprite:
    return svg(f'<g stroke="{INK}" stroke-width="3">{_EMBLEMS[contract]}</g>', size, size, "-52 -52 104 104")


def paint(view: View, brief: Brief) -> Canvas:
    sheet, contract = view.sheet, view.sheet.contract
    corners: list[tuple[str, str | int]] = [
        (brief.captions["trick-deal"], f"{len(sheet.lines) + 1} / {sheet.deals}")
    ]
    lines = [PadLine(emblem(line.contract, 42), line.points) for line in sheet.lines]
    if contract is not None:
        corners.append((brief.captions["at-stake"], PENALTIES[contract].in_all - sum(sheet.points)))
        lines.append(PadLine(emblem(contract, 42), sheet.points))
    setting = Setting(
        room=WINE_CLOTH,
        figures=sheet.scores,
        corners=corners,
        lines=lines,
        totals=sheet.scores,
        playing=contract is not None,
    )
    if view.deal.turn is None:
        return final_sheet(view, brief, setting, min(sheet.scores))
    canvas = trick_table(view, brief, setting)
    if contract is None:
        _draw_choice(canvas, sheet.open_contracts)
        draw_terms(canvas, brief.captions["contract"], lettering("?", 84, theme.SOFT_INK, HEAVY))
    else:
        draw_terms(canvas, brief.captions[contract], emblem(contract, 132))
    return canvas


def _draw_choice(canvas: Canvas, open_contracts: list[Contract]) -> None:
    """A tile for each contract with its penalties in all, and a gap for each that has been played."""
    for place, contract in enumerate(Contract):
        x, y = MIDDLE.x + (place % 3 - 1) * 124, MIDDLE.y - 88 + place // 3 * 136
        if contract in open_contracts:
            canvas.put(box(116, 128, theme.PAPER, INK, line=3), x, y)
            canvas.put(emblem(contract, 84), x, y - 16)
            canvas.text(PENALTIES[contract].in_all, x, y + 43, 28, weight=HEAVY)
        else:
            canvas.put(box(116, 128, SHADOW), x, y)
