"""`/privacy`, and the file that it exports."""

import gzip
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

import msgspec

from bot.matches.night.model import Night
from bot.matches.posts import Sitting
from bot.matches.time import DAY, SECOND
from bot.screens.controls import Style
from bot.screens.message import Download, Key, Message, custom_id
from bot.screens.words import Words
from bot.storage.servers import KEPT_AFTER_REMOVAL
from games.core.playthrough import Entry

LARGEST_UNPACKED = 2**20


def notice(words: Words) -> Message:
    return Message(
        words("privacy", days=KEPT_AFTER_REMOVAL // DAY),
        (
            Key(words("privacy-export"), custom_id("privacy-export"), Style.PRIMARY),
            Key(words("privacy-erase"), custom_id("privacy-ask"), Style.DANGER),
        ),
    )


def last_question(words: Words) -> Message:
    return Message(
        words("privacy-sure"),
        (
            Key(words("privacy-keep"), custom_id("privacy")),
            Key(words("privacy-confirm"), custom_id("privacy-erase"), Style.DANGER),
        ),
    )


def part_in_match(sitting: Sitting, log: Sequence[Entry], person_id: int) -> dict[str, Any]:
    """One person's part alone. Each field is named here, so that no secret can come along unasked."""
    match = sitting.match
    part: dict[str, Any] = {
        "match": match.id,
        "server": str(match.guild_id),
        "game": match.game_id,
        "phase": match.phase,
        "started": _date(match.started_at),
        "ended": _date(match.ended_at),
        "host": match.host_id == person_id,
    }
    if hand := sitting.posts.hands.get(person_id):
        part["direct_message"] = str(hand.message_id)
    if match.proposal and match.proposal.by.id == person_id:
        part["proposal"] = match.proposal.motion
    for seat, player in enumerate(match.players):
        if player.person and player.person.id == person_id:
            part |= {"seat": seat, "name": player.person.name, "locale": player.person.locale}
            part["attendance"] = player.attendance
            if match.result:
                part["place"] = match.result.places[seat]
                part["score"] = match.result.scores[seat] if match.result.scores else None
            # Actions name cards, so they wait for the end.
            if not match.is_open:
                part["actions"] = [entry.action for entry in log if entry.seat == seat]
    return part


def part_in_night(night: Night, person_id: int) -> dict[str, Any]:
    own = night.find(person_id)
    assert own is not None
    person = night.guests[own].person
    return {"server": str(night.guild_id), "name": person and person.name, "points": night.totals[own]}


def exported(document: dict[str, Any], words: Words) -> Message:
    content, name = msgspec.json.format(msgspec.json.encode(document), indent=1), "parlour-data.json"
    if len(content) > LARGEST_UNPACKED:
        content, name = gzip.compress(content), f"{name}.gz"
    return Message(words("privacy-exported"), Download(name, content))


def _date(wall: int) -> datetime | None:
    return datetime.fromtimestamp(wall // SECOND, UTC) if wall else None
