"""The first message in a server, and in the playground."""

from bot.screens import ids
from bot.screens.box import box
from bot.screens.message import Button, Message
from bot.screens.words import Words


def welcome(words: Words) -> Message:
    """With the box's menu of games. Its filters would change a public message for everyone."""
    return Message(words("welcome"), box(words).controls[0], (my_turn_button(words),))


def my_turn_button(words: Words) -> Button:
    """Does what `/next` does. It names no match, and so works for good."""
    return ids.Next().button(words("my-turn"))


def playground_welcome(words: Words) -> Message:
    games = box(words)
    shelves = games.text.partition("\n")[2]
    return Message(words("playground-welcome"), shelves, games.controls[0], (my_turn_button(words),))
