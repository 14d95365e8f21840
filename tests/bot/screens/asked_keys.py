"""Reads the source for the message keys that it asks for."""

import ast
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from bot.matches.model import Cause

ROOT = Path(__file__).parents[3]
WORDS = re.compile(
    r"(\w+\.)*(\w+_)?words|plain|shared|own(\[.*\])?|translated|Words\(.*\)|await \w+\.words\(.*\)"
)
"""What a callable that takes a key is called."""
PREFIXES = {
    "Refusal": "no-",
    "request.say": "",
    "match.note": "note-",
    "command": "command-",
    "member_menu": "",
}


class Asked(NamedTuple):
    key: str
    """With `{}` for each part that is filled in."""
    given: set[str] | None
    """The variables that it is given, where the call shows them all."""
    place: str


def _keys(node, assigned):
    match node:
        case ast.Constant(value=str(key)):
            yield key
        case ast.JoinedStr(values=parts):
            yield "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in parts)
        case ast.IfExp(body=one, orelse=other):
            yield from (*_keys(one, assigned), *_keys(other, assigned))
        case ast.Name(id=name):
            yield from (key for value in assigned.get(name, ()) for key in _keys(value, {}))


def _asked_by(call, assigned):
    def keys(nodes):
        return [key for node in nodes for key in _keys(node, assigned)]

    callee, names = ast.unparse(call.func), {each.arg for each in call.keywords}
    if callee in PREFIXES or (
        WORDS.fullmatch(callee) and not callee.endswith(("request.words", "self.words"))
    ):
        given = None if None in names or callee == "match.note" else names
        yield from ((PREFIXES.get(callee, "") + key, given) for key in keys(call.args[:1]))
    if callee == "command":
        yield from ((key, set()) for key in keys(each.value for each in call.keywords))
    if callee == "question":
        yield from ((f"sure-{name}{end}", None) for name in keys(call.args[1:2]) for end in ("", "-yes"))
    if callee.endswith("answers.change"):
        yield from ((key, set()) for key in keys(call.args[3:]))


def asked_in(source, file=""):
    tree = ast.parse(source)
    classes = [each for each in tree.body if isinstance(each, ast.ClassDef)]
    for scope in [
        *(each for each in tree.body if each not in classes),
        *(each for kind in classes for each in kind.body),
    ]:
        nodes, assigned = list(ast.walk(scope)), {}
        for node in nodes:
            if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
                assigned.setdefault(node.targets[0].id, []).append(node.value)
        for call in (node for node in nodes if isinstance(node, ast.Call)):
            yield from (
                Asked(key, given, f"{file}:{call.lineno}") for key, given in _asked_by(call, assigned)
            )


@cache
def _sources():
    files = [file for package in ("bot", "games") for file in sorted((ROOT / package).rglob("*.py"))]
    return {file.relative_to(ROOT).as_posix(): file.read_text("utf-8") for file in files}


@cache
def everything_asked():
    return [asked for file, source in _sources().items() for asked in asked_in(source, file)]


def causes_given_to(function):
    """Every `Cause` with which the source calls `close`, `finish` or `pause`."""
    calls = re.compile(rf"\b{function}\(\s*match,.*")
    lines = [line for source in _sources().values() for line in calls.findall(source)]
    return {Cause[name] for line in lines for name in re.findall(r"Cause\.([A-Z_]+)", line)}
