#!/usr/bin/python3
"""Measures how long a challenge of 5,000 commands at one instant holds the window.
Usage: ghost.py GAME"""
import runpy
import sys
from pathlib import Path

TESTS = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(TESTS / "window"))
from harness import Desktop, Game  # noqa: E402
from words import find_longest_hold  # noqa: E402

challenge = runpy.run_path(TESTS / "challenges/writer.py")["challenge"]
COMMANDS = 5000
INSTANT_MS = 1000
LAUNCHES = 3


def write_challenge(size):
    """Twins lie side by side. The ghost takes its first pair back and forth, then clears."""
    pairs = size * size // 2
    rows = [[(row * size + column) // 2 % 105 + 1 for column in range(size)] for row in range(size)]
    matches = [(INSTANT_MS, "match", 2 * i, 2 * i + 1) for i in range(pairs)]
    seeks = [(INSTANT_MS, "seek", i % 2) for i in range(COMMANDS - pairs)]
    return challenge(rows, matches[:1] + seeks + matches[1:])


def measure(desktop, command, size):
    file = desktop.home / "challenge.txt"
    file.write_text(write_challenge(size))
    game = Game(desktop, command)
    yield "opening, and the instant", find_longest_hold(game, lambda: desktop.spawn(
        ["gapplication", "launch", "org.lianliankan.Lianliankan", file]), 8)
    game.wait_text("has won")
    game.act("mode::classic")
    yield "coming back", find_longest_hold(game, lambda: desktop.spawn(
        ["xdotool", "key", "ctrl+6"]), 2)
    game.quit()


def main():
    times = {}
    with Desktop() as desktop:
        for size in (4, 40) * LAUNCHES:
            desktop.reset_home()
            for name, figure in measure(desktop, [Path(sys.argv[1]).resolve()], size):
                times.setdefault(f"{size}×{size}, {name}", []).append(round(figure))
    for name, figures in times.items():
        print(f"{name}: {sorted(figures)} ms")


if __name__ == "__main__":
    main()
