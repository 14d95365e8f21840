"""The table: a match's one public message."""

from collections.abc import Sequence

from bot.matches import seating, turns
from bot.matches.calls import Call
from bot.matches.fairness import Unfair, why_unfair
from bot.matches.model import Attendance, Match, Phase
from bot.matches.outbox import Outbox, is_dm
from bot.matches.time import Instant
from bot.screens import ids, offers, own_language, sections, seeds, talk, together
from bot.screens.alerts import alert, mention
from bot.screens.box import rules_id
from bot.screens.controls import Style
from bot.screens.custom_id import ON_TABLE, PART
from bot.screens.live import auto_roll_buttons
from bot.screens.lobby import lobby
from bot.screens.message import Button, Link, Message, clipped, lines, rows, rows_that_fit
from bot.screens.naming import bare_names, game_name, match_words
from bot.screens.news import news, readers_of
from bot.screens.picks import blocks_of
from bot.screens.screen import scene_of, screen_of
from bot.screens.words import Words
from games.core.types import Seat

LONGEST_THREAD_NAME = 100
MOST_BESIDE_THE_MOVES = 5


def table(
    match: Match, posts: Outbox, now: Instant, *, draft: str = "", calls: Sequence[Call] = (), place: int = 0
) -> Message:
    """The table of one of the match's places, which rings those in `calls`."""
    message, own = _table(match, posts, now, draft, calls, place).of_match(match.id), posts.places[place]
    return message.add_context(PART + ON_TABLE) if is_dm(own) or own.without_bot else message


def _table(
    match: Match, posts: Outbox, now: Instant, draft: str, calls: Sequence[Call], place: int
) -> Message:
    language = posts.elsewhere[place - 1].language if place else match.language
    anonymous = posts.places[place].anonymous
    words, plain = match_words(match, language, anonymous=anonymous)
    if not match.has_started:
        shown = lobby(match, words, now, anonymous=anonymous).blocks
        return Message(*shown, *rows(own_language.invitation_buttons(match, language)))
    screen, scene = screen_of(match.game_id), scene_of(match.game, match.options, match.state, None, draft)
    text_only = [person.preferences.text_only for person in match.people.values()]
    people = match.people

    mentions = [mention(match, call, anonymous=anonymous) for call in calls]
    head = lines(*mentions, sections.title(match, words), sections.subtitle(match, words))
    body = lines(
        sections.in_words(match, scene, words) if any(text_only) else None,
        sections.situation(match, scene, words, now),
        sections.proposal(match, words, anonymous=anonymous),
        together.status(match, words),
        talk.remark(match, None, words),
        *_small_print(match, words),
    )
    offered = screen.offer(scene, plain) if match.phase is Phase.PLAYING and _someone_acts(match) else ()
    blocks = [
        lines(head, news(match, _unread_from(match), None, words, (head, body))),
        None if text_only and all(text_only) else sections.match_picture(match, scene, plain),
        body,
        *blocks_of(offered, str(ids.Move(match.id, turns.control_version(match, None)))),
    ]
    translated = own_language.screen_buttons(match, posts, place, language)
    return Message(
        *blocks,
        *rows_that_fit(blocks, beside_the_moves(match, [*_buttons(match, words), *translated], words)),
        mentions=[people[call.seat].id for call in calls],
        alert=lines(
            *(f"<@{people[call.seat].id}> {alert(match, call, anonymous=anonymous)}" for call in calls)
        ),
    )


def thread_name(match: Match) -> str:
    name = game_name(match, Words(match.language))
    return clipped(f"{name} · {', '.join(bare_names(match, match.language))}", LONGEST_THREAD_NAME)


def thread_notice(match: Match, thread_id: int) -> Message:
    words = Words(match.language, match.game_id)
    return Message(words("in-thread", name=words("name"), thread=f"<#{thread_id}>"))


def _someone_acts(match: Match) -> bool:
    """Whether to offer moves: not a computer's, but always on a running table, so that its button stays."""
    return bool(match.game.timer) or any(seat in match.people for seat in match.actors)


def _unread_from(match: Match) -> int:
    return min((match.players[seat].read_to for seat in readers_of(match, None)), default=0)


def _small_print(match: Match, words: Words) -> list[str]:
    """What is said until everyone has had a turn, and at the end. More always has it, and the seed."""
    if match.is_open and match.turns > len(match.players):
        has_lost_rating = why_unfair(match) in (Unfair.LEFT, Unfair.CHANGED)
        return [sections.rating_line(match, words)] if has_lost_rating else []
    has_chance = not match.game.duel or match.draws
    return [
        sections.rating_line(match, words),
        *([seeds.fingerprint(match.seed, words)] if has_chance else []),
    ]


def _buttons(match: Match, words: Words) -> list[Button]:
    buttons = []
    playing = match.phase is Phase.PLAYING
    if match.is_open and match.has_hands:
        buttons.append(ids.Hand(match.id).button(words("my-hand"), Style.PRIMARY))
    buttons += vote_buttons(match, words) or together.buttons(match, None, words)
    if match.phase is Phase.PAUSED:
        buttons.append(ids.ComeBack(match.id).button(words("resume"), Style.GOOD))
    if playing and any(
        player.attendance in (Attendance.AWAY, Attendance.AUTOPILOT) for player in match.players
    ):
        buttons.append(ids.ComeBack(match.id).button(words("i-am-back")))
    # These are also behind More, and beside a proposal the fullest table has no room for them.
    if not match.proposal:
        buttons += [button for seat in match.people for button in forfeit_buttons(match, seat, words)]
    if playing and not (buttons or match.game.timer):
        buttons.append(ids.Hand(match.id).button(words("my-board")))
    if not (match.is_open or match.series or match.joined_by_code):
        buttons.append(ids.Rematch(match.id).button(words("rematch"), Style.GOOD))
    return [*buttons, *auto_roll_buttons(match, words), *offers.after_match(match, words)]


def vote_buttons(match: Match, words: Words) -> list[Button]:
    if not (proposal := match.proposal):
        return []
    return [
        ids.Vote(match.id, proposal.version, "yes").button(words("agree"), Style.GOOD),
        ids.Vote(match.id, proposal.version, "no").button(words("decline"), Style.DANGER),
    ]


def forfeit_buttons(match: Match, seat: Seat, words: Words) -> list[Button]:
    """What a seat may do about the other's absence."""
    if not seating.may_win_by_forfeit(match, seat):
        return []
    more_time = [ids.GiveTime(match.id).button(words("give-time"))] if match.players[1 - seat].overdue else []
    return [ids.WinByForfeit(match.id).button(words("claim-win"), Style.GOOD), *more_time]


def way_back(match: Match, posts: Outbox, seat: Seat | None, words: Words) -> Button | None:
    """For a private message: how this seat gets playing again."""
    if seat is None or not match.is_open or posts.lost:
        return None
    if match.phase is Phase.PAUSED:
        return ids.ComeBack(match.id).button(words("resume"), Style.GOOD)
    return None if match.players[seat].is_here else ids.ComeBack(match.id).button(words("i-am-back"))


def closing_buttons(match: Match, words: Words) -> list[Button]:
    rules = rules_id(match).button(words("rules-key"))
    return [rules, ids.More(match.id).button(words("more"))] if match.has_table else [rules]


def beside_the_moves(
    match: Match, wanted: Sequence[Button | Link | None], words: Words, *, taken: int = 0
) -> list[Button | Link]:
    """The first of these that fit, beside `taken` other controls. Rules gives way first: More has it."""
    own, closing = [each for each in wanted if each], closing_buttons(match, words)
    room = MOST_BESIDE_THE_MOVES - taken
    if len(own) + len(closing) > room:
        closing = closing[1:]
    return [*own[: room - len(closing)], *closing]
