"""The parts that the table and the hand share: the title, the picture and the seats."""

from dataclasses import replace
from typing import Any

from bot.matches import clocks, proposals
from bot.matches.fairness import Unfair, helped_seats, why_unfair
from bot.matches.model import Attendance, Match, Motion, Phase
from bot.matches.results import places_of
from bot.matches.time import Instant
from bot.screens import banks
from bot.screens.message import Picture, lines, timestamp
from bot.screens.naming import game_name
from bot.screens.screen import Scene, screen_of
from bot.screens.shared_phone import whose_turn
from bot.screens.words import Words, literal
from games.core.options import LENGTH
from games.core.types import Seat
from rendering import podium
from rendering.canvas import Brief
from rendering.registry import Commission, sketch

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def title(match: Match, words: Words) -> str:
    key = f"title-{match.options.get(LENGTH.name)}"
    return words(key if words.has(key) else "title", name=game_name(match, words))


def subtitle(match: Match, words: Words) -> str | None:
    """What the match is part of, unless the feature that words it has been removed."""
    if not (match.subtitle and words.has(match.subtitle.key)):
        return None
    key, values = match.subtitle
    return words(
        key, **{name: literal(each) if isinstance(each, str) else each for name, each in values.items()}
    )


def rating_line(match: Match, words: Words) -> str:
    """Whether the match is rated, and why not."""
    if match.game.pure_luck:
        return words("unrated-luck")
    if reason := why_unfair(match):
        return words(f"unrated-{reason}")
    hinted = helped_seats(match)
    return words("rated-with-help", who=words.everyone(hinted)) if hinted else words("rated")


def proposal(match: Match, words: Words, *, anonymous: bool = False) -> str | None:
    """The open proposal, with exactly what it would do, and who has yet to answer."""
    if not (asked := match.proposal):
        return None
    newcomer = words("somebody") if anonymous else f"**{literal(asked.by.name)}**"
    moves = match.log_length - (match.players[asked.seat].last_choice or 0)
    ends_rating = asked.motion in (Motion.TAKE_BACK, Motion.TAKE_SEAT) and not why_unfair(match)
    return lines(
        words(f"proposal-{asked.motion}", who=words.name(asked.seat), newcomer=newcomer, moves=moves),
        words("proposal-unrates") if ends_rating and not match.game.pure_luck else None,
        words("proposal-waiting", who=words.everyone(proposals.undecided(match))),
    )


def picture(game_id: str, scene: Scene[Any], plain: Words, key: tuple[object, ...]) -> Picture:
    """`key` tells the scene's view from every other."""
    return Picture(
        screen_of(game_id).describe(scene, plain),
        Commission(game_id, scene.view, Brief(plain.captions, scene.draft, scene.seat)),
        "table.png" if scene.seat is None else "hand.png",
        (game_id, *key, scene.seat, scene.draft, plain.language),
    )


def match_picture(match: Match, scene: Scene[Any], plain: Words) -> Picture:
    if overruled := overruled_picture(match, plain):
        return overruled
    still = picture(match.game_id, scene, plain, (match.id, match.started_at, match.version))
    return still if match.game.next_tick(match.state) is None else replace(still, is_timed=True)


def overruled_picture(match: Match, plain: Words) -> Picture | None:
    """The final places, where somebody's leaving has made them differ from the game's own."""
    own = match.game.result(match.state) if match.result else None
    if own is None or own.places == (final := places_of(match)):
        return None
    drawing = sketch(podium.paint, [round(score) for score in own.scores], final)
    return Picture(lines(*places(match, plain)), drawing, "table.png")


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
    seats = [_seat_line(match, scene, seat, words, now) for seat in range(len(match.players))]
    return f"{lines(*status)}\n\n{lines(*seats, waiting_line(match, words, now, scene.seat))}".strip()


def outcome(match: Match, words: Words) -> str:
    if match.series and not match.has_own_result:
        # Only its place among the series' other matches counts, which the series tells.
        return words("ended-own-game")
    overturned = words("ended-overturned") if match.overturned else None
    is_cut_off = why_unfair(match) is Unfair.CUT_OFF
    rule = words("cut-off-by-score" if match.game.standings else "cut-off-by-time") if is_cut_off else None
    return lines(
        words(f"ended-{match.cause}"), rule, banks.why_drawn(match, words), *places(match, words), overturned
    )


def waiting_line(match: Match, words: Words, now: Instant, reader: Seat | None = None) -> str:
    if match.phase in (Phase.PAUSED, Phase.CLOSED):
        state = words(f"{match.phase}-{match.cause}")
        return _until_cut_off(state, match, words, now) if match.is_open and match.last_moment else state
    awaited = [reader] if reader is not None and reader in match.awaited else match.awaited
    if not awaited:
        return ""
    if all(match.players[seat].is_computer for seat in awaited):
        return words("thinking", who=words.everyone(awaited), count=len(awaited))
    who = whose_turn(match, awaited, reader, words)
    limits = [limit for seat in awaited if (limit := clocks.nearest_deadline(match, match.players[seat]))]
    if limits and min(limits) == match.last_moment:
        return _until_cut_off(who, match, words, now)
    if match.banks:
        return who
    key = "until-pause" if any(match.players[seat].overdue for seat in awaited) else "until"
    return words(key, turn=who, time=timestamp(now.on_the_wall(min(limits)))) if limits else who


def _until_cut_off(line: str, match: Match, words: Words, now: Instant) -> str:
    return words("until-cut-off", turn=line, time=timestamp(now.on_the_wall(match.last_moment)))


def _seat_line(match: Match, scene: Scene[Any], seat: Seat, words: Words, now: Instant) -> str:
    """A hand leaves out holidays and who is out of reach, as it is not drawn again when those change."""
    player, is_table = match.players[seat], scene.seat is None
    parts = [
        words.name(seat),
        screen_of(match.game_id).standing(scene.view, seat, words),
        banks.bank(match, seat, words, now),
    ]
    if player.attendance is not Attendance.HERE:
        parts.append(words(f"attendance-{player.attendance}"))
    elif is_table and player.unreachable:
        parts.append(words("unreachable"))
    elif is_table and (until := match.away_until(player)) > now.running:
        parts.append(words("on-holiday", time=timestamp(now.on_the_wall(until), "d")))
    return " · ".join(part for part in parts if part)


def places(match: Match, words: Words) -> list[str]:
    assert match.result is not None
    scores, ranks = match.result.scores, places_of(match)
    final, view = screen_of(match.game_id).final, match.game.view(match.state, None)
    is_own = (own := match.game.result(match.state)) is not None and own.places == ranks

    def line(seat: Seat) -> str:
        player, place = (
            match.players[seat],
            MEDALS.get(ranks[seat]) or words("place-number", number=ranks[seat]),
        )
        if player.person and not player.holder:
            score: str | float = words(f"final-{player.attendance}")
        elif scores and (is_own or not match.game.duel):
            score = final(view, seat, words) if final and own else scores[seat]
        else:
            return words("place", place=place, who=words.name(seat))
        return words("place-and-score", place=place, who=words.name(seat), score=score)

    return [line(seat) for seat in sorted(range(len(ranks)), key=ranks.__getitem__)]
