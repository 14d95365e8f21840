"""The first message in a server, and in the playground."""

from bot.screens.box import box
from bot.screens.message import Message
from bot.screens.words import Words


def welcome(words: Words) -> Message:
    """With the box's menu of games. Its filters would change a public message for everyone."""
    return Message(words("welcome"), box(words).controls[0])


def playground_welcome(words: Words) -> Message:
    games = box(words)
    shelves = games.text.partition("\n")[2]
    return Message(words("playground-welcome"), shelves, games.controls[0])
