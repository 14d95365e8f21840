"""The board: a tournament's one public message."""

from collections.abc import Sequence

from bot.features.tournament.model import FEWEST_PEOPLE, Stage, System, Tournament
from bot.features.tournament.pairing.standings import Ranking
from bot.features.tournament.rules import PODIUM
from bot.features.tournament.screens import ids
from bot.features.tournament.screens.names import kind, points_text, side_names, side_words, speed_text
from bot.features.tournament.screens.pictures import MOST_ROWS, drawing_of
from bot.features.tournament.screens.standings import StandingsText
from bot.matches.time import DAY, Instant
from bot.screens import variants
from bot.screens.controls import Style
from bot.screens.message import Block, Message, Picture, length, lines, rows, timestamp
from bot.screens.screen import SEAT_MARKS
from bot.screens.words import Words, literal
from rendering import podium
from rendering.registry import sketch

LIST_ROOM = 1600
"""Of a message's text, for one list of names."""
PAGE = 20
RULINGS_SHOWN = 3


def title(tournament: Tournament, words: Words) -> str:
    return literal(tournament.name) or kind(tournament, words)


def alert(tournament: Tournament, words: Words) -> str:
    return words("alert-tournament", title=title(tournament, words))


def scoreboard(
    tournament: Tournament, now: Instant, calls: Sequence[int] = (), *, anonymous: bool = False
) -> Message:
    """The board, which mentions the people whose ids are `calls`."""
    words, plain = side_words(tournament, tournament.language, anonymous=anonymous)
    blocks: list[Block | None]
    if tournament.stage is Stage.SIGNING_UP:
        blocks = _sign_up(tournament, words, now)
    elif tournament.fixtures:
        names = side_names(tournament, tournament.language, anonymous=anonymous)
        blocks = _standings(tournament, names, words, plain, now) + _controls(tournament, words)
    else:
        blocks = [words(f"tournament-{tournament.stage}")]
    head = lines(
        " ".join(f"<@{each}>" for each in calls),
        f"## 🏆 {title(tournament, words)}",
        f"-# {kind(tournament, words)}" if tournament.name else None,
    )
    return Message(head, *blocks, mentions=calls).of_series(tournament.id)


def _sign_up(tournament: Tournament, words: Words, now: Instant) -> list[Block | None]:
    id, count = tournament.id, len(tournament.entrants)
    plan = [
        words("tournament-rounds", rounds=tournament.rounds) if tournament.rounds else None,
        *variants.described(tournament.game, tournament.options, Words(words.language, tournament.game_id)),
        speed_text(tournament, words),
        words("tournament-round-days", days=days) if (days := tournament.round_time // DAY) else None,
        words(f"tournament-seeding-{tournament.seeding}"),
        words("tournament-organiser", who=f"<@{tournament.host_id}>") if tournament.host_id else None,
    ]
    # The newest are the ones who look for their name.
    latest = _fitting(words.names[::-1])[::-1]
    return [
        lines(
            words(f"tournament-about-{tournament.system}"),
            words("tournament-teams") if tournament.side_size > 1 else None,
            f"-# {' · '.join(filter(None, plan))}",
        ),
        lines(
            words("tournament-entrants", count=count),
            ", ".join(["…"] * (len(latest) < len(words.names)) + latest),
            words("lobby-needs", missing=FEWEST_PEOPLE - count) if count < FEWEST_PEOPLE else None,
            words("tournament-starts", time=timestamp(now.on_the_wall(tournament.starts_at), "f")),
            None if tournament.threaded else words("tournament-no-threads"),
        ),
        (
            ids.Enter(id, "join").button(words("lobby-join"), Style.GOOD),
            ids.Enter(id, "leave").button(words("lobby-leave")),
        ),
        *rows(
            [
                ids.Organise(id, "start").button(words("lobby-start"), Style.PRIMARY),
                ids.Organise(id, "quick").button(words("lobby-quick"), Style.PRIMARY)
                if tournament.game.has_quick
                else None,
                ids.Panel(id, "main").button(words("tournament-organise")),
            ]
        ),
    ]


def _fitting(items: Sequence[str]) -> list[str]:
    """As many of the first as there is room for."""
    room = LIST_ROOM
    return [item for item in items if (room := room - length(item) - 2) >= 0]


def _standings(
    tournament: Tournament, names: Sequence[str], words: Words, plain: Words, now: Instant
) -> list[Block | None]:
    table, legend = tournament.standings, None
    best = tournament.medallists(PODIUM, table)
    if tournament.system is System.KNOCKOUT and not tournament.is_over:
        listed, told = _pairings(tournament, words), _pairings(tournament, plain)
        count = len(listed)
    else:
        shown, count = StandingsText(tournament, table, best), len(table)
        listed, told = (shown.lines(table[:MOST_ROWS], each) for each in (words, plain))
        legend = shown.legend(table[:MOST_ROWS], words)
    listed = _fitting(listed[:MOST_ROWS])
    return [
        *(
            _podium(tournament, best, words, plain)
            if tournament.stage is Stage.FINISHED
            else [_progress(tournament, words, now)]
        ),
        Picture(lines(*told), drawing_of(tournament, table, names, words), "standings.png"),
        lines(
            *listed,
            words("tournament-more", count=count - len(listed)) if count > len(listed) else None,
            legend,
            *_rulings(tournament, words),
        ),
    ]


def _progress(tournament: Tournament, words: Words, now: Instant) -> str:
    if tournament.is_over:
        return words(f"tournament-{tournament.stage}")
    under_way = tournament.under_way.values()
    return lines(
        words(
            f"tournament-progress-{tournament.system}",
            round=tournament.round,
            rounds=tournament.last_round,
            played=sum(bool(each.places) for each in tournament.fixtures),
            matches=len(tournament.fixtures),
        ),
        words(
            "tournament-under-way",
            count=len(under_way),
            time=timestamp(now.on_the_wall(min(each.last_moment for each in under_way)), "f"),
        ),
        words("tournament-held") if any(each.refused and not each.match_id for each in under_way) else None,
    )


def _podium(
    tournament: Tournament, medallists: Sequence[Ranking], words: Words, plain: Words
) -> list[Block | None]:
    head, best = words("tournament-final"), medallists[: len(SEAT_MARKS)]
    if not (winners := [row.entrant for row in medallists if row.place == 1]):
        return [lines(head, words("tournament-no-winner"))]
    labels = ["" if tournament.system is System.KNOCKOUT else points_text(row.points) for row in best]

    def told(each: Words) -> str:
        return " · ".join(
            f"{mark} {each.name(row.entrant)}" for mark, row in zip(SEAT_MARKS, best, strict=False)
        )

    who = words.everyone(winners) if len(winners) <= PODIUM else words("tournament-many", count=len(winners))
    return [
        lines(head, words("tournament-won", who=who, count=len(winners))),
        Picture(told(plain), sketch(podium.paint, labels, [row.place for row in best]), "podium.png"),
        f"-# {told(words)}",
    ]


def _pairings(tournament: Tournament, words: Words) -> list[str]:
    return [" – ".join(map(words.name, fixture.table)) for fixture in tournament.under_way.values()]


def _rulings(tournament: Tournament, words: Words) -> list[str]:
    earlier = len(tournament.rulings) - RULINGS_SHOWN
    return [words("tournament-earlier-rulings", count=earlier)] * (earlier > 0) + [
        words(f"tournament-ruled-{each.act}", who=words.everyone(each.sides[:2]), round=each.round)
        for each in tournament.rulings[-RULINGS_SHOWN:]
    ]


def _controls(tournament: Tournament, words: Words) -> list[Block | None]:
    id, is_on = tournament.id, not tournament.is_over
    keys = [
        ids.MyMatch(id).button(words("tournament-my-match"), Style.PRIMARY) if is_on else None,
        ids.Enter(id, "join").button(words("lobby-join"))
        if tournament.takes_entries or tournament.may_return
        else None,
        ids.AskToWithdraw(id).button(words("tournament-withdraw")) if is_on else None,
    ]
    others = [
        ids.Pairings(id).button(words("tournament-pairings")),
        ids.Standings(id).button(words("tournament-standings"))
        if len(tournament.sides) > MOST_ROWS
        else None,
        ids.Results(id).button(words("tournament-download")),
        ids.Panel(id, "main").button(words("tournament-organise"))
        if tournament.stage is not Stage.CANCELLED
        else None,
    ]
    return [*rows(keys), *rows(others)]


def standings_page(tournament: Tournament, page: int, language: str) -> Message:
    words, table = side_words(tournament, language)[0], tournament.standings
    first, text = page * PAGE, StandingsText(tournament, table, tournament.medallists(PODIUM, table))
    return Message(
        lines(
            f"### {title(tournament, words)}",
            *text.lines(table[first : first + PAGE], words),
            text.legend(table[first : first + PAGE], words),
        ),
        *rows(
            [
                ids.Standings(tournament.id, page - 1).button(words("previous-page")) if page else None,
                ids.Standings(tournament.id, page + 1).button(words("next-page"))
                if table[first + PAGE :]
                else None,
            ]
        ),
    )


def welcome(tournament: Tournament, person_id: int, words: Words) -> str:
    """For somebody who has just joined: when they play."""
    if tournament.stage is Stage.SIGNING_UP:
        return words("tournament-entered")
    own = tournament.find(person_id)
    has_side = own is not None and own // tournament.side_size in tournament.sides
    return words("tournament-late" if has_side else "tournament-needs-partner")


def own_state(tournament: Tournament, person_id: int, language: str) -> str:
    """Why somebody has no match to play just now, and where they stand."""
    words, own = side_words(tournament, language)[0], tournament.find(person_id)
    if own is None or own not in tournament.people:
        return lines(
            words("tournament-you-missed" if own in tournament.absent else "no-tournament-not-entered"),
            words("tournament-may-return") if own in tournament.may_return else None,
        )
    side = own // tournament.side_size
    if side not in tournament.sides:
        return words("tournament-needs-partner")
    if any(side in tournament.sides_in(each) and not each.match_id for each in tournament.under_way.values()):
        return words("tournament-opening")
    if tournament.system is System.KNOCKOUT:
        is_in = any(side in heat.going_on(tournament.sides_left) for heat in tournament.heats[-1])
        return words("tournament-wait" if is_in else "tournament-out")
    has_bye = any(each.table == (side,) for each in tournament.boards[-1].values())
    table, is_to_come = tournament.standings, side in tournament.sides_yet_to_be_paired
    own_row, text = [row for row in table if row.entrant == side], StandingsText(tournament, table)
    return lines(
        words("tournament-bye" if has_bye else "tournament-wait" if is_to_come else "tournament-all-played"),
        *text.lines(own_row, words),
        text.legend(own_row, words),
    )
