"""The tables of `games/compat/`, applied to a small package, and the bot's own tables."""

import importlib
import inspect
import sys
from pkgutil import resolve_name

import pytest

from bot.compat import names
from games.compat import OldNameWarning
from games.compat.hook import OldNames

SHOP = """
from enum import Enum
from msgspec import Struct, field

LIMIT = 3

class Size(Enum):
    LARGE = 2

class Price(Struct):
    cents: int = 0

class Item(Struct):
    title: str = field(name="label")
    price: Price = field(default_factory=Price)

    def shout(self):
        return self.title.upper()

    @classmethod
    def named(cls, title):
        return cls(title)
"""
TABLES = OldNames(
    modules={"town.market": ("town.closed", "town.shop", "town.bank"), "town.shop": ("town.bank",)},
    names={
        "town.market": {"Ware": "town.shop:Good"},
        "town.shop": {
            "Good": "town.shop:Item",
            "Size.BIG": "LARGE",
            "Item.label": "title",
            "Item.cents": "price.cents",
            "Item.yell": "shout",
            "Item.is_free": "town.bank:is_free",
        },
    },
    arguments={"town.shop": {"Item.named": {"label": "title"}}},
)


@pytest.fixture
def shop(tmp_path, monkeypatch):
    (tmp_path / "town").mkdir()
    (tmp_path / "town/shop.py").write_text(SHOP)
    (tmp_path / "town/bank.py").write_text("RATE = 5\nis_free = property(lambda item: not item.price.cents)")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "meta_path", [TABLES, *sys.meta_path])
    yield importlib.import_module("town.shop")
    for name in [name for name in sys.modules if name.split(".")[0] == "town"]:
        del sys.modules[name]


@pytest.mark.parametrize(
    ("program", "result", "old", "new"),
    [
        ("from town.shop import Good; r = Good is Item", True, "town.shop.Good", "town.shop.Item"),
        ("from town.shop import RATE as r", 5, "town.shop.RATE", "town.bank.RATE"),
        ("from town.market import LIMIT as r", 3, "town.market.LIMIT", "town.shop.LIMIT"),
        ("from town import market; r = market.Ware is Item", True, "town.market.Ware", "town.shop.Item"),
        ("r = Size.BIG.value", 2, "Size.BIG", "Size.LARGE"),
        ("r = Item('a').label", "a", "Item.label", "Item.title"),
        ("r = Item('a').yell()", "A", "Item.yell", "Item.shout"),
        ("i = Item('a'); i.cents = 7; r = i.price.cents", 7, "Item.cents", "Item.price.cents"),
        ("r = Item('a').is_free", True, "Item.is_free", "town.bank.is_free"),
        ("r = Item.named(label='a').title", "a", "Item.named(label=)", "Item.named(title=)"),
    ],
)
def test_an_old_name_works_and_tells_its_user_the_new_one(shop, program, result, old, new):
    scope = {"Item": shop.Item, "Size": shop.Size}
    with pytest.deprecated_call() as caught:
        exec(compile(program, "program.py", "exec"), scope)
    assert scope["r"] == result
    assert {(each.filename, str(each.message)) for each in caught} == {
        ("program.py", f"{old} is deprecated: use {new}")
    }


def test_a_star_takes_the_names_of_a_module_that_is_gone(shop, monkeypatch):
    monkeypatch.setitem(TABLES.modules, "town.market", ("town.bank",))
    scope = {}
    with pytest.deprecated_call():
        exec("from town.market import *", scope)
    assert (scope["RATE"], scope["Ware"]) == (5, shop.Item)


def test_a_new_home_is_imported_only_when_an_old_name_is_used(shop):
    importlib.import_module("town.market")
    assert "town.bank" not in sys.modules


def test_a_name_that_never_was_is_still_unknown(shop):
    with pytest.raises(ImportError, match="cannot import name 'Nothing'"):
        exec("from town.market import Nothing")


def test_a_renamed_argument_keeps_its_old_name_in_the_signature_and_cannot_be_given_twice(shop):
    assert list(inspect.signature(shop.Item.named).parameters) == ["label"]
    with pytest.raises(TypeError, match="both 'label' and its new name 'title'"):
        shop.Item.named(label="a", title="b")


def test_an_old_name_is_an_error_outside_the_tests_of_releases():
    with pytest.raises(OldNameWarning, match=r"use bot\.screens\.message\.Button"):
        from bot.screens.message import Key  # noqa: F401


def test_the_bots_tables_are_for_its_own_modules_and_recommend_what_exists():
    """A program may import `games` or `rendering` alone, so each of those keeps its own old names."""
    assert {name.split(".")[0] for name in (*names.MODULES, *names.NAMES, *names.ARGUMENTS)} == {"bot"}
    for adapter, successor in names.SUCCESSORS.items():
        assert resolve_name(adapter) is not resolve_name(successor)
