"""How one game is put into words and controls."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar

from bot.screens.controls import Button, Control, Item, Menu
from bot.screens.words import Words
from games.core.game import AnyGame
from games.core.options import Options
from games.core.types import Action, Ambiguous, Event, Refusal, Seat
from games.parts import Part
from games.registry import part_of

__all__ = ["MOST_BUTTONS", "SEAT_MARKS", "Scene", "Screen", "V", "folded", "scene_of", "screen_of"]

V = TypeVar("V")

SEAT_MARKS = ("🔴", "🟦", "⭐", "🌲", "💜", "🔶")
MOST_BUTTONS = 15


@dataclass(frozen=True)
class Scene(Generic[V]):
    """All that a screen gets."""

    view: V
    seat: Seat | None
    """Whose private screen this is; `None` on the table."""
    legal: Sequence[Action]
    """What to offer: the seat's actions, or those it may queue. The table gets the actors' actions
    in a game without hands, and none in a game with them."""
    draft: str = ""


def scene_of(game: AnyGame, options: Options, state: Any, seat: Seat | None, draft: str = "") -> Scene[Any]:
    """The one door from a state to what is shown."""
    if seat is None and not game.has_hands(options):
        legal = tuple(
            dict.fromkeys(action for actor in game.actors(state) for action in game.legal(state, actor))
        )
    else:
        legal = tuple(game.actions(state, seat))
    return Scene(game.view(state, seat), seat, legal, draft)


def folded(text: str) -> str:
    """Text without case, accents, spaces or decoration, for matching what people type."""
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in decomposed if letter.isalnum() or letter in "♣♦♥♠")


@dataclass(frozen=True, kw_only=True)
class Screen(Generic[V]):
    label: Callable[[Scene[V], Action, Words], str]
    """Says what an action would do, in a few plain words that no other action of the scene shares."""
    describe: Callable[[Scene[V], Words], str]
    """The picture in plain words, enough to play from, in at most 1,024 characters."""
    status: Callable[[Scene[V], Words], Sequence[str]] = lambda scene, words: ()
    """Short lines under the picture: what a player must know to decide, and the picture does not show."""
    reminders: Callable[[Scene[V], Words], Sequence[str]] = lambda scene, words: ()
    """For a hand that waits: lines that stay true until the seat's next decision, whatever the others do."""
    standing: Callable[[V, Seat, Words], str] = lambda view, seat, words: ""
    """A few words beside a seat's name, such as its score."""
    final: Callable[[V, Seat, Words], str] | None = None
    """A seat's final score with its unit, and the reason for its place where the score does not give it."""
    narrate: Callable[[Event, Words], str | None] = lambda event, words: words.tell(event)
    """One short line for an event, or `None` to pass over it."""
    sum_up: Callable[[Sequence[Event], Words], str | None] = lambda events, words: None
    """One line for several events of one kind, where the message `summed-<tag>` with their gains won't do."""
    brief: Callable[[Event, Words], str | None] = lambda event, words: None
    """An event's move in a word or two, such as a card, for the list of what an order has played."""
    news_words: int = 12
    """Past this many words, the news leaves routine events out."""
    controls: Callable[[Scene[V], Words], Sequence[Control]] | None = None
    """By default a button for each action, or menus when there are many."""
    read: Callable[[Scene[V], str, Words], Action | None] = lambda scene, text, words: None
    """Understands a typed move beyond its label and stored form. It may return an illegal action,
    for the rules to name the reason, or raise a `Refusal` of its own."""
    marks: Sequence[str] = SEAT_MARKS
    """The emoji that stands for each seat, as the picture shows it."""

    def offer(self, scene: Scene[V], words: Words) -> Sequence[Control]:
        if self.controls:
            return self.controls(scene, words)
        labels = {action: self.label(scene, action, words) for action in scene.legal}
        if len(labels) <= MOST_BUTTONS:
            return [Button(label, action) for action, label in labels.items()]
        return [Menu(words("pick-move"), [Item(label, action) for action, label in labels.items()])]

    def understand(self, scene: Scene[V], text: str, words: Words) -> Action:
        """The action that someone means by `text`."""
        text = text.strip()
        if text in scene.legal:
            return text
        labels = {action: self.label(scene, action, words) for action in scene.legal}
        if exact := [action for action, label in labels.items() if label == text]:
            return exact[0]
        if (action := self.read(scene, text, words)) is not None:
            return action
        wanted = folded(text)
        meant = [action for action, label in labels.items() if wanted in (folded(label), folded(action))]
        if len(meant) == 1:
            return meant[0]
        shown = ", ".join(labels[action] for action in (meant or scene.legal)[:8])
        raise Ambiguous(meant, shown) if meant else Refusal("unreadable", moves=shown)


@cache
def screen_of(game_id: str) -> Screen[Any]:
    screen: Screen[Any] = part_of(game_id, Part.SCREEN, "SCREEN")
    return screen
