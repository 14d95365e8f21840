"""Sound and broken add-ons side by side, as `parlour` sees them."""

import json
import re

import pytest

from tests.addons.site import PIG, ROOT, Site

pytestmark = pytest.mark.xdist_group("add-ons")

BROKEN_GAMES = {
    "crash": ({"picture.py": "1 / 0"}, "ZeroDivisionError"),
    "typo": ({"screen.py": "def ("}, "SyntaxError"),
    "needy": ({"computers.py": "import absent_library"}, "absent_library"),
    "quits": ({"__init__.py": "raise SystemExit(3)"}, "SystemExit"),
    "unseen": ({"picture.py": None}, "has no picture.py"),
    "homeless": ({"__init__.py": ""}, "FAMILY must be"),
    "mute": ({"locales/en/games/mute.ftl": "tagline = Hush"}, "`name = …`"),
    "chess": ({}, "the box has a game “chess”"),
    "all": ({}, "not “all”"),
}
FEATURE = """
from bot.discord_ui.feature import Feature
from bot.discord_ui.transport.commands import command

DECLARES = ()

class Handler:
    @command("{command}")
    async def run(self, request):
        await request.say("{command}-said")

def setup(core):
    return Feature(handlers=[Handler()])
"""
BROKEN_FEATURES = {
    "clash": (FEATURE.format(command="play"), "two commands are named /play"),
    "wordless": (FEATURE.format(command="wordless"), "command-wordless"),
    "raises": ("DECLARES = ()\ndef setup(core): raise OSError('no disk')", "no disk"),
    "bare": ("", "must have a function `setup`"),
}
GERMAN = """\ufefflanguage-own = Sprache: { $name }
cancel = Abbrechen
list-and = { $others } und { $letzte }
not-a-message = Nichts
help = { kaputt
"""
PROGRAM = """
import json
from bot.client import create_bot
from bot.matches.people import Preferences
from bot.screens.settings import personal
from bot.screens.words import LANGUAGES, Words, language_of
from games.registry import game_ids

german, panel = Words("de"), personal(Preferences(), Words(), dms_closed=False)
print(json.dumps({
    "commands": [each.name for each in create_bot().router.commands],
    "games": game_ids(),
    "languages": LANGUAGES,
    "chosen": [language_of(each) for each in ("de", "pt-BR", "pt-PT", "en-GB", "fr")],
    "offered": [item.label for block in panel.blocks for item in getattr(block, "items", ())],
    "said": [german("cancel"), german.listing("ab"), Words("de", "pig")("name"), Words()("cancel")],
}))
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("site"))
    site.install_pig(changes={"locales/fr/games/pig.ftl": "name = Cochon"})
    for game_id, (changes, _) in BROKEN_GAMES.items():
        site.install_pig(game_id, changes)
    coin = {
        "__init__.py": FEATURE.format(command="coin"),
        "locales/en/coin.ftl": "command-coin = Toss\ncancel = No",
    }
    site.install("parlour_coin", "parlour.features", "coin", coin)
    for name, (source, _) in BROKEN_FEATURES.items():
        site.install(f"parlour_{name}", "parlour.features", name, {"__init__.py": source})
    for name, folder in (("german", "de"), ("brazilian", "pt-BR"), ("misnamed", "Deutsch")):
        site.install(f"parlour_{name}", "parlour.languages", folder, {f"locales/{folder}/all.ftl": GERMAN})
    return site


@pytest.fixture(scope="module")
def checks(site):
    """Doctor's, by the add-on that each names."""
    found = [each for each in site.json_of("doctor")["checks"] if each["name"] == "add-on"]
    return {re.search(r"parlour-(\w+)", each["detail"])[1]: each for each in found}


@pytest.fixture(scope="module")
def seen(site):
    return json.loads(site.python("-c", PROGRAM).stdout)


@pytest.mark.parametrize("name", [*BROKEN_GAMES, *BROKEN_FEATURES])
def test_doctor_names_a_broken_add_on_and_its_fault(checks, name):
    assert not checks[name]["ok"]
    assert (BROKEN_GAMES | BROKEN_FEATURES)[name][1] in checks[name]["detail"]


def test_doctor_names_the_sound_ones(checks):
    assert {name for name, check in checks.items() if check["ok"]} == {"pig", "coin", "german", "brazilian"}
    assert "locales/Deutsch" in checks["misnamed"]["detail"]


def test_a_sound_game_joins_its_shelf_and_the_broken_are_left_out(seen):
    ids = seen["games"]
    assert len(ids) == 21
    assert ids[ids.index("pig") - 1 :][:3] == ["421", "pig", "kems"]


def test_a_sound_feature_brings_its_command(seen):
    assert [seen["commands"].count(name) for name in ("coin", "play", "wordless")] == [1, 1, 0]


def test_a_language_is_found_by_its_folder_and_names_itself(seen):
    assert seen["languages"] == ["en", "de", "pt-BR", "ro"]
    assert seen["chosen"] == ["de", "pt-BR", "en", "en", "en"]
    assert {"Language: English", "Sprache: Deutsch", "Limba: română"} <= set(seen["offered"])


def test_what_is_missing_or_wrong_is_shown_in_english_and_no_add_on_replaces_a_message(seen):
    assert seen["said"] == ["Abbrechen", "a and b", "Pig", "Cancel"]


def test_the_check_of_a_translation_finds_each_kind_of_fault(site):
    problems = site.json_of("translation", "de")["problems"]
    assert [(each["kind"], each["line"], each["key"]) for each in problems if each["kind"] != "missing"] == [
        ("unreadable", 5, ""),
        ("variables", 3, "list-and"),
        ("variables", 3, "list-and"),
        ("unknown", 4, "not-a-message"),
    ]
    missing = {each["key"] for each in problems if each["kind"] == "missing"}
    assert {"help", "command-coin", "lesson-pig-one"} <= missing
    assert "cancel" not in missing


def test_pig_passes_the_conformance_suite(site):
    run = site.python("-m", "tests.conformance", "pig", "-p", "no:cacheprovider")
    assert run.returncode == 0, run.stdout


def test_the_guide_quotes_the_example_as_it_is():
    guide = (ROOT / "docs/adding-a-game.md").read_text(encoding="utf-8")
    files = [file.read_text("utf-8") for kind in ("py", "ftl", "toml") for file in PIG.rglob(f"*.{kind}")]
    quotes = re.findall(r"```(?:python|ftl|toml)\n(.*?)```", guide, re.DOTALL)
    assert quotes
    assert [quote for quote in quotes if not any(quote in text for text in files)] == []
