"""Lists of open matches, and private answers about one."""

from collections.abc import Sequence

from bot.matches.model import Match, Phase
from bot.matches.posts import Sitting
from bot.matches.time import Instant
from bot.screens import scenery
from bot.screens.controls import Item, Style
from bot.screens.message import Key, Message, Select, clipped, custom_id, lines, rows
from bot.screens.naming import bare_names, table_link, table_url, voices
from bot.screens.table import way_back
from bot.screens.words import Words, literal
from games.core.types import Refusal

PAGE = 10


def waits_for(match: Match, person_id: int) -> bool:
    return match.find_seat(person_id) in match.awaited


def most_urgent_first(sittings: Sequence[Sitting], person_id: int) -> list[Sitting]:
    return sorted(sittings, key=lambda each: (not waits_for(each.match, person_id), -each.match.changed_at))


def caption(match: Match, language: str) -> str:
    """Plain text that tells a match from the others."""
    return f"#{match.id} {Words(language, match.game_id)('name')} · {', '.join(bare_names(match, language))}"


def match_list(
    sittings: Sequence[Sitting],
    person_id: int,
    words: Words,
    now: Instant,
    *,
    verb: str,
    page: int,
    actions: Sequence[str],
) -> Message:
    """One page. `verb` turns the pages, and each of `actions` is a menu of the page's matches."""
    if not sittings:
        return Message(words(f"{verb}-none"))
    page = min(page, (len(sittings) - 1) // PAGE)
    shown = sittings[page * PAGE : (page + 1) * PAGE]
    items = [Item(caption(each.match, words.language), str(each.match.id)) for each in shown]
    return Message(
        lines(
            words(f"{verb}-title", count=len(sittings)),
            *(_entry(each, person_id, words, now) for each in shown),
        ),
        *(Select(custom_id(action), words(f"menu-{action}"), items) for action in actions),
        *rows(
            Key(words(name), custom_id(verb, to))
            for name, to in (("previous-page", page - 1), ("next-page", page + 1))
            if 0 <= to * PAGE < len(sittings)
        ),
    )


def _entry(sitting: Sitting, person_id: int, words: Words, now: Instant) -> str:
    match = sitting.match
    own, _ = voices(match, words.language)
    if waits_for(match, person_id):
        state = scenery.waiting_line(match, own, now, match.find_seat(person_id))
    else:
        state = words("listed-lost" if sitting.posts.lost else f"listed-{match.phase}")
    names = literal(clipped(", ".join(bare_names(match, words.language)), 60))
    return f"**[{own('name')}]({table_url(match, sitting.posts)})** #{match.id} · {state}\n-# {names}"


def refused(
    refusal: Refusal, sitting: Sitting, person_id: int, language: str, now: Instant, *extra: Key
) -> Message:
    """Why a press did nothing, how the match stands, and the way to it."""
    match = sitting.match
    words, _ = voices(match, language)
    seat = match.find_seat(person_id)
    playing = match.phase is Phase.PLAYING
    hand = Key(words("my-hand"), custom_id("hand", match.id), Style.PRIMARY)
    return Message(
        lines(
            words.marked_up_refusal(refusal),
            scenery.waiting_line(match, words, now, seat) if playing or sitting.posts.lost else None,
        ),
        *rows(
            [
                *extra,
                way_back(match, sitting.posts, seat, words),
                hand if playing and match.has_hands and seat is not None else None,
                table_link(match, sitting.posts, words),
            ]
        ),
    )
