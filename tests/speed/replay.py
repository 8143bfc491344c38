#!/usr/bin/python3
"""Measures dragging a replay's timeline, from pixels. Usage: replay.py GAME"""
import sys
import time
from pathlib import Path
from statistics import median

from screen import Screen

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "window"))
from harness import Desktop, Game  # noqa: E402

MOVES = 30


def count_wake_ups(process, seconds):
    def read():
        status = Path(f"/proc/{process.pid}/status").read_text()
        return int(status.partition("\nvoluntary_ctxt_switches:")[2].split()[0])

    before = read()
    time.sleep(seconds)
    return read() - before


def measure(desktop, game):
    screen = Screen(desktop.env["DISPLAY"])
    game.act("auto-play")
    game.wait(lambda: game.is_enabled("replay"), "the win", 120)
    game.act("replay")
    game.wait_text("Play On")
    game.press("Home")
    game.wait_text("The board at the start")
    (left, top, width, height), = game.boxes([game.tree().find("Timeline")])
    x1, y1, x2, y2 = game.bounds(game.board().cells)
    rows = game.board().size[0]
    lines = [(x1, y1 + (2 * row + 1) * (y2 - y1) // (2 * rows), x2 - x1, 1) for row in range(rows)]
    y = top + height // 2

    desktop.xdotool("mousemove", left + width // 2, y, "mousedown", 1, "sleep", 0.5)
    delays = []
    for move in range(MOVES):
        x = left + width * (3 if move % 2 else 1) // 4
        delays += screen.watch(lines, lambda: screen.move(x, y), 0.2)[:1]
    desktop.xdotool("mouseup", 1, "mousemove", 0, 0, "sleep", 2)
    print(f"half a game's jump to new pixels: median {median(delays):.1f} ms, "
          f"worst {max(delays):.1f} ms, of {len(delays)}")
    print(f"wake-ups in 3 s while paused: {count_wake_ups(game.process, 3)}")


def main():
    with Desktop() as desktop:
        game = Game(desktop, [Path(sys.argv[1]).resolve()])
        measure(desktop, game)
        game.quit()


if __name__ == "__main__":
    main()
