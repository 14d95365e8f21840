"""A match as it comes from the database, with its messages."""

import zlib
from dataclasses import dataclass, field

from bot.matches import talk
from bot.matches.model import Match
from bot.matches.outbox import Outbox
from games.core.types import Refusal, Seat


@dataclass
class LoadedMatch:
    match: Match
    posts: Outbox
    # As loaded, so that a save writes only the difference.
    stored_roster: dict[int, bool] = field(default_factory=dict)
    stored_log_length: int = 0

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


def hand_revision(match: Match, seat: Seat) -> int:
    """A number that changes when a seat's cards do, or when it has something new to decide."""
    cards = match.game.hand(match.game.view(match.state, seat))
    decision = match.players[seat].fresh_from if seat in match.awaited else 0
    person = match.people[seat]
    facts = (
        list(cards),
        decision,
        match.phase,
        match.players[seat].is_here,
        person.language,
        person.preferences.text_only,
        *([match.proposal.version] if match.proposal else []),
        *filter(None, (match.players[seat].order, match.meeting, talk.remark_for(match, seat))),
        # Or a pass would bring back the number from before the turn, which a crash may have left on record.
        *([presses] if (presses := match.players[seat].presses) else []),
    )
    return zlib.crc32(repr(facts).encode())
