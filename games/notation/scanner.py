"""Splits a PGN or PDN file into games: their tags and the moves of their main lines.

The two formats share this outer shape. Whatever is not understood is kept as a move, so that it is
reported where it stands and never passed over.
"""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from games.core.types import Refusal

MOST_BYTES = 16 * 2**20
MOST_GAMES = 50_000
MOST_PLIES = 20_000
MOST_NESTING = 100
LONGEST_TAG = 4_000

_SPACE = r"[\s\ufeff\x00\x1a]"
_RESULT = r"(?:1/2[ ]?[-–][ ]?1/2|½[ ]?[-–][ ]?½|[12][ ]?[-–][ ]?0|0[ ]?[-–][ ]?[12]|1-1|1/2)(?![0-9])"
_TOKEN = re.compile(
    rf"""{_SPACE}*+(?:
      (?P<remark>   \{{[^}}]*+\}} | [;%][^\n]*+ | \$[0-9]++ | \([!?]++\) | e\.p\. )
    | (?P<tag>      \[[ \t]*+(?P<name>\w++)\s*+"(?P<value>[^\n]{{0,{LONGEST_TAG}}}?)(?<!\\)(?:\\\\)?"\s*+\] )
    | (?P<open>     \( )
    | (?P<close>    \) )
    | (?P<unclosed> [{{\[] )
    | (?P<result>   \* | {_RESULT} )
    | (?P<number>   [0-9]{{1,5}}+ ) (?: [ ]?[.…]++ | (?=[ ]++(?:[a-hKQRBNO]|[0-9]++[-x])) )
    | (?P<move>     [0-9]{{1,2}}+(?:[ ]?[-x:]\s{{0,2}}[0-9]{{1,2}}+)++[+\#]?+(?![\w/]) \*?+
                  | --(?![-+]) | [^\W_][^\s{{}}()\[\];$!?*,\x1a]*+ )
    | (?P<sign>     [-!?.,…+=/\#±∓∞⩲⩱□]++ )
    | (?P<other>    [^\s{{(]++ )
    | \Z )""",
    re.VERBOSE,
)
_LIKE_A_MOVE = re.compile(r"[a-h][1-8]|[0-9] ?[-x:] ?[0-9]|O-O")
_GAME_ENDS = re.compile(rf"{_SPACE}*+(?:\[|\Z)")


class WrittenMove(NamedTuple):
    text: str
    number: int
    line: int


@dataclass
class WrittenGame:
    number: int
    line: int
    tags: dict[str, str] = field(default_factory=dict)
    """By name, in small letters."""
    moves: list[WrittenMove] = field(default_factory=list)


class Misrecorded(Exception):
    """A fault in a file, with its place."""

    def __init__(self, refusal: Refusal, game: int, move: int, line: int) -> None:
        super().__init__(refusal.reason)
        self.refusal, self.game, self.move, self.line = refusal, game, move, line


def decoded(content: bytes) -> str:
    """UTF-16 where a byte order mark says so, else UTF-8, else Latin-1; any kind of line end."""
    if len(content) > MOST_BYTES:
        raise Refusal("notation-too-big", megabytes=MOST_BYTES // 2**20)
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = content.decode("utf-16", errors="replace")
    else:
        content = content.replace(codecs.BOM_UTF8, b"")
        try:
            text = content.decode()
        except UnicodeDecodeError:
            text = content.decode("latin-1")
    return text.replace("\r\n", "\n").replace("\r", "\n")


class _Scanner:
    def __init__(self, text: str) -> None:
        self.text = text
        self.ended: list[WrittenGame] = []
        """The games that are yet to be handed on."""
        self.game = WrittenGame(1, 1)
        self.line, self.counted_to = 1, 0
        self.plies = 0
        """Twice the number of the move that comes next, less two, and one more for Black's."""
        self.variations: list[int] = []
        """The lines on which the open ones start."""

    def fault(self, reason: str, line: int | None = None, **details: str | int) -> Misrecorded:
        return Misrecorded(
            Refusal(reason, **details), self.game.number, self.plies // 2 + 1, line or self.line
        )

    def scan(self) -> Iterator[WrittenGame]:
        for token in _TOKEN.finditer(self.text):
            if self.ended:
                yield self.ended.pop()
            kind = token.lastgroup
            if kind is None or kind in ("remark", "sign"):
                continue
            self.line += self.text.count("\n", self.counted_to, token.start(kind))
            self.counted_to = token.start(kind)
            if kind in ("open", "close", "unclosed"):
                self.bracket(token[kind])
            elif kind == "tag":
                self.tag(token)
            elif not self.variations:
                self.main_line(kind, token)
        self.end_game()
        yield from self.ended

    def bracket(self, sign: str) -> None:
        if sign == "(":
            self.variations.append(self.line)
            if len(self.variations) > MOST_NESTING:
                raise self.fault("notation-too-deep", most=MOST_NESTING)
        elif sign == ")" and self.variations:
            self.variations.pop()
        else:
            raise self.fault("notation-bad-tag" if sign == "[" else "notation-unmatched", sign=sign)

    def tag(self, token: re.Match[str]) -> None:
        name = token["name"].lower()
        after_a_gap = self.text.count("\n", token.start(), token.start("tag")) > 1
        if self.game.moves or self.variations or (name in self.game.tags and after_a_gap):
            self.end_game()
        if not self.game.tags:
            self.game.line = self.line
        self.game.tags[name] = token["value"].strip()

    def main_line(self, kind: str, token: re.Match[str]) -> None:
        text = token[kind]
        if kind == "result" or self.is_unusual_result(text, token.end()):
            self.end_game()
        elif kind == "number":
            self.plies = 2 * max(int(text) - 1, 0) + token[0].endswith(("..", "…"))
        elif len(self.game.moves) == MOST_PLIES:
            raise self.fault("notation-too-long", most=MOST_PLIES)
        else:
            self.game.moves.append(WrittenMove(text[:80], self.plies // 2 + 1, self.line))
            self.plies += 1

    def is_unusual_result(self, text: str, end: int) -> bool:
        """A double forfeit in draughts looks like castling, and a score such as 4-6 like a move."""
        if text == "0-0" and self.game.moves and self.game.moves[0].text[0] in "123456789":
            return True
        return text == self.game.tags.get("result") and bool(_GAME_ENDS.match(self.text, end))

    def end_game(self) -> None:
        if self.variations:
            raise self.fault("notation-unmatched", self.variations[0], sign="(")
        number = self.game.number
        # Words with neither tags nor a move among them are a title or a signature.
        if self.game.tags or any(_LIKE_A_MOVE.search(move.text) for move in self.game.moves):
            if number > MOST_GAMES:
                raise Refusal("notation-too-many", most=MOST_GAMES)
            self.ended.append(self.game)
            number += 1
        self.game, self.plies = WrittenGame(number, self.line), 0


def each_game(text: str) -> Iterator[WrittenGame]:
    """One game at a time, since a big file's moves would not all fit in memory. There is at least one."""
    games = _Scanner(text).scan()
    if (first := next(games, None)) is None:
        raise Refusal("notation-empty")
    yield first
    yield from games


def games_in(text: str) -> list[WrittenGame]:
    return list(each_game(text))
