"""Every offered name that has moved or changed since a release, and where it is now.

Offered are the public names of `games`, `rendering`, `bot.screens`, `bot.matches`, `bot.storage`,
`bot.client` and `bot.settings`. Below, `module:name` is a name, and a bare module is the same name there.
"""

_ADAPTERS, _NIGHTS = "bot.compat.matches", "bot.compat.nights"

MODULES = {
    "bot.matches.night": (),
    "bot.matches.night.model": (_NIGHTS, "bot.series.night"),
    "bot.matches.night.rules": (_NIGHTS, "bot.series.night_rules"),
    "bot.matches.posts": ("bot.matches.outbox", "bot.matches.loaded"),
    "bot.matches.service": (
        _ADAPTERS,
        "bot.services.matches",
        "bot.services.computers",
        "bot.storage.documents",
    ),
    "bot.matches.thinking": ("bot.workers.thinker",),
    "bot.screens.figures": ("bot.screens.stats",),
    "bot.screens.scenery": ("bot.screens.sections",),
    "bot.storage.figures": ("bot.storage.stats",),
    "bot.storage.ledger": ("bot.storage.results",),
    "bot.storage.matches": (_ADAPTERS, "bot.storage.work"),
    "bot.storage.nights": (_NIGHTS, "bot.storage.documents"),
    "bot.storage.people": ("bot.storage.settings",),
}
"""Modules that are gone, each with those in which its names are looked for."""

NAMES = {
    "bot.matches.calls": {
        "Why": "bot.matches.calls:CallReason",
        "CallReason.HOMELESS": "CHANNEL_LOST",
        "mark_called": _ADAPTERS,
        "name_of": _ADAPTERS,
    },
    "bot.matches.clocks": {"lobby_expiry": "bot.matches.lobby_clock"},
    "bot.matches.loaded": {"Refused.sitting": "loaded"},
    "bot.matches.model": {
        "NightGame": _ADAPTERS,
        "SeriesSlot.night_id": "series_id",
        "SeriesSlot.deal": "number",
        "SeriesSlot.guests": "entrants",
        "Match.show": "mark_table_stale",
    },
    "bot.matches.night.model": {"Guest": "bot.series.model:Entrant"},
    "bot.matches.posts": {
        "Post": "bot.matches.outbox:MessageRef",
        "Posting": "bot.matches.outbox:PendingSend",
        "Posts": "bot.matches.outbox:Outbox",
        "Sitting": _ADAPTERS,
    },
    "bot.matches.service": {
        "BREATH": "bot.services.computers:BETWEEN_ROUNDS",
        "offers_hint": "bot.matches.turns",
    },
    "bot.screens.box": {"SECONDS_A_TURN": "bot.screens.durations"},
    "bot.screens.hand": {"summons": "bot.screens.hand:turn_notice"},
    "bot.screens.lobby": {
        "option_text": "bot.screens.variants",
        "options_panel": "bot.screens.lobby_options",
    },
    "bot.screens.message": {"Key": "bot.screens.message:Button", "Message.of_night": "of_series"},
    "bot.screens.naming": {"voices": "bot.screens.naming:match_words"},
    "bot.screens.privacy": {"part_in_match": "bot.services.privacy", "part_in_night": _NIGHTS},
    "bot.screens.table": {"closing_keys": "bot.screens.table:closing_buttons"},
    "bot.storage.figures": {"Figures": _ADAPTERS, "Listed": _ADAPTERS},
    "bot.storage.ledger": {"Ledger": _ADAPTERS},
    "bot.storage.people": {"Directory": "bot.storage.settings:SettingsStore"},
    "bot.storage.servers": {"Removals": "bot.storage.servers:RemovedServers"},
    "bot.storage.tables": {"nights": "bot.storage.tables:series"},
}
"""Old names by their module. A `Class.member` gives the member's new name."""

ARGUMENTS = {
    "bot.matches.loaded": {"Refused.__init__": {"sitting": "loaded"}},
    "bot.screens.listing": {
        "most_urgent_first": {"sittings": "listed"},
        "match_list": {"sittings": "listed"},
        "refused": {"sitting": "loaded"},
    },
    "bot.screens.message": {"Message.of_night": {"night_id": "series_id"}},
    "bot.services.privacy": {"part_in_match": {"sitting": "loaded"}},
}
"""Old names of arguments, by module and function."""
