"""Every word that a player reads comes from the Fluent files through here."""

import logging
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, TypeAlias

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax.ast import Message
from msgspec.structs import asdict

from bot.screens.locales import ENGLISH, message_files, text_of
from bot.screens.locales import LANGUAGES as LANGUAGES
from bot.screens.locales import LOCALES as LOCALES
from bot.screens.locales import language_of as language_of
from games.core.types import Event, Refusal, Seat

__all__ = ["LANGUAGES", "LOCALES", "LONGEST_QUOTE", "Value", "Verbatim", "Words", "language_of", "literal"]

log = logging.getLogger(__name__)

LONGEST_QUOTE = 600

Value: TypeAlias = str | int | float

_NAME_GAP = "\0"
_MARKUP = re.compile(r"[\\*_~`|<\[\]]|^[#>-]")
_HYPHEN_AS_MINUS = re.compile(r"(?<!\w)-(?=\d)")
_UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def cleaned(text: str) -> str:
    """Someone's text without the unseen characters that break a line or turn its direction."""
    return _UNSEEN.sub(" ", text)


def literal(text: str) -> str:
    """Someone's text, made to show as typed: no formatting, mention, link or new line."""
    escaped = _MARKUP.sub(r"\\\g<0>", cleaned(text))
    return escaped.replace("@", "@\u200b").replace("://", ":\u200b//")


class Verbatim(str):
    """A detail of a refusal that is our own text, and so is not escaped."""


class _Catalogue:
    def __init__(self, language: str, texts: Iterable[str]) -> None:
        self.bundle = FluentBundle([language], use_isolating=False)
        self.keys: set[str] = set()
        for text in texts:
            resource = FluentResource(text)
            self.bundle.add_resource(resource)
            self.keys.update(
                each.id.name for each in resource.body if isinstance(each, Message) and each.value
            )

    def format(self, key: str, values: dict[str, Any]) -> str:
        pattern = self.bundle.get_message(key).value
        assert pattern is not None
        text, errors = self.bundle.format_pattern(pattern, values)
        if errors:
            raise LookupError(f"message {key}: {errors[0]}")
        # Fluent writes a negative number with a hyphen.
        has_negative = any(isinstance(value, int | float) and value < 0 for value in values.values())
        return _HYPHEN_AS_MINUS.sub("−", str(text)) if has_negative else str(text)


@cache
def _catalogue(language: str, game: str | None) -> _Catalogue:
    texts = [text_of(file) for file in message_files(language, game)]
    if game and language == ENGLISH and not texts:
        # Scoreboards and histories still name a game whose add-on has been removed.
        texts = [f"name = {game}"]
    return _Catalogue(language, texts)


@lru_cache(maxsize=10_000)
def _holder(language: str, game: str | None, key: str) -> _Catalogue | None:
    """The file that has a message: the game's own before the shared ones, and in English if need be."""
    catalogues = (_catalogue(each, owner) for owner in (game, None) for each in (language, ENGLISH))
    return next((catalogue for catalogue in catalogues if key in catalogue.keys), None)


@lru_cache(maxsize=10_000, typed=True)
def _text(language: str, game: str | None, key: str, /, **values: Value) -> str:
    try:
        return (_holder(language, game, key) or _catalogue(language, None)).format(key, values)
    except LookupError as error:
        if language == ENGLISH:
            raise
        # A translator's slip must not stop a match.
        text = _text(ENGLISH, game, key, **values)
        log.warning("Shown in English: %s. `parlour translation %s` lists such faults", error, language)
        return text


@cache
def _captions(language: str, game: str | None) -> Mapping[str, str]:
    words = Words(language, game)
    keys = _catalogue(ENGLISH, None).keys | _catalogue(ENGLISH, game).keys
    return {key.removeprefix("pic-"): words(key) for key in keys if key.startswith("pic-")}


@dataclass(frozen=True)
class Words:
    """The messages of one language. A game's own file is asked first, then the shared ones."""

    language: str = ENGLISH
    game: str | None = None
    names: Sequence[str] = ()
    """By seat, ready to show: marked up for a message, or plain for a label or alt text."""

    def __call__(self, key: str, /, **values: Value) -> str:
        if (who := values.get("who")) is None:
            return _text(self.language, self.game, key, **values)
        # The name goes in afterwards, so that all matches share the cached sentence.
        values["who"] = _NAME_GAP
        return _text(self.language, self.game, key, **values).replace(_NAME_GAP, str(who))

    def has(self, key: str) -> bool:
        return _holder(self.language, self.game, key) is not None

    def name(self, seat: Seat) -> str:
        return self.names[seat]

    def listing(self, items: Iterable[object]) -> str:
        """`a, b and c`."""
        *others, last = [str(item) for item in items] or [""]
        return self("list-and", others=", ".join(others), last=last) if others else last

    def everyone(self, seats: Iterable[Seat]) -> str:
        return self.listing(map(self.name, seats))

    def tell(self, event: Event, /, **values: Value) -> str:
        """The message named by the event's tag, given its plain fields, and `$who` for its `seat`."""
        fields = {
            name: str(value).lower() if isinstance(value, bool) else value
            for name, value in asdict(event).items()
            if isinstance(value, int | str)
        }
        if isinstance(seat := fields.get("seat"), int):
            fields["who"] = self.name(seat)
        return self(event.tag, **(fields | values))

    def refusal(self, refusal: Refusal) -> str:
        return self(f"no-{refusal.reason}", **refusal.details)

    def marked_up_refusal(self, refusal: Refusal) -> str:
        """For a message. The details may quote what somebody typed."""
        details = {
            name: literal(value[:LONGEST_QUOTE])
            if isinstance(value, str) and not isinstance(value, Verbatim)
            else value
            for name, value in refusal.details.items()
        }
        return self(f"no-{refusal.reason}", **details)

    @property
    def captions(self) -> Mapping[str, str]:
        """The words that go into pictures."""
        return _captions(self.language, self.game)
