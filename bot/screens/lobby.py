"""The table before the match starts."""

from bot.matches import lobby as rules
from bot.matches import lobby_clock
from bot.matches.lobby import computer_level, options_of
from bot.matches.lobby_state import Form, Role
from bot.matches.model import NO_SERVER, Match, Phase
from bot.matches.people import Pace, Person
from bot.matches.time import Instant
from bot.screens import ids, offers, variants
from bot.screens.box import particulars, rules_id
from bot.screens.companions import AddCompanion
from bot.screens.controls import Item, Style
from bot.screens.durations import FORM_KEYS, duration, forms_of, in_words
from bot.screens.message import Button, MemberSelect, Message, lines, rows, timestamp
from bot.screens.naming import game_name
from bot.screens.screen import screen_of
from bot.screens.words import Words, literal
from games.opponents.base import Level

LEVELS = (Level.EASY, Level.NORMAL, Level.HARD)


def lobby(match: Match, words: Words, now: Instant, *, anonymous: bool = False) -> Message:
    game, state = match.game, match.lobby
    title = words("title", name=game_name(match, words))
    if match.phase is not Phase.LOBBY:
        return Message(lines(title, words(f"lobby-closed-{match.cause}")))

    def key(name: ids.LobbyKey, style: Style = Style.PLAIN) -> Button:
        return ids.Lobby(match.id, name).button(words(f"lobby-{name}"), style)

    level = computer_level(match)
    levels = [
        Item(words("level-item", level=words(f"level-{each}")), each, chosen=each is level) for each in LEVELS
    ]
    room = rules.most_people(match) - len(match.people) - state.held_seats
    companion = (
        AddCompanion(match.id).button(words("add-companion")) if rules.has_room_at_table(match) else None
    )
    is_box = game.variant(options_of(match)) == game.id
    return Message(
        lines(title, words("tagline") if is_box else None, f"-# {particulars(game, words)}"),
        lines(
            *(_seat_line(match, seat, words) for seat in range(len(match.players))),
            *_guest_lines(match, words, anonymous),
            running_score(match, words, anonymous),
            _outlook(match, words, now),
        ),
        lines(
            *(_form_line(match, form, words) for form in _forms(match)),
            _rules_line(match, words),
            f"-# {_choices(match, words)}",
            None if lobby_clock.starts_at(match) else _expiry(match, words, now),
        ),
        answer_buttons(match, words) if state.guests else None,
        *rows(
            [
                key("join", Style.PLAIN if state.guests else Style.GOOD),
                key("leave"),
                key("switch-team") if game.teams else None,
                ids.Code(match.id).button(words("lobby-code")) if room > 0 else None,
            ]
        ),
        MemberSelect(str(ids.Lobby(match.id, "invite")), words("lobby-invite"), room)
        if room > 0 and match.guild_id != NO_SERVER
        else None,
        *rows([key("add-computer"), key("remove-computer") if level else None, companion, key("options")]),
        ids.Lobby(match.id, "level").select(words("level"), levels) if level and not game.pure_luck else None,
        *rows(
            [
                *(key(FORM_KEYS[form], Style.PRIMARY) for form in _forms(match)),
                rules_id(match).button(words("rules-key")),
                *(offers.to_learn(game.id, words) if state.has_newcomer else ()),
            ]
        ),
    )


def answer_buttons(match: Match, words: Words) -> tuple[Button, ...]:
    return (
        ids.Lobby(match.id, "accept").button(words("lobby-accept"), Style.GOOD),
        ids.Lobby(match.id, "decline").button(words("lobby-decline"), Style.DANGER),
    )


def _forms(match: Match) -> list[Form]:
    """The ways to start that the game has, and that its seats allow."""
    fits = rules.head_count(match) <= match.game.players[-1]
    return [
        form
        for form in forms_of(match.game)
        if (rules.has_side_by_side(match) if form is Form.SIDE_BY_SIDE else fits)
    ]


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


def _outlook(match: Match, words: Words, now: Instant) -> str:
    """What the lobby waits for."""
    game, state, seated = match.game, match.lobby, rules.head_count(match)
    form = state.form if state.form in _forms(match) else Form.SIDE_BY_SIDE
    if state.guests and not rules.obstacle(match, form, with_guests=True):
        return words("lobby-awaits-guests", form=form)
    if seated < game.players[0]:
        return words("lobby-needs", missing=game.players[0] - seated)
    if seated > game.players[-1]:
        return words("lobby-only-side-by-side", seats=game.players[-1])
    if at := lobby_clock.starts_at(match):
        return words("lobby-starts", time=timestamp(now.on_the_wall(at)))
    return words("lobby-ready", free=game.players[-1] - seated)


def _form_line(match: Match, form: Form, words: Words) -> str:
    game, people = match.game, len(match.phones) + len(match.lobby.guests)
    # Somebody alone with computers or companions waits for nobody.
    is_alone = people == 1 and len(match.players) > 1 and form is not Form.SIDE_BY_SIDE
    pace = Pace.LIVE if is_alone else match.pace
    time = in_words(duration(game, form, people, pace, match.chosen), pace, words)
    line = words("lobby-form", form=words(f"lobby-{FORM_KEYS[form]}"), time=time)
    if form is Form.ONE_DEAL:
        return f"{line} {words('one-deal')}"
    if form is Form.QUICK:
        is_shorter = variants.is_quick_shorter(game, match.chosen)
        return f"{line} {words('quick' if is_shorter else 'lobby-quick-same')}"
    if form is Form.SIDE_BY_SIDE and game.comparison:
        return f"{line} {words('lobby-side-by-side-means', seats=game.comparison.players)}"
    return line


def _rules_line(match: Match, words: Words) -> str | None:
    chosen = options_of(match)
    named = [
        variants.option_text(each, chosen[each.name], words)
        for each in match.game.options
        if each.changes_skill
    ]
    return words("lobby-rules", rules=" · ".join(named)) if named else None


def _choices(match: Match, words: Words) -> str:
    chosen = options_of(match)
    options = [
        variants.option_text(each, chosen[each.name], words)
        for each in variants.offered(match.game, chosen)
        if chosen[each.name] and not each.changes_skill
    ]
    return " · ".join(
        [
            words(f"pace-{match.pace}"),
            *([] if match.hints else [words("hints-off")]),
            *([words("access-invited")] if match.lobby.invitation_only else []),
            *options,
            words(f"lobby-{_rating(match)}"),
        ]
    )


def _rating(match: Match) -> str:
    """Whether the match would be rated as the lobby stands, or why not."""
    reasons = {
        "unrated-luck": match.game.pure_luck,
        "unrated-side-by-side": match.lobby.form is Form.SIDE_BY_SIDE or Form.FULL not in _forms(match),
        "unrated-computers": computer_level(match),
        "unrated-companions": match.has_companions,
        "unrated-elsewhere": match.guild_id == NO_SERVER or match.joined_by_code,
        "unrated-position": rules.is_set_up(match),
        "rated-at-table": match.game.comparison,
    }
    return next((name for name, holds in reasons.items() if holds), "rated")


def _expiry(match: Match, words: Words, now: Instant) -> str:
    return words("lobby-expires", time=timestamp(now.on_the_wall(lobby_clock.lobby_expiry(match))))
