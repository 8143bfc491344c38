#!/usr/bin/python3
"""Measures the main thread on the tour's way to every page and dialog, each in a new game.

Usage: pages.py GAME CLI [-k test_PLACE]"""
import contextlib
import datetime
import random
import shutil
import sqlite3
import time
import unittest
import uuid
from pathlib import Path
from unittest import mock

from PIL import Image

from installed import BUILD, ROOT
from spy import Spy, read_cpu_ms
from words import make_rows

import tour
from case import CLI
from harness import Game
from harness.accessible import Node

DAYS = 3653
RESULTS = 100_000
PHOTOS = 105
COPIES = {"words": 50, "photos": 20, "board": 50}
# Longer than a button takes to act on its activation.
REST_SECONDS = 0.35
MAX_RESTS = 6
IDLE_MS = 1
LARGE_BOARD = "".join(" ".join(str((row * 20 + column // 2) % 105 + 1) for column in range(40)) +
                      "\n" for row in range(40))
LARGE_LIST = "".join(f"{row[0]},{row[1]}\n" for row in make_rows())
# What the tour does besides reading.
INPUTS = {Game: ("act", "open", "press"), Node: ("activate",)}
UNTIMED = [("Tab",), ("auto-remove",)]
# The first are the system's, and the second comes with a launch.
UNMEASURED = {"file choosers", "rejoin offer"}


def add_history(database):
    levels = [path.stem for path in (ROOT / "data" / "levels").glob("*.llk")]
    settings = [("free-play", "", rows, columns, 8, "none", 0, 0)
                for rows in range(4, 24) for columns in range(4, 34, 2)]
    today, now = datetime.date.today().toordinal(), int(time.time())
    with contextlib.closing(sqlite3.connect(database)) as db, db:
        db.executemany("INSERT INTO stars VALUES (?, 3)", [(level,) for level in levels])
        db.executemany("INSERT INTO daily_wins VALUES (?, 0)",
                       [(today - ago,) for ago in range(1, DAYS + 1)])
        for table, values in (("categories", "NULL, ?, ?, ?, ?, ?, ?, ?, ?"),
                              ("bests", "?, ?, ?, ?, ?, ?, ?, ?, 5000, 90")):
            db.executemany(f"INSERT INTO {table} VALUES ({values})", settings)
        db.executemany(
            "INSERT INTO results (game, category, finished, time_ms, score, won, help, rank)"
            " VALUES (?, ?, ?, 90000, 5000, 1, 0, 1)",
            [(f"game-{i}", 1 + i % len(settings), now - RESULTS + i) for i in range(RESULTS)])


def add_things(database):
    with contextlib.closing(sqlite3.connect(database)) as db, db:
        board = str(uuid.uuid4())
        db.execute("INSERT INTO things VALUES (?, 'board', 'Wide')", (board,))
        db.execute("INSERT INTO parts VALUES (?, 'layout', ?)", (board, LARGE_BOARD.encode()))
        for thing, kind, title in db.execute("SELECT id, kind, title FROM things").fetchall():
            for number in range(1, COPIES[kind]):
                copy = f"{number:08}{thing[8:]}"
                db.execute("INSERT INTO things (id, kind, title) VALUES (?, ?, ?)",
                           (copy, kind, f"{title} {number}"))
                for table, column in ("parts", "bytes"), ("part_sums", "sum"):
                    db.execute(f"INSERT INTO {table} SELECT ?, name, {column} FROM {table}"
                               " WHERE thing = ?", (copy, thing))


def write_photos(folder):
    chance = random.Random(1)
    folder.mkdir(exist_ok=True)
    for number in range(PHOTOS):
        name = tour.COLOURS[number] if number < len(tour.COLOURS) else f"photo {number}"
        Image.frombytes("RGB", (8, 6), chance.randbytes(144)).resize((800, 600)).save(
            folder / f"{name}.jpg")
    return folder


class Pages(tour.Tour):
    """Prints each input's cost, and that of the longest turn of the main loop after it."""

    def setUp(self):
        super().setUp()
        self.spy = Spy(self.desktop, BUILD)
        self.costs = {}

    def find_cost(self, began, cpu_before):
        """The most processor time that went into one frame, counting all since the last. A dialog
        also counts the frames of the window behind it."""
        period = began, time.monotonic()
        ends = [cpu_before, *(frame.cpu_so_far for frame in self.spy.read("frame", *period))]
        turn = max((turn.cpu for turn in self.spy.read("turn", *period)), default=0)
        return max(turn, *(later - earlier for earlier, later in zip(ends, ends[1:])),
                   *(first.cpu_so_far - cpu_before
                     for first in self.spy.read("window", *period)[:1]), 0), turn

    def rest(self):
        """Reading the window would add to its work."""
        for _ in range(MAX_RESTS):
            before = read_cpu_ms(self.game.process)
            time.sleep(REST_SECONDS)
            if read_cpu_ms(self.game.process) - before < IDLE_MS:
                return

    def timed(self, give_input):
        def give(target, *arguments, name=None):
            if name is None and arguments in UNTIMED:
                return give_input(target, *arguments)
            self.rest()
            before = time.monotonic(), read_cpu_ms(self.game.process)
            result = give_input(target, *arguments)
            self.rest()
            name = name or (Path(arguments[0]).name if arguments else target.name)
            self.costs[name] = self.find_cost(*before)
            return result

        return give

    def play_out(self):
        """Only the last match is timed, since it opens the result."""
        game = self.game
        while int(game.figure("Pairs left")) > 1:
            for _ in range(int(game.figure("Pairs left")) - 1):
                game.act("auto-remove")
            game.wait_idle()
        self.timed(Game.act)(game, "auto-remove", name="the last match")

    def visit(self, name):
        self.launch(env=self.spy.env, language="en")
        with contextlib.ExitStack() as patches:
            for kind, methods in INPUTS.items():
                for method in methods:
                    patches.enter_context(
                        mock.patch.object(kind, method, self.timed(getattr(kind, method))))
            getattr(self, "to_" + name.replace(" ", "_"))()
        self.game.kill()
        print(f"{type(self).__name__} data, {name}:", ", ".join(
            f"{given} {cost:.0f} ({turn:.0f}) ms" for given, (cost, turn) in self.costs.items()))


class Small(Pages):
    """A new player's data, and the tour's own small files."""


class Large(Pages):
    """Ten years of play, many things, and the largest files."""

    saved = None

    def setUp(self):
        super().setUp()
        if Large.saved is None:
            self.make_data()
        else:
            shutil.copytree(Large.saved, self.desktop.data)
        self.enterContext(mock.patch.multiple(tour, ROWS=LARGE_BOARD, WORDS=LARGE_LIST))
        self.desktop.set_settings(race_board="custom", race_rows=40, race_columns=40,
                                  race_types=105)

    def make_data(self):
        game = self.launch()
        game.open(self.write("Long.csv", LARGE_LIST.upper()))
        game.wait_equal(lambda: game.state("mode"), "words")
        game.open(write_photos(self.desktop.root / "Colours"))
        game.wait_dialog("lime")
        game.press("Escape")
        game.wait_no_dialog()
        game.act("mode::classic")
        game.quit()
        database = self.desktop.data / "player.db"
        add_things(database)
        add_history(database)
        Large.saved = shutil.copytree(self.desktop.data, self.desktop.root / "large")

    def take_pair(self):
        """Most of so large a board is out of the pointer's reach."""
        board, before = self.game.board(), self.game.figure("Pairs left")
        for spot in board.legal_pairs(CLI)[0]:
            board.nodes[spot].activate()
        self.game.wait(lambda: self.game.figure("Pairs left") != before, "the match")

    def to_photos(self):
        self.game.open(self.desktop.root / "Colours")
        self.game.wait_dialog("lime")


for place in set(tour.PLACES) - UNMEASURED:
    setattr(Pages, "test_" + place.replace(" ", "_"), lambda self, place=place: self.visit(place))

if __name__ == "__main__":
    tour.HEADLESS = BUILD / "tests/net/headless"
    unittest.main(defaultTest=["Small", "Large"], verbosity=0)
