"""Challenges, and races against their ghosts."""
import runpy
import sqlite3
from contextlib import closing
from pathlib import Path

from case import BOTTOM_LEFT, BOTTOM_RIGHT, CLI, ROWS, TOP_LEFT, TOP_RIGHT, WindowTest, main

WRITER = Path(__file__).resolve().parent.parent / "challenges/writer.py"
neighbours = runpy.run_path(WRITER)["neighbours"]
# No machine is slow enough to lose to the first, or quick enough to beat the second.
SLOW = [3600000, 3600001, 3600002, 3600003]
INSTANT = [0, 0, 0, 0]
ALL_PAIRS = TOP_LEFT + TOP_RIGHT + BOTTOM_LEFT + BOTTOM_RIGHT


class Ghosts(WindowTest):
    def read_clipboard(self):
        return self.desktop.run(["xclip", "-selection", "clipboard", "-out"], check=False).stdout

    def set_clipboard(self, text):
        self.spawn(["xclip", "-selection", "clipboard", "-quiet", self.write("clipboard", text)])
        self.game.wait_equal(self.read_clipboard, text)

    def paste(self, text):
        self.set_clipboard(text)
        self.game.act("paste")

    def save_challenge(self, path):
        game = self.game
        # Pasted, because fast typing races with the chooser's own completion.
        self.set_clipboard(str(path))
        game.wait_dialog("Copy")
        others = ("", game.window, game.active_window())
        game.click("Save…", dialog=True)
        game.wait(lambda: game.active_window() not in others, "the file chooser")
        game.press("ctrl+a", "BackSpace", "ctrl+v")
        button = game.wait(lambda: [node for node in game.read_window(-1).find_all(role="button")
                                    if node.texts() == ["Save"]], "Save")[-1]

        # The chooser ignores its button until it has looked at the path.
        def accept():
            if game.count_dialogs() == 0:
                return True
            button.activate()
            return False

        game.wait(accept, "the chooser to close")

    def copy_challenge(self, name):
        """From the dialog, and returns what the command line makes of it."""
        self.game.wait_dialog("Copy")
        self.game.type(name)
        self.game.press("Return")
        self.game.wait_no_dialog()
        self.game.wait(lambda: f"{name} challenges you" in self.read_clipboard(), "the challenge")
        return self.desktop.run([CLI, "check", "-"], input=self.read_clipboard()).stdout

    def test_a_file_opens_into_a_race_that_outlives_a_kill_and_can_be_answered(self):
        game = self.launch(self.write("mei.llk", neighbours(SLOW, name="<b>Mei")))
        game.wait_text("<b>Mei’s Ghost")
        game.wait_tiles(8)
        game.click_tiles(TOP_LEFT)
        game.wait_tiles(6)
        game.kill()

        game = self.launch()
        game.wait_text("<b>Mei’s Ghost")
        game.wait_text("Paused")
        game.act("pause")
        game.wait_tiles(6)
        game.click_tiles(ALL_PAIRS[2:])
        game.wait_text("You beat the ghost by")
        game.act("challenge")
        self.assertRegex(self.copy_challenge("Bo"), "(?s)^cleared\nname: Bo\n.*help: none\n")
        game.act("advance")
        game.wait_tiles(8)

    def test_a_pasted_challenge_leaves_the_game_whole(self):
        game = self.launch_board(ROWS)
        game.wait_tiles(8)
        game.click_tiles(BOTTOM_RIGHT)
        game.wait_tiles(6)
        before = game.board().pictures
        code = neighbours(INSTANT, "auto-match", words="one\t一\ntwo\t二\nsix\t六\nten\t十\n")

        # But for its code, this would pass for a word list.
        self.paste(f"cat\t猫\ndog\t狗\nfish\t鱼\nbird\t鸟\nghost\t{code[:40]}\n")
        self.assertIn("cut short", " ".join(game.wait_dialog("Cannot Race This Ghost").texts()))
        game.press("Escape")
        game.wait_no_dialog()

        self.paste(f"Beat this:\n> {code[:50]}\n> {code[50:]}\nGood luck")
        game.wait_text("A Friend’s Ghost")
        game.wait_text("seconds · Used Auto")
        game.wait_equal(lambda: set(game.read_board().pictures.values()),
                        {"one", "一", "two", "二", "six", "六", "ten", "十"})
        game.wait_text("A Friend has won")
        game.act("race-end")
        game.wait_text("Back to My Game")
        game.act("new-game")
        game.wait_text("test.llk")
        game.wait_text("Paused")
        game.act("pause")
        self.expect_pictures(before)

    def test_a_won_game_is_sent_and_raced(self):
        game = self.launch_board(ROWS)
        game.act("challenge")
        self.assertIn("Only a finished game can be raced as a ghost.",
                      game.wait_dialog("Cannot Make a Challenge").texts())
        game.press("Escape")
        game.wait_no_dialog()
        game.wait_tiles(8)
        game.click_tiles(ALL_PAIRS)
        self.wait_for_result("Challenge a Friend…")
        self.tab_to("Challenge a Friend…")
        game.press("Return")
        self.assertRegex(self.copy_challenge("Mei"), "(?s)^cleared\nname: Mei\n.*pairs: 4\n")

        copied, path = self.read_clipboard(), self.desktop.home / "mine.llk"
        game.act("challenge")
        self.save_challenge(path)
        game.wait_equal(lambda: path.exists() and path.read_text(), copied)
        game.wait_no_dialog()

        game.act("race-ghost::no-such-game")
        game.wait_dialog("Cannot Race This Ghost")
        game.press("Escape")
        game.wait_no_dialog()
        game.quit()
        with closing(sqlite3.connect(self.desktop.data / "player.db")) as database:
            (kept,), = database.execute("SELECT game FROM results")
        game = self.launch()
        game.act(f"race-ghost::{kept}")
        game.wait_text("Your Ghost")
        game.wait_tiles(8)
        self.assertEqual(game.state("mode"), "race")
        game.quit()

        with closing(sqlite3.connect(self.desktop.data / "player.db")) as database, database:
            database.execute("UPDATE journal_lines SET line = 'x' WHERE journal = 'ghost'")
        game = self.launch()
        game.wait_text("The saved race is damaged, and cannot be continued")
        game.wait_text("Ready to Race?")
        game.quit()
        self.launch().wait_text("Ready to Race?")


if __name__ == "__main__":
    main()
