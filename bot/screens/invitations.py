"""A lobby's calls, the list of open lobbies, and a person's say in who calls them."""

from collections.abc import Collection, Sequence
from typing import Literal

from bot.matches.loaded import LoadedMatch
from bot.matches.lobby_calls import Reason, news_for
from bot.matches.lobby_state import Role
from bot.matches.model import Match
from bot.matches.outbox import Outbox
from bot.matches.people import Person
from bot.screens.banks import pace_name
from bot.screens.controls import MENU_ITEMS, Item, Style
from bot.screens.custom_id import CustomId
from bot.screens.lobby import answer_buttons
from bot.screens.message import MemberSelect, Message, clipped, lines, rows
from bot.screens.naming import bare_names, game_name, table_link, table_url
from bot.screens.words import Words, literal
from games.registry import game_ids

MOST_LISTED = 15
LONGEST_NAMES = 40


class Refusals(CustomId, frozen=True):
    """A person's page of refusals. Without a sender, the change is about whoever is picked in its menu."""

    verb = "refusals"
    change: Literal["refuse", "allow"] | None = None
    sender_id: int | None = None


class Watch(CustomId, frozen=True):
    verb = "watch"


def news_in_words(match: Match, person: Person, language: str, *, anonymous: bool = False) -> str:
    """Why the lobby calls a person, as plain text."""
    words, news = Words(language), news_for(match, person.id)
    host = next((each.name for each in match.people.values() if each.id == match.host_id), "")
    who = (
        words.listing(each.name for each in match.lobby.in_role(Role.DECLINED)[-3:])
        if news and news.reason is Reason.DECLINED
        else host
    )
    return words(
        f"lobby-call-{news.reason if news else Reason.OPENED}",
        game=game_name(match, words),
        who=literal(who) if who and not anonymous else words("somebody"),
    )


def ringing(lobby: Message, match: Match, called: Sequence[Person], *, anonymous: bool) -> Message:
    """The lobby's message, made to ring these people. Those with the same news share a line."""
    mentions: dict[str, list[str]] = {}
    for person in called:
        news = news_in_words(match, person, person.language, anonymous=anonymous)
        mentions.setdefault(news, []).append(f"<@{person.id}>")
    alert = lines(*(f"{' '.join(who)} {news}" for news, who in mentions.items()))
    return Message(alert, *lobby.blocks, mentions=[each.id for each in called], alert=alert).of_match(
        match.id
    )


def direct_call(match: Match, posts: Outbox, person: Person) -> Message:
    words, news = Words(person.language), news_in_words(match, person, person.language)
    is_asked = match.is_open and match.lobby.role_of(person.id) is Role.GUEST
    return Message(
        lines(news, f"-# {pace_name(match, words)}"),
        *rows(
            [*(answer_buttons(match, words) if is_asked else ()), table_link(match, posts, words, person.id)]
        ),
        alert=news,
    ).of_match(match.id)


def accepted(loaded: LoadedMatch, person_id: int, words: Words) -> Message:
    """What takes the place of an invitation by DM."""
    return Message(
        words("invitation-accepted", game=game_name(loaded.match, words)),
        (table_link(loaded.match, loaded.posts, words, person_id),),
    )


def declined(match: Match, words: Words) -> Message:
    host = match.people[match.seat_of(match.host_id)]
    return Message(
        words("invitation-declined"),
        (
            Refusals("refuse", host.id).button(words("refuse-one", name=host.name)),
            Refusals("refuse", 0).button(words("refuse-all")),
        ),
    )


def refusals(refused: Collection[int], words: Words) -> Message:
    """`refused` holds 0 where all invitations are."""
    people = [f"<@{id}>" for id in refused if id]
    everybody = (
        Refusals("allow", 0).button(words("allow-all"), Style.GOOD)
        if 0 in refused
        else Refusals("refuse", 0).button(words("refuse-all"))
    )
    return Message(
        lines(
            words("invitations-off" if 0 in refused else "invitations-on"),
            words("invitations-refused", people=clipped(", ".join(people), 3000)) if people else None,
        ),
        MemberSelect(str(Refusals("refuse")), words("refuse-pick"), MENU_ITEMS),
        MemberSelect(str(Refusals("allow")), words("allow-pick"), MENU_ITEMS) if people else None,
        (everybody,),
    )


def lobby_list(lobbies: Sequence[LoadedMatch], watched: Collection[str], words: Words) -> Message:
    items = [
        Item(Words(words.language, id)("name"), id, emoji="🔔" if id in watched else None)
        for id in game_ids()
    ]
    names = words.listing(item.label for item in items if item.pick in watched)
    return Message(
        lines(
            words("lobbies-title", count=len(lobbies)) if lobbies else words("lobbies-none"),
            *(_entry(each, words) for each in lobbies[:MOST_LISTED]),
        ),
        words("watching", games=names) if names else None,
        *Watch().selects(words("watch-pick"), items),
    )


def _entry(loaded: LoadedMatch, words: Words) -> str:
    match = loaded.match
    facts = [
        literal(clipped(", ".join(bare_names(match, words.language)), LONGEST_NAMES)),
        pace_name(match, words),
        *([words("access-invited")] if match.lobby.invitation_only else []),
    ]
    return f"**[{game_name(match, words)}]({table_url(match, loaded.posts)})** · {' · '.join(facts)}"
