"""When a seat's private message must be drawn again.

It depends only on what the seat may know, so that the moment of a redrawing gives nothing away.
"""

import zlib

from bot.matches import clocks, orders, proposals, seating, talk
from bot.matches.model import Match, Phase
from games.core.types import Event, Seat

TIMELESS = 1
"""The revision of a message that says nothing that could stop being true."""


def is_resting(match: Match, seat: Seat) -> bool:
    """Whether a hand has nothing to decide, and so leaves out the table.

    To keep that current would cost a call for every hand at every move.
    """
    return match.phase is Phase.PLAYING and match.has_hands and match.has_table and seat not in match.actors


def hand_revision(match: Match, seat: Seat) -> int:
    """A number that changes with whatever a seat's private message says or offers."""
    player, person, proposal = match.players[seat], match.people[seat], match.proposal
    facts = (
        list(match.game.hand(match.game.view(match.state, seat))) if match.has_hands else None,
        match.phase,
        match.cause,
        player.is_here,
        person.language,
        person.preferences.text_only,
        (proposal.version, proposals.undecided(match)) if proposal else None,
        seating.may_win_by_forfeit(match, seat),
        # Or a pass would bring back the number from before the turn, which a crash may have left on record.
        player.presses,
        (seat, player.order, match.meeting, talk.remark_for(match, seat)),
        _while_resting(match, seat) if is_resting(match, seat) else _with_the_table(match, seat),
    )
    return zlib.crc32(repr(facts).encode())


def _while_resting(match: Match, seat: Seat) -> object:
    news = match.news(match.players[seat].read_to, seat)
    secrets = sum(isinstance(each, Event) and bool(each.secret_for) for each in news)
    return secrets, seat in match.game.out(match.state), match.is_live, orders.offered(match, seat)


def _with_the_table(match: Match, seat: Seat) -> object:
    if not match.is_open:
        return match.result
    player, awaited = match.players[seat], match.awaited
    named = [seat] if seat in awaited else awaited
    turns = [(each, clocks.deadline(match, match.players[each])) for each in named]
    if not match.has_hands:
        return turns
    return (
        turns,
        player.fresh_from if seat in awaited else 0,
        list(match.game.actions(match.state, seat)),
        len(match.news(player.read_to, seat)),
        [(each.attendance, each.person and each.person.name) for each in match.players],
        match.people[seat].preferences.forced_cards,
    )
