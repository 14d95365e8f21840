"""The files that hosts install from. `make lock` brings them in step."""

import tomllib
from importlib.metadata import requires
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


def pins(name):
    """The version of each package that this machine would install."""
    listed = map(Requirement, (ROOT / name).read_text().splitlines())
    return {each.name: each.specifier for each in listed if not each.marker or each.marker.evaluate()}


def needed(requirements, extras=()):
    for each in map(Requirement, requirements):
        if not each.marker or any(each.marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            yield canonicalize_name(each.name)
            yield from needed(requires(each.name) or (), each.extras)


@pytest.mark.parametrize(
    ("name", "extras"), [("requirements.txt", ["postgres"]), ("requirements-demo.txt", ["postgres", "demo"])]
)
def test_a_host_installs_what_is_needed_and_no_more_at_the_locked_versions(name, extras):
    optional = [each for extra in extras for each in PROJECT["optional-dependencies"][extra]]
    locked = pins("requirements.lock")
    assert pins(name) == {each: locked[each] for each in needed(PROJECT["dependencies"] + optional)}
