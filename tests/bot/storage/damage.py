"""Damaging an SQLite file."""

import sqlite3
from contextlib import closing

PAGE = 4096


def execute(file, statement):
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(statement).fetchall()


def zero_a_page(file):
    ((page,),) = execute(file, "SELECT rootpage FROM sqlite_master WHERE name = 'actions'")
    with file.open("r+b") as content:
        content.seek((page - 1) * PAGE)
        content.write(bytes(PAGE))
