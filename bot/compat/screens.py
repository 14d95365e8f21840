"""Names of `bot.screens` that a release offered, and that nothing uses any more."""

from collections.abc import Callable, Sequence

from bot.screens.cards.tricks import trick_screen
from bot.screens.message import Message
from bot.screens.screen import Screen
from bot.screens.words import Words
from games.core.tricks import Sheet, View
from games.core.types import Event, Seat

NEWS_LINES, MOST_NOTES = 12, 6
CLASSIC_ROWS = 5


def screen(
    *,
    heading: Callable[[View[Sheet], Words], Sequence[str]],
    last_deal: Callable[[Sheet, Words], str],
    standing: Callable[[View[Sheet], Seat, Words], str],
    narrate: Callable[[Event, Words], str],
) -> Screen[View[Sheet]]:
    """A trick game's screen whose status has the whole heading, and for one trick the last deal's score."""

    def advice(view: View[Sheet], words: Words) -> list[str]:
        return [*([last_deal(view.sheet, words)] if view.deal.carried else []), *heading(view, words)]

    return trick_screen(heading=heading, advice=advice, standing=standing, narrate=narrate)


def _fits_classic_layout(message: Message) -> bool:
    return len(message.controls) <= CLASSIC_ROWS


fits_classic_layout = property(_fits_classic_layout)
