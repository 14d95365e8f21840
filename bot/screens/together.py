"""Play together: choosing a time, and the meeting on the table and in the hands."""

from datetime import timedelta
from typing import Literal

from bot.matches import together
from bot.matches.meeting import Stage
from bot.matches.model import Match
from bot.matches.people import Person
from bot.matches.time import HOUR, SECOND, Instant
from bot.matches.zones import zone_name
from bot.screens.controls import Item, Style
from bot.screens.custom_id import CustomId
from bot.screens.message import Button, Message, lines, rows, timestamp
from bot.screens.words import Words
from games.core.types import Seat

HOURS_OFFERED = 24


class PlayTogether(CustomId, frozen=True):
    """Opens the panel, on which a button proposes now and a menu a later time."""

    verb = "together"
    match_id: int
    when: Literal["now", "later"] | None = None


class Attend(CustomId, frozen=True):
    verb = "attend"
    match_id: int
    at: int
    answer: Literal["yes", "no"]


def panel(match: Match, person: Person, words: Words, now: Instant) -> Message:
    """Now, or one of the coming hours on the person's own clock."""
    preferences = person.preferences
    local = preferences.local(now.wall)
    this_hour = round(local.replace(minute=0, second=0, microsecond=0).timestamp() * SECOND)
    items = []
    for at in range(this_hour + HOUR, this_hour + (HOURS_OFFERED + 1) * HOUR, HOUR):
        then = preferences.local(at)
        key = "meeting-today" if then.date() - local.date() < timedelta(days=1) else "meeting-tomorrow"
        items.append(Item(words(key, time=f"{then:%H:%M}"), str(at)))
    meeting, seat = match.meeting, match.seat_of(person.id)
    return Message(
        words("meeting-intro", zone=zone_name(preferences.timezone)),
        *rows(
            [
                PlayTogether(match.id, "now").button(words("meeting-now"), Style.PRIMARY),
                Attend(match.id, meeting.at, "no").button(words("meeting-withdraw"))
                if meeting and seat in meeting.agreed
                else None,
            ]
        ),
        PlayTogether(match.id, "later").select(words("meeting-later"), items),
    )


def status(match: Match, words: Words) -> str | None:
    if (meeting := match.meeting) is None:
        return None
    coming = words.everyone(meeting.agreed)
    declined = words("meeting-declined", who=words.everyone(meeting.declined)) if meeting.declined else None
    line = words(f"meeting-stage-{meeting.stage}", who=coming, time=timestamp(meeting.at, "f"))
    return lines(line, None if meeting.stage is Stage.LIVE else declined)


def buttons(match: Match, seat: Seat | None, words: Words) -> list[Button]:
    """For a hand, or without a seat for the table. Another question goes first, as it has the same labels."""
    meeting = match.meeting
    if meeting is None or meeting.stage is Stage.LIVE or match.proposal:
        return []
    yes, no = Attend(match.id, meeting.at, "yes"), Attend(match.id, meeting.at, "no")
    if any(seat in (None, each) for each in together.undecided(match)):
        return [yes.button(words("agree"), Style.GOOD), no.button(words("decline"))]
    return [] if meeting.stage is Stage.PLANNED else [yes.button(words("meeting-here"), Style.GOOD)]
