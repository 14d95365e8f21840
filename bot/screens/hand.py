"""The hand: what one seat sees in private, by DM or behind My hand."""

from collections.abc import Sequence

from bot.matches import orders, plans, proposals, seating, turns
from bot.matches.calls import Call, CallReason
from bot.matches.model import Match, Phase
from bot.matches.outbox import Outbox
from bot.matches.people import Person
from bot.matches.revisions import is_resting
from bot.matches.time import Instant
from bot.screens import ids, sections, shared_phone, talk, together
from bot.screens import orders as order_screens
from bot.screens.alerts import alert
from bot.screens.cards.naming import card_names
from bot.screens.controls import Style
from bot.screens.cover import cover
from bot.screens.message import Button, Link, Message, Picture, lines, rows, rows_that_fit
from bot.screens.naming import match_words, table_link
from bot.screens.news import news
from bot.screens.picks import blocks_of
from bot.screens.screen import Scene, scene_of, screen_of
from bot.screens.table import beside_the_moves, forfeit_buttons, vote_buttons, way_back
from bot.screens.words import Words
from games.core.types import Seat
from rendering.cards.table import paint_cards
from rendering.registry import sketch


def hand(
    match: Match,
    posts: Outbox,
    seat: Seat,
    now: Instant,
    *,
    draft: str = "",
    notice: str | None = None,
    refreshable: bool = False,
    buttons: Sequence[Button | Link] = (),
    has_asked: bool = False,
) -> Message:
    """A seat's hand. `refreshable` is for a message that the bot cannot bring up to date by itself.

    A shared phone gets the cover instead, unless the seat `has_asked` for its cards with this very press.
    """
    person, is_hidden = match.people[seat], shared_phone.hides_cards(match, seat)
    words, plain = match_words(match, person.language)
    if is_hidden and not has_asked:
        others = [way_back(match, posts, seat, words), *_answers(match, seat, words), *buttons]
        return cover(match, person.id, now, notice, beside_the_moves(match, others, words))
    screen, scene = screen_of(match.game_id), scene_of(match.game, match.options, match.state, seat, draft)
    text_only, offers_forced = person.preferences.text_only, _offers_forced_cards(match, seat, scene)

    head = lines(notice, sections.title(match, words), shared_phone.heading(match, seat, words))
    body = lines(
        _situation(match, seat, scene, words, now),
        sections.proposal(match, words),
        together.status(match, words),
        talk.remark(match, seat, words),
        order_screens.hand_lines(match, seat, words),
        words("forced-offer") if offers_forced else None,
    )
    offered = screen.offer(scene, plain) if match.phase is Phase.PLAYING else ()
    again = ids.Hand(match.id).button(words("hide-cards" if is_hidden else "refresh"))
    refresh = again if is_hidden or (refreshable and match.is_open) else None
    order_controls = order_screens.hand_controls(match, seat, words)
    blocks = [
        lines(head, news(match, match.players[seat].read_to, seat, words, (head, body))),
        None if text_only else _picture(match, seat, scene, plain),
        body,
        *blocks_of(offered, str(ids.Move(match.id, turns.control_version(match, seat)))),
        *order_controls,
    ]
    wanted = [
        way_back(match, posts, seat, words),
        *(_forced_buttons(match, words) if offers_forced else ()),
        *_answers(match, seat, words),
        *buttons,
        refresh,
        table_link(match, posts, words, person.id) if match.has_table else None,
    ]
    taken = sum(len(each) if isinstance(each, tuple) else 1 for each in order_controls)
    return Message(
        *blocks, *rows_that_fit(blocks, beside_the_moves(match, wanted, words, taken=taken))
    ).of_match(match.id)


def _situation(match: Match, seat: Seat, scene: Scene[object], words: Words, now: Instant) -> str:
    text_only = match.people[seat].preferences.text_only
    if is_resting(match, seat):
        cards = _cards_in_words(match, scene, words) if text_only else None
        return lines(cards, *screen_of(match.game_id).reminders(scene, words), words("hand-waits"))
    in_words = sections.in_words(match, scene, words) if text_only else None
    return lines(in_words, sections.situation(match, scene, words, now))


def _picture(match: Match, seat: Seat, scene: Scene[object], plain: Words) -> Picture | None:
    if not is_resting(match, seat):
        return sections.match_picture(match, scene, plain)
    if alt := _cards_in_words(match, scene, plain):
        cards = tuple(match.game.hand(scene.view))
        return Picture(alt, sketch(paint_cards, cards), "hand.png", ("cards", cards))
    return None


def _cards_in_words(match: Match, scene: Scene[object], words: Words) -> str | None:
    cards = match.game.hand(scene.view)
    return words("trick-hand", cards=card_names(cards, words)) if cards else None


def _offers_forced_cards(match: Match, seat: Seat, scene: Scene[object]) -> bool:
    """Whether to offer what the person has not been asked yet, and would save them this very press."""
    is_unasked = match.people[seat].preferences.forced_cards is None and match.takes_help
    has_no_choice = seat in match.awaited and len(scene.legal) == 1
    is_covered = orders.could_apply(match) and not orders.skips_rounds(match)
    return is_unasked and has_no_choice and match.has_hands and not (match.game.timer or is_covered)


def _forced_buttons(match: Match, words: Words) -> list[Button]:
    return [ids.ForcedCards(match.id, answer).button(words(f"forced-{answer}")) for answer in ("yes", "no")]


def _answers(match: Match, seat: Seat, words: Words) -> list[Button]:
    is_asked = match.proposal and seat in proposals.undecided(match)
    answers = vote_buttons(match, words) if is_asked else forfeit_buttons(match, seat, words)
    return [*answers, *together.buttons(match, seat, words)]


def spectators_view(match: Match, person: Person, now: Instant) -> Message:
    """The public side of a match, in the language of somebody who has no seat."""
    words, plain = match_words(match, person.language)
    scene, text_only = scene_of(match.game, match.options, match.state, None), person.preferences.text_only
    return Message(
        sections.title(match, words),
        sections.in_words(match, scene, words) if text_only else sections.match_picture(match, scene, plain),
        sections.situation(match, scene, words, now),
        (ids.Hand(match.id).button(words("refresh")),),
    )


def turn_notice(match: Match, posts: Outbox, seat: Seat, now: Instant, notice: str | None) -> Message:
    """The DM that calls someone back to a game without hands."""
    words, _ = match_words(match, match.people[seat].language)
    my_board = ids.Hand(match.id).button(words("my-board"), Style.PRIMARY) if match.is_open else None
    standing = (
        sections.outcome(match, words) if match.result else sections.waiting_line(match, words, now, seat)
    )
    return Message(
        lines(
            notice,
            sections.title(match, words),
            standing,
            sections.proposal(match, words),
            together.status(match, words),
            talk.remark(match, seat, words),
        ),
        *rows(
            [*_answers(match, seat, words), my_board, table_link(match, posts, words, match.people[seat].id)]
        ),
    ).of_match(match.id)


def is_spent(match: Match, seat: Seat, call: Call | None) -> bool:
    """Whether the DM of a game without hands has done its job, and is left as a way to the table."""
    is_asked = match.proposal and seat in proposals.undecided(match)
    has_question = is_asked or match.meeting or seating.may_win_by_forfeit(match, seat)
    return match.is_open and not (match.has_hands or call or has_question)


def _way_to_table(match: Match, posts: Outbox, seat: Seat) -> Message:
    person = match.people[seat]
    words = Words(person.language, match.game_id)
    buttons = ids.Hand(match.id).button(words("my-board")), table_link(match, posts, words, person.id)
    return Message(sections.title(match, words), *rows(buttons)).of_match(match.id)


def direct_message(match: Match, posts: Outbox, seat: Seat, now: Instant, call: Call | None) -> Message:
    if is_spent(match, seat, call):
        return _way_to_table(match, posts, seat)
    reminding = call is not None and call.why is CallReason.REMINDER
    notice = Words(match.people[seat].language)("remind-privately") if reminding else None
    if match.has_hands:
        message = hand(match, posts, seat, now, notice=notice)
    else:
        message = turn_notice(match, posts, seat, now, notice)
    message.alert = alert(match, call) if call else ""
    return message


def queue_scene(match: Match, seat: Seat, draft: str = "") -> Scene[object]:
    return Scene(match.game.view(match.state, seat), seat, turns.premoves(match, seat), draft)


def queue_panel(match: Match, seat: Seat, language: str, draft: str = "") -> Message:
    words, plain = match_words(match, language)
    screen, scene, queued = (
        screen_of(match.game_id),
        queue_scene(match, seat, draft),
        match.players[seat].queued,
    )
    unless = words("queue-unless-planned") if plans.can_plan(match, seat) else None
    if queued in scene.legal and queued is not None and not draft:
        return Message(
            lines(words("queued", move=screen.label(scene, queued, plain)), unless),
            (ids.Unqueue(match.id).button(words("unqueue")),),
        )
    if not scene.legal:
        return Message(words("no-cannot-queue"))
    return Message(
        lines(words("queue-intro"), unless), *blocks_of(screen.offer(scene, plain), str(ids.Queue(match.id)))
    )
