"""A player of release 1.0, who has a game under way in each mode and has changed every setting."""
import configparser

from gi.repository import GLib

from harness import NotYet
from harness.accessible import ATSPI, PROPERTIES
from upgrading import Player

BOARD = "title: 小猫 & co\nslide: left\ntime: 900\n1 1 X 2 2 5\n3 3 X 4 4 5\n6 6 7 7 8 8\n"
WINDOW = (1040, 820)
CLASSIC = {"Time limit in seconds": 900, "Number of pictures": 6, "Sound": False,
           "Warn of dead ends": False, "Show the clock when untimed": False}
FREE_PLAY = {"Rows": 5, "Columns": 7, "Shape": "Oval", "Slide rule": "Slide down",
             "Number of pictures": 4, "Countdown": True, "Time limit in seconds": 800}
RENAMED = {"Slide rule": "Sliding"}  # since release 1.0
FIGURES = ("Time left", "Score", "Pairs left")


def read_form(dialog):
    readers = {"switch": lambda node: "checked" in node.states,
               "spin button": lambda node: node.value(),
               "combo box": lambda node: node.texts()[-1]}
    return {node.name: readers[node.role](node) for node in dialog.walk() if node.role in readers}


class PlayerOf1_0(Player):
    version, commit = "1.0.0", "913485fdcb3cb6311ae1a5e5774341ce38672639"
    # So that the game speaks English only by the player's choice.
    system_language = "zh_CN"

    # Both releases

    def read_levels(self):
        return self.read_place("level-map", lambda top: [
            node.name for node in top.find_all(role="button")
            if node.name.startswith("Level ") and " · " in node.name])

    def read_figures(self):
        return {caption: self.game.figure(caption) for caption in FIGURES}

    def is_maximized(self):
        return "MAXIMIZED" in self.desktop.run(
            ["xprop", "-id", self.game.window, "_NET_WM_STATE"]).stdout

    # The old release

    def pick(self, row, choice):
        """By keys, since AT-SPI misplaces what is in a popover."""
        game = self.game
        game.tab_until(lambda focus: focus.name == row, dialog=True)
        game.press("space")
        item = game.wait(lambda: (node := game.read_focus(dialog=True)).role == "list item" and
                         node, "the list")
        game.press("Home", *["Down"] * item.parent.texts().index(choice), "Return")

    def fill_in(self, values):
        game = self.game
        for name, value in values.items():
            dialog = game.wait_dialog(name)
            if isinstance(value, str):
                self.pick(name, value)
            elif isinstance(value, bool):
                dialog.find(name, "switch").activate()
            else:
                node = dialog.find(name, "spin button")
                node.bus.call((*node.address, PROPERTIES, "Set", GLib.Variant(
                    "(ssv)", (ATSPI + "Value", "CurrentValue", GLib.Variant("d", value)))))
            game.wait_equal(lambda: read_form(game.read_window(-1))[name], value)

    def change_preferences(self):
        game = self.game
        game.act("app.preferences")
        game.wait_dialog("语言")
        self.pick("语言", "English")
        game.wait_text("Pairs left")
        game.act("app.preferences")
        self.fill_in(CLASSIC)
        self.close_dialog()

    def read_daily_proof(self):
        """On some dates the solver would take too long."""
        def read():
            save = configparser.ConfigParser()
            if not save.read(self.data / "daily.game"):
                raise NotYet("it is not saved")
            numbers = list(map(int, save["Step 0"]["Proof"].split(";")[:-1]))
            return list(zip(numbers[::2], numbers[1::2]))

        return self.game.wait(read, "the Daily Challenge's solution")

    def leave_under_way(self, mode, title, solution):
        """After two pairs and a hint, so that score, time and history all have something."""
        game = self.game
        game.wait_text(title)
        deal, untouched = self.read_pictures(), self.read_figures()
        game.click_tiles(solution[:4])
        game.wait_tiles(len(deal[0]) - 4)
        game.act("hint")
        game.wait(lambda: game.figure("Time left") != untouched["Time left"], "the clock to run")
        game.wait(lambda: game.figure("Score") != "0", "a score")
        pictures = self.read_pictures()
        game.act("pause")
        game.wait_text("Paused")
        self.games[mode] = title, self.read_figures(), pictures, deal

    def deal_again(self, action):
        self.game.act(action)
        self.game.wait(lambda: self.game.figure("Pairs left") != "0", "another deal")

    def play_classic(self):
        self.game.wait_text("6 pictures")
        self.win(self.solve(), "Round 1 Cleared!")
        self.deal_again("advance")
        self.leave_under_way("classic", "Round 2", self.solve())

    def play_journey(self):
        self.game.act("level-map")
        self.press_button("Level 1 · First Steps · 0 stars", dialog=True)
        self.game.wait_no_dialog()
        self.game.wait_text("Level 1")
        self.win(self.solve(), "Level 1 Cleared!")
        self.deal_again("advance")
        self.game.act("auto-play")
        self.game.wait_text("Level 2 Cleared!")
        self.deal_again("advance")
        self.leave_under_way("journey", "Level 3", self.solve())

    def play_freely(self):
        self.game.act("free-play")
        self.fill_in(FREE_PLAY)
        self.press_button("Play", dialog=True)
        self.game.wait_no_dialog()
        self.game.wait_text("4 pictures")
        self.win(self.solve("down"), "Board Cleared!")
        self.deal_again("new-game")
        self.leave_under_way("free-play", "4 pictures · Slide down", self.solve("down"))

    def play_daily(self):
        self.game.act("mode::daily")
        proof = self.read_daily_proof()
        date = self.desktop.run(["date", "+%F"], self.env).stdout.strip()
        self.game.wait_text(date)
        self.read_pictures()
        self.win(proof, "Challenge Cleared!")
        self.deal_again("new-game")
        self.leave_under_way("daily", date, proof)

    def play_a_file(self):
        # Beside the data, where a sandbox sees it too.
        path = self.data.parent / "board.llk"
        path.write_text(BOARD)
        self.game.open(path)
        self.game.wait_text("小猫 & co")
        path.unlink()
        self.leave_under_way("file", "小猫 & co", self.solve("left"))

    def play(self):
        self.games = {}
        defaults = self.read_settings()
        # The one setting that no dialog has.
        self.set_settings(auto_play_delay=20)
        game = self.start()
        self.desktop.xdotool("windowmove", game.window, 0, 0)
        game.resize(*WINDOW)
        game.wait_size(*WINDOW)
        self.change_preferences()
        self.play_classic()
        self.play_journey()
        self.play_freely()
        self.play_daily()
        self.play_a_file()
        self.levels = self.read_levels()
        self.records = self.read_dialog("records", "Games won", lambda dialog: [
            " · ".join(row.texts()) for row in dialog.find_all(role="list item")])
        self.press_button("Maximize")
        game.wait(self.is_maximized, "the window to be maximised")
        game.wait(lambda: game.tree().extents()[2] > WINDOW[0], "the game to fill the screen")
        game.quit()

        settings = self.read_settings()
        self.test.assertEqual([key for key in defaults if settings[key] == defaults[key]], [])

    # The new release

    def check_preferences(self):
        game = self.game
        game.wait(self.is_maximized, "a maximised window")
        self.press_button("Maximize")
        game.wait_size(*WINDOW)
        for action, values in (("app.preferences", {**CLASSIC, "Language": "English"}),
                               ("free-play", FREE_PLAY)):
            form = self.read_dialog(action, "Number of pictures", read_form)
            self.test.assertEqual({name: form[RENAMED.get(name, name)] for name in values}, values)

    def check_records(self):
        rows = self.read_records("Records")
        self.test.assertEqual(rows, self.records)
        self.test.assertLessEqual({"Games won · 5", "Furthest Classic round cleared · 1",
                                   "Daily Challenge streak · 1"}, set(rows))
        self.test.assertEqual(sum("Best score" in row for row in rows), 4)

    def check_levels(self):
        levels = self.read_levels()
        self.test.assertEqual(levels, self.levels)
        self.test.assertRegex("|".join(name.split(" · ")[-1] for name in levels),
                              r"^[123] stars?\|1 star\|0 stars\|Locked")

    def check_game(self, mode, title, figures, pictures, deal):
        game = self.game
        game.act(f"mode::{mode}")
        game.wait_text(title)
        game.wait_equal(self.read_figures, figures)
        game.wait_text("Paused")
        game.act("pause")
        game.wait_equal(self.read_pictures, pictures)
        game.act("undo")
        game.act("undo")
        game.wait_equal(self.read_pictures, deal)
        game.act("redo")
        game.act("redo")
        game.wait_equal(self.read_pictures, pictures)
        game.act("pause")
        game.wait_text("Paused")
        self.games[mode] = title, self.read_figures(), pictures, deal

    def check(self, is_first):
        self.test.assertEqual(self.game.state("mode"), "file")
        if is_first:
            self.check_preferences()
        self.check_levels()
        self.check_records()
        for mode, kept in self.games.items():
            self.check_game(mode, *kept)
        if not is_first:
            self.game.act("pause")
            self.win(self.solve("left"), "Board Cleared!")
