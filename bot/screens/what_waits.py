"""The answer to somebody who writes to the bot: what waits for them, with a button for each."""

from collections.abc import Sequence

from bot.matches.loaded import LoadedMatch
from bot.matches.model import Match
from bot.matches.people import Person
from bot.matches.time import Instant
from bot.screens import ids, sections
from bot.screens.box import box
from bot.screens.controls import Style
from bot.screens.invitations import news_in_words
from bot.screens.message import Button, Message, clipped, lines, rows
from bot.screens.naming import bare_names, game_name, match_words
from bot.screens.own_language import OpenInvitation
from bot.screens.welcome import my_turn_button
from bot.screens.words import Words, literal

MOST_LISTED = 4
"""Of matches, and of invitations. My turn leads through all."""
LONGEST_NAMES = 60


def what_waits(
    person: Person, waiting: Sequence[LoadedMatch], invited: Sequence[LoadedMatch], now: Instant
) -> Message:
    words = Words(person.language)
    if not (waiting or invited):
        return Message(words("nothing-waits"), box(words).controls[0], (my_turn_button(words),))
    matches, lobbies = ([each.match for each in listed[:MOST_LISTED]] for listed in (waiting, invited))
    return Message(
        lines(
            words("this-waits"),
            *(_entry(match, person, now) for match in matches),
            *(f"✉️ {news_in_words(match, person, person.language)}" for match in lobbies),
        ),
        *rows(ids.Hand(match.id).button(game_name(match, words), Style.PRIMARY) for match in matches),
        *rows(_invitation(match, words) for match in lobbies),
        (my_turn_button(words),),
    )


def _entry(match: Match, person: Person, now: Instant) -> str:
    words, _ = match_words(match, person.language)
    state = sections.waiting_line(match, words, now, match.seat_of(person.id))
    names = literal(clipped(", ".join(bare_names(match, person.language)), LONGEST_NAMES))
    return f"**{game_name(match, words)}** · {state}\n-# {names}"


def _invitation(match: Match, words: Words) -> Button:
    return OpenInvitation(match.id).button(f"✉️ {game_name(match, words)}", Style.GOOD)
