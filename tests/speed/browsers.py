#!/usr/bin/python3
"""Measures a host's window with a room full of browsers. See docs/maintaining/performance.md."""
import argparse
import os
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

from phones import Loop, Phone
from room import resident_mb
from screen import Screen
from spy import Spy, read_cpu_ms

from harness import Desktop, Game
from harness.rooms import host_room, read_web_address

SEATS = 40
PROJECTOR = 1920, 1080
LARGEST = {"race_board": "custom", "race_rows": 40, "race_columns": 40, "race_types": 105}


def summarise(values):
    values = sorted(values)
    return (f"median {values[len(values) // 2]:.1f}, 99th percentile "
            f"{values[len(values) * 99 // 100]:.1f}, worst {values[-1]:.1f} ms")


class Room:
    def __init__(self, desktop, build, host_plays, **settings):
        desktop.set_settings(window_width=1280, window_height=800, **settings)
        self.spy = Spy(desktop, build)
        self.game = Game(desktop, [build / "src/ui/lianliankan"], self.spy.env)
        host_room(self.game)
        address = urlsplit(read_web_address(self.game))
        if not host_plays:
            self.game.click("Sit Out", role=None)
            self.game.act("fullscreen")
        self.loop = Loop()
        self.host_plays = host_plays
        self.races = 0
        self.game.wait_idle()

        began = time.monotonic()
        self.phones = [Phone(self.loop, (address.hostname, address.port), number)
                       for number in range(SEATS - host_plays)]
        self.await_all(lambda phone: phone.parts.get("lobby"), "the lobby")
        self.joining = began, time.monotonic()
        self.loop.run_for(2)

    def await_all(self, condition, what):
        self.loop.run_until(lambda: all(map(condition, self.phones)), what)

    def describe_hold(self, *periods):
        turns = [(0, 0, 0), *(turn for each in periods for turn in self.spy.read("turn", *each))]
        return (f"longest hold {max(turn[1] for turn in turns):.0f} ms by the clock, "
                f"{max(turn[2] for turn in turns):.0f} of processor time")

    def start_race(self, during_count=lambda: None):
        """Returns the periods of its start and of the faces' way to the phones."""
        self.races += 1
        began = time.monotonic()
        self.game.act("race-start")
        self.await_all(lambda phone: phone.race_number == self.races, "the race")
        self.loop.run_for(0.5)
        start = began, time.monotonic()
        during_count()
        self.await_all(lambda phone: phone.faces_at, "the faces")
        times = [phone.faces_at for phone in self.phones]
        return start, (min(times), max(times))

    def report_starts(self, starts):
        reveals = [reveal for _, reveal in starts]
        print(f"  {len(starts)} starts: {self.describe_hold(*(start for start, _ in starts))}")
        print("  revealing the faces:",
              self.describe_hold(*((first - 0.2, last + 0.2) for first, last in reveals)))
        print("  from the first phone's faces to the last's, ms:",
              *(f"{1000 * (last - first):.0f}" for first, last in reveals))

    def close(self):
        self.game.check()
        for phone in self.phones:
            phone.close()


def let_host_copy(room):
    """The host clicks what one phone taps. Neither uses items, and nobody aims at them."""
    def get_seat(phone):
        return next(racer["seat"] for racer in phone.parts["standings"]["racers"] if "own" in racer)

    def click(spots):
        for row, column in spots:
            screen.move(*centres[(row - 1) * twin.parts["race"]["columns"] + column - 1])
            screen.click()

    twin, *others = room.phones
    screen = Screen(room.game.desktop.env["DISPLAY"])
    centres = room.game.centres(room.game.board().cells)
    twin.on_move, twin.uses_items = click, False
    for phone in others:
        phone.targets = [get_seat(other) for other in others if other is not phone]


def play(room, options):
    phones, process = room.phones, room.game.process
    starts, busy, endings, memory = [], [], [], []
    host_cpu = own_cpu = 0
    while sum(len(phone.latencies) for phone in phones) < options.moves:
        starts.append(room.start_race(lambda: room.host_plays and let_host_copy(room)))
        began = time.monotonic()
        host_cpu -= read_cpu_ms(process) / 1000
        own_cpu -= time.process_time()
        room.loop.run_until(lambda: any(phone.parts["result"] for phone in phones), "a winner")
        host_cpu += read_cpu_ms(process) / 1000
        own_cpu += time.process_time()
        busy.append((began, time.monotonic()))
        if options.screenshots:
            room.game.screenshot(options.screenshots / f"{room.host_plays:d}-{room.races}.png")
        room.await_all(lambda phone: phone.parts["result"], "every result")
        room.loop.run_for(1)
        endings.append((busy[-1][1], time.monotonic()))
        memory.append(resident_mb(process))

    latencies = [latency for phone in phones for latency in phone.latencies]
    seconds = sum(ended - began for began, ended in busy)
    frames = [room.spy.read("frame", *period) for period in busy]
    gaps = [1000 * (b[0] - a[0]) for race in frames for a, b in zip(race, race[1:])]
    print(f"  all load the page and join: {room.joining[1] - room.joining[0]:.2f} s;",
          room.describe_hold(room.joining))
    room.report_starts(starts)
    print(f"  {len(latencies)} moves: {summarise(latencies)}")
    print(f"  until the first finish, {len(gaps) / seconds:.1f} frames a second: {summarise(gaps)}")
    print("  making a frame:", summarise(frame[1] for race in frames for frame in race))
    print("  its processor time:", summarise(frame[2] for race in frames for frame in race))
    print(f"  share of a core: main thread {host_cpu / seconds:.0%}, "
          f"phones {own_cpu / seconds:.0%}; {room.describe_hold(*busy)}")
    print("  finishing:", room.describe_hold(*endings))
    print("  memory after each race, MB:", *(f"{size:.1f}" for size in memory))


def start_twice(room, _options):
    starts = []
    for _race in range(2):
        starts.append(room.start_race())
        room.loop.run_for(2)
    room.report_starts(starts)


def in_room(measure, host_plays, **settings):
    def run(options):
        with Desktop() if host_plays else Desktop(PROJECTOR) as desktop:
            room = Room(desktop, options.build, host_plays, **settings)
            measure(room, options)
            room.close()

    return run


def load_page(options):
    tests = Path(__file__).resolve().parent.parent
    subprocess.run([sys.executable, tests / "browsers/bench_first_load.py",
                    options.build / "src/ui/lianliankan", options.build / "src/cli/lianliankan-cli",
                    "--quiet"], env={**os.environ, "PYTHONPATH": tests / "window"}, check=True)


PARTS = {
    "watching": ("40 browsers, and the host sits out", in_room(play, False)),
    "playing": ("39 browsers, and the host plays", in_room(play, True)),
    "largest-watching": ("40×40, and the host sits out", in_room(start_twice, False, **LARGEST)),
    "largest-playing": ("40×40, and the host has a seat", in_room(start_twice, True, **LARGEST)),
    "first-load": ("Chromium's first visit", load_page),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=lambda name: Path(name).resolve(), help="the build folder")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--moves", type=int, default=10000, help="rematch until so many are made")
    parser.add_argument("--screenshots", type=Path, help="a folder for one of each race")
    options = parser.parse_args()
    for name in options.only:
        title, measure = PARTS[name]
        print(f"{title} (load average {os.getloadavg()[0]:.1f})", flush=True)
        measure(options)


if __name__ == "__main__":
    main()
