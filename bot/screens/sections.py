"""The parts that the table and the hand share: the news, the picture and the seats."""

from collections.abc import Sequence
from typing import Any

from bot.matches import clocks
from bot.matches.model import Attendance, Match, Note, Phase
from bot.matches.time import Instant
from bot.screens.message import MOST_TEXT, Picture, length, lines, timestamp
from bot.screens.screen import Scene, screen_of
from bot.screens.words import Words
from games.core.options import is_quick
from games.core.types import Seat
from rendering.canvas import Brief
from rendering.registry import Commission

NEWS_LINES = 12
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def title(match: Match, words: Words) -> str:
    return words("title-quick" if is_quick(match.options) else "title", name=words("name"))


def story(match: Match, start: int, seat: Seat | None, words: Words) -> list[str]:
    """A line for each thing that has happened from `start` on, as far as `seat` or the public may know."""
    narrate = screen_of(match.game_id).narrate
    told = (
        words(f"note-{item.key}", who=words.name(item.seat))
        if isinstance(item, Note)
        else narrate(item, words)
        for item in match.news(start, seat)
    )
    return [line for line in told if line]


def news(match: Match, start: int, seat: Seat | None, words: Words, beside: Sequence[str]) -> str:
    """The latest of what happened from `start` on, as far as it fits `beside` the message's other text."""
    room = MOST_TEXT - sum(length(text) + 1 for text in beside)
    told = story(match, start, seat, words)[-NEWS_LINES:]
    while told and length(lines(*told)) >= room:
        del told[0]
    return lines(*told)


def picture(game_id: str, scene: Scene[Any], plain: Words, key: tuple[object, ...]) -> Picture:
    """`key` tells the scene's view from every other."""
    return Picture(
        screen_of(game_id).describe(scene, plain),
        Commission(game_id, scene.view, Brief(plain.captions, scene.draft)),
        "table.png" if scene.seat is None else "hand.png",
        (game_id, *key, scene.seat, scene.draft, plain.language),
    )


def match_picture(match: Match, scene: Scene[Any], plain: Words) -> Picture:
    return picture(match.game_id, scene, plain, (match.id, match.started_at, match.version))


def in_words(match: Match, scene: Scene[Any], words: Words) -> str:
    """What stands in for the picture, less the sentences that `situation` says right after it."""
    screen = screen_of(match.game_id)
    seats = () if match.result else range(len(match.players))
    standings = (f"{words.name(seat)}: {screen.standing(scene.view, seat, words)}." for seat in seats)
    text = screen.describe(scene, words)
    for repeated in (*screen.status(scene, words), *standings):
        text = text.replace(repeated, "")
    return lines(*(" ".join(line.split()) for line in text.splitlines()))


def situation(match: Match, scene: Scene[Any], words: Words, now: Instant) -> str:
    """What stands under the picture: the game's own lines, the seats, and what the match is waiting for."""
    is_given_up = not match.is_open and not match.game.result(match.state)
    status = () if is_given_up else screen_of(match.game_id).status(scene, words)
    if match.result:
        return lines(*status, outcome(match, words))
    seats = [_seat_line(match, scene, seat, words) for seat in range(len(match.players))]
    return f"{lines(*status)}\n\n{lines(*seats, waiting_line(match, words, now, scene.seat))}".strip()


def outcome(match: Match, words: Words) -> str:
    return lines(words(f"ended-{match.cause}"), *places(match, words))


def waiting_line(match: Match, words: Words, now: Instant, reader: Seat | None = None) -> str:
    if match.phase in (Phase.PAUSED, Phase.CLOSED):
        return words(f"{match.phase}-{match.cause}")
    awaited = [reader] if reader is not None and reader in match.awaited else match.awaited
    if not awaited:
        return ""
    who = words("your-turn") if awaited == [reader] else words("to-play", who=words.everyone(awaited))
    limits = [limit for seat in awaited if (limit := clocks.deadline(match, match.players[seat])) is not None]
    return words("until", turn=who, time=timestamp(now.on_the_wall(min(limits)))) if limits else who


def _seat_line(match: Match, scene: Scene[Any], seat: Seat, words: Words) -> str:
    player = match.players[seat]
    parts = [words.name(seat), screen_of(match.game_id).standing(scene.view, seat, words)]
    if player.attendance is not Attendance.HERE:
        parts.append(words(f"attendance-{player.attendance}"))
    return " · ".join(part for part in parts if part)


def places(match: Match, words: Words) -> list[str]:
    assert match.result is not None
    scores, ranks = match.result.scores, match.result.places
    final, view = screen_of(match.game_id).final, match.game.view(match.state, None)
    return [
        words(
            "place-and-score" if scores else "place",
            place=MEDALS.get(ranks[seat]) or words("place-number", number=ranks[seat]),
            who=words.name(seat),
            score=(final(view, seat, words) if final else scores[seat]) if scores else 0,
        )
        for seat in sorted(range(len(ranks)), key=ranks.__getitem__)
    ]
