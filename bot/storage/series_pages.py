"""The long lists of a series, stored in pages so that a change reads and writes only those that it touches.

The body keeps each list's first page. Every further page is a row, with the version of the series at which
it last changed. A process remembers the pages that it has read, and asks only for newer ones.
"""

from functools import cache
from itertools import count, takewhile
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Connection, bindparam, literal, select, union_all

from bot.series.large import work_on
from bot.series.model import Pages, Series
from bot.storage.database import Database
from bot.storage.tables import series as series_table
from bot.storage.tables import series_pages
from bot.storage.upsert import upsert

PAGE = 16
REMEMBERED = 32
"""How many series' pages a process keeps. The largest take about 400 kB."""

_BODY = ("", 0)
_EMPTY = b"[]"
"""Stays in place of a page that is gone, so that other processes learn of it."""

_rows, _own = series_pages.c, series_table.c
# One statement, so that the body and the pages are of one version.
_NEWER = union_all(
    select(_rows.name, _rows.number, _rows.body).where(
        _rows.series_id == bindparam("id"), _rows.version > bindparam("known")
    ),
    select(literal(_BODY[0]), literal(_BODY[1]), _own.body).where(_own.id == bindparam("id")),
)


class _Known(NamedTuple):
    version: int
    pages: Pages


class SeriesPages:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[int, _Known] = {}
        """By series, the least recently read first."""

    async def completed(self, id: int, series: Series) -> tuple[Series, Pages]:
        """The whole of a series whose body has been read, perhaps in a later version, and its pages."""
        if all(len(getattr(series, name)) != PAGE for name in series.long_lists):
            return series, {}
        known = self._known.get(id, _Known(0, {}))
        asked = {"id": id, "known": known.version}
        rows = await self._database.read(lambda each: each.execute(_NEWER, asked).all())
        newer = {(name, number): body for name, number, body in rows}
        if _BODY not in newer:
            raise ValueError("The series has been deleted.")
        series = msgspec.json.decode(newer.pop(_BODY), type=type(series))
        pages = {**known.pages, **newer}
        # The entrants come first, since they tell how large it is.
        for name in series.long_lists:
            await work_on(series, _extend, series, name, pages)
        self._remember(id, _Known(series.version, pages))
        return series, pages

    def _remember(self, id: int, known: _Known) -> None:
        self._known.pop(id, None)
        self._known[id] = known
        if len(self._known) > REMEMBERED:
            del self._known[next(iter(self._known))]


def _extend(series: Series, name: str, pages: Pages) -> None:
    items, decode = getattr(series, name), _decoder(type(series), name).decode
    for page in takewhile(_EMPTY.__ne__, (pages.get((name, number), _EMPTY) for number in count(1))):
        items += decode(page)


def body_of(series: Series) -> Series:
    """A series with only the first page of each long list."""
    first = {name: getattr(series, name)[:PAGE] for name in series.long_lists}
    return msgspec.structs.replace(series, **first)


def save_pages(connection: Connection, series: Series, stored: Pages) -> None:
    """Write the pages that differ from the `stored` ones."""
    pages = dict.fromkeys(stored, _EMPTY)
    for name in series.long_lists:
        items = getattr(series, name)
        for start in range(PAGE, len(items), PAGE):
            pages[name, start // PAGE] = msgspec.json.encode(items[start : start + PAGE])
    if changed := [
        {"series_id": series.id, "name": name, "number": number, "version": series.version, "body": body}
        for (name, number), body in pages.items()
        if stored.get((name, number)) != body
    ]:
        connection.execute(upsert(connection.dialect, series_pages, "version", "body"), changed)


@cache
def _decoder(kind: type[Series], name: str) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(next(each.type for each in msgspec.structs.fields(kind) if each.name == name))
