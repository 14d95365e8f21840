"""A match that is over, played again with all hands open: step by step, or as an animated picture."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any, TypeAlias

from bot.matches.model import Match
from bot.matches.results import opening_of
from bot.matches.timeline import Timeline
from bot.screens import ids, sections
from bot.screens.cards.naming import card_names
from bot.screens.controls import Style
from bot.screens.message import MOST_TEXT, Button, Message, Picture, clipped, length, lines
from bot.screens.naming import match_words
from bot.screens.screen import Scene, scene_of, screen_of
from bot.screens.words import Words, literal
from games.core.cards import Card
from games.core.game import AnyGame
from games.core.playthrough import Entry, Playthrough
from games.core.timing import CLOCK, unstamped
from rendering import film
from rendering.canvas import Brief, Canvas
from rendering.cards import open_hands
from rendering.registry import painter_of, sketch

Replay: TypeAlias = Playthrough[Any, Any]

MOST_LINES = 12
LEAP = 10


def hands_in(replay: Replay) -> list[Sequence[Card]]:
    return _hands(replay.game, replay.state, replay.players)


def _hands(game: AnyGame, state: Any, players: int) -> list[Sequence[Card]]:
    return [game.hand(game.view(state, seat)) for seat in range(players)]


def step(match: Match, log: Sequence[Entry], at: int, language: str, *, text_only: bool) -> Message:
    """One `page`, for a caller without a timeline. It plays the log up to there."""
    return page(match, Timeline(match, log[: max(at, 0)]), min(at, len(log)), language, text_only=text_only)


def page(match: Match, timeline: Timeline, at: int, language: str, *, text_only: bool) -> Message:
    """The match after `at` of its actions."""
    game, players, last = match.game, len(match.players), match.log_length
    at = min(max(at, 0), last)
    words, plain = match_words(match, language)
    screen, (entry, state, events) = screen_of(match.game_id), timeline[at]
    holds_cards, move = any(_hands(game, timeline[0].state, players)), None
    if entry and entry.seat != CLOCK:
        label = _label(match, timeline[at - 1].state, entry, plain)
        move = words("replay-move", who=words.name(entry.seat), move=literal(label))

    scene, hands = Scene(game.view(state, None), None, ()), _hands(game, state, players)
    head = lines(sections.title(match, words), words("replay-at", at=at, actions=last), move)
    body = lines(
        screen.describe(scene, words) if text_only else None,
        _hands_text(hands, words) if text_only and holds_cards else None,
        *screen.status(scene, words),
        *(sections.places(match, words) if at == last and match.result else _seats(match, scene, words)),
    )
    news = [screen.narrate(event, words) for event in events if event.visible_to(None)]
    return Message(
        clipped(lines(head, *news[-MOST_LINES:]), MOST_TEXT - length(body) - 1),
        None
        if text_only
        else sections.picture(match.game_id, scene, plain, ("replay", match.id, match.seed, at)),
        Picture(_hands_text(hands, plain), sketch(open_hands.paint, hands), "hands.png")
        if holds_cards and not text_only
        else None,
        body,
        *_controls(match, at, last, words),
    )


def _label(match: Match, before: Any, entry: Entry, plain: Words) -> str:
    scene = scene_of(match.game, match.options, before, entry.seat)
    action = unstamped(entry.action)[0] if match.game.timer else entry.action
    return screen_of(match.game_id).label(scene, action, plain)


def _hands_text(hands: Sequence[Sequence[Card]], words: Words) -> str:
    return lines(
        *(f"{words.name(seat)}: {card_names(hand, words) or '–'}" for seat, hand in enumerate(hands))
    )


def _seats(match: Match, scene: Scene[Any], words: Words) -> Iterator[str]:
    for seat in range(len(match.players)):
        parts = (words.name(seat), screen_of(match.game_id).standing(scene.view, seat, words))
        yield " · ".join(filter(None, parts))


def _controls(match: Match, at: int, last: int, words: Words) -> list[tuple[Button, ...]]:
    """Every button stays where it is at either end, so that a thumb need not move."""

    def key(name: str, to: int, style: Style = Style.PLAIN) -> Button:
        return ids.Replay(match.id, to, name).button(words(f"replay-{name}", leap=LEAP), style)

    return [
        (key("back", at - 1), key("next", at + 1, Style.PRIMARY)),
        (key("start", 0), key("rewind", at - LEAP), key("forward", at + LEAP), key("end", last)),
        (
            ids.ShareReplay(match.id).button(words("replay-share")),
            ids.Download(match.id).button(words("download")),
        ),
    ]


def moments(replay: Replay, log: Sequence[Entry]) -> Iterator[Replay]:
    """`replay` at as many points of the log as a film has frames."""
    wanted = set(film.spaced(range(len(log) + 1), film.MOST_FRAMES))
    return (replay for at, _ in enumerate(replay.follow(log)) if at in wanted)


def animation(game: AnyGame, replays: Iterable[Replay], language: str) -> bytes:
    paint, brief = painter_of(game.id), Brief(Words(language, game.id).captions)

    def shots() -> Iterator[list[Canvas]]:
        holds_cards = False
        for replay in replays:
            hands = hands_in(replay)
            holds_cards = holds_cards or any(hands)
            yield [paint(replay.view(), brief), *([open_hands.paint(hands)] if holds_cards else [])]

    return film.gif(shots())


def _film(match: Match, log: Sequence[Entry], language: str) -> bytes:
    return animation(match.game, moments(opening_of(match), log), language)


def shared(match: Match, log: Sequence[Entry], language: str) -> Message:
    words, plain = match_words(match, language)
    alt = words("replay-alt", name=words("name"), who=plain.everyone(range(len(match.players))))
    return Message(
        sections.title(match, words),
        Picture(alt, partial(_film, match, log, language), "replay.gif", is_slow=True),
        lines(*sections.places(match, words)) if match.result else words.everyone(range(len(match.players))),
        (ids.Replay(match.id).button(words("replay-open")),),
    )
