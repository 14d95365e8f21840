"""Whole messages of a match, as the public and as one seat get them."""

from functools import partial

from bot.discord_ui.transport.layout import components_of
from bot.matches.calls import Call, CallReason
from bot.matches.outbox import Outbox
from bot.matches.people import Person
from bot.matches.time import Instant
from bot.screens import news
from bot.screens.alerts import alert
from bot.screens.hand import hand, spectators_view
from bot.screens.message import Picture
from bot.screens.more import more
from bot.screens.naming import match_words
from bot.screens.table import table

NOW = Instant(1_800_000_000_000)
WATCHER = Person(99, "Watcher")
RINGS = CallReason.TURN, CallReason.REMINDER


def content(message):
    return components_of(message), [
        drawn_from(each.draw) for each in message.blocks if isinstance(each, Picture)
    ]


def drawn_from(drawing):
    """All that a picture depends on, in a form that can be compared."""
    if isinstance(drawing, partial):
        return drawing.func, [drawn_from(each) for each in drawing.args], drawing.keywords
    return drawing


def public_screens(match):
    messages = (
        table(match, Outbox(1), NOW),
        spectators_view(match, WATCHER, NOW),
        more(match, WATCHER.id, "en"),
    )
    alerts = [alert(match, Call(seat, 0, why)) for seat in match.awaited for why in RINGS]
    return [*map(content, messages), alerts]


def own_screens(match, seat):
    """My board, My game and `/next` all show the hand. `/next` adds the story of the match before."""
    story = news.story(match, 0, seat, match_words(match, "en")[0])
    return (
        content(hand(match, Outbox(1), seat, NOW)),
        content(more(match, match.people[seat].id, "en")),
        story,
    )
