"""The daily challenge: its post, what it adds to a person's own game, and its settings."""

from collections.abc import Sequence
from typing import Literal

from bot.features.daily.rules import Daily, OwnResult
from bot.matches.model import Match
from bot.matches.time import Instant
from bot.matches.zones import zone_ahead_by, zone_name
from bot.screens import ids, offers, seeds
from bot.screens.controls import Item, Style
from bot.screens.custom_id import CustomId
from bot.screens.equal_luck import game_name, goal, place_mark, resign, result
from bot.screens.message import Block, ChannelSelect, Message, lines, rows, timestamp
from bot.screens.naming import names_of
from bot.screens.words import Words, literal

OFFSETS = range(-11, 14)
"""As many whole hours as fit a menu."""


class Play(CustomId, frozen=True):
    """Always today's, however old the message."""

    verb = "daily"
    game_id: str | None = None


class More(CustomId, frozen=True):
    verb = "daily-more"
    match_id: int


class Configure(CustomId, frozen=True):
    verb = "daily-admin"
    name: Literal["channel", "zone", "own-zone"] | None = None


def post(daily: Daily, now: Instant, calls: Sequence[int] = (), *, anonymous: bool = False) -> Message:
    words = Words(daily.language)
    title = words("daily-title", name=game_name(daily, words))
    if daily.over or daily.is_closed:
        seed = (seeds.revealed if daily.over else seeds.fingerprint)(daily.seed, words)
        return Message(
            lines(title, words("daily-over"), seed), _yesterday(daily, words, anonymous)
        ).of_series(daily.id)
    return Message(
        lines(
            title,
            words("daily-intro", time=timestamp(now.on_the_wall(daily.ends_at))),
            goal(daily, words),
            seeds.fingerprint(daily.seed, words),
        ),
        _yesterday(daily, words, anonymous),
        (Play().button(words("my-game"), Style.PRIMARY), ids.Rules(daily.game_id).button(words("rules-key"))),
    ).of_series(daily.id)


def _yesterday(daily: Daily, words: Words, anonymous: bool) -> str | None:
    if (podium := daily.yesterday) is None:
        return None
    names = names_of([entrant.person for entrant in daily.entrants], words.language, anonymous=anonymous)
    return lines(
        words(
            "daily-yesterday", name=Words(words.language, podium.game_id)("name"), entrants=podium.entrants
        ),
        *(
            f"{place_mark(place)} **{literal(name)}** · {result(podium.game_id, run, words)}"
            for name, run, place in zip(names, podium.runs, podium.places, strict=True)
        ),
    )


def own_lines(daily: Daily, match: Match, standing: OwnResult | None, words: Words, now: Instant) -> str:
    """For the top of an entrant's own screen. How `hard` did is told only once they have finished."""
    ends = timestamp(now.on_the_wall(daily.ends_at))
    if match.is_open:
        due = timestamp(now.on_the_wall(match.last_moment)) if daily.ends_at <= now.running else ends
        return words("daily-own-deadline", time=due, goal=goal(daily, words))
    following = words("daily-today") if daily.ends_at <= now.running else words("daily-next", time=ends)
    if standing is None:
        return lines(words("daily-unfinished"), following)
    own = result(daily.game_id, standing.run, words)
    return lines(
        words("daily-own-place", result=own, place=standing.place, entrants=standing.among),
        words("daily-hard", result=result(daily.game_id, daily.hard, words))
        if daily.hard
        else words("daily-hard-playing"),
        words("daily-streak", days=standing.streak),
        words("daily-share", line=share_line(daily, standing, words)),
        following,
    )


def more(match: Match, earlier: tuple[Daily, Match] | None, words: Words) -> Message:
    """What lets the luck be checked: this try's hash, and the seed and record of the last that is over."""
    blocks: list[Block | None] = [
        lines(words("daily-luck"), seeds.whole_hash(match.seed, words)),
        *rows(resign(match, words)),
    ]
    if earlier:
        daily, own = earlier
        title = words("daily-earlier", day=daily.day.isoformat(), name=game_name(daily, words))
        replay = ids.Replay(own.id).button(words("replay-open"))
        download = ids.Download(own.id).button(words("download"))
        blocks += [
            lines(title, seeds.revealed(daily.seed, words)),
            *rows([replay, *offers.after_match(own, words), download]),
        ]
    return Message(*blocks)


def share_line(daily: Daily, standing: OwnResult, words: Words) -> str:
    """It has no score, which would tell the others what the luck allows."""
    merit = daily.comparison.merit
    parts = [
        words("daily-share-head", day=daily.day.isoformat(), name=game_name(daily, words)),
        f"#{standing.place}/{standing.among}",
        words("daily-beat-hard") if daily.hard and merit(standing.run) > merit(daily.hard) else None,
        f"🔥{standing.streak}",
    ]
    return " · ".join(filter(None, parts))


def settings(zone: str, channel_id: int, own_zone: str, words: Words) -> Message:
    """A zone with summer time is set by way of the manager's own, which they can type into `/settings`."""
    offsets = [zone_ahead_by(60 * hours) for hours in OFFSETS]
    use_own = Configure("own-zone").button(words("daily-own-zone", zone=zone_name(own_zone)))
    return Message(
        words("daily-settings", zone=literal(zone_name(zone))),
        ChannelSelect(
            str(Configure("channel")), words("daily-no-channel"), [channel_id] if channel_id else ()
        ),
        Configure("zone").select(
            words("daily-zone"),
            [Item(zone_name(each), zone_name(each), chosen=each == zone) for each in offsets],
        ),
        *rows([use_own if own_zone not in (zone, "UTC") else None]),
    )
