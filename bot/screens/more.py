"""Behind More: all that someone can do with a match beside playing it."""

from bot.matches import chores, nudges, orders, plans, proposals, seating, talk, together, turns
from bot.matches.fairness import is_rated_duel
from bot.matches.model import Assist, Match, Motion
from bot.matches.people import Pace
from bot.matches.time import DAY, HOUR
from bot.screens import ids, sections, seeds
from bot.screens.banks import pace_name
from bot.screens.box import rules_id
from bot.screens.controls import Item, Style
from bot.screens.custom_id import CustomId
from bot.screens.live import Nudge
from bot.screens.message import Button, Message, Select, lines, rows
from bot.screens.naming import match_words
from bot.screens.orders import OpenOrders
from bot.screens.screen import scene_of, screen_of
from bot.screens.table import forfeit_buttons
from bot.screens.talk import Say
from bot.screens.together import PlayTogether
from bot.screens.words import Words, literal
from games.core.types import Seat
from games.opponents.base import Choice

AUTOPILOT_SPANS = {"hour": HOUR, "day": DAY, "week": 7 * DAY}


def more(match: Match, person_id: int, language: str, named: Seat | None = None) -> Message:
    words, plain = match_words(match, language)
    title = sections.title(match, words)
    if not match.is_open:
        download = ids.Download(match.id).button(words("download"))
        replay = ids.Replay(match.id).button(words("replay-open"))
        return Message(
            # The seed of a match without a table is its series' to reveal.
            lines(title, words("more-over"), *(_seed(match, words) if match.has_table else ())),
            *rows(
                [replay, ids.Log(match.id).button(words("more-log")), download, _say(match, person_id, words)]
            ),
        )
    footer = lines(
        f"-# {pace_name(match, words)}",
        sections.rating_line(match, words),
        seeds.whole_hash(match.seed, words),
    )
    seat = match.find_seat(person_id, named)
    if seat is not None:
        autopilot = None if is_rated_duel(match) else _autopilot(match, seat, words)
        return Message(
            lines(title, footer),
            *rows([*_looking(match, words), _say(match, person_id, words)]),
            *rows(_playing(match, seat, words)),
            autopilot,
            *rows(_ending(match, seat, words)),
        )
    if seating.left_seat(match, person_id) is not None:
        return Message(lines(title, words("more-left"), footer), (way_back_in(match.id, words),))
    free = [
        ids.Propose(match.id, Motion.TAKE_SEAT, seat).button(words("take-seat", who=plain.name(seat)))
        for seat in seating.vacancies(match, person_id)
    ]
    return Message(
        lines(title, words("more-vacancy" if free else "more-watching"), footer),
        *rows(free),
        *rows(_looking(match, words)),
    )


def way_back_in(match_id: int, words: Words) -> Button:
    return ids.ComeBack(match_id).button(words("take-seat-back"), Style.GOOD)


def _seed(match: Match, words: Words) -> list[str]:
    return (
        [seeds.revealed(match.seed, words), seeds.whole_hash(match.seed, words)] if match.has_started else []
    )


def _looking(match: Match, words: Words) -> list[Button]:
    return [
        ids.Hand(match.id).button(words("my-board")),
        ids.Log(match.id).button(words("more-log")),
        rules_id(match).button(words("rules-key")),
    ]


def _say(match: Match, person_id: int, words: Words) -> Button | None:
    can_say = match.find_seat(person_id) is not None and talk.can_say(match)
    return Say(match.id).button(words("more-say")) if can_say else None


def _playing(match: Match, seat: Seat, words: Words) -> list[Button]:
    offered: dict[CustomId, bool] = {
        ids.Hint(match.id): turns.offers_hint(match, seat),
        Nudge(match.id): bool(nudges.within_reach(match, match.people[seat].id)),
        OpenOrders(match.id): bool(orders.offered(match, seat)),
        PlayTogether(match.id): together.can_propose(match),
        ids.OpenQueue(match.id): bool(turns.premoves(match, seat)),
        ids.Plans(match.id): plans.can_plan(match, seat),
        ids.StartClock(match.id): match.pace is Pace.NONE,
    }
    return [id.button(words(f"more-{id.verb}")) for id, shown in offered.items() if shown] + [
        ids.Propose(match.id, motion).button(words(f"motion-{motion}"))
        for motion in proposals.motions_for(match, seat)
    ]


def _ending(match: Match, seat: Seat, words: Words) -> list[Button]:
    toggle = ids.Chores(match.id, "off" if match.chores else "on")
    has_chores = match.people[seat].id == match.host_id and chores.could_apply(match)
    return [
        *forfeit_buttons(match, seat, words),
        *([toggle.button(words(f"chores-{toggle.answer}"))] if has_chores else []),
        ids.Leave(match.id).button(words("more-leave")),
        ids.Resign(match.id).button(words("resign"), Style.DANGER),
    ]


def _autopilot(match: Match, seat: Seat, words: Words) -> Select:
    player = match.players[seat]
    offered = {
        Assist.OFF: True,
        Assist.ROLL: not (match.game.timer or match.game.duel or match.has_hands),
        Assist.FORCED: not (match.game.timer or match.game.duel),
    }
    assists = [assist for assist, shown in offered.items() if shown]
    items = [
        Item(
            words(f"assist-{each}"),
            each,
            words(f"assist-{each}-means"),
            chosen=player.is_here and turns.assist_of(match, seat) is each,
        )
        for each in assists
    ]
    items += [Item(words(f"autopilot-{span}"), span, words("autopilot-means")) for span in AUTOPILOT_SPANS]
    return ids.Autopilot(match.id).select(words("autopilot"), items)


def hint(match: Match, seat: Seat, choice: Choice, language: str) -> Message:
    words, plain = match_words(match, language)
    label = screen_of(match.game_id).label(
        scene_of(match.game, match.options, match.state, seat), choice.action, plain
    )
    reason = words(f"hint-{choice.reason}", **choice.details) if choice.reason else None
    play = ids.Move(match.id, match.version, choice.action).button(label, Style.PRIMARY)
    return Message(lines(words("hinted", move=literal(label)), reason), (play,))
