"""Ship, Captain and Crew: a ship that gains its company, the tray, and the sheet."""

from games.core.dice import THROWS, Dice, without
from games.core.types import Seat
from games.dice.ship import COMPANY, State, aboard, miles, sails, spare
from rendering import theme
from rendering.canvas import Brief, Canvas, framed
from rendering.dice import seascape, tray
from rendering.dice.sheet import ruled_sheet, sheet_height, write_sheet
from rendering.pieces import badge, die
from rendering.sprites import HEAVY, Sprite, box, drawn_once
from rendering.theme import INK, MARGIN

TRAY_TOP = MARGIN + seascape.HEIGHT + 10
SHEET_TOP = TRAY_TOP + tray.HEIGHT + 10
# Where the die of the ship, of the captain and of the crew goes.
TAGS = ((356, 300), (140, 150), (540, 150))
LOG = (690, 262)


@drawn_once
def _backdrop(players: int, rounds: int) -> Sprite:
    canvas = Canvas(framed(SHEET_TOP + sheet_height(players) + MARGIN))
    canvas.draw(seascape.sea())
    tray.tray(canvas, TRAY_TOP)
    ruled_sheet(canvas, SHEET_TOP, players, rounds)
    return canvas.as_backdrop()


def _voyage(canvas: Canvas, seat: Seat, dice: Dice, caption: str) -> None:
    company = aboard(dice)
    canvas.put(seascape.ship(len(company)), MARGIN + seascape.SHIP_LEFT, MARGIN, "corner")
    canvas.put(badge(seat, 62), 392, 138)
    for face, (x, y) in zip(COMPANY, TAGS, strict=True):
        canvas.put(die(face, 62, theme.HIGHLIGHT if face in company else theme.SKY), x, y)
    if dice:
        x, y = LOG
        canvas.put(box(128, 144, theme.WHITE, INK, line=3), x, y)
        canvas.text(caption, x, y - 50, 28, theme.SOFT_INK)
        canvas.text(miles(dice), x, y - 8, 54, weight=HEAVY)
        tray.lined_up(canvas, spare(dice) if sails(dice) else (), x - 46, y + 42, 54)


def paint(state: State, brief: Brief) -> Canvas:
    sheet, turn = state.sheet, state.turn
    players, seat = len(sheet.rows), sheet.next_seat
    before = (seat - 1) % players
    canvas = Canvas(_backdrop(players, sheet.rounds))
    _voyage(canvas, before if state.last else seat, state.last or turn.dice, brief.captions["miles"])
    if sheet.full:
        tray.thrower(canvas, TRAY_TOP, before)
        tray.dice_in_tray(canvas, TRAY_TOP, state.last)
    else:
        company = aboard(turn.dice)
        kept = company + without(turn.kept, company)
        tray.thrower(canvas, TRAY_TOP, seat, turn.throws, THROWS)
        tray.dice_in_tray(canvas, TRAY_TOP, without(turn.dice, kept), kept, brief.captions["dice-kept"])
    write_sheet(canvas, SHEET_TOP, sheet, () if sheet.full else (seat,))
    return canvas
