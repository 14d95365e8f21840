"""Talk at the table: what people say, and what the game gives them to talk about."""

from collections.abc import Sequence

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from bot.matches.model import Match
from bot.matches.talk_state import Highlight, Phrase, Remark
from bot.matches.time import MINUTE, SECOND, Instant
from games.core.types import Event, Refusal, Seat, Weight

BETWEEN_REMARKS = MINUTE


def can_say(match: Match) -> bool:
    """Whether there is anybody to hear. Partners wait for the end, as any phrase could be their signal."""
    return match.has_started and len(match.phones) > 1 and not (match.game.teams and match.is_open)


def say(match: Match, person_id: int, phrase: Phrase, now: Instant, named: Seat | None = None) -> None:
    """The limit holds for a whole phone."""
    seat, own = match.seat_of(person_id, named), match.seats_of(person_id)
    if not can_say(match):
        raise Refusal("cannot-say")
    earlier = match.talk.remarks
    for remark in earlier:
        if remark.seat in own and (wait := remark.at + BETWEEN_REMARKS - now.running) > 0:
            raise Refusal("said-just-now", seconds=-(-wait // SECOND))
    remark = Remark(seat, phrase, now.running, tuple(player.presses for player in match.players))
    match.talk = replace(match.talk, remarks=(*(each for each in earlier if each.seat not in own), remark))


def remark_for(match: Match, seat: Seat | None) -> Remark | None:
    """The latest remark, until the reader's next move. The table shows it while another hand would."""
    if not match.talk.remarks:
        return None
    remark = match.talk.remarks[-1]
    listeners = [
        each
        for each, person in match.people.items()
        if not person.preferences.mutes_talk and match.players[each].presses == remark.presses[each]
    ]
    if remark.seat not in match.people:
        return None
    speakers = match.seats_of(match.people[remark.seat].id)
    is_shown = any(each not in speakers for each in listeners) if seat is None else seat in listeners
    return remark if is_shown else None


def note_highlight(match: Match, events: Sequence[Event]) -> None:
    """Keep what an action has done that is worth talking about, if anything."""
    talk = match.talk
    number = talk.highlight.number + 1 if talk.highlight else 1
    if (leader := _sole_leader(match)) not in (None, talk.leader):
        # The first to score has overtaken nobody.
        highlight = talk.highlight if talk.leader is None else Highlight(number, leader=leader)
        talk = replace(talk, leader=leader, highlight=highlight)
    for event in events:
        if event.weight is Weight.NOTABLE and event.visible_to(None):
            talk = replace(talk, highlight=Highlight(number, Raw(msgspec.json.encode(event))))
    match.talk = talk


def _sole_leader(match: Match) -> Seat | None:
    game = match.game
    places = game.standings(match.state).places if game.standings and game.tells_of_lead else ()
    return places.index(1) if places.count(1) == 1 else None
