"""The table: a match's one public message."""

from collections.abc import Sequence

from bot.matches import proposals, seating
from bot.matches.calls import Call
from bot.matches.model import Attendance, Match, Phase
from bot.matches.posts import Posts
from bot.matches.time import Instant
from bot.screens import scenery
from bot.screens.controls import Style
from bot.screens.lobby import lobby
from bot.screens.message import Key, Message, custom_id, lines, rows
from bot.screens.naming import voices
from bot.screens.picks import blocks_of
from bot.screens.screen import scene_of, screen_of
from bot.screens.words import Words, literal
from games.core.chance import seed_hash
from games.core.types import Seat


def table(
    match: Match, posts: Posts, now: Instant, *, draft: str = "", calls: Sequence[Call] = ()
) -> Message:
    """`calls` are the people whom this message mentions."""
    words, plain = voices(match, match.language, anonymous=posts.anonymous)
    if not match.has_started:
        return lobby(match, words, now).of_match(match.id)
    screen, scene = screen_of(match.game_id), scene_of(match.game, match.options, match.state, None, draft)
    text_only = [person.preferences.text_only for person in match.people.values()]
    people = match.people

    mentions = [words(f"call-{call.why}", who=f"<@{people[call.seat].id}>") for call in calls]
    head = lines(*mentions, scenery.title(match, words))
    body = lines(
        scenery.in_words(match, scene, words) if any(text_only) else None,
        scenery.situation(match, scene, words, now),
        _proposal(match, words, posts),
        _seed(match, words),
    )
    offered = screen.offer(scene, plain) if match.phase is Phase.PLAYING and _someone_acts(match) else ()
    return Message(
        lines(head, scenery.news(match, _unread_from(match), None, words, (head, body))),
        None if text_only and all(text_only) else scenery.match_picture(match, scene, plain),
        body,
        *blocks_of(offered, custom_id("m", match.id, match.table_version)),
        *rows(_keys(match, words)),
        mentions=[people[call.seat].id for call in calls],
    ).of_match(match.id)


def _someone_acts(match: Match) -> bool:
    """A computer's moves are not offered. A running table keeps its button, so that it stays in place."""
    return bool(match.game.timer) or any(seat in match.people for seat in match.actors)


def _unread_from(match: Match) -> int:
    readers = [seat for seat in match.awaited if seat in match.people] or list(match.people)
    return min((match.players[seat].read_to for seat in readers), default=0)


def _proposal(match: Match, words: Words, posts: Posts) -> str | None:
    if not (proposal := match.proposal):
        return None
    return lines(
        words(
            f"proposal-{proposal.motion}",
            who=words.name(proposal.seat),
            newcomer=words("somebody") if posts.anonymous else f"**{literal(proposal.by.name)}**",
        ),
        words("proposal-waiting", who=words.everyone(proposals.undecided(match))),
    )


def _seed(match: Match, words: Words) -> str | None:
    """The hash until everyone has had a look at it, and the seed once the match cannot go on."""
    if not match.is_open:
        return words("seed-revealed", seed=match.seed.hex())
    newcomers = any(player.is_here and not player.has_acted for player in match.players)
    return words("seed-hash", hash=seed_hash(match.seed)) if newcomers else None


def _keys(match: Match, words: Words) -> list[Key]:
    keys = []
    playing = match.phase is Phase.PLAYING
    if match.is_open and match.has_hands:
        keys.append(Key(words("my-hand"), custom_id("hand", match.id), Style.PRIMARY))
    if proposal := match.proposal:
        keys.append(Key(words("agree"), custom_id("vote", match.id, proposal.version, "yes"), Style.GOOD))
        keys.append(Key(words("decline"), custom_id("vote", match.id, proposal.version, "no"), Style.DANGER))
    if match.phase is Phase.PAUSED:
        keys.append(Key(words("resume"), custom_id("back", match.id), Style.GOOD))
    if playing and any(
        player.attendance in (Attendance.AWAY, Attendance.AUTOPILOT) for player in match.players
    ):
        keys.append(Key(words("i-am-back"), custom_id("back", match.id)))
    # It is also behind More, and beside a proposal the fullest table has no room for it.
    if not match.proposal and any(seating.may_claim(match, seat) for seat in match.people):
        keys.append(Key(words("claim-win"), custom_id("claim", match.id)))
    if not match.is_open and not match.night:
        keys.append(Key(words("rematch"), custom_id("rematch", match.id), Style.GOOD))
    return [*keys, *closing_keys(match, words)]


def way_back(match: Match, posts: Posts, seat: Seat | None, words: Words) -> Key | None:
    """For a private message: how this seat gets playing again."""
    if seat is None or not match.is_open or posts.lost:
        return None
    if match.phase is Phase.PAUSED:
        return Key(words("resume"), custom_id("back", match.id), Style.GOOD)
    return None if match.players[seat].is_here else Key(words("i-am-back"), custom_id("back", match.id))


def closing_keys(match: Match, words: Words) -> list[Key]:
    return [
        Key(words("rules-key"), custom_id("rules", match.game_id)),
        Key(words("more"), custom_id("more", match.id)),
    ]
