"""Kems on screen. A beat is one press, with a decoy ready; a gesture of one's own, or a call, takes two."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bot.screens.cards.naming import around_hand, card_name, card_names, read_card
from bot.screens.controls import Button, Control, Draft, Item, Menu, Style
from bot.screens.screen import Scene, Screen, folded
from bot.screens.tallies import named_values
from bot.screens.words import Words
from games.cards.kems import (
    DEAL_BEATS,
    DEALS_A_POINT,
    TABLE_BEATS,
    Agreed,
    Moved,
    Swept,
    Unmasked,
)
from games.cards.kems_beat import (
    PLAYERS,
    TEAMS,
    Gesture,
    Move,
    Verb,
    gestures_of,
    is_four,
    move_of,
    naming,
    partner_of,
    seats_of,
    seen_in_hand,
    team_of,
    verb_of,
)
from games.cards.kems_calls import Called
from games.cards.kems_habits import decoy, helpful_swaps
from games.cards.kems_state import Player, Showdown, View
from games.core.types import THEN, Action, Event, Refusal, Seat

EMOJI = dict(zip(Gesture, "😉😛🥱😎👃👂👋👍", strict=True))
CALLING = "call"
WARNING_BEATS = 5


def label(scene: Scene[View], action: Action, words: Words) -> str:
    verb = verb_of(action)
    if verb in (Verb.KEMS, Verb.DOUBLE):
        return words(f"call-{verb}")
    move = move_of(action)
    if verb in (Verb.CONTRA, Verb.SIGNAL):
        return words(f"label-{verb}", gesture=_named(move.gesture, words))
    return f"{_cards_of(move, words)} · {_named(move.gesture, words)}"


def controls(scene: Scene[View], words: Words) -> list[Control]:
    view = scene.view
    if not scene.legal or view.own is None:
        return []
    parts = scene.draft.split(":")
    gesture = next((gesture for gesture in Gesture if gesture in parts), None) or decoy(view)
    may_call = Verb.KEMS in scene.legal
    if may_call and CALLING in parts:
        return _calls(gesture, words)
    offered = _moves(view, view.own, gesture, words)
    if may_call:
        offered.append(Button(words("call"), Draft(f"{CALLING}:{gesture}"), Style.PLAIN, "📣"))
    signals = [move_of(action).gesture for action in scene.legal if action.startswith(Verb.SIGNAL)]
    if signals:
        offered.append(_naming_menu(Verb.SIGNAL, signals, words))
    return offered


def _moves(view: View, own: Player, gesture: Gesture, words: Words) -> list[Control]:
    def button(move: Move, style: Style) -> Button:
        return Button(_cards_of(move, words), move.action, style, EMOJI[move.gesture])

    buttons = [button(Move(gesture, *swap), Style.PRIMARY) for swap in helpful_swaps(own.hand, view.table)]
    if view.signal and view.history and is_four(own.hand):
        buttons.append(Button(words("give-signal"), Move(view.signal).action, Style.GOOD, EMOJI[view.signal]))
    if not any(other.pick == Move(gesture).action for other in buttons):
        buttons.append(button(Move(gesture), Style.PLAIN))
    swaps = [Move(gesture, take, give) for take in view.table for give in own.hand]
    gestures = [
        Item(
            words(f"gesture-{other}"),
            Draft(other.value),
            words("is-signal") if other is view.signal else None,
            EMOJI[other],
        )
        for other in Gesture
    ]
    return [
        *buttons,
        Menu(words("any-swap"), [Item(_cards_of(m, words), m.action, emoji=EMOJI[gesture]) for m in swaps]),
        Menu(words("other-gesture", gesture=_named(gesture, words)), gestures),
    ]


def _calls(gesture: Gesture, words: Words) -> list[Control]:
    """These come first and `Call…` comes last, so a double tap on that does not land on one of them.

    A Contra's button also passes, which finishes the beat. The menu leaves the seat its swap.
    """
    contras = [
        Button(
            words("call-contra", gesture=words(f"gesture-{named}")),
            naming(Verb.CONTRA, named) + THEN + Move(gesture).action,
            Style.PLAIN,
            EMOJI[named],
        )
        for named in Gesture
    ]
    return [
        Button(words("call-kems"), Verb.KEMS.value, Style.DANGER),
        Button(words("call-double"), Verb.DOUBLE.value, Style.DANGER),
        *contras,
        _naming_menu(Verb.CONTRA, list(Gesture), words),
        Button(words("back"), Draft(gesture.value), Style.PLAIN),
    ]


def _naming_menu(verb: Verb, gestures: Sequence[Gesture], words: Words) -> Menu:
    items = [Item(words(f"gesture-{named}"), naming(verb, named), emoji=EMOJI[named]) for named in gestures]
    return Menu(words(f"pick-{verb}"), items)


def status(scene: Scene[View], words: Words) -> list[str]:
    view = scene.view
    if view.over:
        return [] if max(view.scores) >= view.target else [words("out-of-deals", deals=view.deal)]
    lines = [_progress(view, words)]
    if (left := DEAL_BEATS - len(view.history)) <= WARNING_BEATS:
        lines.append(words("beats-left", beats=left))
    if view.deal == DEALS_A_POINT * view.target:
        lines.append(words("last-deal"))
    return lines + reminders(scene, words)


def reminders(scene: Scene[View], words: Words) -> list[str]:
    view = scene.view
    if not (view.own and view.signal and view.seat is not None):
        return []
    signal = words(
        "your-signal", partner=words.name(partner_of(view.seat)), gesture=_named(view.signal, words)
    )
    return [signal, *_advice(scene, view.own, words)]


def _advice(scene: Scene[View], own: Player, words: Words) -> list[str]:
    lines = []
    if own.contra:
        lines.append(words("you-chose", choice=words("label-contra", gesture=_named(own.contra, words))))
    if chosen := own.call or (own.move and own.move.action):
        lines.append(words("you-chose", choice=label(scene, chosen, words)))
    elif own.contra:
        lines.append(words("finish-beat"))
    elif not scene.view.history:
        lines.append(words("first-beat"))
    elif CALLING in scene.draft.split(":"):
        lines.append(words("call-stakes"))
    elif is_four(own.hand):
        lines.append(words("you-have-four"))
    return lines


def describe(scene: Scene[View], words: Words) -> str:
    view = scene.view
    lines = [words("alt-score", ours=view.scores[0], theirs=view.scores[1], team=_team(0, words))]
    if not view.over:
        lines.append(_progress(view, words))
        lines.append(words("alt-table", cards=card_names(view.table, words)))
        lines.append(words("alt-priority", who=words.name(view.priority[0])))
    hand = ""
    if view.own and view.signal and not view.over:
        hand = words(
            "alt-own", cards=card_names(view.own.hand, words), gesture=words(f"gesture-{view.signal}")
        )
    return around_hand(lines, hand, _seen_so_far(view, words))


def _seen_so_far(view: View, words: Words) -> Iterator[str]:
    if view.showdown and (view.over or not view.history):
        yield _showdown(view.showdown, words)
    elif view.history:
        yield from (_last_seen(view, seat, words) for seat in range(PLAYERS))
        for team in TEAMS:
            counts = Counter(gestures_of(view.history, team))
            made = ", ".join(f"{words(f'gesture-{gesture}')} {count}" for gesture, count in counts.items())
            yield words("alt-gestures", team=_team(team, words), made=made)


def _last_seen(view: View, seat: Seat, words: Words) -> str:
    gesture = words(f"gesture-{view.history[-1][seat].gesture}")
    seen = card_names(seen_in_hand(view.history, seat), words)
    return f"{words.name(seat)}: {gesture}" + (f", {words('alt-holds', cards=seen)}." if seen else ".")


def _showdown(showdown: Showdown, words: Words) -> str:
    hands = (card_names(hand, words) for hand in showdown.hands)
    return words("alt-showdown", hands=named_values(enumerate(hands), words))


def standing(view: View, seat: Seat, words: Words) -> str:
    """A team goes by its players, since either of the lobby's teams may get either side."""
    points, partner = view.scores[team_of(seat)], words.name(partner_of(seat))
    return words("standing", partner=partner, points=points, target=view.target)


def final(view: View, seat: Seat, words: Words) -> str:
    return words("final", partner=words.name(partner_of(seat)), points=view.scores[team_of(seat)])


def narrate(event: Event, words: Words) -> str | None:
    match event:
        case Moved(move=move):
            kind = "pass" if move.take is None else "beaten" if move.was_beaten else "swap"
            take, give = ("" if card is None else card_name(card, words) for card in (move.take, move.give))
            return words.tell(event, kind=kind, emoji=EMOJI[move.gesture], take=take, give=give)
        case Called():
            team, points = event.award
            named = _named(event.named, words) if event.named else ""
            return words.tell(event, named=named, team=_team(team, words), points=abs(points))
        case Agreed():
            key = "agreed" if event.seat is None else "signal-changed"
            return words(key, who=words.name(event.seat or 0), gesture=_named(event.signal, words))
        case Swept():
            return words.tell(event, cards=card_names(event.table, words))
        case Unmasked(signals=(first, second)):
            teams = {"ours": _team(0, words), "theirs": _team(1, words)}
            return words.tell(event, first=_named(first, words), second=_named(second, words), **teams)
    return words.tell(event)


def _progress(view: View, words: Words) -> str:
    return words("progress", deal=view.deal, beat=len(view.history) + 1, left=TABLE_BEATS - view.table_beats)


def _cards_of(move: Move, words: Words) -> str:
    if move.take is None or move.give is None:
        return words("pass")
    return words("swap", take=card_name(move.take, words), give=card_name(move.give, words))


def _named(gesture: Gesture, words: Words) -> str:
    return f"{EMOJI[gesture]} {words(f'gesture-{gesture}')}"


def _team(team: int, words: Words) -> str:
    return words.everyone(seats_of(team))


def read(scene: Scene[View], text: str, words: Words) -> Action | None:
    """`pass`, `7s kd wink` (the cards in either order) or `contra wink`. Without a gesture, the decoy."""
    view = scene.view
    tokens = [folded(token) for token in text.split()]
    if view.own is None or not tokens:
        return None
    named = [g for g in Gesture if EMOJI[g] in text or {g, folded(words(f"gesture-{g}"))} & set(tokens)]
    for verb in (Verb.CONTRA, Verb.SIGNAL):
        if tokens[0] in (verb, folded(words(f"typed-{verb}"))):
            if len(named) != 1:
                raise Refusal("name-gesture", gestures=", ".join(words(f"gesture-{g}") for g in Gesture))
            return naming(verb, named[0])
    for verb in (Verb.KEMS, Verb.DOUBLE):
        if folded(text) in (verb, folded(words(f"call-{verb}"))):
            return verb.value
    gesture = named[0] if named else decoy(view)
    cards = [card for token in tokens if (card := read_card(token, words)) is not None]
    if len(cards) == 2:
        return Move(gesture, *sorted(cards, key=view.own.hand.__contains__)).action
    passes = tokens[0] in (Verb.PASS, folded(words("pass")))
    return Move(gesture).action if passes and not cards else None


SCREEN = Screen(
    label=label,
    describe=describe,
    status=status,
    reminders=reminders,
    standing=standing,
    final=final,
    narrate=narrate,
    news_words=24,
    controls=controls,
    read=read,
)
