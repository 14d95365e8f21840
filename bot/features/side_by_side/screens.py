"""The scoreboard of a game that is played side by side. Until the end it says only who has finished."""

from collections.abc import Sequence
from typing import Literal

from bot.features.side_by_side.rules import MOST_ENTRANTS, Attempt, SideBySide
from bot.matches.model import Match
from bot.matches.outbox import Outbox
from bot.matches.time import Instant
from bot.screens import ids, seeds
from bot.screens.box import rules_id_of
from bot.screens.controls import Item, Style
from bot.screens.custom_id import CustomId
from bot.screens.equal_luck import game_name, goal, place_mark, result
from bot.screens.message import Button, Link, Message, Picture, lines, rows, timestamp
from bot.screens.naming import names_of, place_url
from bot.screens.screen import SEAT_MARKS
from bot.screens.words import Words, literal
from bot.series.equal_luck import run_of
from games.registry import game_of
from rendering import comparison
from rendering.registry import sketch


class Press(CustomId, frozen=True):
    verb = "side"
    series_id: int
    key: Literal["mine", "join", "rematch", "leave"]


def scoreboard(
    series: SideBySide, now: Instant, calls: Sequence[int] = (), *, anonymous: bool = False
) -> Message:
    """The scoreboard, which mentions the people whose ids are `calls`."""
    words = Words(series.language)
    names = names_of([entrant.person for entrant in series.entrants], series.language, anonymous=anonymous)
    head = lines(" ".join(f"<@{each}>" for each in calls), words("side-title", name=game_name(series, words)))
    message = (
        _results(series, head, names, words) if series.over else _progress(series, head, names, words, now)
    )
    message.mentions = calls
    return message.of_series(series.id)


def _progress(series: SideBySide, head: str, names: Sequence[str], words: Words, now: Instant) -> Message:
    missing = series.expected - len(series.joined)
    has_room = len(series.entrants) < MOST_ENTRANTS and series.takes_entries(now)
    return Message(
        lines(head, words("side-intro"), goal(series, words)),
        lines(
            *(
                words(_state(series.attempts[index]), who=f"**{literal(names[index])}**")
                for index in series.present
            ),
            *(words("side-invited", who=f"**{literal(names[index])}**") for index in series.invited),
            words("side-expects", missing=missing) if missing > 0 else None,
        ),
        lines(
            words("side-deadline", time=timestamp(now.on_the_wall(series.ends_at))),
            seeds.fingerprint(series.seed, words),
        ),
        *rows(
            [
                *way_in(series, words),
                Press(series.id, "join").button(words("lobby-join"), Style.GOOD) if has_room else None,
                Press(series.id, "leave").button(words("lobby-leave")),
                rules_id_of(game_of(series.game_id), series.options).button(words("rules-key")),
            ]
        ),
    )


def _state(attempt: Attempt) -> str:
    return "side-finished" if attempt.run.finished else "side-stopped" if attempt.done else "side-playing"


def _results(series: SideBySide, head: str, names: Sequence[str], words: Words) -> Message:
    places, attempts = series.places, series.attempts
    order = sorted((index for index, each in enumerate(attempts) if each.match_id), key=places.__getitem__)
    drawn = [index for index in order if attempts[index].run.finished and attempts[index].track]
    marks = dict(zip(drawn, SEAT_MARKS, strict=False))
    results = [result(series.game_id, attempt.run, words) for attempt in attempts]

    def line(index: int, name: str) -> str:
        place = place_mark(places[index]) if attempts[index].run.finished else None
        return f"{' '.join(filter(None, (place, marks.get(index), name)))} · {results[index]}"

    tracks = [attempts[index].track for index in drawn]
    by_round = (
        f"{names[index]}: {', '.join(f'{each:g}' for each in attempts[index].track[1:])}" for index in drawn
    )
    picture = Picture(
        lines(words("side-alt"), *by_round),
        sketch(
            comparison.paint,
            tracks,
            words.captions,
            winners=places.count(1),
            low_wins=series.comparison.by == "low",
        ),
        "comparison.png",
    )
    replays = [Item(names[index], str(attempts[index].match_id), results[index]) for index in order]
    return Message(
        lines(head, words("ended-played-out" if drawn else "side-nobody")),
        picture if drawn else None,
        lines(*(line(index, f"**{literal(names[index])}**") for index in order)),
        seeds.revealed(series.seed, words),
        ids.Replay().select(words("side-replays"), replays) if replays else None,
        (
            Press(series.id, "rematch").button(words("rematch"), Style.PRIMARY),
            Press(series.id, "mine").button(words("my-game")),
        ),
    )


def own_line(series: SideBySide, match: Match, words: Words, now: Instant) -> str:
    """For the top of an entrant's own screen."""
    if match.is_open:
        return words("side-own-deadline", time=timestamp(now.on_the_wall(series.ends_at)))
    assert match.series is not None
    own = result(series.game_id, run_of(match), words)
    if series.over and run_of(match).finished:
        place = series.places[match.series.number]
        return words("side-own-place", result=own, place=place, entrants=len(series.joined))
    return words("side-own-result", result=own)


def link(series: SideBySide, posts: Outbox, words: Words) -> Link:
    return Link(words("side-scoreboard"), place_url(series.guild_id, posts))


def way_in(series: SideBySide, words: Words) -> list[Button]:
    return [] if series.over else [Press(series.id, "mine").button(words("my-game"), Style.PRIMARY)]


def alert(series: SideBySide, words: Words) -> str:
    key = "alert-side-over" if series.over else "alert-side-rematch" if series.invited else "alert-side"
    return words(key, game=game_name(series, words))


def reminder(series: SideBySide, words: Words) -> str:
    return words("alert-reminder", game=game_name(series, words))
