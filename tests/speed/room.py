#!/usr/bin/python3
"""Measures the host's window in a full room on loopback. See docs/maintaining/performance.md.

Beside the host, 36 guests are headless games at five moves a second. Three are played from here:
one moves as often, one listens for those moves, and one only pings and never reads.
"""
import argparse
import json
import re
import secrets
import select
import socket
import sys
import threading
import time
from pathlib import Path

from screen import Screen

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "window"))
from harness import Desktop, Game  # noqa: E402
from harness.rooms import host_room, start_race, whole_board  # noqa: E402

ROWS, COLUMNS = 10, 18
MOVE_SECONDS = 0.2
HEADLESS_GUESTS = 36
PORT = 21105


class Guest:
    """Speaks the protocol itself, and pings from a thread."""

    def __init__(self, address, name, buffer=None):
        host, _, port = address.partition(":")
        self.socket = socket.socket()
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if buffer:
            self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, buffer)
        self.socket.connect((host, int(port or PORT)))
        self.send(type="hello", version=4, name=name, picture=1, token=secrets.token_hex(16))
        self.rest = b""
        threading.Thread(target=self.ping, daemon=True).start()

    def send(self, **message):
        self.socket.sendall(json.dumps(message).encode() + b"\n")

    def ping(self):
        try:
            while True:
                time.sleep(1)
                self.send(type="time", race=0, time=0)
        except OSError:
            pass

    def read(self):
        """The lines that have arrived."""
        while select.select([self.socket], [], [], 0)[0] and (data := self.socket.recv(1 << 16)):
            self.rest += data
        *lines, self.rest = self.rest.split(b"\n")
        return lines


def resident_mb(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024


def play(mover, listener, spots, seconds, started, latencies):
    """Appends the milliseconds that each of the mover's matches takes to reach the listener."""
    seat = next(message["seat"] for message in map(json.loads, mover.read())
                if message["type"] == "race")
    for (a, b), (c, d) in list(zip(spots[::2], spots[1::2]))[:int(seconds / MOVE_SECONDS)]:
        listener.read()
        mover.read()
        sent = time.monotonic()
        # Race time began no later than `started`, so no move is dated ahead.
        entry = f"{seat} play {int(1000 * (sent - started))} match {a},{b} {c},{d}"
        mover.send(type="entry", race=1, entry=entry)
        while not any(entry.encode() in line for line in listener.read()):
            if time.monotonic() > sent + 10:
                raise AssertionError(f"{entry} never arrived")
            select.select([listener.socket], [], [], 1)
        latencies.append(1000 * (time.monotonic() - sent))
        time.sleep(max(0, sent + MOVE_SECONDS - time.monotonic()))


def count_frames(desktop, game, seconds):
    """How often a second the rivals' cards change, from some columns of their pixels."""
    x, y, width, height = desktop.geometry(game.window)
    boxes = [(x + width - offset, y + 100, 1, height - 120) for offset in range(30, 220, 12)]
    return len(Screen(desktop.env["DISPLAY"]).watch(boxes, lambda: None, seconds, 0.004)) / seconds


def measure(desktop, build, seconds):
    desktop.set_settings(race_board="custom", race_rows=ROWS, race_columns=COLUMNS, race_types=30,
                         race_items=False, window_width=960, window_height=760)
    game = Game(desktop, [build / "src/ui/lianliankan"])
    address = host_room(game)
    mover = Guest(address, "Mover")
    Guest(address, "Deaf", buffer=1)
    for number in range(HEADLESS_GUESTS):
        desktop.spawn([build / "tests/net/headless", "join", address, "--name", f"Guest {number}",
                       "--pace", int(1000 * MOVE_SECONDS), "--seconds", seconds + 90,
                       "--from", number + 1])
    listener = Guest(address, "Listener")
    game.wait_text("40 players")
    start_race(game)
    board = whole_board(game, ROWS * COLUMNS)
    started = time.monotonic()
    latencies, rates, memory = [], [], [resident_mb(game.process)]
    spots = board.solve(build / "src/cli/lianliankan-cli")
    player = threading.Thread(target=play,
                              args=(mover, listener, spots, seconds, started, latencies))
    player.start()
    for _second in range(0, seconds, 2):
        rates.append(count_frames(desktop, game, 2))
        memory.append(resident_mb(game.process))
    player.join()
    latencies.sort()
    print("changed frames a second, each 2 s:", *(f"{rate:.0f}" for rate in rates))
    print("memory, MB, each 2 s:", *(f"{size:.1f}" for size in memory))
    print(f"latency of {len(latencies)} moves, ms: median {latencies[len(latencies) // 2]:.1f}, "
          f"99th percentile {latencies[len(latencies) * 99 // 100]:.1f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("--seconds", type=int, default=10, choices=range(2, 16, 2))
    options = parser.parse_args()
    with Desktop() as desktop:
        measure(desktop, options.build.resolve(), options.seconds)


if __name__ == "__main__":
    main()
