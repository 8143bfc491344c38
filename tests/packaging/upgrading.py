"""A player of an earlier release who upgrades, whichever way the game is installed."""
import subprocess
import unittest
from datetime import datetime, timezone

from harness import APP_ID, Game
from playing import SOURCES, run


class Player:
    """`command` starts whichever release is installed, `gsettings` reaches its settings, and `data`
    is its data folder. `env` is for both commands.

    Each kind names its release, and has `play()` for that one and `check()` for the present one.
    """

    version = commit = None
    system_language = None

    def __init__(self, test, desktop, command, gsettings, cli, data, env=None):
        self.test, self.desktop, self.command = test, desktop, command
        self.gsettings, self.cli, self.data = gsettings, cli, data
        # Where it is about noon, so that the date cannot change meanwhile.
        self.env = {"TZ": f"NOON{datetime.now(timezone.utc).hour - 12:+d}", **(env or {})}
        test.maxDiff = None

    @classmethod
    def unpack_old_release(cls, scratch):
        if subprocess.run(["git", "-C", SOURCES, "cat-file", "-e", cls.commit],
                          stderr=subprocess.DEVNULL).returncode != 0:
            raise unittest.SkipTest(
                f"this checkout's history does not have release {cls.version} ({cls.commit[:7]})")
        folder = scratch / cls.version
        folder.mkdir()
        run("git", "-C", SOURCES, "archive", "--output", folder / "sources.tar", cls.commit)
        run("tar", "-xf", "sources.tar", cwd=folder)
        return folder

    def play_old_release(self):
        self.test.assertEqual(self.read_version(), self.version)
        self.play()
        self.settings = self.read_settings()

    def check_everything_is_there(self):
        self.test.assertNotEqual(self.read_version(), self.version)
        settings = self.read_settings()
        self.test.assertEqual({key: settings.get(key) for key in self.settings}, self.settings)
        # The first launch reads the old files, and the second what the first made of them.
        for is_first in True, False:
            self.start()
            self.check(is_first)
            self.game.quit()

    def start(self):
        self.game = Game(self.desktop, self.command, self.env, self.system_language)
        return self.game

    def read_version(self):
        return self.desktop.run([*self.command, "--version"], self.env).stdout.split()[-1]

    def read_settings(self):
        listed = self.desktop.run([*self.gsettings, "list-recursively", APP_ID], self.env).stdout
        return dict(line.split(" ", 2)[1:] for line in listed.splitlines())

    def set_settings(self, **values):
        for key, value in values.items():
            self.desktop.run([*self.gsettings, "set", APP_ID, key.replace("_", "-"), value],
                             self.env)

    def read_dialog(self, action, text, read):
        self.game.act(action)
        self.game.wait_dialog(text)
        found = self.game.wait(lambda: read(self.game.read_window(-1)), f"the dialog of {action}")
        self.close_dialog()
        return found

    def close_dialog(self):
        self.game.press("Escape")
        self.game.wait_no_dialog()

    def read_place(self, action, read, section=None):
        """The old releases have a dialog for it, and the present one a page."""
        game = self.game
        game.act(action)
        if section:
            self.press_button(section)
        found = game.wait(lambda: read(game.read_window(-game.count_dialogs())), action)
        game.wait(lambda: (game.active_window() == game.window) == (game.count_dialogs() == 0),
                  "the keyboard")
        self.close_dialog()
        return found

    def read_records(self, section=None):
        return self.read_place("records", lambda top: [
            row.name for row in top.find_all(role="list item") if " · " in row.name], section)

    def read_pictures(self):
        tiles = 2 * int(self.game.figure("Pairs left"))
        self.game.wait_tiles(tiles)
        board = self.game.board()
        return board.pictures, board.stones

    def press_button(self, name, dialog=False):
        self.game.wait(lambda: self.game.read_window(-dialog).find(name, "button").activate(), name)

    def solve(self, slide="none"):
        self.read_pictures()
        return self.game.board().solve(self.cli, slide)

    def win(self, solution, heading):
        self.game.click_tiles(solution)
        self.game.wait_text(heading)
