"""Behind More: all that someone can do with a match beside playing it."""

from bot.matches import proposals, seating, turns
from bot.matches.model import Assist, Match
from bot.matches.people import Pace
from bot.matches.service import offers_hint
from bot.matches.time import DAY, HOUR
from bot.screens import scenery
from bot.screens.controls import Item, Style
from bot.screens.message import Key, Message, Select, custom_id, lines, rows
from bot.screens.naming import voices
from bot.screens.screen import scene_of, screen_of
from bot.screens.words import Words, literal
from games.core.chance import seed_hash
from games.core.types import Seat
from games.opponents.base import Choice

AUTOPILOT_SPANS = {"hour": HOUR, "day": DAY, "week": 7 * DAY}


def more(match: Match, person_id: int, language: str) -> Message:
    words, plain = voices(match, language)
    title = scenery.title(match, words)
    if not match.is_open:
        download = Key(words("download"), custom_id("download", match.id))
        replay = Key(words("replay-open"), custom_id("replay", match.id))
        return Message(lines(title, words("more-over")), (replay, download))
    footer = lines(f"-# {words(f'pace-{match.pace}')}", words("seed-hash", hash=seed_hash(match.seed)))
    seat = match.find_seat(person_id)
    if seat is not None:
        autopilot = _autopilot(match, seat, words)
        return Message(
            lines(title, footer),
            *rows(_playing(match, seat, words)),
            autopilot,
            *rows(_ending(match, seat, words)),
        )
    free = [
        Key(words("take-seat", who=plain.name(seat)), custom_id("propose", match.id, "take-seat", seat))
        for seat in seating.vacancies(match, person_id)
    ]
    return Message(lines(title, words("more-vacancy" if free else "more-watching"), footer), *rows(free))


def _playing(match: Match, seat: Seat, words: Words) -> list[Key]:
    offered = {
        "hint": offers_hint(match, seat),
        "queue": bool(turns.premoves(match, seat)),
        "clock": match.pace is Pace.NONE,
    }
    return [
        Key(words(f"more-{verb}"), custom_id(verb, match.id)) for verb, shown in offered.items() if shown
    ] + [
        Key(words(f"motion-{motion}"), custom_id("propose", match.id, motion))
        for motion in proposals.motions_for(match, seat)
    ]


def _ending(match: Match, seat: Seat, words: Words) -> list[Key]:
    claim = [Key(words("claim-win"), custom_id("claim", match.id), Style.GOOD)]
    return [
        *(claim if seating.may_claim(match, seat) else []),
        Key(words("more-leave"), custom_id("leave", match.id)),
        Key(words("resign"), custom_id("resign", match.id), Style.DANGER),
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
            chosen=player.is_here and player.assist is each,
        )
        for each in assists
    ]
    items += [Item(words(f"autopilot-{span}"), span, words("autopilot-means")) for span in AUTOPILOT_SPANS]
    return Select(custom_id("autopilot", match.id), words("autopilot"), items)


def hint(match: Match, seat: Seat, choice: Choice, language: str) -> Message:
    words, plain = voices(match, language)
    label = screen_of(match.game_id).label(
        scene_of(match.game, match.options, match.state, seat), choice.action, plain
    )
    reason = words(f"hint-{choice.reason}", **choice.details) if choice.reason else None
    play = Key(label, custom_id("m", match.id, match.version, choice.action), Style.PRIMARY)
    return Message(lines(words("hinted", move=literal(label)), reason), (play,))
