"""The table before the match starts, and its options."""

from bot.matches import lobby_clock
from bot.matches.lobby import computer_level, options_of
from bot.matches.model import Match, Phase
from bot.matches.people import Pace
from bot.matches.time import Instant
from bot.screens import ids
from bot.screens.controls import Item, Style
from bot.screens.message import Button, Message, Select, lines, rows, timestamp
from bot.screens.words import Words, literal
from games.core.game import AnyGame
from games.core.options import Option
from games.opponents.base import Level

LEVELS = (Level.EASY, Level.NORMAL, Level.HARD)


def lobby(match: Match, words: Words, now: Instant) -> Message:
    game = match.game
    title = words("title", name=words("name"))
    if match.phase is not Phase.LOBBY:
        return Message(lines(title, words(f"lobby-closed-{match.cause}")))

    def key(name: ids.LobbyKey, style: Style = Style.PLAIN) -> Button:
        return ids.Lobby(match.id, name).button(words(f"lobby-{name}"), style)

    level = computer_level(match)
    levels = [
        Item(words("level-item", level=words(f"level-{each}")), each, chosen=each is level) for each in LEVELS
    ]
    return Message(
        lines(title, words("tagline"), f"-# {particulars(game, words)}"),
        lines(*(_seat_line(match, seat, words) for seat in range(len(match.players))), _wanted(match, words)),
        lines(_lengths(match, words), f"-# {_choices(match, words)}", _expiry(match, words, now)),
        *rows([key("join", Style.GOOD), key("leave"), key("switch-team") if game.teams else None]),
        *rows([key("add-computer"), key("remove-computer") if level else None, key("options")]),
        ids.Lobby(match.id, "level").select(words("level"), levels) if level and not game.pure_luck else None,
        *rows(
            [
                key("start", Style.PRIMARY),
                key("quick", Style.PRIMARY) if game.has_quick else None,
                ids.Rules(game.id).button(words("rules-key")),
            ]
        ),
    )


def particulars(game: AnyGame, words: Words) -> str:
    fewest, most = game.players[0], game.players[-1]
    return words("particulars", players=str(most) if fewest == most else f"{fewest}–{most}", age=game.age)


def _seat_line(match: Match, seat: int, words: Words) -> str:
    player = match.players[seat]
    if player.person is None:
        level = "" if match.game.pure_luck else f" · {words(f'level-{player.level}')}"
        return f"🤖 {words.name(seat)}{level}"
    host = f" · {words('host')}" if player.person.id == match.host_id else ""
    team = f" · {words('team', number=player.team + 1)}" if match.game.teams else ""
    return f"🪑 {words.name(seat)}{host}{team}"


def _wanted(match: Match, words: Words) -> str:
    missing = match.game.players[0] - len(match.players)
    if missing > 0:
        return words("lobby-needs", missing=missing)
    return words("lobby-ready", free=match.game.players[-1] - len(match.players))


def _lengths(match: Match, words: Words) -> str:
    game, players = match.game, max(len(match.players), match.game.players[0])
    full = words("lobby-turns-full", turns=game.turns(players, options_of(match)))
    if not game.has_quick:
        return full
    turns = game.turns(players, options_of(match, quick=True))
    return lines(full, words("lobby-turns-quick", turns=turns, change=words("quick")))


def _choices(match: Match, words: Words) -> str:
    chosen = options_of(match)
    options = [
        option_text(each, chosen[each.name], words) for each in match.game.options if chosen[each.name]
    ]
    return " · ".join([words(f"pace-{match.pace}"), *([] if match.hints else [words("hints-off")]), *options])


def _expiry(match: Match, words: Words, now: Instant) -> str:
    return words("lobby-expires", time=timestamp(now.on_the_wall(lobby_clock.lobby_expiry(match))))


def option_text(option: Option, value: str, words: Words) -> str:
    key = f"option-{option.name}-{value}"
    return f"{words(f'option-{option.name}')}: {words(key) if words.has(key) else literal(value)}"


def options_panel(match: Match, words: Words) -> Message:
    game, chosen = match.game, options_of(match)

    def select(name: str, labels: dict[str, str], current: str) -> Select:
        items = [Item(label, value, chosen=value == current) for value, label in labels.items()]
        return ids.SetOption(match.id, name).select(labels[current], items)

    own = [
        select(
            each.name, {value: option_text(each, value, words) for value in each.choices}, chosen[each.name]
        )
        for each in game.options
        if each.choices
    ]
    hints = {choice: words(f"hints-{choice}") for choice in ("on", "off")}
    return Message(
        lines(words("options-intro"), words("options-position") if game.position else None),
        select("pace", {pace: words(f"pace-{pace}") for pace in Pace}, match.pace),
        *own,
        None if game.pure_luck or game.timer else select("hints", hints, "on" if match.hints else "off"),
    )
