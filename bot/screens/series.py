"""The scoreboard of any series, found by its format."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from bot.matches.outbox import Outbox
from bot.matches.people import Person
from bot.matches.time import Instant
from bot.screens import night
from bot.screens.message import Link, Message, lines
from bot.screens.naming import place_url
from bot.screens.words import Words
from bot.series.model import Series


class SeriesScreen(NamedTuple):
    scoreboard: Callable[..., Message]
    """Takes what `night.scoreboard` takes."""
    alert: Callable[[Any, Words], str]
    """What a phone shows when the series rings."""


SCREENS = {"night": SeriesScreen(night.scoreboard, lambda series, words: words("alert-night"))}


def scoreboard_of(series: Series, posts: Outbox, now: Instant, called: Sequence[Person] = ()) -> Message:
    """The scoreboard, which rings those who are `called`, each in their own language."""
    screen = SCREENS[series.format]
    message = screen.scoreboard(series, now, [person.id for person in called], anonymous=posts.anonymous)
    mentions: dict[str, list[str]] = {}
    for person in called:
        mentions.setdefault(person.language, []).append(f"<@{person.id}>")
    message.alert = lines(
        *(f"{' '.join(each)} {screen.alert(series, Words(language))}" for language, each in mentions.items())
    )
    return message


def scoreboard_notice(series: Series, posts: Outbox, person: Person) -> Message:
    """The DM that calls somebody to a scoreboard."""
    words = Words(person.language)
    link = Link(words("go-to-table"), place_url(series.guild_id, posts))
    alert = SCREENS[series.format].alert(series, words)
    return Message(words("scoreboard-waits"), (link,), alert=alert).of_series(series.id)
