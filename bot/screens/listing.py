"""Lists of open matches, and private answers about one."""

from collections.abc import Sequence
from math import inf

from bot.matches import clocks
from bot.matches.loaded import LoadedMatch
from bot.matches.model import Match, Phase
from bot.matches.time import Instant
from bot.matches.waits import waiting_since
from bot.screens import ids, sections
from bot.screens.controls import Item, Style
from bot.screens.message import Button, Message, clipped, lines, rows
from bot.screens.naming import bare_names, game_name, match_words, table_link, table_url
from bot.screens.table import way_back
from bot.screens.words import Words, literal
from games.core.types import Refusal

PAGE = 10
PAGES = {each.verb: each for each in (ids.Matches, ids.ServerMatches)}
MENUS = {each.verb: each for each in (ids.Fetch(), ids.MoveHere(), ids.EndMatch())}


def waits_for(match: Match, person_id: int) -> bool:
    return match.find_seat(person_id) in match.awaited


def most_urgent_first(listed: Sequence[LoadedMatch], person_id: int) -> list[LoadedMatch]:
    """First those that wait for the person, the nearest deadline first. Then the latest to have changed."""

    def urgency(each: LoadedMatch) -> tuple[bool, float, int, int]:
        match = each.match
        if (since := waiting_since(match, person_id)) is None:
            return True, inf, -match.changed_at, match.id
        due = clocks.nearest_deadline(match, match.players[match.seat_of(person_id)])
        return False, due or inf, since, match.id

    return sorted(listed, key=urgency)


def caption(match: Match, language: str) -> str:
    """Plain text that tells a match from the others."""
    return f"#{match.id} {game_name(match, Words(language))} · {', '.join(bare_names(match, language))}"


def match_list(
    listed: Sequence[LoadedMatch],
    person_id: int,
    words: Words,
    now: Instant,
    *,
    verb: str,
    page: int,
    actions: Sequence[str],
    damaged: Sequence[int] = (),
) -> Message:
    """One page. `verb` turns the pages, and each of `actions` is a menu of the page's matches.

    `damaged` are the ids of matches that cannot be read, and so can only be ended.
    """
    if not listed and not damaged:
        return Message(words(f"{verb}-none"))
    page, damaged = min(page, max(0, len(listed) - 1) // PAGE), damaged[:PAGE]
    shown = listed[page * PAGE : (page + 1) * PAGE]
    items = [Item(caption(each.match, words.language), str(each.match.id)) for each in shown]
    broken = [Item(words("listed-damaged", number=str(id)), str(id)) for id in damaged]
    menus = {action: items + broken if action == ids.EndMatch.verb else items for action in actions}
    return Message(
        lines(
            words(f"{verb}-title", count=len(listed) + len(damaged)),
            *(_entry(each, person_id, words, now) for each in shown),
            *(each.label for each in broken),
        ),
        *(MENUS[action].select(words(f"menu-{action}"), own) for action, own in menus.items() if own),
        *rows(
            PAGES[verb](to).button(words(name))
            for name, to in (("previous-page", page - 1), ("next-page", page + 1))
            if 0 <= to * PAGE < len(listed)
        ),
    )


def _entry(loaded: LoadedMatch, person_id: int, words: Words, now: Instant) -> str:
    match = loaded.match
    own, _ = match_words(match, words.language)
    if waits_for(match, person_id):
        state = sections.waiting_line(match, own, now, match.find_seat(person_id))
    else:
        state = words("listed-lost" if loaded.posts.lost else f"listed-{match.phase}")
    names = literal(clipped(", ".join(bare_names(match, words.language)), 60))
    link = f"[{game_name(match, own)}]({table_url(match, loaded.posts, person_id)})"
    return f"**{link}** #{match.id} · {state}\n-# {names}"


def refused(
    refusal: Refusal, loaded: LoadedMatch, person_id: int, language: str, now: Instant, *extra: Button
) -> Message:
    """Why a press did nothing, how the match stands, and the way to it."""
    match = loaded.match
    words, _ = match_words(match, language)
    seat = match.find_seat(person_id)
    playing = match.phase is Phase.PLAYING
    hand = ids.Hand(match.id).button(words("my-hand"), Style.PRIMARY)
    return Message(
        lines(
            words.marked_up_refusal(refusal),
            sections.waiting_line(match, words, now, seat) if playing or loaded.posts.lost else None,
        ),
        *rows(
            [
                *extra,
                way_back(match, loaded.posts, seat, words),
                hand if playing and (match.has_hands or not match.has_table) and seat is not None else None,
                table_link(match, loaded.posts, words, person_id) if match.has_table else None,
            ]
        ),
    )
