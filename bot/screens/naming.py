"""What the seats of a match are called."""

from collections.abc import Sequence

from bot.matches.model import Match
from bot.matches.outbox import PUBLIC, Outbox, Place, server_of
from bot.matches.people import Person
from bot.screens.message import Link
from bot.screens.screen import screen_of
from bot.screens.variants import variant_name
from bot.screens.words import Words, cleaned, literal
from games.core.types import Seat

LONGEST_PLAIN_NAME = 20
COMPANION_MARK = "📱"
"""Follows a companion's name, which was typed and so could be anybody's."""


def game_name(match: Match, words: Words) -> str:
    """The name of the match's game, or of its variant."""
    return variant_name(match.options or match.chosen, Words(words.language, match.game_id))


def bare_names(match: Match, language: str, *, anonymous: bool = False) -> list[str]:
    return names_of([player.person for player in match.players], language, anonymous=anonymous)


def names_of(people: Sequence[Person | None], language: str, *, anonymous: bool = False) -> list[str]:
    words = Words(language)
    computers = [seat for seat, person in enumerate(people) if person is None]

    def name(seat: Seat) -> str:
        if person := people[seat]:
            own = "" if anonymous else cleaned(person.companion or person.name).strip()
            own = own or words("player-number", number=seat + 1)
            return f"{own} {COMPANION_MARK}" if person.companion else own
        return (
            words("computer-number", number=computers.index(seat) + 1) if computers[1:] else words("computer")
        )

    return [name(seat) for seat in range(len(people))]


def match_words(match: Match, language: str, *, anonymous: bool = False) -> tuple[Words, Words]:
    """The match's words twice: with names marked up for a message, and plain for labels and alt text."""
    marks = screen_of(match.game_id).marks if match.has_started else [""] * len(match.players)
    seats = list(zip(marks, bare_names(match, language, anonymous=anonymous), strict=False))
    return (
        Words(language, match.game_id, [f"{mark} **{literal(name)}**".lstrip() for mark, name in seats]),
        Words(
            language, match.game_id, [f"{mark} {name[:LONGEST_PLAIN_NAME]}".lstrip() for mark, name in seats]
        ),
    )


def place_url(guild_id: int, place: Place) -> str:
    channel = f"https://discord.com/channels/{guild_id or '@me'}/{place.channel_id}"
    return f"{channel}/{place.table.message_id}" if place.table else channel


def table_url(match: Match, posts: Outbox, person_id: int = PUBLIC) -> str:
    """The address of the table that a person plays at."""
    place = posts.places[posts.place_of(person_id)]
    return place_url(server_of(place, match.guild_id), place)


def table_link(match: Match, posts: Outbox, words: Words, person_id: int = PUBLIC) -> Link:
    return Link(words("go-to-table"), table_url(match, posts, person_id))
