"""Who meets whom in a round, with the results so far and the way to each table."""

from collections.abc import Mapping, Sequence

from bot.features.tournament.model import Fixture, Tournament
from bot.features.tournament.screens import ids
from bot.features.tournament.screens.board import title
from bot.features.tournament.screens.names import side_words
from bot.features.tournament.screens.panels import round_menu
from bot.screens.message import Message, length, lines, rows
from bot.screens.words import Words

PAGE_ROOM, LINK_ROOM = 3700, 105
"""Of a message's text, for the whole list and for one table's link."""


def pages(tournament: Tournament, round: int, language: str) -> list[list[Fixture]]:
    """A round's fixtures, as many to a page as fit."""
    words, room = side_words(tournament, language)[0], 0
    found: list[list[Fixture]] = []
    latest = {each.board: each for each in tournament.fixtures if each.round == round and each.table}
    for fixture in latest.values():
        if (needed := length(_line(fixture, words)) + LINK_ROOM) > room:
            found.append([])
            room = PAGE_ROOM
        found[-1].append(fixture)
        room -= needed
    return found or [[]]


def page(
    tournament: Tournament,
    round: int,
    all_pages: Sequence[Sequence[Fixture]],
    number: int,
    urls: Mapping[int, str],
    language: str,
) -> Message:
    """`urls` are those of the tables, by the id of their match."""
    id, words = tournament.id, side_words(tournament, language)[0]
    return Message(
        lines(
            f"### {title(tournament, words)} · {words('tournament-round', round=round)}",
            *(_line(each, words, urls.get(each.match_id)) for each in all_pages[number]),
        ),
        round_menu(tournament, round, ids.Pairings(id), words),
        *rows(
            [
                ids.Pairings(id, round, number - 1).button(words("previous-page")) if number else None,
                ids.Pairings(id, round, number + 1).button(words("next-page"))
                if all_pages[number + 1 :]
                else None,
            ]
        ),
    )


def _line(fixture: Fixture, words: Words, url: str | None = None) -> str:
    result = _result(fixture, words)
    names = " – ".join(map(words.name, fixture.table))
    return f"`{fixture.board}.` {names} · {f'[{result}]({url})' if url else result}"


def _result(fixture: Fixture, words: Words) -> str:
    places = fixture.places
    if len(fixture.table) == 1:
        return words("tournament-result-bye")
    if not places:
        return words("tournament-result-playing" if fixture.match_id else "tournament-result-later")
    if len(places) > 2:
        return words("tournament-places", places=", ".join(str(place or "–") for place in places))
    score = "½–½" if places == (1, 1) else "–".join(str(int(place == 1)) for place in places)
    return score if all(places) else words("tournament-result-forfeit", score=score)
