#!/usr/bin/python3
"""Measures how long lists of 10,000 pairs hold the window. Usage: words.py GAME"""
import random
import string
import sys
import time
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "window"))
from harness import Desktop, Game  # noqa: E402

PAIRS = 10_000
LAUNCHES = 3
KEYS = 10


def make_rows():
    chance = random.Random(1)

    def latin():
        return "".join(chance.choices(string.ascii_lowercase, k=chance.randint(5, 10)))

    def chinese():
        return "".join(chr(chance.randint(0x4E00, 0x62FF)) for _ in range(chance.randint(2, 6)))

    return [(latin(), chinese(), chinese(), f"{latin()} {latin()}") for _ in range(PAIRS)]


def find_longest_hold(game, act, seconds):
    """Milliseconds: the longest that the main loop took to answer a call, while it acted."""
    act()
    longest, end = 0, time.perf_counter() + seconds
    while (asked := time.perf_counter()) < end:
        game.is_enabled("paste")
        longest = max(longest, time.perf_counter() - asked)
        time.sleep(0.002)
    return 1000 * longest


def measure(desktop, game):
    def hold(act, seconds=2):
        return find_longest_hold(game, act, seconds)

    def press(*keys):
        return lambda: desktop.spawn(["xdotool", "key", *keys])

    def start(*command):
        return lambda: desktop.spawn(command)

    def act(name):
        return start("gdbus", "call", "-e", "-d", "org.lianliankan.Lianliankan", "-o",
                     "/org/lianliankan/Lianliankan/window/1", "-m", "org.gtk.Actions.Activate",
                     name, "[]", "{}")

    def expect(part):
        game.wait(lambda: any(part in text for text in game.read_window(-1).texts()), part)

    rows = make_rows()
    table, line = desktop.home / "table.csv", desktop.home / "line.txt"
    table.write_text("".join(",".join(row) + "\n" for row in rows))
    line.write_text(";".join(f"{row[0]},{row[3]}" for row in rows))

    yield "opening four columns", hold(start("gapplication", "launch",
                                             "org.lianliankan.Lianliankan", table))
    expect(f"{PAIRS} pairs")
    game.press("Tab", "Tab", "Tab")
    for count in (PAIRS - 1, PAIRS):
        yield "changing a choice", hold(press("space"))
        expect(f"{count} pairs")
    yield "playing it", hold(press("ctrl+Return"))
    game.wait_no_dialog()
    yield "opening its preview", hold(act("edit-board"))
    expect(f"{PAIRS} pairs")
    game.press("shift+Tab", "shift+Tab", "shift+Tab")
    yield "turning to its text", hold(press("space"), 5)
    game.press("Tab", "Tab", "Tab", "ctrl+a")
    desktop.spawn(["xclip", "-selection", "clipboard", "-quiet", line])
    time.sleep(1)
    yield "pasting one line over it", hold(press("ctrl+v"), 5)
    expect(f"and “{rows[0][3]}”")
    for _ in range(KEYS):
        yield "a keystroke", hold(press("x"), 0.4)
    yield "saving", hold(press("Escape"))
    game.wait_no_dialog()


def main():
    times = {}
    with Desktop() as desktop:
        for _ in range(LAUNCHES):
            desktop.reset_home()
            game = Game(desktop, [Path(sys.argv[1]).resolve()])
            for name, figure in measure(desktop, game):
                times.setdefault(name, []).append(figure)
            game.quit()
    for name, figures in times.items():
        print(f"{name}: median {median(figures):.0f} ms, worst {max(figures):.0f} ms")


if __name__ == "__main__":
    main()
