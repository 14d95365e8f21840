"""Score sheets of Yams."""

from msgspec.structs import replace

from games.dice.yams import GAME
from games.dice.yams_classic import BOXES
from tests.helpers import started


def classic(rest=None, **written):
    column = (*(written.get(box, rest) for box in BOXES), 0)
    return replace(started(GAME, 1, sheet="classic"), sheets=((column,),))
