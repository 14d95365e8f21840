"""The hand: what one seat sees in private, by DM or behind My hand."""

from bot.matches import turns
from bot.matches.calls import Call, Why
from bot.matches.model import Match, Phase
from bot.matches.posts import Posts
from bot.matches.time import Instant
from bot.screens import scenery
from bot.screens.message import Key, Message, custom_id, lines, rows
from bot.screens.naming import table_link, voices
from bot.screens.picks import blocks_of
from bot.screens.screen import Scene, scene_of, screen_of
from bot.screens.table import closing_keys, way_back
from bot.screens.words import Words
from games.core.types import Seat


def hand(
    match: Match,
    posts: Posts,
    seat: Seat,
    now: Instant,
    *,
    draft: str = "",
    notice: str | None = None,
    refreshable: bool = False,
) -> Message:
    """`refreshable` is for a message that the bot cannot bring up to date by itself."""
    person = match.people[seat]
    words, plain = voices(match, person.language)
    screen, scene = screen_of(match.game_id), scene_of(match.game, match.options, match.state, seat, draft)
    text_only = person.preferences.text_only

    head = lines(notice, scenery.title(match, words))
    body = lines(
        scenery.in_words(match, scene, words) if text_only else None,
        scenery.situation(match, scene, words, now),
    )
    offered = screen.offer(scene, plain) if match.phase is Phase.PLAYING else ()
    refresh = Key(words("refresh"), custom_id("hand", match.id)) if refreshable and match.is_open else None
    return Message(
        lines(head, scenery.news(match, match.players[seat].read_to, seat, words, (head, body))),
        None if text_only else scenery.match_picture(match, scene, plain),
        body,
        *blocks_of(offered, custom_id("m", match.id, match.version)),
        *rows(
            [
                way_back(match, posts, seat, words),
                refresh,
                table_link(match, posts, words),
                *closing_keys(match, words),
            ]
        ),
    ).of_match(match.id)


def summons(match: Match, posts: Posts, seat: Seat, now: Instant, notice: str | None) -> Message:
    """The DM that calls someone back to a game without hands."""
    words, _ = voices(match, match.people[seat].language)
    standing = (
        scenery.outcome(match, words) if match.result else scenery.waiting_line(match, words, now, seat)
    )
    return Message(
        lines(notice, scenery.title(match, words), standing),
        (table_link(match, posts, words),),
    ).of_match(match.id)


def direct_message(match: Match, posts: Posts, seat: Seat, now: Instant, call: Call | None) -> Message:
    reminding = call is not None and call.why is Why.REMINDER
    notice = Words(match.people[seat].language)("remind-privately") if reminding else None
    if match.has_hands:
        return hand(match, posts, seat, now, notice=notice)
    return summons(match, posts, seat, now, notice)


def queue_scene(match: Match, seat: Seat, draft: str = "") -> Scene[object]:
    return Scene(match.game.view(match.state, seat), seat, turns.premoves(match, seat), draft)


def queue_panel(match: Match, seat: Seat, language: str, draft: str = "") -> Message:
    words, plain = voices(match, language)
    screen, scene, queued = (
        screen_of(match.game_id),
        queue_scene(match, seat, draft),
        match.players[seat].queued,
    )
    if queued in scene.legal and queued is not None and not draft:
        return Message(
            words("queued", move=screen.label(scene, queued, plain)),
            (Key(words("unqueue"), custom_id("unqueue", match.id)),),
        )
    if not scene.legal:
        return Message(words("no-cannot-queue"))
    return Message(words("queue-intro"), *blocks_of(screen.offer(scene, plain), custom_id("q", match.id)))
