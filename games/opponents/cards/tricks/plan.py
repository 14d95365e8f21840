"""What a search plays for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from games.core.cards import Card

if TYPE_CHECKING:
    # It needs numpy, which the bot's own process does without.
    from games.opponents.cards.tricks.endings import Endings, Values


@dataclass(frozen=True, kw_only=True)
class Plan:
    """What each seat plays for, and what the endings are worth to the one who searches."""

    wanted: Sequence[int | None]
    """By seat, how many tricks it tries for; `None` for as many as its hand suggests."""
    worth: Callable[["Endings"], "Values"]
    shunned: Sequence[Sequence[Card]] = ()
    """Groups of cards that nobody wants to take, the worst first."""
    free_tricks: bool = False
    """A trick without those cards costs nothing, so it is a chance to be rid of a high card."""
