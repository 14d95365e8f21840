"""What is typed into `/move` that is no move, such as `resign` or `undo`, as the control that does it."""

import re
from functools import cache

from rapidfuzz.distance import OSA

from bot.matches import proposals, turns
from bot.matches.model import Match, Motion, Phase
from bot.screens import box, ids
from bot.screens.custom_id import CustomId
from bot.screens.locales import LANGUAGES
from bot.screens.reading.spelling import plain
from bot.screens.words import Words
from games.core.types import Seat

MOTIONS = (Motion.DRAW, Motion.TAKE_BACK, Motion.PAUSE, Motion.ABANDON)
MEANINGS = ("resign", "leave", "accept", "decline", "resume", "hint", "rules", "board", *MOTIONS)
"""Each has the message `asks-<meaning>`, with its phrases."""
LETTERS_FOR_A_TYPO = 6


def meaning_of(text: str) -> str | None:
    """One of `MEANINGS`, if `text` is one of its phrases in any language, or a slip away from a long one."""
    typed, phrases = _bare(text), _phrases()
    near = {
        meaning
        for phrase, meaning in phrases.items()
        if len(phrase) >= LETTERS_FOR_A_TYPO and OSA.distance(typed, phrase) == 1
    }
    return phrases.get(typed) or (near.pop() if len(near) == 1 else None)


def control_for(meaning: str, match: Match, seat: Seat, words: Words) -> tuple[CustomId, str] | None:
    """The control with that meaning and its label, if the seat has it now."""
    offered: dict[str, tuple[CustomId, str]] = {
        "rules": (box.rules_id(match), "rules-key"),
        "board": (ids.Hand(match.id), "my-board"),
    }
    if match.has_table or match.series:
        offered["resign"] = ids.Resign(match.id), "resign"
    if match.has_table:
        offered["leave"] = ids.Leave(match.id), "more-leave"
        for motion in proposals.motions_for(match, seat):
            offered[motion] = ids.Propose(match.id, motion), f"motion-{motion}"
    if turns.offers_hint(match, seat):
        offered["hint"] = ids.Hint(match.id), "more-hint"
    if match.phase is Phase.PAUSED:
        offered["resume"] = ids.ComeBack(match.id), "resume"
    if match.proposal and seat in proposals.undecided(match):
        offered["accept"] = ids.Vote(match.id, match.proposal.version, "yes"), "agree"
        offered["decline"] = ids.Vote(match.id, match.proposal.version, "no"), "decline"
    if meaning not in offered:
        return None
    control, label = offered[meaning]
    return control, words(label)


def _listed(key: str) -> list[str]:
    return [phrase for language in LANGUAGES for phrase in Words(language)(key).split(",")]


@cache
def _fillers() -> set[str]:
    return {plain(word) for word in _listed("asks-fillers")}


def _bare(text: str) -> str:
    words = re.findall(r"\w+", re.sub("['’]", "", plain(text)))
    return "".join(word for word in words if word not in _fillers())


@cache
def _phrases() -> dict[str, str]:
    found = {_bare(phrase): meaning for meaning in MEANINGS for phrase in _listed(f"asks-{meaning}")}
    return {phrase: meaning for phrase, meaning in found.items() if phrase}
