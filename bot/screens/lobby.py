"""The table before the match starts."""

from functools import partial

from bot.matches import forms, lobby_clock
from bot.matches import lobby as rules
from bot.matches.lobby import computer_level, options_of
from bot.matches.lobby_state import Form, Role
from bot.matches.model import NO_SERVER, Match, Phase
from bot.matches.people import Person
from bot.matches.time import Instant
from bot.screens import ids, variants
from bot.screens.banks import pace_name
from bot.screens.controls import Item, Style
from bot.screens.durations import in_words
from bot.screens.lobby_options import code_button, for_everyone, invitation_menu, lobby_button
from bot.screens.message import Block, Button, Message, Select, lines, rows, timestamp
from bot.screens.naming import game_name
from bot.screens.screen import screen_of
from bot.screens.words import Words, literal

MOST_CONTROLS = 8


def lobby(match: Match, words: Words, now: Instant, *, anonymous: bool = False) -> Message:
    game, state = match.game, match.lobby
    title = words("title", name=game_name(match, words))
    if match.phase is not Phase.LOBBY:
        return Message(lines(title, words(f"lobby-closed-{match.cause}")))
    form, is_box = rules.selected_form(match), game.variant(options_of(match)) == game.id
    return Message(
        lines(title, words("tagline") if is_box else None),
        lines(
            *(_seat_line(match, seat, words) for seat in range(len(match.players))),
            *_guest_lines(match, words, anonymous),
            running_score(match, words, anonymous),
            _outlook(match, form, words, now),
        ),
        lines(_form_line(match, form, words), f"-# {_choices(match, form, words, now)}"),
        answer_buttons(match, words) if state.guests else None,
        *_controls(match, form, words),
    )


def _controls(match: Match, form: Form, words: Words) -> list[Block | None]:
    """Those that every lobby has, and as many of the others as fit. Options has all of the others."""
    guests, button = match.lobby.guests, partial(lobby_button, match, words)
    seating = [button("join", Style.PLAIN if guests else Style.GOOD), button("leave"), button("add-computer")]
    # While guests are asked, the last Accept starts it.
    starting = [*([] if guests else [button("begin", Style.PRIMARY)]), button("options")]
    choice, picker = _form_menu(match, form, words), invitation_menu(match, words)
    room = MOST_CONTROLS - 2 * bool(guests) - len(seating) - len(starting) - bool(choice) - bool(picker)
    # Outside a server, a code is the only way to invite somebody.
    others = [
        *(code_button(match, words) if match.guild_id == NO_SERVER else ()),
        *for_everyone(match, words),
    ]
    return [*rows(seating), picker, choice, *rows([*starting, *others[:room]])]


def _form_menu(match: Match, selected: Form, words: Words) -> Select | None:
    items = [
        Item(words(f"form-{form}"), form, _about(match, form, words), chosen=form is selected)
        for form in rules.offered_forms(match)
    ]
    return ids.Lobby(match.id, "form").select(words(f"form-{selected}"), items) if items[1:] else None


def answer_buttons(match: Match, words: Words) -> tuple[Button, ...]:
    return (
        ids.Lobby(match.id, "accept").button(words("lobby-accept"), Style.GOOD),
        ids.Lobby(match.id, "decline").button(words("lobby-decline"), Style.DANGER),
    )


def _seat_line(match: Match, seat: int, words: Words) -> str:
    player = match.players[seat]
    if player.person is None:
        level = "" if match.game.pure_luck else f" · {words(f'level-{player.level}')}"
        return f"🤖 {words.name(seat)}{level}"
    host = f" · {words('host')}" if player.person.id == match.host_id else ""
    if player.person.companion:
        host = f" · {words('on-phone', owner=words.name(match.seat_of(player.person.id)))}"
    team = f" · {words('team', number=player.team + 1)}" if match.game.teams else ""
    return f"🪑 {words.name(seat)}{host}{team}{_assigned(match, player.person, words)}"


def _assigned(match: Match, person: Person, words: Words) -> str:
    seat = match.lobby.seat_for(person)
    if seat is None or match.game.teams:
        return ""
    return f" · {screen_of(match.game_id).marks[seat]} {words('seat-number', number=seat + 1)}"


def _guest_names(match: Match, words: Words, anonymous: bool) -> dict[int, str]:
    return {
        each.person.id: words("somebody") if anonymous else f"**{literal(each.person.name)}**"
        for each in match.lobby.addressees
    }


def _guest_lines(match: Match, words: Words, anonymous: bool) -> list[str]:
    state, names = match.lobby, _guest_names(match, words, anonymous)
    declined = words.listing(names[each.id] for each in state.in_role(Role.DECLINED)[-3:])
    return [
        *(
            words("guest-invited", who=names[each.id]) + _assigned(match, each, words)
            for each in state.guests
        ),
        words("guests-declined", who=declined) if declined else "",
    ]


def running_score(match: Match, words: Words, anonymous: bool = False) -> str | None:
    """The wins in the matches that this is a rematch of."""
    state, guests = match.lobby, _guest_names(match, words, anonymous)
    wins = [(words.name(seat), state.wins_of(person)) for seat, person in match.people.items()]
    wins += [(name, state.wins.get(id)) for id, name in guests.items()]
    scores = [f"{name} {count}" for name, count in wins if count is not None]
    if not scores:
        return None
    if computer_level(match) or state.computer_wins:
        scores.append(f"🤖 {state.computer_wins}")
    return words("running-score", scores=" · ".join(scores))


def _outlook(match: Match, form: Form, words: Words, now: Instant) -> str | None:
    """What the lobby waits for, unless that is only Start."""
    game, seated = match.game, rules.head_count(match)
    if match.lobby.guests and not rules.obstacle(match, form, with_guests=True):
        return words("lobby-awaits-guests")
    if seated < game.players[0] and form is not Form.SIDE_BY_SIDE:
        return words("lobby-needs", missing=game.players[0] - seated)
    if seated > game.players[-1]:
        return words("lobby-only-side-by-side", seats=game.players[-1])
    at = lobby_clock.starts_at(match)
    return words("lobby-starts", time=timestamp(now.on_the_wall(at))) if at else None


def _time(match: Match, form: Form, words: Words) -> str:
    time, ordered = (
        in_words(forms.time_for(match, form, with_orders=each), forms.pace_of(match, form), words)
        for each in (False, True)
    )
    return words("form-time" if time == ordered else "form-time-with-orders", time=time, ordered=ordered)


def _about(match: Match, form: Form, words: Words) -> str:
    """How long a form takes, and what it means."""
    time = _time(match, form, words)
    if form is Form.SIDE_BY_SIDE and match.game.comparison:
        return f"{time} {words('lobby-side-by-side-means', seats=match.game.comparison.players)}"
    return time if form is Form.FULL else f"{time} {words(form.value)}"


def _form_line(match: Match, form: Form, words: Words) -> str:
    """The menu tells what a length means. That people would not meet must stand here too."""
    name = f"**{words(f'form-{form}')}** · " if rules.offered_forms(match)[1:] else ""
    return name + (_about if form is Form.SIDE_BY_SIDE else _time)(match, form, words)


def _choices(match: Match, form: Form, words: Words, now: Instant) -> str:
    """The pace, and whatever differs from the box's game or decides which game it is."""
    chosen = options_of(match)
    options = [
        variants.option_text(each, chosen[each.name], words)
        for each in variants.offered(match.game, chosen)
        if chosen[each.name] and (chosen[each.name] != each.default or variants.makes_variant(each, words))
    ]
    expiry = timestamp(now.on_the_wall(lobby_clock.lobby_expiry(match)))
    return " · ".join(
        [
            pace_name(match, words),
            *([] if match.hints else [words("hints-off")]),
            *([words("access-invited")] if match.lobby.invitation_only else []),
            *options,
            words(f"lobby-{_rating(match, form)}"),
            *([] if lobby_clock.starts_at(match) else [words("lobby-closes", time=expiry)]),
        ]
    )


def _rating(match: Match, form: Form) -> str:
    """Whether the match would be rated as the lobby stands, or why not."""
    reasons = {
        "unrated-luck": match.game.pure_luck,
        "unrated-side-by-side": form is Form.SIDE_BY_SIDE,
        "unrated-computers": computer_level(match),
        "unrated-companions": match.has_companions,
        "unrated-elsewhere": match.guild_id == NO_SERVER or match.joined_by_code,
        "unrated-position": rules.is_set_up(match),
    }
    return next((name for name, holds in reasons.items() if holds), "rated")
