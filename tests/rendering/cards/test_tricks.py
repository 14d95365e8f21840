import pytest

from bot.screens.words import Words
from games.cards.whistiti import GAME
from rendering.canvas import Brief
from rendering.cards.rooms import GREEN_CLOTH
from rendering.cards.table import TABLE_HEIGHT, card_table
from rendering.cards.whistiti import paint
from tests.helpers import cards
from tests.tricks import after, holding


def shelf(canvas):
    return canvas.image.crop((0, TABLE_HEIGHT, canvas.width, canvas.height))


@pytest.mark.parametrize(("seat", "dimmed"), [(0, ""), (1, "9S"), (2, "AD"), (3, "")])
def test_the_cards_that_the_lead_rules_out_are_dimmed(seat, dimmed):
    state = after(GAME, holding(GAME, "5H 2C", "9S KH", "2S AD", "AC KD", turned="7S"), "5H")
    picture = paint(GAME.view(state, seat), Brief(Words("en", "whistiti").captions))
    assert shelf(picture) == shelf(card_table(GREEN_CLOTH, hand=state.hands[seat], dimmed=cards(dimmed)))
