"""A public name is a promise, so each is added to `public_names.txt` on purpose, and none is taken out."""

import ast
import re
from importlib import import_module
from pathlib import Path

from tests.released import RELEASES
from tests.released.offered import PACKAGES

ROOT = Path(__file__).parent.parent
PUBLIC = set((ROOT / "tests/public_names.txt").read_text(encoding="utf-8").split())
LISTED = re.findall(
    r"^\| `([\w.]+)` \|", (ROOT / "docs/python-api.md").read_text(encoding="utf-8"), re.MULTILINE
)
RELEASED = {name for release in RELEASES for name in release.frozen("names.json.gz")}


def imported_by(file):
    """Each as `module:name`. A module that is imported whole gives the names that are read from it."""
    nodes = list(ast.walk(ast.parse(file.read_text(encoding="utf-8"))))
    read = [node for node in nodes if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name)]
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and not node.level and node.module.split(".")[0] in PACKAGES:
            for each in node.names:
                if (module := f"{node.module}.{each.name}") in LISTED:
                    yield from (
                        f"{module}:{use.attr}" for use in read if use.value.id == (each.asname or each.name)
                    )
                else:
                    yield f"{node.module}:{each.name}"


def test_the_manuals_modules_declare_exactly_the_public_names():
    assert {f"{module}:{name}" for module in LISTED for name in import_module(module).__all__} == PUBLIC


def test_every_public_name_exists():
    parts = (name.split(":") for name in PUBLIC)
    assert [(module, name) for module, name in parts if name not in vars(import_module(module))] == []


def test_a_star_still_takes_what_a_release_had_in_the_module():
    in_place = {f"{module}:{name}" for module in LISTED for name in vars(import_module(module))}
    assert (in_place & RELEASED) - PUBLIC == set()


def test_the_examples_use_only_public_names():
    used = {name for file in ROOT.glob("docs/examples/**/*.py") for name in imported_by(file)}
    assert used
    assert used - PUBLIC - RELEASED == set()
