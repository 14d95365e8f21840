"""Every offered name of `bot` that has moved or changed since a release, and where it is now.

Below, `module:name` is a name, and a bare module is the same name there. Nothing is imported until an old
name is used. `games/compat/` applies the tables.
"""

_ADAPTERS, _NIGHTS = "bot.compat.matches", "bot.compat.nights"

MODULES = {
    "bot.matches.model": ("bot.matches.journal",),
    "bot.matches.night": (),
    "bot.matches.night.model": (_NIGHTS, "bot.features.night.model"),
    "bot.matches.night.rules": (_NIGHTS, "bot.features.night.rules"),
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
    "bot.screens.night": ("bot.features.night.screens",),
    "bot.screens.tournament": ("bot.features.tournament.screens.board",),
    "bot.screens.tournament_files": ("bot.features.tournament.screens.files",),
    "bot.screens.tournament_ids": ("bot.features.tournament.screens.ids",),
    "bot.screens.tournament_names": ("bot.features.tournament.screens.names",),
    "bot.screens.tournament_panels": ("bot.features.tournament.screens.panels",),
    "bot.screens.tournament_pictures": ("bot.features.tournament.screens.pictures",),
    "bot.screens.side_by_side": ("bot.features.side_by_side.screens", "bot.screens.equal_luck"),
    "bot.storage.daily_entries": ("bot.features.daily.entries",),
    "bot.screens.daily": ("bot.features.daily.screens",),
    "bot.screens.results_board": ("bot.features.results_board.screens",),
    "bot.screens.durations": ("bot.matches.forms",),
    "bot.screens.ids": ("bot.features.night.ids",),
    "bot.screens.series": ("bot.compat.series",),
    "bot.screens.learn": ("bot.features.lessons.screens",),
    "bot.screens.review": ("bot.features.review.screens",),
}
"""Modules that are gone or were split, each with those in which its missing names are looked for."""

NAMES = {
    "bot.matches.calls": {
        "Why": "bot.matches.calls:CallReason",
        "CallReason.HOMELESS": "CHANNEL_LOST",
        "occasion_of": "bot.matches.calls:call_number_of",
        "mark_called": _ADAPTERS,
        "name_of": _ADAPTERS,
    },
    "bot.matches.clocks": {"lobby_expiry": "bot.matches.lobby_clock"},
    "bot.matches.loaded": {
        "Refused.sitting": "loaded",
        "hand_edition": "bot.matches.revisions:hand_revision",
    },
    "bot.matches.lobby_calls": {"News.occasion": "call_number"},
    "bot.matches.model": {
        "Cause.CLAIM": "FORFEIT",
        "NightGame": _ADAPTERS,
        "SeriesSlot.night_id": "series_id",
        "SeriesSlot.deal": "number",
        "SeriesSlot.guests": "entrants",
        "Match.show": "mark_table_stale",
    },
    "bot.matches.night.model": {"Guest": "bot.series.model:Entrant"},
    "bot.matches.outbox": {"NO_EDITION": "bot.matches.outbox:NO_REVISION"},
    "bot.matches.posts": {
        "Post": "bot.matches.outbox:MessageRef",
        "Posting": "bot.matches.outbox:PendingSend",
        "Posts": "bot.matches.outbox:Outbox",
        "Sitting": _ADAPTERS,
    },
    "bot.matches.seating": {
        "may_claim": "bot.matches.seating:may_win_by_forfeit",
        "claim_win": "bot.matches.seating:win_by_forfeit",
    },
    "bot.matches.service": {
        "BREATH": "bot.services.computers:BETWEEN_ROUNDS",
        "offers_hint": "bot.matches.turns",
    },
    "bot.screens.box": {"SECONDS_A_TURN": "bot.matches.forms"},
    "bot.screens.cards.naming": dict.fromkeys(("named_values", "signed"), "bot.screens.tallies"),
    "bot.screens.cards.tricks": {"screen": "bot.compat.screens", "signed": "bot.screens.tallies"},
    "bot.screens.hand": {"summons": "bot.screens.hand:turn_notice"},
    "bot.screens.ids": {"ClaimWin": "bot.screens.ids:WinByForfeit"},
    "bot.screens.lobby": {
        "option_text": "bot.screens.variants",
        "particulars": "bot.screens.box",
        "options_panel": "bot.screens.lobby_options",
        "LEVELS": "bot.screens.lobby_options",
    },
    "bot.screens.message": {
        "CLASSIC_ROWS": "bot.compat.screens",
        "Message.fits_classic_layout": "bot.compat.screens:fits_classic_layout",
        "Key": "bot.screens.message:Button",
        "Message.of_night": f"{_NIGHTS}:of_night",
    },
    "bot.screens.naming": {"voices": "bot.screens.naming:match_words"},
    "bot.screens.privacy": {"part_in_match": "bot.services.privacy", "part_in_night": _NIGHTS},
    "bot.screens.sections": {
        **dict.fromkeys(("AUTOMATIC", "news", "story"), "bot.screens.news"),
        **dict.fromkeys(("MOST_NOTES", "NEWS_LINES"), "bot.compat.screens"),
    },
    "bot.screens.table": {
        "closing_keys": "bot.screens.table:closing_buttons",
        "claim_buttons": "bot.screens.table:forfeit_buttons",
    },
    "bot.storage.figures": {"Figures": _ADAPTERS, "Listed": _ADAPTERS},
    "bot.storage.ledger": {"Ledger": _ADAPTERS},
    "bot.storage.people": {"Directory": "bot.storage.settings:SettingsStore"},
    "bot.storage.servers": {"Removals": "bot.storage.servers:RemovedServers"},
    "bot.storage.tables": {"nights": "bot.storage.tables:series"},
}
"""Old names by their module.

A `Class.member` stands under the module that defines the class today. It gives the member's new name, a path
such as `clock.deadline`, or the `module:name` of a function or property that takes its place. A `Struct`
keeps the names of its fields, and gets a plainer one through `StoredAs`.
"""

ARGUMENTS = {
    "bot.matches.loaded": {"Refused.__init__": {"sitting": "loaded"}},
    "bot.matches.lobby_calls": {"News.__new__": {"occasion": "call_number"}},
    "bot.matches.outbox": {"newer_of": {"litter": "to_delete"}},
    "bot.screens.listing": {
        "most_urgent_first": {"sittings": "listed"},
        "match_list": {"sittings": "listed"},
        "refused": {"sitting": "loaded"},
    },
    "bot.services.privacy": {"part_in_match": {"sitting": "loaded"}},
}
"""Old names of arguments, by module and function."""

SUCCESSORS = {
    f"{_ADAPTERS}:Figures": "bot.storage.stats:StatsStore",
    f"{_ADAPTERS}:Ledger": "bot.storage.results:ResultStore",
    f"{_ADAPTERS}:Listed": "bot.storage.stats:StatsStore.entries",
    f"{_ADAPTERS}:MatchService": "bot.services.matches:MatchService",
    f"{_ADAPTERS}:MatchStore": "bot.storage.match_store:MatchStore",
    f"{_ADAPTERS}:NightGame": "bot.matches.model:SeriesSlot",
    f"{_ADAPTERS}:Sitting": "bot.matches.loaded:LoadedMatch",
    f"{_NIGHTS}:Night": "bot.features.night.model:Night",
    f"{_NIGHTS}:NightStore": "bot.storage.series_store:SeriesStore",
    f"{_NIGHTS}:new_match": "bot.features.night.rules:new_match",
    f"{_NIGHTS}:of_night": "bot.screens.message:Message.of_series",
}
"""What a warning recommends in place of an adapter."""
