"""Compares a language's messages with the English ones."""

from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from bot.screens.locales import ENGLISH, files_by_game, message_files, text_of


class Kind(StrEnum):
    MISSING = "missing"
    VARIABLES = "variables"
    UNKNOWN = "unknown"
    UNREADABLE = "unreadable"


class Problem(NamedTuple):
    kind: Kind
    file: str
    """For a missing message, the English one."""
    line: int
    key: str
    detail: str


class _Names(Visitor):
    """Collects the variables of a message, and the other messages and terms that it refers to."""

    def __init__(self, message: ast.Message) -> None:
        self.shown: set[str] = set()
        self.used: set[str] = set()
        self.references: set[str] = set()
        self.visit(message)

    def visit_Placeable(self, node: ast.Placeable) -> None:
        if isinstance(node.expression, ast.VariableReference):
            self.shown.add(node.expression.id.name)
        self.generic_visit(node)

    def visit_VariableReference(self, node: ast.VariableReference) -> None:
        self.used.add(node.id.name)

    def visit_MessageReference(self, node: ast.MessageReference) -> None:
        self.references.add(node.id.name)

    def visit_TermReference(self, node: ast.TermReference) -> None:
        self.references.add(f"-{node.id.name}")


class _Entry(NamedTuple):
    file: Path
    line: int
    node: ast.EntryType

    def problem(self, kind: Kind, detail: str) -> Problem:
        key = self.node.id.name if isinstance(self.node, ast.Message) else ""
        return Problem(kind, str(self.file), self.line, key, detail)


def problems_of(language: str) -> list[Problem]:
    games = dict.fromkeys([*files_by_game(ENGLISH), *files_by_game(language)])
    return [problem for game in games for problem in problems_in(language, game)]


def problems_in(language: str, game: str | None) -> Iterator[Problem]:
    """Those of one game's own messages, or of the shared ones if no game is named."""
    entries = list(_entries(language, game))
    english, own = _messages(list(_entries(ENGLISH, game))), _messages(entries)
    defined = own.keys() | {f"-{each.node.id.name}" for each in entries if isinstance(each.node, ast.Term)}
    for entry in entries:
        if isinstance(entry.node, ast.Junk):
            yield entry.problem(Kind.UNREADABLE, f"This is not Fluent: {entry.node.annotations[0].message}")
    for key, (entry, names) in own.items():
        if key not in english:
            yield entry.problem(Kind.UNKNOWN, "English has no such message here.")
            continue
        given = english[key][1]
        for name in sorted(names.used - given.used):
            yield entry.problem(Kind.VARIABLES, f"The bot gives it no ${name}.")
        # A variable that English only chooses a plural by, another language may have no use for.
        for name in sorted(given.shown - names.used):
            yield entry.problem(Kind.VARIABLES, f"It leaves out ${name}.")
        for name in sorted(names.references - defined):
            yield entry.problem(Kind.VARIABLES, f"It refers to {{ {name} }}, which does not exist.")
    for key, (entry, _) in english.items():
        if key not in own:
            yield entry.problem(Kind.MISSING, "It is not translated.")


def _entries(language: str, game: str | None) -> Iterator[_Entry]:
    for file in message_files(language, game):
        text = text_of(file)
        for node in FluentParser().parse(text).body:
            begin = node.id if isinstance(node, ast.Message) else node
            assert begin.span
            yield _Entry(file, text.count("\n", 0, begin.span.start) + 1, node)


def _messages(entries: list[_Entry]) -> dict[str, tuple[_Entry, _Names]]:
    """Of two with one key the first counts, as it does for the bot."""
    found: dict[str, tuple[_Entry, _Names]] = {}
    for entry in entries:
        if isinstance(entry.node, ast.Message) and entry.node.value:
            found.setdefault(entry.node.id.name, (entry, _Names(entry.node)))
    return found
