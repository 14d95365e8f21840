"""`/leaderboard`, `/stats` and `/history`."""

from collections.abc import Collection, Sequence

from bot.matches.model import Match
from bot.matches.ratings import FIRST_RATING, OVERALL, Scope, Standing, all_scopes, is_luck
from bot.matches.results import Outcome, outcome_of
from bot.matches.seasons import Season
from bot.matches.stats import PLOTTED, Career, Leader, MonthsLeaders
from bot.screens import ids
from bot.screens.controls import Item
from bot.screens.listing import caption
from bot.screens.message import Message, Picture, Select, clipped, lines, rows, timestamp
from bot.screens.naming import names_of
from bot.screens.scopes import scope_name
from bot.screens.sections import MEDALS
from bot.screens.words import Words, literal
from games.registry import game_ids
from rendering import plot
from rendering.registry import sketch

HISTORY_PAGE = 8
FAVOURITES = 6
LONGEST_NAME = 24
NAMED = 6
"""How many of those in an entry of the history."""


def _scope_menu(
    id: ids.Leaders | ids.Stats, scopes: Sequence[Scope], chosen: Scope, words: Words
) -> list[Select]:
    items = [
        Item(scope_name(scope, words.language), scope, chosen=scope == chosen) for scope in (OVERALL, *scopes)
    ]
    return id.selects(words("box-pick"), items)


def bold(name: str) -> str:
    return f"**{literal(clipped(name, LONGEST_NAME))}**"


def season_name(season: Season, words: Words) -> str:
    return words("season", month=season.month, year=str(season.year))


def leaderboard(
    leaders: Sequence[Leader],
    scope: Scope,
    words: Words,
    *,
    private: bool,
    month: MonthsLeaders | None = None,
    variants: Collection[Scope] = (),
) -> Message:
    """All time, after the month if that is given. The menu has every game, and these `variants`."""
    title = words("leaders-title", scope=scope_name(scope, words.language))
    offered = [each for each in all_scopes() if each in game_ids() or each in variants or each == scope]
    share = ids.ShareLeaders(scope).button(words("leaders-share"))
    note = words("leaders-note-luck" if is_luck(scope) else "leaders-note-rated")
    return Message(
        lines(title, rankings(leaders, month, words), note),
        *(_scope_menu(ids.Leaders(), offered, scope, words) if private else ()),
        (share,) if private and (leaders or (month and month.leaders)) else None,
    )


def rankings(
    leaders: Sequence[Leader], month: MonthsLeaders | None, words: Words, *, anonymous: bool = False
) -> str:
    def ranked(leaders: Sequence[Leader]) -> list[str]:
        return [
            words(
                "leader-luck" if standing.rating is None else "leader-rated",
                rank=MEDALS.get(rank) or f"**{rank}.**",
                who=words("leader-unnamed") if anonymous else bold(standing.name),
                rating=str(standing.rating),
                record=words("wins-in", wins=standing.fair_wins, matches=standing.fair_matches),
            )
            for rank, _, standing in leaders
        ]

    if month is None or not (leaders or month.leaders):
        return lines(*ranked(leaders) or [words("leaders-none")])
    heading = words("leaders-month", season=season_name(month.season, words))
    this_month = lines(heading, *ranked(month.leaders) or [words("leaders-month-none")])
    return f"{this_month}\n\n{lines(words('leaders-all-time'), *ranked(leaders))}" if leaders else this_month


def stats(career: Career, person_id: int, scope: Scope, words: Words, *, text_only: bool) -> Message:
    if OVERALL not in career.standings:
        return Message(words("stats-none"))
    played = career.standings.keys() & all_scopes()
    games = sorted(played, key=lambda game: (-career.standings[game].matches, game))
    standing = career.standings.get(scope, Standing())
    title = words(
        "stats-title", who=literal(career.standings[OVERALL].name), scope=scope_name(scope, words.language)
    )
    favourites = [_favourite(game, career.standings[game], words) for game in games[:FAVOURITES]]
    rivals = [words("stats-rival", **rival._asdict() | {"name": bold(rival.name)}) for rival in career.rivals]
    return Message(
        lines(
            title,
            *_record(standing, scope, words),
            words("stats-overturned", count=career.overturned) if career.overturned else None,
        ),
        _plot(career.ratings, words, text_only=text_only),
        lines(words("stats-games"), *favourites) if scope == OVERALL else None,
        lines(words("stats-rivals"), *rivals) if rivals else None,
        *_scope_menu(ids.Stats(person_id), games, scope, words),
        (ids.History(scope, person_id).button(words("stats-history")),),
    )


def _record(standing: Standing, scope: Scope, words: Words) -> list[str | None]:
    rating = standing.rating
    return [
        words("stats-luck")
        if is_luck(scope)
        else words("stats-unrated")
        if rating is None
        else words("stats-rating", rating=str(rating), matches=standing.fair_matches),
        words("stats-matches", matches=standing.matches, wins=standing.wins, draws=standing.draws),
        words("stats-streak", now=standing.streak, longest=standing.longest_streak),
        _best(standing, words),
    ]


def _best(standing: Standing, words: Words) -> str | None:
    scores = [
        words(f"stats-best-{length}", score=score) for length, score in sorted(standing.best_scores.items())
    ]
    return words("stats-best", scores=", ".join(scores)) if scores else None


def _favourite(game: Scope, standing: Standing, words: Words) -> str:
    record = words("wins-in", wins=standing.wins, matches=standing.matches)
    parts = (f"**{scope_name(game, words.language)}**", record, _best(standing, words))
    return f"- {' · '.join(filter(None, parts))}"


def _plot(latest: Sequence[int], words: Words, *, text_only: bool) -> Picture | str | None:
    if not latest:
        return None
    ratings = [FIRST_RATING, *latest] if len(latest) < PLOTTED else latest
    shown = {"first": ratings[0], "last": ratings[-1], "lowest": min(ratings), "highest": max(ratings)}
    alt = words("stats-plot", **{name: str(rating) for name, rating in shown.items()})
    return alt if text_only else Picture(alt, sketch(plot.paint, ratings), "rating.png")


def history(
    matches: Sequence[Match | Outcome],
    scope: Scope,
    person_id: int,
    words: Words,
    *,
    older: int | None,
    newest: bool,
) -> Message:
    """One page. `older` is where the next begins, and a `person_id` of 0 is anybody.

    An outcome is that of side-by-side play, which has no one match to replay.
    """
    items = [Item(caption(each, words.language), str(each.id)) for each in matches if isinstance(each, Match)]
    return Message(
        lines(
            words("history-title", scope=scope_name(scope, words.language)),
            *[_entry(each, words) for each in matches]
            or [words("history-none" if newest and not older else "history-none-here")],
        ),
        ids.Replay().select(words("history-pick"), items) if items else None,
        *rows(
            [
                None if newest else ids.History(scope, person_id).button(words("history-newest")),
                ids.History(scope, person_id, older).button(words("history-older")) if older else None,
            ]
        ),
    )


def _entry(played: Match | Outcome, words: Words) -> str:
    if isinstance(played, Match):
        outcome, label = outcome_of(played), f"#{played.id}"
    else:
        outcome, label = played, words("history-side-by-side")
    names, places = names_of(outcome.people, words.language), outcome.places
    marks = {} if outcome.overturned else MEDALS if max(places) > 1 else {1: "🤝"}
    by_seat = ["🏳️" if seat in outcome.unplaced else marks.get(place, "") for seat, place in enumerate(places)]
    seats = [
        f"{by_seat[seat]} {literal(clipped(names[seat], LONGEST_NAME))}".lstrip()
        for seat in sorted(range(len(places)), key=places.__getitem__)
    ]
    if others := seats[NAMED:]:
        seats[NAMED:] = [f"+{len(others)}"]
    head = [
        f"**{scope_name(outcome.variant or outcome.game_id, words.language)}** {label}",
        timestamp(outcome.ended_at, "d") if outcome.ended_at else None,
        None if outcome.fair else words("history-unrated"),
        words("history-overturned") if outcome.overturned else None,
    ]
    return lines(" · ".join(filter(None, head)), f"-# {' · '.join(seats)}")
