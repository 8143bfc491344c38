"""What the window tests share. Each is run as `test_NAME.py GAME CLI [TEST...]`."""
import itertools
import math
import re
import sys
import time
import unittest
import zlib
from pathlib import Path

from harness import Desktop, Game
from harness.waiting import wait_for

GAME = Path(sys.argv.pop(1)).resolve()
CLI = Path(sys.argv.pop(1)).resolve()

# Types 1 to 4 are Panda, Mouse, Ox and Tiger.
ROWS = "1 1 2 2\n3 3 4 4\n"
TOP_LEFT, TOP_RIGHT = [(1, 1), (1, 2)], [(1, 3), (1, 4)]
BOTTOM_LEFT, BOTTOM_RIGHT = [(2, 1), (2, 2)], [(2, 3), (2, 4)]
LAST_PAIR = "1 1\n. .\n"

# Winnable, until the legal pair WRONG_PAIR is taken.
TRAP = "2 1 3 2\n2 3 1 3\n1 2 3 1\n"
WRONG_PAIR = [(1, 1), (2, 1)]

DIALOGS = {"app.preferences": "Preferences", "free-play": "Free Play",
           "how-to-play": "How to Play", "shortcuts": "Keyboard Shortcuts"}
# The pages that have no board, each with something that only it shows.
PAGES = {"level-map": "Chapter 1\nSetting Out", "free-play-boards": "Very Easy",
         "calendar": "Previous Month", "race-choices": "Paste a Challenge",
         "word-games": "All Lists…", "records": "Trophies"}

# Longer than the delay before a key repeats.
HOLD_SECONDS = 1.2
RESULT_SETTLES_SECONDS = 0.9


def new_desktop(kind=Desktop):
    desktop = kind()
    # The file chooser needs the schemas of the GTK that the game runs on, if that is in a prefix.
    library = re.search(r"=> (\S+)/libgtk-4", desktop.run(["ldd", GAME]).stdout)[1]
    schemas = Path(library).parent / "share/glib-2.0/schemas"
    if schemas.is_dir():
        desktop.run(["glib-compile-schemas", "--targetdir", desktop.root, schemas])
        desktop.env["GSETTINGS_SCHEMA_DIR"] = desktop.root
    return desktop


def seconds(clock):
    minutes, rest = clock.split(":")
    return 60 * int(minutes) + int(rest)


class WindowTest(unittest.TestCase):
    """Each test has a new home folder, and ends by quitting its game, which must go cleanly."""

    maxDiff = None
    desktop_kind = Desktop

    @classmethod
    def setUpClass(cls):
        cls.desktop = new_desktop(cls.desktop_kind)
        cls.addClassCleanup(cls.desktop.close)

    def setUp(self):
        self.desktop.reset_home()
        self.desktop.xdotool("mousemove", 0, 0)
        self.launches = 0

    def write(self, name, content):
        path = self.desktop.home / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def spawn(self, command, **options):
        process = self.desktop.spawn(command, **options)
        self.addCleanup(self.desktop.stop, process)
        return process

    def launch(self, *arguments, language=None, env=None, focused=True, ready=True, **settings):
        if settings:
            self.desktop.set_settings(**settings)
        # A test meets the same deals on every run, but other ones after a relaunch.
        self.launches += 1
        env = {"LIANLIANKAN_SEED": str(zlib.crc32(f"{self.id()} {self.launches}".encode())),
               **(env or {})}
        game = self.game = Game(self.desktop, [GAME, *arguments], env, language, wait=False)
        self.addCleanup(self.desktop.stop, game.process)
        self.addCleanup(lambda: game.process.returncode is None and game.quit())
        if ready:
            game.wait_ready()
        else:
            game.wait_started()
        if focused:
            game.wait_equal(game.active_window, game.window)
        return game

    def launch_board(self, text, **options):
        game = self.launch(self.write("test.llk", text), **options)
        game.wait_text("test.llk")
        return game

    def relaunch(self):
        self.game.quit()
        return self.launch()

    def hold(self, key):
        self.desktop.xdotool("keydown", key, "sleep", HOLD_SECONDS, "keyup", key)

    def read_clipboard(self):
        return self.desktop.run(["xclip", "-selection", "clipboard", "-out"], check=False).stdout

    def set_clipboard(self, text):
        self.spawn(["xclip", "-selection", "clipboard", "-quiet", self.write("clipboard", text)])
        self.game.wait_equal(self.read_clipboard, text)

    def top_title(self):
        return self.desktop.xdotool("getactivewindow", "getwindowname", check=False)

    def choose_file(self, open_chooser, path, saves):
        """In GTK's own chooser."""
        game = self.game
        label = "Save" if saves else "Open"
        # Pasted, because fast typing races with the chooser's own completion.
        self.set_clipboard(str(path))
        before = game.active_window()
        open_chooser()

        def find_button():
            buttons = [node for node in game.read_window(-1).find_all(role="button")
                       if node.texts() == [label]]
            return game.active_window() not in ("", before, game.window) and buttons

        button = game.wait(find_button, "the file chooser")[-1]
        chooser = game.active_window()
        self.assertFalse(game.is_enabled("hint"))
        game.press("ctrl+a" if saves else "ctrl+l", "BackSpace", "ctrl+v")

        # The chooser ignores its button until it has looked at the path.
        def accept():
            if game.active_window() != chooser:
                return True
            button.activate()
            return False

        wait_for(accept, "the chooser to close")

    def drop(self, path, x, y):
        """Drags a file from another program to a little right of the point."""
        game = self.game
        log = self.desktop.home / "drag.log"
        with open(log, "w") as output:
            self.spawn([sys.executable, Path(__file__).with_name("drag_source.py"), path],
                       stdout=output, env={"GTK_A11Y": "none"})
        source = game.wait(lambda: self.desktop.xdotool(
            "search", "--onlyvisible", "--name", "Drag source", check=False), "the drag source")
        self.desktop.xdotool("windowmove", source, 0, 0)
        game.wait_equal(lambda: self.desktop.geometry(source)[:2], (0, 0))
        game.wait_still((0, 0, 100, 100))

        self.desktop.xdotool("mousemove", 20, 20, "mousedown", 1)
        wiggle = itertools.cycle([50, 70])
        game.wait(lambda: self.desktop.xdotool("mousemove", next(wiggle), 50) or
                  "dragging" in log.read_text(), "the drag")
        game.wait(lambda: self.desktop.xdotool("mousemove", x + next(wiggle), y) or
                  "accepted" in log.read_text(), "the game to accept the drag")
        self.desktop.xdotool("mouseup", 1)

    def wait_for_input(self):
        """Returns when the game has dealt with all input so far: a later key has had its effect."""
        sound = self.game.state("sound")
        self.game.press("m")
        self.game.wait_equal(lambda: self.game.state("sound"), not sound)

    def wait_for_result(self, text):
        """A result screen ignores input at first, which may still be meant for the board."""
        self.game.wait_text(text)
        time.sleep(RESULT_SETTLES_SECONDS)

    def click_result(self, name):
        self.wait_for_result(name)
        self.game.click(name)

    def follow_result_link(self, name):
        """Current GTK misplaces a card's widgets by more than a link's height."""
        self.wait_for_result(name)
        self.game.read_window().find(name, "button").activate()

    def open_section(self, name, text):
        """Of the album. Returns the window, once that shows the text."""
        self.game.act("records")
        self.game.wait_place(name).find(name, "button").activate()
        return self.game.wait_place(text)

    def open_records(self, text="Games won"):
        return self.open_section("Records", text)

    def choose_auto(self, name):
        """By keys, since AT-SPI misplaces what is in a popover."""
        self.game.click("Auto")
        self.game.wait_text("The computer plays for you.")
        self.tab_to(name)
        self.game.press("Return")

    def lift_clouds(self, slide):
        """Plays blind, next to a cloud if it can, until the board can be solved. A dead end gets
        its free shuffle."""
        def read_move():
            board = self.game.read_board()
            pairs = len(board.pictures) == tiles and board.legal_pairs(CLI)
            return pairs and self.game.read_board().pictures == board.pictures and (board, pairs)

        tiles = len(self.game.board().pictures)
        while True:
            board, pairs = self.game.wait(read_move, "a legal pair")
            if board.is_known_winnable(CLI, slide):
                return
            self.game.click_tiles(min(pairs, key=lambda pair: min(
                (math.dist(spot, cloud) for spot in pair for cloud in board.clouds), default=0)))
            tiles -= 2

    def clear_board(self, slide="none"):
        if self.game.board().clouds:
            self.lift_clouds(slide)
        self.game.click_tiles(self.game.board().solve(CLI, slide))
        self.game.wait_tiles(0)

    def take_pair(self):
        """Takes a pair that keeps the board winnable, and returns the pictures left."""
        before = self.game.board()
        pair = before.solve(CLI)[:2]
        left = {spot: name for spot, name in before.pictures.items() if spot not in pair}
        self.game.click_tiles(pair)
        self.expect_pictures(left)
        return left

    def expect_pictures(self, pictures):
        self.game.wait_equal(lambda: self.game.read_board().pictures, pictures)

    def expect_selected(self, *spots):
        self.game.wait_equal(lambda: self.game.read_board().selected, list(spots))

    def expect_figure(self, caption, value):
        self.game.wait_equal(lambda: self.game.figure(caption), str(value))

    def expect_no_text(self, part):
        self.game.wait(lambda: not any(part in text for text in self.game.texts()),
                       f"{part!r} to go")

    def expect_focus(self, name, dialog=False):
        self.game.wait_equal(lambda: self.game.read_focus(dialog).name, name)

    def tab_to(self, name, dialog=False):
        self.game.tab_until(lambda focus: focus.name == name, dialog)

    def press_for_dialog(self, key, text):
        """For a key that puts another dialog in place of the one that is open."""
        game = self.game
        before = game.active_window()
        game.press(key)
        game.wait(lambda: game.active_window() not in ("", before, game.window), "another dialog")
        return game.wait_dialog(text)

    def pick(self, row, choice):
        """From a dialog's drop-down list; by keys, since AT-SPI misplaces what is in a popover."""
        def read_item():
            focus = self.game.read_focus(dialog=True)
            return focus.role == "list item" and focus

        # The list selects whatever opens beneath the pointer.
        self.desktop.xdotool("mousemove", 0, 0)
        self.tab_to(row, dialog=True)
        self.game.press("space")
        choices = self.game.wait(read_item, "the list to open").parent.texts()
        self.game.press("Home", *["Down"] * choices.index(choice), "Return")

    def assert_clock_stands(self):
        before = self.game.figure("Time left")
        time.sleep(1.2)
        self.assertEqual(self.game.figure("Time left"), before)

    def assert_clock_runs(self):
        before = seconds(self.game.figure("Time left"))
        self.game.wait(lambda: seconds(self.game.figure("Time left")) < before, "the clock to run")


def main():
    unittest.main(verbosity=2)
