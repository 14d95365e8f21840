"""The one question for a person's time zone, and quiet hours."""

from bot.matches.people import Preferences
from bot.matches.time import Instant
from bot.matches.zones import zone_ahead_by, zone_name
from bot.screens.controls import Item, Style
from bot.screens.custom_id import CustomId
from bot.screens.message import Message
from bot.screens.words import Words

NIGHT = (22, 8)
OFFSETS = [60 * hours for hours in range(-10, 14)] + [330]


class Zone(CustomId, frozen=True):
    verb = "zone"


class QuietNights(CustomId, frozen=True):
    verb = "quiet-nights"


def question(words: Words, now: Instant) -> Message:
    zones = [zone_ahead_by(minutes) for minutes in sorted(OFFSETS)]
    items = [
        Item(f"{Preferences(timezone=zone).local(now.wall):%H:%M}", zone, zone_name(zone)) for zone in zones
    ]
    return Message(words("zone-ask"), Zone().select(words("zone-pick"), items))


def quiet_offer(words: Words) -> Message:
    label = words("quiet-hours", start=f"{NIGHT[0]:02}:00", end=f"{NIGHT[1]:02}:00")
    return Message(words("zone-set"), (QuietNights().button(label, Style.PRIMARY),))
