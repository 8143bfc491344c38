"""Stored races, to start from a known one. docs/reference/protocol.md describes their lines."""
import base64
import contextlib
import sqlite3

ITEMS = ["compass", "shuffle", "bomb", "shield", "mirror", "obstacle", "blindfold"]
N_TYPES = 105


def pack(values):
    return base64.b64encode(bytes(values)).decode()


def person(name):
    """A seat that nobody plays."""
    return f"person,2,0,0,{pack(name.encode())}"


def computer(picture, pace):
    return f"computer,{picture},0,{pace},"


def describe_race(rows, solution, rivals, items=(), slide="none", traits=()):
    """`rows` are lists of types, `solution` is pairs of spots, and types from 1 carry `items`.
    `traits` has a number for each cell, if any is special."""
    marks = [ITEMS.index(item) + 1 for item in items]
    return " ".join([
        f"race-1 {len(rows)} {len(rows[0])} {slide}", pack([*sum(rows, []), *traits]),
        pack(number for pair in solution for spot in pair for number in spot),
        pack(marks + [0] * (N_TYPES - len(marks))), "1 ordinary", person(""), *rivals])


def store_race(folder, lines, journal="race"):
    """In the folder of a game that has been run, and is not running."""
    with contextlib.closing(sqlite3.connect(folder / "player.db")) as database, database:
        database.execute("DELETE FROM journal_lines")
        database.execute("REPLACE INTO journals VALUES (?, 1)", [journal])
        database.executemany("INSERT INTO journal_lines VALUES (?, ?, ?)",
                             [(journal, *line) for line in enumerate(lines)])
