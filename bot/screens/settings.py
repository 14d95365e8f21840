"""The panels of `/settings` and `/admin`."""

from collections.abc import Iterable, Sequence

from bot.matches.people import Notify, Pace, Preferences, ServerSettings
from bot.matches.time import Instant
from bot.matches.zones import zone_name
from bot.screens import ids
from bot.screens.controls import MENU_ITEMS, Item
from bot.screens.custom_id import CustomId
from bot.screens.locales import LANGUAGES, locale_of
from bot.screens.message import Button, ChannelSelect, Message, Select, lines, rows
from bot.screens.words import Words, literal

AUTO = "auto"
OFF = "off"
QUIET_HOURS = ((20, 7), (21, 7), (22, 7), (22, 8), (23, 7), (23, 8), (0, 8), (0, 10), (8, 17))


def _select(
    id: type[ids.SetPreference | ids.Admin], name: str, values: Iterable[str], current: str, words: Words
) -> Select:
    items = [Item(words(f"{name}-{value}"), value, chosen=value == current) for value in values]
    return id(name).select(words(f"{name}-{current}"), items)


def _languages(id: CustomId, current: str | None, words: Words) -> Select:
    """Each language names itself. One that has been uninstalled shows as none."""
    labels = {AUTO: words("language-auto")} | {
        each: Words(each)("language-own", name=locale_of(each).display_name or each)
        for each in LANGUAGES[: MENU_ITEMS - 1]
    }
    chosen = current if current in labels else AUTO
    return id.select(
        labels[chosen], [Item(label, each, chosen=each == chosen) for each, label in labels.items()]
    )


def _hours(hours: tuple[float, float] | None, words: Words) -> tuple[str, str]:
    if hours is None:
        return words("quiet-off"), OFF
    start, end = ("{:02}:{:02}".format(*divmod(round(60 * hour), 60)) for hour in hours)
    value = "-".join(
        str(int(hour)) if hour % 1 == 0 else text for hour, text in zip(hours, (start, end), strict=True)
    )
    return words("quiet-hours", start=start, end=end), value


def personal(
    preferences: Preferences,
    words: Words,
    *,
    dms_closed: bool,
    now: Instant | None = None,
    pages: Sequence[CustomId] = (),
) -> Message:
    clock = f" ({preferences.local(now.wall):%H:%M})" if now else ""
    quiet = [
        Item(*_hours(hours, words), chosen=hours == preferences.quiet_hours)
        for hours in dict.fromkeys((None, *QUIET_HOURS, preferences.quiet_hours))
    ]
    return Message(
        lines(
            words("settings-intro", zone=literal(zone_name(preferences.timezone)) + clock),
            words("dms-closed") if dms_closed else None,
        ),
        _select(ids.SetPreference, "notify", Notify, preferences.notify, words),
        ids.SetPreference("quiet").select(words("quiet-off"), quiet),
        _languages(ids.SetPreference("language"), preferences.language, words),
        _select(
            ids.SetPreference,
            "display",
            ("pictures", "text"),
            "text" if preferences.text_only else "pictures",
            words,
        ),
        *rows(
            [
                ids.SetPreference("dms").button(words("try-dms")) if dms_closed else None,
                *_page_buttons(pages, words),
            ]
        ),
    )


def server(settings: ServerSettings, words: Words, pages: Sequence[CustomId] = ()) -> Message:
    return Message(
        words("admin-intro"),
        ChannelSelect(str(ids.Admin("channels")), words("channels-any"), settings.channels),
        _select(ids.Admin, "threads", (OFF, "on"), "on" if settings.threads else OFF, words),
        _languages(ids.Admin("language"), settings.language, words),
        _select(ids.Admin, "outsiders", ("on", OFF), "on" if settings.outsiders else OFF, words),
        _select(ids.Admin, "highlights", ("on", OFF), "on" if settings.highlights else OFF, words),
        _select(ids.Admin, "pace", Pace, settings.pace, words),
        *rows([ids.ServerMatches(0).button(words("admin-matches")), *_page_buttons(pages, words)]),
    )


def _page_buttons(pages: Sequence[CustomId], words: Words) -> list[Button]:
    """The way to each feature's own settings, named by the message `page-<verb>`."""
    return [page.button(words(f"page-{page.verb}")) for page in pages]
