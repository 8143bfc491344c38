#!/usr/bin/python3
"""Measures an installed Lianliankan beside KShisen, from pixels. See docs/performance.md."""
import argparse
import contextlib
import re
import shutil
import sys
import time
from pathlib import Path
from statistics import median

from gi.repository import GLib

from screen import Screen

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "window"))
from harness import APP_ID, Desktop, Game, wait_for  # noqa: E402
from harness.races import computer, describe_race, store_race  # noqa: E402

WIDTH, HEIGHT = 1280, 1024
FULL_HD = 1920, 1080
# Two lines through the middle of the screen, where openbox puts both games' boards.
CROSS = [(WIDTH // 2 - 330, HEIGHT // 2 + 17, 660, 1), (WIDTH // 2 + 17, HEIGHT // 2 - 190, 1, 380)]
# The harness chooses a renderer, which a player does not.
PLAIN = {"GSK_RENDERER": None}


class Bench:
    def __init__(self, desktop, game):
        self.desktop, self.game = desktop, game
        self.screen = Screen(desktop.env["DISPLAY"])

    def launch(self, command, env):
        """Returns the process, and when its board reached the state that it stays in."""
        started = []
        self.screen.move(0, 0)
        changes = self.screen.watch(
            CROSS, lambda: started.append(self.desktop.spawn(command, env)), 3, poll=0.004)
        return started[0], changes[-1]

    def stop(self, process):
        self.desktop.stop(process)
        time.sleep(0.3)

    @contextlib.contextmanager
    def playing(self, *arguments, **settings):
        self.desktop.reset_home()
        self.desktop.set_settings(**settings)
        process, _ = self.launch([self.game, *arguments], PLAIN)
        yield process
        self.stop(process)

    def call(self, method, signature, *arguments):
        return self.desktop.bus.call_sync(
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
        return [self.screen.watch([(x - 12, y, 24, 1)], self.screen.click, 0.55)[0]
                for _ in range(6)]


def read_proc(process, name, field):
    text = Path(f"/proc/{process.pid}/{name}").read_text()
    return int(re.search(rf"^{field}:\s*(\d+)", text, re.MULTILINE)[1])


def megabytes(process):
    return read_proc(process, "smaps_rollup", "Pss") / 1024


def compare(bench, options):
    """Launch, memory and click, the programs taking turns."""
    programs = {"Lianliankan": ([bench.game], PLAIN), "KShisen": ([options.kshisen], {})}
    figures = {name: ([], [], []) for name in programs}
    for round_ in range(options.rounds + 1):
        for name, (command, env) in programs.items():
            shutil.rmtree(bench.desktop.data, ignore_errors=True)
            process, launch = bench.launch(command, env)
            # The first round only fills the caches of fonts, shaders and files.
            if round_ > 0:
                figures[name][0].append(launch)
                figures[name][1].append(megabytes(process))
                figures[name][2].extend(bench.click_delays())
            bench.stop(process)
    for name, (launches, memory, clicks) in figures.items():
        print(f"{name}: launch {median(launches):.0f} ms, PSS {median(memory):.1f} MB, "
              f"click {median(clicks):.1f} ms (worst {max(clicks):.1f})")


def write_sliding_board(path, rows, columns, slide="left"):
    """Every row is pairs side by side, so each match at its left end slides all the rest."""
    lines = [" ".join(str((row * columns + column) // 2 % 42 + 1) for column in range(columns))
             for row in range(rows)]
    path.write_text(f"slide: {slide}\ntime: 600\n" + "\n".join(lines) + "\n")


def gaps(changes):
    return [later - earlier for earlier, later in zip(changes, changes[1:])]


def slide_rows(bench, game, rows):
    """Matches the pair at the left end of each row, and returns the frame times of the slides."""
    slides = []
    points = game.tile_centres([(row + 1, column) for row in range(rows) for column in (1, 2, 5)])
    for first, second, (x, y) in zip(points[::3], points[1::3], points[2::3]):
        bench.screen.move(*first)
        bench.screen.click()
        bench.screen.move(*second)
        time.sleep(0.3)
        slides += gaps(bench.screen.watch([(x, y, 200, 1)], bench.screen.click, 0.8))
    return slides


def frames(bench, options):
    path = bench.desktop.root / "sliding.llk"
    for rows, columns, size in ((7, 12, {}), (24, 36, dict(window_width=1100, window_height=900))):
        write_sliding_board(path, rows, columns)
        bench.desktop.reset_home()
        bench.desktop.set_settings(**size)
        game = Game(bench.desktop, [bench.game, path], PLAIN)
        game.wait_tiles(rows * columns)
        slides, shuffles = slide_rows(bench, game, 7), []
        for _ in range(7):
            shuffles += gaps(bench.screen.watch(CROSS, lambda: bench.act("shuffle"), 1))
        print(f"{rows}x{columns}: median frame {median(slides):.1f} ms while "
              f"a row slides, {median(shuffles):.1f} ms while every tile glides")
        game.quit()


def describe_sliding_race():
    """On 11x19, against five quick rivals. Rows are as above, and the last column pairs down."""
    rows = [[(row * 9 + column // 2) % 42 + 1 for column in range(18)] + [(row // 2 + 43) % 48]
            for row in range(11)]
    solution = [[(row, 1), (row, 2)] for row in range(1, 12) for _ in range(9)]
    solution += [[(row, 1), (row + 1, 1)] for row in range(1, 11, 2)]
    return describe_race(rows, solution, [computer(picture, 70) for picture in range(1, 6)],
                         slide="left")


def race_frames(bench, options):
    desktop = bench.desktop
    desktop.reset_home()
    desktop.set_settings(window_width=1270, window_height=760)
    game = Game(desktop, [bench.game], PLAIN)
    game.act("race-computer")
    game.quit()
    store_race(desktop.data, [describe_sliding_race()])
    game = Game(desktop, [bench.game], PLAIN)
    game.act("pause")
    game.wait_tiles(208)
    slides = slide_rows(bench, game, 11)
    print(f"11x19 with five rivals: median frame {median(slides):.1f} ms while a row "
          f"slides, and nine in ten within {sorted(slides)[len(slides) * 9 // 10]:.1f} ms")
    game.quit()


def report_frames(what, times):
    times = sorted(times)
    print(f"{what}: {len(times)} frames, median {median(times):.1f} ms, "
          f"nine in ten within {times[len(times) * 9 // 10]:.1f}, at worst {times[-1]:.1f}")


def full_hd_frames(bench, options):
    """A whole game at three matches a second. The combo meter's rays turn in every frame."""
    with Desktop(FULL_HD) as desktop:
        screen = Screen(desktop.env["DISPLAY"])
        path = desktop.root / "rows.llk"
        for slide in "none", "left":
            write_sliding_board(path, 7, 12, slide)
            desktop.reset_home()
            desktop.set_settings(window_width=FULL_HD[0], window_height=FULL_HD[1],
                                 scenery="water-town")
            game = Game(desktop, [bench.game, path], PLAIN)
            game.wait_size(*FULL_HD)
            points = game.tile_centres([(row, column if slide == "none" else 2 - column % 2)
                                        for row in range(1, 8) for column in range(1, 13)])
            x, y, width, height = game.boxes([game.tree().find("Combo", "image")])[0]
            meter = [(x, y + height // 2, width, 1)]
            time.sleep(1)

            def match(number):
                for point in points[2 * number:2 * number + 2]:
                    screen.move(*point)
                    screen.click()

            playing = [gaps(screen.watch(meter, lambda: match(number), 0.33))
                       for number in range(41)]
            report_frames(f"1920x1080, slide {slide}, a combo", sum(playing[3:], []))
            band = [(0, 600, FULL_HD[0], 60)]  # which the table's fade and the confetti cross
            report_frames("1920x1080, the win", gaps(screen.watch(band, lambda: match(41), 2)))
            game.quit()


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
    busy = [gap > 0 for gap in gaps(counts)]
    bursts = sum(now and not before for before, now in zip([False] + busy, busy))
    print(f"{state}: {bursts / seconds:.2f} wake-ups and {(counts[-1] - counts[0]) / seconds:.1f} "
          "context switches a second")


def wakeups(bench, options):
    with bench.playing(auto_play_delay=1) as process:
        bench.act("auto-remove")
        report_wakeups(process, "clock running")
        bench.act("pause")
        report_wakeups(process, "paused")
        bench.act("pause")
        bench.play_to_the_end()
        report_wakeups(process, "finished")


def endurance(bench, options):
    with bench.playing(auto_play_delay=1) as process:
        for number in range(1, options.games + 1):
            bench.play_to_the_end()
            bench.act("new-game")
            if number in (1, 10, 50, 100) or number % 250 == 0:
                own = read_proc(process, "status", "RssAnon") / 1024
                print(f"after {number} games: PSS {megabytes(process):.1f} MB, heap {own:.1f} MB")


def main():
    parts = {part.__name__.replace("_", "-"): part
             for part in (compare, frames, race_frames, full_hd_frames, wakeups, endurance)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", help="the installed lianliankan")
    parser.add_argument("--only", choices=parts, action="append")
    parser.add_argument("--kshisen", default="/usr/games/kshisen")
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--games", type=int, default=1000)
    options = parser.parse_args()
    chosen = options.only or list(parts)
    if "compare" in chosen and not shutil.which(options.kshisen):
        parser.error(f"{options.kshisen} is missing: install Debian's kshisen, or give --kshisen")

    sys.stdout.reconfigure(line_buffering=True)
    with Desktop((WIDTH, HEIGHT)) as desktop:
        bench = Bench(desktop, options.game)
        for name in chosen:
            parts[name](bench, options)


if __name__ == "__main__":
    main()
