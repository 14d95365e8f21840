from collections import Counter

import pytest
from fluent.syntax import FluentParser, ast

from bot.screens.locales import LANGUAGES, LOCALE_FOLDERS, LOCALES, message_files
from bot.screens.words import Words, literal
from rendering.sprites import font

FILES = [
    pytest.param(folder, file, id=f"{folder.parent.name}/{file}")
    for folder in LOCALE_FOLDERS
    for file in sorted(path.relative_to(folder / "en").as_posix() for path in folder.glob("en/**/*.ftl"))
]
NEED_NO_FEW = {
    "commands.ftl": {"rolled"},
    "dice.ftl": {"dice-throw", "dice-keep", "dice-on-the-table", "dice-limit"},
    "games/10000.ftl": {"keep-for"},
    "games/421.ftl": {"charged", "discharged"},
    "games/blackjack.ftl": {"add"},
    "games/pokerdice.ftl": {"staked", "no-stake"},
    "lobby.ftl": {"lobby-needs", "lobby-ready", "no-too-few"},
    "night.ftl": {"night-won"},
}
"""Romanian's third plural starts at 20 ("20 de zaruri"). These never count that far, or name no noun."""


def messages(path):
    entries = FluentParser().parse(path.read_text(encoding="utf-8")).body
    assert not [entry for entry in entries if isinstance(entry, ast.Junk)]
    return [entry for entry in entries if isinstance(entry, ast.Message)]


def nodes(node, kind):
    if isinstance(node, kind):
        yield node
    children = (
        vars(node).values() if isinstance(node, ast.BaseNode) else node if isinstance(node, list) else ()
    )
    for child in children:
        yield from nodes(child, kind)


def lacking_plurals(entries):
    """The messages that choose by number without telling `few` from `other`."""
    return {
        message.id.name
        for message in entries
        for choice in nodes(message, ast.SelectExpression)
        if (keys := {getattr(variant.key, "name", None) for variant in choice.variants}) & {"one", "few"}
        and not {"few", "other"} <= keys
    }


def variables(path):
    return {m.id.name: {v.id.name for v in nodes(m, ast.VariableReference)} for m in messages(path)}


@pytest.mark.parametrize(("folder", "file"), FILES)
def test_romanian_has_every_message_with_the_same_variables(folder, file):
    assert variables(folder / "ro" / file) == variables(folder / "en" / file)


@pytest.mark.parametrize(("folder", "file"), FILES)
def test_romanian_has_its_three_plurals_and_commas_below(folder, file):
    assert not set("şţŞŢ") & set((folder / "ro" / file).read_text(encoding="utf-8"))
    assert lacking_plurals(messages(folder / "ro" / file)) <= NEED_NO_FEW.get(file, set())


@pytest.mark.parametrize(
    ("variants", "lacking"),
    [
        ("[one] un punct\n [few] puncte\n *[other] de puncte", set()),
        ("[one] un punct\n *[other] de puncte", {"points"}),
        ("[one] un punct\n *[few] puncte", {"points"}),
    ],
)
def test_a_missing_plural_is_noticed(variants, lacking):
    assert lacking_plurals(FluentParser().parse(f"points = {{ $n ->\n {variants}\n }}").body) == lacking


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_shared_files_define_one_message(language):
    counts = Counter(m.id.name for path in message_files(language, None) for m in messages(path))
    assert [key for key, count in counts.items() if count > 1] == []


@pytest.mark.parametrize(("folder", "file"), [each for each in FILES if "/games/" in each.id])
def test_a_game_hides_none_of_the_tables_own_messages(folder, file):
    shell = [LOCALES / "en" / f"{name}.ftl" for name in ("commands", "lobby", "match")]
    assert not variables(folder / "en" / file).keys() & {key for path in shell for key in variables(path)}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_font_has_every_letter_that_goes_into_a_picture(language):
    games = [path.stem for path in (LOCALES / language / "games").glob("*.ftl")]
    letters = {
        letter for game in games for text in Words(language, game).captions.values() for letter in text
    }
    missing = bytes(font(30).getmask("\uffff"))
    assert bytes(font(30).getmask("♠")) == missing
    assert [letter for letter in letters - {" "} if bytes(font(30).getmask(letter)) == missing] == []


def test_someones_text_cannot_format_mention_or_link():
    assert literal("@everyone **x**") == "@\u200beveryone \\*\\*x\\*\\*"
    assert literal("[a](https://b)\n# c") == "\\[a\\](https:\u200b//b) # c"
    assert literal("# <@1>") == "\\# \\<@\u200b1>"
