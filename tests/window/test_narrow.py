"""Nothing is clipped or cut short in a window of 360 pixels."""
import re

from case import CLI, GAME, TRAP, WRONG_PAIR, main
from harness.game import BORDER
from tour import PLACES, Tour

NARROW = {"window_width": 360, "window_height": 640}
SPY = {"LD_PRELOAD": GAME.parents[2] / "tests/window/libellipsis-spy.so"}
# libadwaita sizes the first, and the second shows nothing of the game's. The third lists whatever
# rooms are open, with their players' own text.
NOT_OURS = ("clearing question", "file choosers", "friends")


class Narrow(Tour):
    size = (360, 640)

    def read_ellipsised(self):
        return set(re.findall("^ellipsised: (.*)", self.game.log(), re.MULTILINE))

    def assert_nothing_clipped(self):
        game = self.game
        game.wait_size(360, 640)
        x, y, width, height = self.desktop.geometry(game.window)

        def find_clipped():
            nodes = [node for node in game.read_window().walk() if node.role in ("label", "button")]
            nodes += game.read_board().cells
            return [(node, box) for node, box in zip(nodes, game.boxes(nodes)) if not (
                x <= box[0] and box[0] + box[2] <= x + width and
                y <= box[1] and box[1] + box[3] <= y + height)]

        game.wait_equal(find_clipped, [])
        self.assertEqual(self.read_ellipsised(), set())

    def play(self, language):
        game = self.launch(language=language, env=SPY, **NARROW)
        self.assert_nothing_clipped()
        game.click_tiles(game.board().solve(CLI))
        game.wait(lambda: game.is_enabled("advance"), "the win")
        self.assert_nothing_clipped()

        self.desktop.run([GAME, self.write("trap.llk", TRAP)])
        game.wait_tiles(12)
        game.click_tiles(WRONG_PAIR)
        game.wait(lambda: game.is_enabled("rewind"), "the dead end")
        self.assert_nothing_clipped()

    def test_a_title_that_is_cut_short_is_noticed(self):
        title = "A title far too long for so narrow a window, in any font"
        game = self.launch(self.write("long.llk", f"title: {title}\n1 1\n"), env=SPY, **NARROW)
        game.wait_equal(self.read_ellipsised, {title})

    def test_in_english(self):
        self.play("en")

    def test_in_chinese(self):
        self.play("zh_CN")

    def test_new_game_keeps_its_label_in_a_large_font(self):
        self.desktop.set_gtk_settings(gtk_font_name="Cantarell 16")
        self.launch().wait_text("New Game")

    def assert_top_window_can_shrink(self):
        def read():
            """The window that was active may have just made way for the next."""
            window = self.game.active_window()
            hints = self.desktop.run(["xprop", "-id", window, "WM_NORMAL_HINTS"]).stdout
            least = re.search(r"minimum size: (\d+)", hints)
            return least and (window, int(least[1]))

        window, least = self.game.wait(read, "the window's least size")
        self.assertLessEqual(least, 360 + 2 * BORDER)
        return window

    def assert_top_window_fits(self):
        game = self.game
        window = self.assert_top_window_can_shrink()
        if window != game.window:
            self.desktop.xdotool("windowsize", window, *self.size)
        # Only text that has been drawn is reported. A corner is still once the frame is out.
        x, y, _, _ = self.desktop.geometry(window)
        game.wait_still((x, y, x + 20, y + 20))
        self.assertEqual(self.read_ellipsised(), set())

    def test_every_page_and_dialog(self):
        self.launch(env=SPY, **NARROW)
        for name in PLACES:
            if name not in NOT_OURS:
                with self.subTest(name):
                    self.go_to(name)
                    self.assert_top_window_fits()
        self.go_to("friends")
        self.assert_top_window_can_shrink()

    def test_the_longest_details(self):
        game = self.launch(env=SPY, relaxed=True, **NARROW)
        game.act("mode::daily")
        game.wait_text("Daily Challenge")
        game.act("auto-remove")
        game.wait_text("Auto used: no record")
        self.assert_top_window_fits()

    def test_a_sliding_board_says_what_its_tiles_will_do(self):
        game = self.launch_board("slide: shear-horizontal\n1 1 2 2\n3 3 4 4\n5 5 6 6\n7 7 8 8\n",
                                 env=SPY, **NARROW)
        game.wait_text("After each match, tiles in the top half slide left, and the rest slide")
        self.assert_nothing_clipped()

    def test_an_unfinished_boards_details(self):
        game = self.launch_board("slide: shear-vertical\n" + ("? " * 12 + "\n") * 10, env=SPY,
                                 **NARROW)
        game.act("edit-board")
        game.wait_dialog("Tile, row 1, column 1")
        game.press("Delete")
        game.wait_dialog("Empty, row 1, column 1")
        game.press("Escape")
        game.wait_no_dialog()
        self.to_your_own()
        game.wait_dialog("Unfinished · 119 tiles · Columns slide opposite ways")
        self.assert_top_window_fits()

    def test_a_new_boards_title(self):
        game = self.launch(env=SPY, **NARROW)
        self.to_your_own()
        self.tab_to_row("New Board")
        game.press("Return")
        game.wait_dialog("Empty, row 1, column 1")
        self.assert_top_window_fits()


if __name__ == "__main__":
    main()
