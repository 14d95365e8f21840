"""What is behind a lobby's Options, and a server's defaults for them."""

from collections.abc import Mapping

from bot.matches import lobby
from bot.matches.lobby_state import Form
from bot.matches.model import NO_SERVER, Match
from bot.matches.people import Person
from bot.screens import ids, offers, variants
from bot.screens.box import rules_id
from bot.screens.companions import AddCompanion
from bot.screens.controls import Item, Style
from bot.screens.custom_id import CustomId
from bot.screens.lobby_clock import pace_menu
from bot.screens.message import Button, MemberSelect, Message, Select, lines, rows
from bot.screens.naming import COMPANION_MARK
from bot.screens.screen import screen_of
from bot.screens.words import Words
from games.core.options import LENGTH, Options
from games.opponents.base import Level
from games.registry import game_of

DRAWN = "drawn"
LEVELS = (Level.EASY, Level.NORMAL, Level.HARD)


class SaveDefaults(CustomId, frozen=True):
    verb = "save-defaults"
    match_id: int


class InviteCall(CustomId, frozen=True):
    verb = "invite-call"
    match_id: int


class Defaults(CustomId, frozen=True):
    """The page of `/admin`, and its menu that resets a game."""

    verb = "defaults"


def lobby_button(match: Match, words: Words, key: ids.LobbyKey, style: Style = Style.PLAIN) -> Button:
    return ids.Lobby(match.id, key).button(words(f"lobby-{key}"), style)


def _room(match: Match) -> int:
    return lobby.most_people(match) - len(match.people) - match.lobby.held_seats


def code_button(match: Match, words: Words) -> list[Button]:
    return [ids.Code(match.id).button(words("lobby-code"))] if _room(match) > 0 else []


def invitation_menu(match: Match, words: Words) -> MemberSelect | None:
    if (room := _room(match)) <= 0 or match.guild_id == NO_SERVER:
        return None
    return MemberSelect(str(ids.Lobby(match.id, "invite")), words("lobby-invite"), room)


def for_everyone(match: Match, words: Words) -> list[Button]:
    """What anyone in a lobby may want, the most needed first."""
    can_invite_call = match.lobby.is_in_call and _room(match) > 0
    return [
        *([InviteCall(match.id).button(words("invite-call"))] if can_invite_call else []),
        *([lobby_button(match, words, "switch-team")] if match.game.teams else []),
        *([AddCompanion(match.id).button(words("add-companion"))] if lobby.has_room_at_table(match) else []),
        *(offers.to_learn(match.game_id, words, match.chosen) if match.lobby.has_newcomer else ()),
        rules_id(match).button(words("rules-key")),
    ]


def _rare_buttons(match: Match, words: Words) -> list[Button | None]:
    return [
        *for_everyone(match, words),
        lobby_button(match, words, "remove-computer") if lobby.computer_level(match) else None,
        # For starting without guests who do not answer, once the host has gone.
        lobby_button(match, words, "begin") if match.lobby.guests else None,
    ]


def guests_panel(match: Match, words: Words) -> Message:
    """Options, for anyone but the host."""
    return Message(words("options-for-guests"), *rows(_rare_buttons(match, words)))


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
    is_set_up, level = lobby.is_set_up(match), lobby.computer_level(match)
    levels = [
        Item(words("level-item", level=words(f"level-{each}")), each, chosen=each is level) for each in LEVELS
    ]
    return Message(
        lines(words("options-intro"), words("options-position") if game.position and not is_set_up else None),
        pace_menu(match, words),
        ids.Lobby(match.id, "level").select(words("level"), levels) if level and not game.pure_luck else None,
        *own,
        either(LENGTH.name, LENGTH.choices, match.chosen.get(LENGTH.name, "quick"))
        if lobby.selected_form(match) is Form.SIDE_BY_SIDE
        else None,
        None
        if game.pure_luck or game.timer
        else either("hints", ("on", "off"), "on" if match.hints else "off"),
        *_seat_menus(match, people, words),
        either("access", ("open", "invited"), "invited" if match.lobby.invitation_only else "open"),
        ids.SetOption(match.id, "remove").select(words("remove-pick"), others) if others else None,
        *rows(
            [
                *_rare_buttons(match, words),
                *code_button(match, words),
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
