"""A player's costliest choices in a match that is over, each as they saw it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import quote

from bot.matches.model import Match
from bot.matches.results import opening_of
from bot.screens import ids, sections
from bot.screens.custom_id import CustomId
from bot.screens.message import LONGEST_ALT, Block, Button, Link, Message, clipped, lines, rows
from bot.screens.naming import match_words
from bot.screens.screen import scene_of, screen_of
from bot.screens.words import Words, literal
from games.core.playthrough import Entry
from games.core.types import Seat
from games.review import Moment, can_review

ANALYSIS_BOARD = "https://lichess.org/analysis"


class Review(CustomId, frozen=True):
    verb = "review"
    match_id: int
    seat: Seat | None = None
    """On a shared phone, whose choices. Without it, the owner's."""


def seats_to_review(match: Match, person_id: int) -> list[Seat]:
    """A person's seat and then their companions', also where they resigned or left."""
    people = {seat: each.person for seat, each in enumerate(match.players) if each.person}
    seats = [seat for seat, person in people.items() if person.id == person_id]
    return sorted(seats, key=lambda seat: bool(people[seat].companion))


def review(
    match: Match,
    log: Sequence[Entry],
    seat: Seat,
    moments: Sequence[Moment],
    language: str,
    *,
    text_only: bool,
) -> Message:
    """For the player of `seat` alone. The moments are shown in the order of play."""
    words, plain = match_words(match, language)
    person = match.players[seat].person
    others = [each for each in seats_to_review(match, person.id) if each != seat] if person else []
    whose = words("screen-of", who=words.name(seat)) if others else None
    verdict = (
        "review-found" if moments else "review-nothing" if can_review(match.game) else "review-no-choices"
    )
    return Message(
        lines(sections.title(match, words), whose, words(verdict, count=len(moments))),
        *(
            block
            for moment in sorted(moments)
            for block in _shown(match, log, seat, moment, language, text_only=text_only)
        ),
        () if moments else _analysis(match, match.state, seat, words),
        *rows(Review(match.id, each).button(plain("screen-of", who=plain.name(each))) for each in others),
    )


def _shown(
    match: Match, log: Sequence[Entry], seat: Seat, moment: Moment, language: str, *, text_only: bool
) -> Iterator[Block]:
    words, plain = match_words(match, language)
    replay, screen = opening_of(match).after(log[: moment.at]), screen_of(match.game_id)
    scene = scene_of(match.game, match.options, replay.state, seat)
    yield lines(
        words(
            "review-moment",
            number=1 + sum(entry.seat == seat for entry in log[: moment.at]),
            made=literal(screen.label(scene, moment.made, plain)),
            better=literal(screen.label(scene, moment.better, plain)),
        ),
        words(f"review-{moment.unit}", cost=_rounded(moment.cost)),
    )
    if text_only:
        yield clipped(screen.describe(scene, words), LONGEST_ALT)
    else:
        picture = sections.picture(match.game_id, scene, plain, ("review", match.id, match.seed, moment.at))
        # Files of one message need names of their own.
        yield replace(picture, name=f"moment-{moment.at}.png")
    yield (
        ids.Replay(match.id, moment.at).button(words("replay-open")),
        *_analysis(match, replay.state, seat, words),
    )


def _rounded(cost: float) -> float:
    tenths = round(float(cost), 1)
    return round(cost) if cost >= 3 or tenths.is_integer() else tenths


def _analysis(match: Match, state: Any, seat: Seat, words: Words) -> tuple[Link, ...]:
    """For chess, a link that opens the position on lichess from the player's side."""
    game = match.game
    if game.id != "chess" or game.position is None:
        return ()
    variant = "standard" if game.variant(match.options) == game.id else "chess960"
    position, side = quote(game.position(state).replace(" ", "_")), ("white", "black")[seat]
    return (Link(words("review-analyse"), f"{ANALYSIS_BOARD}/{variant}/{position}?color={side}"),)


def offer(match: Match, words: Words) -> Button | None:
    return Review(match.id).button(words("review")) if can_review(match.game) else None
