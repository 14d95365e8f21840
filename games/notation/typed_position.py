"""Positions as people paste them: a FEN, a link that holds one, or the moves that lead there."""

import re
from typing import Any
from urllib.parse import parse_qs, unquote

from games.core.types import Refusal
from games.notation.scanner import Misrecorded, each_game
from games.notation.standard import Notation
from games.notation.typed import in_plain_letters

LONGEST = 4_000

_LINK = re.compile(
    r"(?:https?://)?(?:[a-z0-9-]+\.)+(?:org|com|net|dev)(/[^?#]*)?(?:\?([^#]*))?(?:#.*)?", re.I
)
_BOARD_PAGE = re.compile(r"/(?:editor|analysis)(?:/(?:standard|chess960|fromPosition|pgn))?/(.+)", re.I)
_FEN = re.compile(r"""(?:fen\b[\s:=]*)?["']?(\w+/\w[^"']*|[WB]\s*:[^"']*)["']?""", re.I)


def _held_by(link: re.Match[str]) -> str:
    """The FEN or the moves in a link's own text. Nothing is fetched."""
    query = parse_qs(link[2] or "")
    if pgn := query.get("pgn"):
        return pgn[0]
    page = _BOARD_PAGE.fullmatch(unquote(link[1] or ""))
    if held := query.get("fen") or (page and page.groups()):
        return re.sub("[_+]", " ", held[0]).strip("/ ")
    raise Refusal("position-link")


def fen_in(text: str, notation: Notation[Any, Any]) -> str:
    """The FEN that `text` holds or leads to, which is not yet known to be valid."""
    if len(text) > LONGEST:
        raise Refusal("position-unreadable")
    text = in_plain_letters(text).strip(" \t\r\n`<>")
    if link := _LINK.fullmatch(text):
        text = _held_by(link)
    if fen := _FEN.fullmatch(text):
        return fen[1].replace("_", " ").strip()
    try:
        return notation.replay(next(each_game(text))).position or ""
    except Misrecorded as fault:
        if fault.move > 1 or fault.refusal.reason not in ("notation-unreadable", "notation-bad-tag"):
            raise fault.refusal from None
    except Refusal:
        pass
    raise Refusal("position-unreadable")
