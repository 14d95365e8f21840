"""What a shared phone shows in place of a hand. It is drawn from what the public may know alone."""

from collections.abc import Sequence

from bot.matches import orders
from bot.matches.model import Match
from bot.matches.revisions import is_resting
from bot.matches.time import Instant
from bot.screens import sections, talk, together
from bot.screens.message import Button, Link, Message, lines, rows
from bot.screens.naming import match_words
from bot.screens.news import news
from bot.screens.shared_phone import name_alone, seat_buttons
from bot.screens.words import Words
from games.core.types import Seat


def cover(
    match: Match, person_id: int, now: Instant, notice: str | None, buttons: Sequence[Button | Link | None]
) -> Message:
    seat = match.seat_of(person_id)
    words, plain = match_words(match, match.people[seat].language)
    head = lines(notice, sections.title(match, words), _what_to_do(match, seat, words))
    body = lines(
        _standing(match, seat, words, now),
        sections.proposal(match, words),
        together.status(match, words),
        talk.remark(match, seat, words),
    )
    last_press = max(match.players[each].read_to for each in match.seats_of(person_id))
    return Message(
        head,
        *rows(seat_buttons(match, seat, plain)),
        # A chat is anchored at its foot. With text where a hand has its moves, the second half of a double
        # tap neither opens the next hand nor plays a card from it.
        lines(news(match, last_press, None, words, (head, body)), body),
        *rows(buttons),
    ).of_match(match.id)


def _standing(match: Match, seat: Seat, words: Words, now: Instant) -> str:
    if match.result:
        return sections.outcome(match, words)
    return words("hand-waits") if is_resting(match, seat) else sections.waiting_line(match, words, now, seat)


def _what_to_do(match: Match, seat: Seat, words: Words) -> str | None:
    if seat in match.awaited:
        return words("pass-the-phone", who=name_alone(match, seat, words))
    if not match.is_open:
        return None
    return words("cards-hidden-orders" if orders.could_apply(match) and not match.is_live else "cards-hidden")
