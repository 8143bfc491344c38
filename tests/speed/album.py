#!/usr/bin/python3
"""Measures opening a full album with ten years of results, from pixels. Usage: album.py GAME"""
import contextlib
import datetime
import sqlite3
import sys
import time
from pathlib import Path
from statistics import median

from screen import POLL_SECONDS, Screen

ROOT = Path(__file__).resolve().parent.parent.parent
sys.path.insert(0, str(ROOT / "tests" / "window"))
from harness import Desktop, Game  # noqa: E402

LAUNCHES = 7
DAYS = 3653
RESULTS = 100_000
SECTIONS = "Scenes", "Trophies", "Records", "Pictures"


def fill(database):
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


def read_busy_ms(game):
    """The main thread's processor time, which other load on the machine changes little."""
    return int(Path(f"/proc/{game.process.pid}/schedstat").read_text().split()[0]) / 1e6


def time_change(screen, game, line, act):
    """Milliseconds until the line's pixels change: by the clock, and of the main thread."""
    time.sleep(1.5)
    before, busy, start = screen.read([line]), read_busy_ms(game), time.perf_counter()
    act()
    while screen.read([line]) == before and time.perf_counter() - start < 5:
        time.sleep(POLL_SECONDS)
    return 1000 * (time.perf_counter() - start), read_busy_ms(game) - busy


def measure(desktop, screen, game):
    x, y, width, height = desktop.geometry(game.window)
    line = x + width // 2 - 40, y + height // 3, 1, height // 2
    yield "opening", time_change(screen, game, line, lambda: game.act("records"))
    tabs = game.wait_place("Trophies")
    boxes = game.boxes([tabs.find(name, "button") for name in SECTIONS])
    for name, (left, top, width, height) in zip(SECTIONS, boxes):
        screen.move(left + width // 2, top + height // 2)
        yield name, time_change(screen, game, line, screen.click)
    screen.move(0, 0)


def main():
    command = [Path(sys.argv[1]).resolve()]
    times = {}
    with Desktop() as desktop:
        screen = Screen(desktop.env["DISPLAY"])
        Game(desktop, command).quit()
        fill(desktop.data / "player.db")
        for _ in range(LAUNCHES):
            game = Game(desktop, command)
            for name, figures in measure(desktop, screen, game):
                times.setdefault(name, []).append(figures)
            game.quit()
    for name, figures in times.items():
        clock, busy = zip(*figures)
        print(f"{name}: median {median(clock):.0f} ms, worst {max(clock):.0f} ms; "
              f"main thread {median(busy):.0f} ms, worst {max(busy):.0f} ms")


if __name__ == "__main__":
    main()
