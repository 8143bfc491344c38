#!/usr/bin/python3
"""Measures the installed game, for build-aux/benchmark. See docs/maintaining/performance.md."""
import argparse
import contextlib
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from gi.repository import GLib

from installed import BUILD, GAME, ROOT
from screen import Screen

sys.path.insert(0, str(ROOT / "tests/window"))
from frames import frames  # noqa: E402
from harness import APP_ID, Desktop, wait_for  # noqa: E402

WIDTH, HEIGHT = 1280, 1024
KSHISEN = "/usr/games/kshisen"
ROUNDS = 9
GAMES = 1000
# Two lines through the middle of the screen, where openbox puts both games' boards.
CROSS = [(WIDTH // 2 - 330, HEIGHT // 2 + 17, 660, 1), (WIDTH // 2 + 17, HEIGHT // 2 - 190, 1, 380)]
# The harness chooses a renderer, which a player does not.
PLAIN = {"GSK_RENDERER": None}
# What the game chooses by itself where there is no GPU.
SOFTWARE = {"GSK_RENDERER": "cairo", "GDK_DISABLE": "gl,vulkan"}


class Bench(Desktop):
    def __init__(self):
        super().__init__((WIDTH, HEIGHT))
        self.screen = Screen(self.env["DISPLAY"])

    def launch(self, command, env):
        """Returns the process, and when its board reached the state that it stays in."""
        started = []
        self.screen.move(0, 0)
        changes = self.screen.watch(
            CROSS, lambda: started.append(self.spawn(command, env)), 2, poll=0.004)
        return started[0], changes[-1]

    def stop(self, process):
        super().stop(process)
        time.sleep(0.3)

    @contextlib.contextmanager
    def playing(self, *arguments, **settings):
        self.reset_home()
        self.set_settings(**settings)
        process, _ = self.launch([GAME, *arguments], PLAIN)
        yield process
        self.stop(process)

    def call(self, method, signature, *arguments):
        return self.bus.call_sync(
            APP_ID, f"/{APP_ID.replace('.', '/')}/window/1", "org.gtk.Actions", method,
            GLib.Variant(signature, arguments), None, 0, -1, None)

    def act(self, action):
        self.call("Activate", "(sava{sv})", action, [], {})

    def play_to_the_end(self):
        self.act("auto-play")
        wait_for(lambda: not self.call("Describe", "(s)", "pause")[0][0], "the win", 120)

    def click_delays(self):
        x, y = WIDTH // 2 + 20, HEIGHT // 2 + 20
        self.screen.move(x, y)
        time.sleep(0.6)
        return [self.screen.watch([(x - 12, y, 24, 1)], self.screen.click, 0.45)[0]
                for _ in range(6)]


def read_proc(process, name, field):
    text = Path(f"/proc/{process.pid}/{name}").read_text()
    return int(re.search(rf"^{field}:\s*(\d+)", text, re.MULTILINE)[1])


def megabytes(process):
    return read_proc(process, "smaps_rollup", "Pss") / 1024


def compare():
    """Launch, memory and click, the programs taking turns."""
    samples = {}
    with Bench() as bench:
        programs = {"Lianliankan": ([GAME], PLAIN),
                    "the floor": ([BUILD / "tests/speed/floor"], SOFTWARE),
                    "KShisen": ([KSHISEN], {})}
        for round_ in range(ROUNDS + 1):
            for name, (command, env) in programs.items():
                shutil.rmtree(bench.data, ignore_errors=True)
                process, launch = bench.launch(command, env)
                # The first round only fills the caches of fonts, shaders and files.
                if round_ > 0:
                    launches, memory, clicks = samples.setdefault(name, ([], [], []))
                    launches.append(launch)
                    memory.append(megabytes(process))
                    clicks.extend(bench.click_delays())
                bench.stop(process)
    figures = {name: list(map(median, each)) for name, each in samples.items()}
    for name, (launch, memory, click) in figures.items():
        print(f"{name}: launch {launch:.0f} ms, PSS {memory:.1f} MB, click {click:.2f} ms")
    for other in "KShisen", "the floor":
        ratios = (ours / theirs for ours, theirs in zip(figures["Lianliankan"], figures[other]))
        print("beside {}: launch {:.2f}x, memory {:.2f}x, click {:.2f}x".format(other, *ratios))


def count_switches(process):
    return sum(read_proc(process, f"task/{task.name}/status", "voluntary_ctxt_switches")
               for task in Path(f"/proc/{process.pid}/task").iterdir())


def report_wakeups(process, state, seconds=20, interval=0.05):
    """One wake-up is a burst of switches, since each round trip to the X server makes one."""
    # The last good copy is renewed up to 30 seconds after the last save.
    time.sleep(33)
    counts = [count_switches(process)]
    for _ in range(round(seconds / interval)):
        time.sleep(interval)
        counts.append(count_switches(process))
    busy = [later > earlier for earlier, later in zip(counts, counts[1:])]
    bursts = sum(now and not before for before, now in zip([False] + busy, busy))
    print(f"{state}: {bursts / seconds:.2f} wake-ups and {(counts[-1] - counts[0]) / seconds:.1f} "
          "context switches a second")


def wakeups():
    with Bench() as bench, bench.playing(auto_play_delay=1) as process:
        bench.act("auto-remove")
        report_wakeups(process, "clock running")
        bench.act("pause")
        report_wakeups(process, "paused")
        bench.act("pause")
        bench.play_to_the_end()
        report_wakeups(process, "finished")


def endurance():
    with Bench() as bench, bench.playing(auto_play_delay=1) as process:
        for number in range(1, GAMES + 1):
            bench.play_to_the_end()
            bench.act("new-game")
            if number in (1, 10, 50, 100) or number % 250 == 0:
                own = read_proc(process, "status", "RssAnon") / 1024
                print(f"after {number} games: PSS {megabytes(process):.1f} MB, heap {own:.1f} MB")


def pages():
    """In a process of its own, since the window tests' tour reads the command line."""
    subprocess.run([sys.executable, Path(__file__).with_name("pages.py"), GAME,
                    GAME.with_name("lianliankan-cli")], check=True)


def main():
    parts = {part.__name__: part for part in (compare, frames, pages, wakeups, endurance)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="*", default=["compare", "frames"], help=", ".join(parts))
    options = parser.parse_args()
    for name in set(options.part) - set(parts):
        parser.error(f"there is no part named {name}")

    sys.stdout.reconfigure(line_buffering=True)
    for name in options.part:
        print(f"== {name}, from a load average of {os.getloadavg()[0]:.2f}")
        parts[name]()


if __name__ == "__main__":
    main()
