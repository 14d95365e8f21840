"""Say, and the one line that a replaced table shrinks to."""

from typing import Literal

import msgspec

from bot.matches import talk
from bot.matches.model import Match
from bot.matches.outbox import Outbox
from bot.matches.talk_state import Phrase
from bot.screens.custom_id import CustomId
from bot.screens.message import Message, rows
from bot.screens.naming import game_name, match_words
from bot.screens.screen import screen_of
from bot.screens.words import Words
from games.core.types import Seat

EMOTES = {Phrase.LAUGH: "😂", Phrase.GASP: "😮", Phrase.THINK: "🤔", Phrase.HEART: "❤️"}


class Say(CustomId, frozen=True):
    """Without a phrase it opens the panel."""

    verb = "say"
    match_id: int
    phrase: Phrase | None = None


class Mute(CustomId, frozen=True):
    verb = "mute"
    match_id: int
    answer: Literal["on", "off"]


def panel(match_id: int, words: Words, *, is_muted: bool) -> Message:
    said = {phrase: Say(match_id, phrase).button(_text(phrase, words)) for phrase in Phrase}
    toggle = Mute(match_id, "off" if is_muted else "on")
    return Message(
        words("say-muted" if is_muted else "say-intro"),
        *rows(button for phrase, button in said.items() if phrase not in EMOTES),
        *rows(said[phrase] for phrase in EMOTES),
        (toggle.button(words(f"mute-{toggle.answer}")),),
    )


def remark(match: Match, seat: Seat | None, words: Words) -> str | None:
    """The line for a seat's hand and call, or without a seat for the table."""
    said = talk.remark_for(match, seat)
    return words("said", who=words.name(said.seat), text=_text(said.phrase, words)) if said else None


def _text(phrase: Phrase, words: Words) -> str:
    return EMOTES.get(phrase) or words(f"say-{phrase}")


def highlight(match: Match, posts: Outbox, place: int) -> Message | None:
    """The latest thing worth talking about, as a message of one line."""
    if (latest := match.talk.highlight) is None:
        return None
    language = posts.elsewhere[place - 1].language if place else match.language
    words, _ = match_words(match, language, anonymous=posts.places[place].anonymous)
    if latest.leader is not None:
        line: str | None = words("takes-the-lead", who=words.name(latest.leader))
    else:
        event = msgspec.json.decode(latest.event, type=match.game.event_type)
        line = screen_of(match.game_id).narrate(event, words)
    return Message(f"**{game_name(match, words)}** · {' '.join(line.splitlines())}") if line else None
