import ast
from pathlib import Path

import pytest

TESTS = Path(__file__).parent


def imported_tests(source):
    """The names in the import statements of `source` that are, or are inside, a test module."""
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [each.name for each in node.names]
        elif isinstance(node, ast.ImportFrom):
            names += [f"{node.module or ''}.{each.name}" for each in node.names]
    return [name for name in names if any(part.startswith("test_") for part in name.split("."))]


def test_what_tests_share_is_in_helper_modules():
    found = {
        str(path.relative_to(TESTS)): names
        for path in TESTS.rglob("*.py")
        if (names := imported_tests(path.read_text(encoding="utf-8")))
    }
    assert found == {}


@pytest.mark.parametrize(
    "source",
    [
        "import tests.test_a",
        "from tests import test_a",
        "from tests.test_a import b",
        "from .test_a import b",
    ],
)
def test_every_way_to_import_a_test_module_is_seen(source):
    assert imported_tests(source)
