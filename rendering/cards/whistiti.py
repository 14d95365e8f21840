"""Whistiti: the trick table, with everyone's way to the target."""

from games.cards.whistiti import View, scores
from rendering.canvas import Brief, Canvas
from rendering.cards.rooms import GREEN_CLOTH
from rendering.cards.score_pad import PadLine
from rendering.cards.tricks import Setting, draw_trump, final_sheet, trick_table


def paint(view: View, brief: Brief) -> Canvas:
    deal, sheet = view.deal, view.sheet
    totals = scores(deal, sheet)
    setting = Setting(
        room=GREEN_CLOTH,
        figures=[f"{total} / {sheet.target}" for total in totals],
        corners=[
            (brief.captions["trick-deal"], len(sheet.lines) + 1),
            (brief.captions["goal"], sheet.target),
        ],
        lines=[PadLine(number, won) for number, won in enumerate((*sheet.lines, deal.won), 1)],
        totals=totals,
    )
    if deal.turn is None:
        return final_sheet(view, brief, setting, max(totals))
    canvas = trick_table(view, brief, setting)
    draw_trump(canvas, deal, brief)
    return canvas
