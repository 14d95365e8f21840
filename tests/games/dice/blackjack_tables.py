"""Positions and turns of dice Blackjack."""

from msgspec.structs import replace

from games.core.tokens import Tokens
from games.dice.blackjack import GAME
from tests.helpers import started

EIGHTEEN = ("roll 666", "stop")
TWELVE = ("roll 444", "stop")
OVER = ("roll 666", "add:1 4")


def holding(*held, pot=0):
    return replace(started(GAME, len(held)), tokens=Tokens(held, pot))
