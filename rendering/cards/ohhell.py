"""Oh Hell: the trick table, with each seat's tricks against its bid."""

from games.cards.ohhell import Line, View, forbidden_bid
from rendering import theme
from rendering.canvas import Brief, Canvas
from rendering.cards.rooms import BLUE_CLOTH
from rendering.cards.score_pad import PadLine
from rendering.cards.table import SHADOW
from rendering.cards.tricks import Setting, card_spots, draw_trump, final_sheet, trick_table
from rendering.sprites import HEAVY, Sprite, box, drawn_once, svg
from rendering.theme import INK

_BUBBLE = (108, 120)


def paint(view: View, brief: Brief) -> Canvas:
    deal, sheet = view.deal, view.sheet
    bids = sum(bid or 0 for bid in sheet.bids)
    setting = Setting(
        room=BLUE_CLOTH,
        figures=[
            "" if bid is None else f"{won} / {bid}" for won, bid in zip(deal.won, sheet.bids, strict=True)
        ],
        corners=[
            (brief.captions["trick-deal"], f"{len(sheet.lines) + 1} / {len(sheet.sizes)}"),
            (brief.captions["bids"], f"{bids} / {deal.size}"),
        ],
        lines=[_pad_line(line) for line in sheet.lines],
        totals=sheet.scores,
        playing=not sheet.bidding,
    )
    if deal.turn is None:
        return final_sheet(view, brief, setting, max(sheet.scores))
    canvas = trick_table(view, brief, setting)
    draw_trump(canvas, deal, brief)
    if sheet.bidding:
        _draw_bids(canvas, view, brief)
    return canvas


def _pad_line(line: Line) -> PadLine:
    """Headed by the size of the hands, as the sheet of this game usually is."""
    made = [seat for seat, bid in enumerate(line.bids) if bid == line.won[seat]]
    return PadLine(sum(line.won), line.points, made)


def _draw_bids(canvas: Canvas, view: View, brief: Brief) -> None:
    forbidden = forbidden_bid(view.deal, view.sheet)
    for seat, (x, y) in enumerate(card_spots(view.deal.players, view.seat)):
        bid, awaited = view.sheet.bids[seat], seat == view.deal.turn
        if bid is None and not awaited:
            canvas.put(box(*_BUBBLE, SHADOW, radius=30), x, y)
            continue
        ground = theme.HIGHLIGHT if awaited else theme.WHITE
        canvas.put(box(*_BUBBLE, ground, INK, radius=30, line=3), x, y)
        canvas.text(brief.captions["bid"], x, y - 34, 26, theme.SOFT_INK)
        if bid is None and forbidden is not None:
            canvas.text(forbidden, x, y + 18, 46, weight=HEAVY)
            canvas.put(_barred(), x, y + 18)
        else:
            canvas.text("?" if bid is None else bid, x, y + 16, 64, weight=HEAVY)


@drawn_once
def _barred() -> Sprite:
    sign = '<circle cx="36" cy="36" r="32"/><path d="M14 14 58 58" stroke-width="3.5"/>'
    return svg(f'<g fill="none" stroke="{theme.RED}" stroke-width="5">{sign}</g>', 72, 72)
