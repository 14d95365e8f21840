"""The scoreboard: a game night's one public message."""

from collections.abc import Sequence

from bot.features.night import ids
from bot.features.night import rules as night_rules
from bot.features.night.model import MOST_GUESTS, Night, Picking, Stage
from bot.matches.time import Instant
from bot.screens.controls import Item, Style
from bot.screens.message import Block, Button, Message, Picture, lines, rows, timestamp
from bot.screens.naming import names_of
from bot.screens.screen import SEAT_MARKS
from bot.screens.sections import MEDALS
from bot.screens.words import Words, literal
from rendering import podium
from rendering.registry import sketch


def scoreboard(night: Night, now: Instant, calls: Sequence[int] = (), *, anonymous: bool = False) -> Message:
    """The scoreboard, which mentions the people whose ids are `calls`."""
    return _scoreboard(night, now, calls, anonymous).of_series(night.id)


def _scoreboard(night: Night, now: Instant, calls: Sequence[int], anonymous: bool) -> Message:
    people = [entrant.person for entrant in night.entrants]
    # The marks are those of the seats, which are drawn at the start. The podium has a step for everyone.
    seated = {Stage.GATHERING: [], Stage.OVER: list(range(len(people)))}.get(night.stage, night.present)
    marks = [SEAT_MARKS[seated.index(index)] if index in seated else "🪑" for index in range(len(people))]
    names = list(zip(marks, names_of(people, night.language, anonymous=anonymous), strict=True))
    words = Words(night.language, names=[f"{mark} **{literal(name)}**" for mark, name in names])
    plain = Words(night.language, names=[f"{mark} {name}" for mark, name in names])
    if night.stage is Stage.GATHERING:
        return _gathering(night, words, now)
    if night.stage is Stage.OVER:
        return _podium(night, words, plain)
    called = words("night-call", who=words.listing(f"<@{each}>" for each in calls)) if calls else None
    progress = words("night-progress", number=len(night.played) + 1, games=night.games)
    return Message(
        lines(called, words("night-title"), progress, *_scores(night, words)),
        *(
            _choosing(night, words, now)
            if night.stage is Stage.CHOOSING
            else [words("night-playing", name=_game_name(night.game_id, words))]
        ),
        (
            _button(night, words, "join"),
            _button(night, words, "leave"),
            _button(night, words, "end", Style.DANGER),
        ),
        mentions=calls,
    )


def _button(night: Night, words: Words, name: ids.NightKey, style: Style = Style.PLAIN) -> Button:
    label = words(f"night-{name}" if words.has(f"night-{name}") else f"lobby-{name}")
    return ids.Night(night.id, name).button(label, style)


def _game_name(game_id: str, words: Words) -> str:
    return Words(words.language, game_id)("name")


def _gathering(night: Night, words: Words, now: Instant) -> Message:
    assert night.deadline is not None
    host, count = night.find(night.host_id), len(night.entrants)
    entrants = [words.name(each) + (f" · {words('host')}" if each == host else "") for each in night.present]
    wanted = words("lobby-ready", free=MOST_GUESTS - count) if count > 1 else words("lobby-needs", missing=1)
    plan = [
        words("night-games", games=night.games),
        words(f"picking-{night.picking}"),
        words(f"pace-{night.pace}"),
    ]
    companion = ids.AddCompanion(night.id).button(words("add-companion")) if count < MOST_GUESTS else None
    remove = _button(night, words, "remove-computer") if len(night.people) < count else None
    return Message(
        lines(words("night-title"), words("night-intro"), f"-# {' · '.join(plan)}"),
        lines(*entrants, wanted, words("lobby-expires", time=timestamp(now.on_the_wall(night.deadline)))),
        (_button(night, words, "join", Style.GOOD), _button(night, words, "leave")),
        *rows([_button(night, words, "add-computer"), remove, companion]),
        (_button(night, words, "start", Style.PRIMARY), _button(night, words, "quick", Style.PRIMARY)),
    )


def _scores(night: Night, words: Words) -> list[str]:
    """The entrants from first to last, and then the games that their points came from."""
    totals, places, entries = night.totals, night.places, []
    for index in sorted(range(len(places)), key=places.__getitem__):
        medal = MEDALS.get(places[index]) if night.played else None
        sums = " + ".join(str(game.points.get(index, 0)) for game in night.played)
        parts = (
            f"{medal or ''} {words.name(index)}".lstrip(),
            words("night-points", points=totals[index]) + (f" ({sums})" if night.played[1:] else ""),
            words("night-gone") if night.entrants[index].gone else None,
        )
        entries.append(" · ".join(filter(None, parts)))
    games = " · ".join(_game_name(game.game_id, words) for game in night.played)
    return [*entries, f"-# {games}"] if games else entries


def _choosing(night: Night, words: Words, now: Instant) -> list[Block]:
    name, which = _game_name(night.game_id, words), (night.id, night.deals)
    choosers = [index for index, person in night.people.items() if person in night.choosers]
    drawn = night.picking is Picking.RANDOM
    text = lines(
        words("night-stalled") if night.stalled else None,
        words("night-drawn", name=name) if drawn else words("night-chooser", who=words.everyone(choosers)),
        words("night-starts", name=name, time=timestamp(now.on_the_wall(night.deadline)))
        if night.deadline
        else None,
    )
    play = ids.PlayDrawnGame(*which).button(
        words("night-play", name=name),
        Style.PRIMARY if drawn else Style.PLAIN,
    )
    items = [
        Item(_game_name(game_id, words), game_id, Words(words.language, game_id)("tagline"))
        for game_id in night_rules.fitting(night)
    ]
    return (
        [text, (play,)] if drawn else [text, *ids.PickGame(*which).selects(words("box-pick"), items), (play,)]
    )


def _podium(night: Night, words: Words, plain: Words) -> Message:
    if not night.played:
        return Message(lines(words("night-title"), words("night-closed")))
    totals, places = night.totals, night.places
    winners = [index for index, place in enumerate(places) if place == 1]
    return Message(
        lines(words("night-title"), words("night-won", who=words.everyone(winners), count=len(winners))),
        Picture(lines(*_scores(night, plain)[:-1]), sketch(podium.paint, totals, places), "podium.png"),
        lines(*_scores(night, words)),
    )
