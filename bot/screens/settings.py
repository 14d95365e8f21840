"""The panels of `/settings` and `/admin`."""

from collections.abc import Iterable

from bot.matches.people import Notify, Pace, Preferences, ServerSettings
from bot.screens.controls import Item
from bot.screens.message import ChannelSelect, Key, Message, Select, custom_id, lines
from bot.screens.words import LANGUAGES, Words

AUTO = "auto"
OFF = "off"
QUIET_HOURS = ((20, 7), (21, 7), (22, 7), (22, 8), (23, 7), (23, 8), (0, 8), (0, 10), (8, 17))


def _select(verb: str, name: str, values: Iterable[str], current: str, words: Words) -> Select:
    items = [Item(words(f"{name}-{value}"), value, chosen=value == current) for value in values]
    return Select(custom_id(verb, name), words(f"{name}-{current}"), items)


def _hours(hours: tuple[int, int] | None, words: Words) -> tuple[str, str]:
    if hours is None:
        return words("quiet-off"), OFF
    return words("quiet-hours", start=f"{hours[0]:02}:00", end=f"{hours[1]:02}:00"), f"{hours[0]}-{hours[1]}"


def personal(preferences: Preferences, words: Words, *, dms_closed: bool) -> Message:
    quiet = [
        Item(*_hours(hours, words), chosen=hours == preferences.quiet_hours)
        for hours in dict.fromkeys((None, *QUIET_HOURS, preferences.quiet_hours))
    ]
    return Message(
        lines(
            words("settings-intro", zone=preferences.timezone), words("dms-closed") if dms_closed else None
        ),
        _select("set", "notify", Notify, preferences.notify, words),
        Select(custom_id("set", "quiet"), words("quiet-off"), quiet),
        _select("set", "language", (AUTO, *LANGUAGES), preferences.language or AUTO, words),
        _select(
            "set", "display", ("pictures", "text"), "text" if preferences.text_only else "pictures", words
        ),
        (Key(words("try-dms"), custom_id("set", "dms")),) if dms_closed else None,
    )


def server(settings: ServerSettings, words: Words) -> Message:
    return Message(
        words("admin-intro"),
        ChannelSelect(custom_id("admin", "channels"), words("channels-any"), settings.channels),
        _select("admin", "threads", (OFF, "on"), "on" if settings.threads else OFF, words),
        _select("admin", "language", (AUTO, *LANGUAGES), settings.language or AUTO, words),
        _select("admin", "pace", Pace, settings.pace, words),
        (Key(words("admin-matches"), custom_id("server", 0)),),
    )
