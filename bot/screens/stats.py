"""`/leaderboard`, `/stats` and `/history`."""

from collections.abc import Sequence

from bot.matches.model import Match
from bot.matches.ratings import FIRST_RATING, OVERALL, Scope, Standing, is_luck
from bot.matches.results import is_fair, places_of
from bot.matches.stats import PLOTTED, Career, Leader
from bot.screens import ids
from bot.screens.controls import Item
from bot.screens.listing import caption
from bot.screens.message import Message, Picture, Select, clipped, lines, rows, timestamp
from bot.screens.naming import bare_names
from bot.screens.sections import MEDALS
from bot.screens.words import Words, literal
from games.registry import BOX
from rendering import plot
from rendering.registry import sketch

HISTORY_PAGE = 8
FAVOURITES = 6
LONGEST_NAME = 24


def _scope_name(scope: Scope, words: Words) -> str:
    return words("scope-all") if scope == OVERALL else Words(words.language, scope)("name")


def _scope_menu(
    id: ids.Leaders | ids.Stats, scopes: Sequence[Scope], chosen: Scope, words: Words
) -> list[Select]:
    items = [Item(_scope_name(scope, words), scope, chosen=scope == chosen) for scope in (OVERALL, *scopes)]
    return id.selects(words("box-pick"), items)


def _bold(name: str) -> str:
    return f"**{literal(clipped(name, LONGEST_NAME))}**"


def leaderboard(leaders: Sequence[Leader], scope: Scope, words: Words, *, private: bool) -> Message:
    kind = "luck" if is_luck(scope) else "rated"
    entries = [
        words(
            f"leader-{kind}",
            rank=MEDALS.get(rank) or f"**{rank}.**",
            who=_bold(standing.name),
            rating=str(standing.rating),
            record=words("wins-in", wins=standing.fair_wins, matches=standing.fair_matches),
        )
        for rank, _, standing in leaders
    ]
    title = words("leaders-title", scope=_scope_name(scope, words))
    share = ids.ShareLeaders(scope).button(words("leaders-share"))
    return Message(
        lines(title, *entries or [words("leaders-none")], words(f"leaders-note-{kind}")),
        *(_scope_menu(ids.Leaders(), list(BOX), scope, words) if private else ()),
        (share,) if private and leaders else None,
    )


def stats(career: Career, person_id: int, scope: Scope, words: Words, *, text_only: bool) -> Message:
    if OVERALL not in career.standings:
        return Message(words("stats-none"))
    games = sorted(career.standings.keys() & BOX, key=lambda game: (-career.standings[game].matches, game))
    standing = career.standings.get(scope, Standing())
    title = words("stats-title", who=literal(career.standings[OVERALL].name), scope=_scope_name(scope, words))
    favourites = [_favourite(game, career.standings[game], words) for game in games[:FAVOURITES]]
    rivals = [
        words("stats-rival", **rival._asdict() | {"name": _bold(rival.name)}) for rival in career.rivals
    ]
    return Message(
        lines(title, *_record(standing, scope, words)),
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
    parts = (f"**{_scope_name(game, words)}**", record, _best(standing, words))
    return f"- {' · '.join(filter(None, parts))}"


def _plot(latest: Sequence[int], words: Words, *, text_only: bool) -> Picture | str | None:
    if not latest:
        return None
    ratings = [FIRST_RATING, *latest] if len(latest) < PLOTTED else latest
    shown = {"first": ratings[0], "last": ratings[-1], "lowest": min(ratings), "highest": max(ratings)}
    alt = words("stats-plot", **{name: str(rating) for name, rating in shown.items()})
    return alt if text_only else Picture(alt, sketch(plot.paint, ratings), "rating.png")


def history(
    matches: Sequence[Match], scope: Scope, person_id: int, words: Words, *, older: int | None, newest: bool
) -> Message:
    """One page. `older` is where the next begins, and a `person_id` of 0 is anybody."""
    items = [Item(caption(match, words.language), str(match.id)) for match in matches]
    return Message(
        lines(
            words("history-title", scope=_scope_name(scope, words)),
            *[_entry(match, words) for match in matches] or [words("history-none")],
        ),
        ids.Replay().select(words("history-pick"), items) if items else None,
        *rows(
            [
                None if newest else ids.History(scope, person_id).button(words("history-newest")),
                ids.History(scope, person_id, older).button(words("history-older")) if older else None,
            ]
        ),
    )


def _entry(match: Match, words: Words) -> str:
    names, places = bare_names(match, words.language), places_of(match)
    marks = MEDALS if max(places) > 1 else {1: "🤝"}
    seats = [
        f"{marks.get(places[seat], '')} {literal(clipped(names[seat], LONGEST_NAME))}".lstrip()
        for seat in sorted(range(len(places)), key=places.__getitem__)
    ]
    head = [f"**{_scope_name(match.game_id, words)}** #{match.id}", timestamp(match.ended_at, "d")]
    unrated = [] if is_fair(match) else [words("history-unrated")]
    return lines(" · ".join(head + unrated), f"-# {' · '.join(seats)}")
