"""Times the frames of whole games that are played by the pointer, from inside the game."""
import time
from statistics import median

from installed import BUILD, GAME
from screen import Screen
from spy import Spy

from harness import Desktop, Game
from harness.races import computer, describe_race, store_race

# The window's size in points. Each screen is filled at each scale.
WINDOW = 1920, 1080
SCALES = 1, 2
MATCH_SECONDS = 1 / 3
# From the fourth match of a combo on, the meter's rays turn in every frame.
MATCHES_TO_RAYS = 4
SLIDE_SECONDS = 0.3
WIN_SECONDS = 2


def write_board(path, rows, columns, slide):
    """Every row is pairs side by side, so each match at its left end slides all the rest."""
    lines = [" ".join(str((row * columns + column) // 2 % 42 + 1) for column in range(columns))
             for row in range(rows)]
    path.write_text(f"slide: {slide}\ntime: 600\n" + "\n".join(lines) + "\n")


def describe_sliding_race():
    """On 11x19, against five quick rivals. Rows are as above, and the last column pairs down."""
    rows = [[(row * 9 + column // 2) % 42 + 1 for column in range(18)] + [(row // 2 + 43) % 48]
            for row in range(11)]
    solution = [[(row, 1), (row, 2)] for row in range(1, 12) for _ in range(9)]
    solution += [[(row, 1), (row + 1, 1)] for row in range(1, 11, 2)]
    return describe_race(rows, solution, [computer(picture, 70) for picture in range(1, 6)],
                         slide="left")


class Table:
    """A screen that the game fills."""

    def __init__(self, desktop, scale):
        self.desktop, self.scale = desktop, scale
        self.screen = Screen(desktop.env["DISPLAY"])
        self.spy = Spy(desktop, BUILD)

    def start(self, *arguments):
        self.desktop.set_settings(window_width=WINDOW[0], window_height=WINDOW[1])
        self.game = Game(self.desktop, [GAME, *arguments],
                         {"GSK_RENDERER": None, "GDK_SCALE": self.scale, **self.spy.env})
        self.game.act("fullscreen")
        self.game.wait_equal(lambda: self.desktop.geometry(self.game.window)[2:], self.desktop.size)
        time.sleep(2)

    def locate(self, spots):
        """The harness knows only of scale 1."""
        board = self.game.board()
        boxes = self.desktop.accessibility.extents(
            [board.cells[(row - 1) * board.size[1] + column - 1] for row, column in spots])
        return [(self.scale * (x + width // 2), self.scale * (y + height // 2))
                for x, y, width, height in boxes]

    def match(self, points):
        """Returns when each match was made."""
        times, start = [], time.monotonic()
        for number in range(len(points) // 2):
            for point in points[2 * number:2 * number + 2]:
                self.screen.move(*point)
                self.screen.click()
            times.append(time.monotonic())
            time.sleep(max(0, start + (number + 1) * MATCH_SECONDS - time.monotonic()))
        return times

    def report(self, what, *periods):
        runs = [self.spy.read("frame", *period) for period in periods]
        gaps = sorted(1000 * (later.began - earlier.began)
                      for run in runs for earlier, later in zip(run, run[1:]))
        work = median(frame.cpu for run in runs for frame in run)
        print("{}x{}, scale {}, {}:".format(*self.desktop.size, self.scale, what),
              f"{1000 * len(gaps) / sum(gaps):.1f} fps; from frame to frame "
              f"{median(gaps):.1f} ms, nine in ten within {gaps[len(gaps) * 9 // 10]:.1f}, "
              f"at worst {gaps[-1]:.1f}; {work:.1f} ms of the main thread a frame")

    def open_board(self, rows, columns, slide):
        path = self.desktop.root / "rows.llk"
        write_board(path, rows, columns, slide)
        self.desktop.reset_home()
        self.start(path)
        self.game.wait_tiles(rows * columns)

    def play_game(self, what, slide):
        self.open_board(7, 12, slide)
        times = self.match(self.locate([(row, column if slide == "none" else 2 - column % 2)
                                        for row in range(1, 8) for column in range(1, 13)]))
        time.sleep(WIN_SECONDS)
        self.game.wait_text("Board Cleared!")
        self.report(what, (times[MATCHES_TO_RAYS], times[-1]))
        if slide == "none":
            self.report("the win", (times[-1], times[-1] + WIN_SECONDS))
        self.game.quit()

    def slide(self, what, spots):
        tiles = len(self.game.board().pictures)
        times = self.match(self.locate(spots))
        self.game.wait_tiles(tiles - len(spots))
        self.report(what, *((at, at + SLIDE_SECONDS) for at in times))
        self.game.quit()

    def slide_rows(self, what, rows):
        """Once along each row."""
        self.slide(what, [(row + 1, column) for row in range(rows) for column in (1, 2)])

    def open_race(self):
        self.desktop.reset_home()
        game = Game(self.desktop, [GAME])
        game.act("race-computer")
        game.quit()
        store_race(self.desktop.data, [describe_sliding_race()])
        self.start()
        self.game.act("pause")
        self.game.wait_tiles(208)


def frames():
    for scale in SCALES:
        with Desktop((scale * WINDOW[0], scale * WINDOW[1])) as desktop:
            table = Table(desktop, scale)
            table.play_game("matching", "none")
            table.play_game("sliding", "left")
            table.open_board(7, 12, "down")
            table.slide("falling", [(7, column + 1) for column in range(12)] * 2)
            table.open_board(24, 36, "left")
            table.slide_rows("sliding on 24x36", 12)
            table.open_race()
            table.slide_rows("sliding in a race of six", 11)
