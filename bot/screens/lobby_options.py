"""The host's panel of options, and a server's defaults for them."""

from collections.abc import Mapping

from bot.matches import lobby
from bot.matches.model import Match
from bot.matches.people import Pace, Person
from bot.screens import ids, variants
from bot.screens.controls import Item
from bot.screens.custom_id import CustomId
from bot.screens.message import Message, Select, lines, rows
from bot.screens.naming import COMPANION_MARK
from bot.screens.screen import screen_of
from bot.screens.words import Words
from games.core.options import LENGTH, Options
from games.registry import game_of

DRAWN = "drawn"


class SaveDefaults(CustomId, frozen=True):
    verb = "save-defaults"
    match_id: int


class Defaults(CustomId, frozen=True):
    """The page of `/admin`, and its menu that resets a game."""

    verb = "defaults"


def options_panel(match: Match, words: Words, *, is_manager: bool = False) -> Message:
    game, chosen = match.game, lobby.options_of(match)

    def select(name: str, labels: dict[str, str], current: str) -> Select:
        items = [Item(label, value, chosen=value == current) for value, label in labels.items()]
        return ids.SetOption(match.id, name).select(labels[current], items)

    def either(name: str, values: tuple[str, ...], current: str) -> Select:
        return select(name, {value: words(f"{name}-{value}") for value in values}, current)

    own = [
        select(
            each.name,
            {value: variants.option_text(each, value, words) for value in each.choices},
            chosen[each.name],
        )
        for each in variants.offered(game, chosen)
        if each.choices
    ]
    people = [*match.phones.values(), *match.lobby.guests]
    others = [Item(each.name, str(each.id)) for each in people if each.id != match.host_id]
    others += [
        Item(f"{each.companion} {COMPANION_MARK}", f"{each.id}:{each.companion}")
        for each in match.people.values()
        if each.companion
    ]
    is_set_up = lobby.is_set_up(match)
    return Message(
        lines(words("options-intro"), words("options-position") if game.position and not is_set_up else None),
        either("pace", tuple(Pace), match.pace),
        *own,
        either(LENGTH.name, LENGTH.choices, match.chosen.get(LENGTH.name, "quick"))
        if game.comparison
        else None,
        None
        if game.pure_luck or game.timer
        else either("hints", ("on", "off"), "on" if match.hints else "off"),
        *_seat_menus(match, people, words),
        either("access", ("open", "invited"), "invited" if match.lobby.invitation_only else "open"),
        ids.SetOption(match.id, "remove").select(words("remove-pick"), others) if others else None,
        *rows(
            [
                ids.SetOption(match.id, "position").button(words("drop-position")) if is_set_up else None,
                SaveDefaults(match.id).button(words("save-defaults")) if is_manager and own else None,
            ]
        ),
    )


def _seat_menus(match: Match, people: list[Person], words: Words) -> list[Select]:
    """Each person in each seat. Partners choose with Switch team, and side by side has no order."""
    game, marks = match.game, screen_of(match.game_id).marks
    if game.teams or lobby.head_count(match) > game.players[-1]:
        return []
    items = [
        Item(f"{person.name}: {marks[seat]} {words('seat-number', number=seat + 1)}", f"{person.id}:{seat}")
        for person in people
        for seat in range(max(game.players[0], lobby.head_count(match)))
    ]
    drawn = [Item(words("seats-drawn"), DRAWN)] if match.lobby.seats else []
    return ids.SetOption(match.id, "seats").selects(words("seats-pick"), [*drawn, *items])


def server_defaults(saved: Mapping[str, Options], words: Words) -> Message:
    items = []
    for game_id, options in saved.items():
        own = Words(words.language, game_id)
        items.append(
            Item(own("name"), game_id, " · ".join(variants.described(game_of(game_id), options, own)))
        )
    return Message(
        lines(words("defaults-intro"), *(f"**{each.label}** · {each.description}" for each in items)),
        *Defaults().selects(words("defaults-reset"), items),
    )
