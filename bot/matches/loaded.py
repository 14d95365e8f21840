"""A match as it comes from the database, with its messages."""

from dataclasses import dataclass, field

from bot.matches import banks
from bot.matches.model import Match
from bot.matches.outbox import Outbox
from bot.matches.people import ServerSettings
from games.core.types import Refusal


@dataclass
class LoadedMatch:
    match: Match
    posts: Outbox
    # As loaded, so that a save writes only the difference.
    stored_roster: dict[int, bool] = field(default_factory=dict)
    stored_log_length: int = 0
    server: ServerSettings = field(default_factory=ServerSettings)
    """The settings of its server, which are loaded with it."""
    other_waits: dict[int, dict[int, int]] = field(default_factory=dict)
    """For the person whom it was loaded for: what `MatchStore.other_waits` gives."""

    def __post_init__(self) -> None:
        # Delivery keeps this in the outbox, which it writes anyway, and so spares each move a second save.
        banks.start_charging(self.match, self.posts.showing)

    @property
    def document(self) -> Match:
        return self.match


class Refused(Exception):
    """A refusal, with the match that it is about."""

    refusal: Refusal
    loaded: LoadedMatch

    def __init__(self, refusal: Refusal, loaded: LoadedMatch) -> None:
        super().__init__(refusal.reason)
        self.refusal = refusal
        self.loaded = loaded
