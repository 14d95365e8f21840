"""The scoreboard of any series, found by its format."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from bot.discovery import declared
from bot.matches.outbox import Outbox
from bot.matches.people import Person
from bot.matches.time import Instant
from bot.screens.message import Button, Link, Message, lines
from bot.screens.naming import place_url
from bot.screens.words import Words
from bot.series.model import Series


class SeriesScreen(NamedTuple):
    scoreboard: Callable[..., Message]
    """Takes the series, the time, the ids of those whom it mentions, and `anonymous`."""
    alert: Callable[[Any, Words], str] = lambda series, words: ""
    """What a phone shows when the series rings."""
    reminder: Callable[[Any, Words], str] | None = None
    """The same for a reminder, where that differs."""
    buttons: Callable[[Any, Words], Sequence[Button]] = lambda series, words: ()
    """What a call by DM offers beside the way to the scoreboard."""

    def ring(self, series: Series, words: Words, *, reminding: bool) -> str:
        return (self.reminder if reminding and self.reminder else self.alert)(series, words)


class Scoreboard(NamedTuple):
    """What a feature declares to have its series shown."""

    series_type: type[Series]
    screen: SeriesScreen


@cache
def screens_by_format() -> Mapping[str, SeriesScreen]:
    return {each.series_type.format: each.screen for each in declared(Scoreboard)}


def scoreboard_of(
    series: Series,
    posts: Outbox,
    now: Instant,
    called: Sequence[Person] = (),
    reminded: Sequence[Person] = (),
) -> Message:
    """The scoreboard, which rings those who are `called`, each in their own language."""
    screen = screens_by_format()[series.format]
    message = screen.scoreboard(series, now, [person.id for person in called], anonymous=posts.anonymous)
    mentions: dict[str, list[str]] = {}
    for person in called:
        alert = screen.ring(series, Words(person.language), reminding=person in reminded)
        mentions.setdefault(alert, []).append(f"<@{person.id}>")
    message.alert = lines(*(f"{' '.join(each)} {alert}" for alert, each in mentions.items()))
    return message


def scoreboard_notice(series: Series, posts: Outbox, person: Person, *, reminding: bool = False) -> Message:
    """The DM that calls somebody to a scoreboard."""
    words, screen = Words(person.language), screens_by_format()[series.format]
    link = Link(words("go-to-table"), place_url(series.guild_id, posts))
    alert, buttons = screen.ring(series, words, reminding=reminding), screen.buttons(series, words)
    return Message(lines(alert, words("scoreboard-waits")), (*buttons, link), alert=alert).of_series(
        series.id
    )
