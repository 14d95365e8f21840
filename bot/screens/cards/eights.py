"""Crazy Eights in words and controls."""

import re
from collections.abc import Sequence

from bot.screens.cards.naming import (
    around_hand,
    card_name,
    card_names,
    read_card,
    read_suit,
    suit_label,
)
from bot.screens.controls import Button, Control, Draft, Item, Menu, Style
from bot.screens.screen import MOST_BUTTONS, Scene, Screen, folded
from bot.screens.tallies import named_values, signed
from bot.screens.words import Words
from games.cards.eights import CATCH, DRAW, GIVE, GOING_OUT, PASS, gift_of
from games.cards.eights_plays import EIGHT, WILD, Play, play_of
from games.cards.eights_state import UNTIL, Caught, Dealt, Gave, Played, Received, Scored, View
from games.core.cards import Card, Suit, card_of, code_of, rank_of, suit_of
from games.core.types import Action, Event, Seat

_TOKEN = re.compile(r"[^\W_]+[♣♦♥♠]?|[♣♦♥♠]")


def label(scene: Scene[View], action: Action, words: Words) -> str:
    if (gift := gift_of(action)) is not None:
        return words("give", card=card_name(gift, words))
    table = scene.view.table
    if action == DRAW and table.stacked:
        return words("draw-stacked", count=table.stacked)
    if action == DRAW and UNTIL in table.rules:
        return words("draw-until")
    if (play := play_of(action)) is None:
        return words(action)
    text = card_names(play.cards, words)
    if play.suit is not None:
        text = words("eights-to", count=len(play.cards), suit=suit_label(play.suit, words))
    elif 1 < len(play.cards) < len(scene.view.hand):
        text = words("on-top", under=card_names(play.cards[:-1], words), top=card_name(play.cards[-1], words))
    return f"{text} · {words('call')}" if play.call else text


def _way_of_naming(play: Play | None) -> str | None:
    """What the plays of eights share that differ only in the suit that they name."""
    return f"{len(play.cards)}{'!' * play.call}" if play and play.suit is not None else None


def controls(scene: Scene[View], words: Words) -> Sequence[Control]:
    """A button for everything, with two exceptions.

    Where eights can be played in several ways, the suit is a second press. A crowded screen keeps gifts and
    sets of cards in a menu.
    """
    plays = {action: play_of(action) for action in scene.legal if action != CATCH}
    ways = {way: play for play in plays.values() if play and (way := _way_of_naming(play))}
    if len(ways) > 1 and scene.draft in ways:
        suits = (action for action, play in plays.items() if _way_of_naming(play) == scene.draft)
        return [
            *(_button(scene, action, words) for action in suits),
            Button(words("back"), Draft(""), Style.PLAIN),
        ]
    buttons, items = [], []
    if scene.view.table.may_catch(scene.seat):
        buttons.append(Button(words(CATCH), CATCH, Style.DANGER, "👉"))
    for action, play in plays.items():
        if len(ways) > 1 and _way_of_naming(play):
            continue
        if len(scene.legal) > MOST_BUTTONS and not (play and len(play.cards) == 1):
            items.append(Item(label(scene, action, words), action))
        else:
            buttons.append(_button(scene, action, words))
    if len(ways) > 1:
        buttons += [_first_press(way, play, words) for way, play in ways.items()]
    placeholder = words("pick-gift" if scene.view.table.givers else "pick-several")
    return [*buttons, Menu(placeholder, items)] if items else buttons


def _button(scene: Scene[View], action: Action, words: Words) -> Button:
    play = play_of(action)
    return Button(label(scene, action, words), action, Style.GOOD if play and play.call else Style.PRIMARY)


def _first_press(way: str, play: Play, words: Words) -> Button:
    text = words("eights-to", count=len(play.cards), suit=words("any-suit"))
    if play.call:
        return Button(f"{text} · {words('call')}", Draft(way), Style.GOOD)
    return Button(text, Draft(way))


def _suit_line(view: View, words: Words) -> list[str]:
    table = view.table
    return [] if suit_of(table.upcard) == table.suit else [words("suit", suit=suit_label(table.suit, words))]


def _stacked_line(view: View, words: Words) -> list[str]:
    table = view.table
    return [words("stacked", who=words.name(table.turn), count=table.stacked)] if table.stacked else []


def _advice(scene: Scene[View], words: Words) -> str | None:
    table = scene.view.table
    if table.caught is not None:
        return words("owed", who=words.name(table.caught))
    if DRAW in scene.legal and not table.stacked:
        return words("advice-draw")
    return words("advice-pass") if PASS in scene.legal else None


def status(scene: Scene[View], words: Words) -> Sequence[str]:
    table = scene.view.table
    if table.over:
        return ()
    lines = [*_suit_line(scene.view, words), *_stacked_line(scene.view, words), _advice(scene, words)]
    if table.deals > 1:
        lines.insert(0, words("shedding-deal-number", number=len(table.sheet) + 1, deals=table.deals))
    return [line for line in lines if line]


def standing(view: View, seat: Seat, words: Words) -> str:
    return final(view, seat, words) if view.table.sheet else ""


def final(view: View, seat: Seat, words: Words) -> str:
    return words("shedding-points", count=view.table.totals[seat])


def _seat(view: View, seat: Seat, words: Words) -> str:
    held = "" if view.table.over else words("shedding-holds", count=view.counts[seat])
    return f"{words.name(seat)}: {' · '.join(filter(None, (held, standing(view, seat, words))))}."


def describe(scene: Scene[View], words: Words) -> str:
    view, table = scene.view, scene.view.table
    seats = [_seat(view, seat, words) for seat in range(table.players)]
    if table.over:
        return " ".join([words("shedding-alt-over"), *seats])
    hand = words("shedding-alt-hand", cards=card_names(view.hand, words)) if view.hand else ""
    middle = words("alt-table", stock=view.stock, next=words.name(table.after(table.turn)))
    upcard = words("upcard", card=card_name(table.upcard, words))
    return around_hand(
        [upcard, *_suit_line(view, words), *_stacked_line(view, words)], hand, [*seats, middle]
    )


def narrate(event: Event, words: Words) -> str:
    match event:
        case Dealt():
            return words.tell(event, card=card_name(event.upcard, words))
        case Played():
            cards = card_names(event.cards, words)
            if event.suit is None:
                line = words.tell(event, cards=cards)
            else:
                line = words(
                    "named", who=words.name(event.seat), cards=cards, suit=suit_label(event.suit, words)
                )
            return f"{line} **{words('call')}**" if event.call else line
        case Received():
            return words.tell(event, cards=card_names(event.cards, words))
        case Caught() | Gave():
            return words.tell(event, other=words.name(event.other))
        case Scored():
            scores = (
                words("scored-out" if points == GOING_OUT else "scored-cards", points=signed(points))
                for points in event.points
            )
            return words.tell(event, scores=named_values(enumerate(scores), words))
    return words.tell(event)


def sum_up(events: Sequence[Event], words: Words) -> str | None:
    """All the cards that each seat has got, in one line."""
    got: dict[Seat, list[Card]] = {}
    for event in events:
        if isinstance(event, Received):
            got.setdefault(event.seat, []).extend(event.cards)
    return "\n".join(narrate(Received(seat, tuple(cards)), words) for seat, cards in got.items()) or None


def _typed_play(text: str, words: Words) -> Play | None:
    """`QS`, `5h 5s`, `10 hearts card!`, `8H spades` or just `8 spades`."""
    tokens = _TOKEN.findall(text)
    calls = [token for token in tokens if folded(token) in ("card", folded(words("call")))]
    tokens = [token for token in tokens if token not in calls]
    named = read_suit(tokens[-1], words) if len(tokens) > 1 and tokens[0].startswith(str(EIGHT)) else None
    if named is not None:
        tokens.pop()
    cards: list[Card] = []
    while tokens:
        token = tokens.pop(0)
        if tokens and read_suit(tokens[0], words) is not None:
            token += tokens.pop(0)
        card = card_of(EIGHT, Suit.CLUBS) if token == str(EIGHT) else read_card(token, words)
        if card is None:
            return None
        cards.append(card)
    return Play(tuple(cards), named, bool(calls)) if cards else None


def _as_held(play: Play, hand: Sequence[Card]) -> Play:
    """Any eight or joker stands for one that is in the hand."""
    held = [card for card in hand if rank_of(card) == play.rank]
    if play.rank in WILD and len(held) >= len(play.cards) and {*map(rank_of, play.cards)} == {play.rank}:
        return play._replace(cards=tuple(held[: len(play.cards)]))
    return play


def _effect(play: Play, hand: Sequence[Card]) -> object:
    """What two ways of writing the same play have in common."""
    cards = _as_held(play, hand).cards
    return sorted(cards), play.call, None if len(cards) == len(hand) else (cards[-1], play.suit)


def read(scene: Scene[View], text: str, words: Words) -> Action | None:
    for action in (DRAW, PASS, CATCH):
        if folded(text) in (action, folded(words(action))):
            return action
    if re.fullmatch(
        rf"(?:{DRAW}|{folded(words('typed-draw'))})(?:{scene.view.table.stacked or 1})?", folded(text)
    ):
        return DRAW
    hand = scene.view.hand
    if (typed := _typed_play(text, words)) is None:
        return None
    if scene.view.table.givers and len(typed.cards) == 1:
        return GIVE + code_of(typed.cards[0] if typed.cards[0] in hand else _as_held(typed, hand).cards[0])
    for action in scene.legal:
        if (play := play_of(action)) and _effect(play, hand) == _effect(typed, hand):
            return action
    return _as_held(typed, hand).action


SCREEN = Screen(
    label=label,
    describe=describe,
    status=status,
    standing=standing,
    final=final,
    narrate=narrate,
    sum_up=sum_up,
    controls=controls,
    read=read,
)
