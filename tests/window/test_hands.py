"""Ordinary hands and keyboards."""
import time

from case import BOTTOM_LEFT, ROWS, TOP_LEFT, WindowTest, main

DOUBLE_CLICK_SECONDS = 0.4
# Key codes by their place on the keyboard.
KEY_4, KEY_P, KEY_H, KEY_Z, CONTROL = 13, 33, 43, 52, 37


class DoubleClicks(WindowTest):
    def setUp(self):
        super().setUp()
        # So that even a slow machine's two clicks are a double click.
        settings = self.desktop.home / ".config/gtk-4.0/settings.ini"
        settings.parent.mkdir(parents=True, exist_ok=True)
        self.slow_hand = lambda: settings.write_text("[Settings]\ngtk-double-click-time=20000\n")

    def test_double_clicking_each_tile_matches(self):
        self.slow_hand()
        game = self.launch_board("slide: down\n2 2 3 3\n1 1 4 4\n")
        game.click_tiles([spot for spot in BOTTOM_LEFT for _ in range(2)], gap=0)
        game.wait_tiles(6)
        self.wait_for_input()
        # The tile that fell into the pair's place is not taken.
        self.expect_selected()

    def test_a_quick_single_click_takes_the_tile_that_fell(self):
        self.slow_hand()
        game = self.launch_board("slide: down\n2 2 3 3\n1 1 4 4\n")
        game.click_tiles([(2, 1), (2, 2), (2, 2), (2, 1)], gap=0)
        game.wait_tiles(4)

    def test_a_later_click_deselects(self):
        game = self.launch_board(ROWS)
        game.click_tiles([(1, 1)])
        self.expect_selected((1, 1))
        time.sleep(DOUBLE_CLICK_SECONDS + 0.1)
        game.click_tiles([(1, 1)])
        self.expect_selected()


class Layouts(WindowTest):
    def launch_with(self, layout):
        self.addCleanup(self.desktop.run, ["setxkbmap", "us"])
        # The server gives xdotool's keyboard a map of its own at its first key.
        self.desktop.xdotool("key", "shift")
        self.desktop.run(["setxkbmap", layout])
        return self.launch_board(ROWS)

    def press_with_control(self, key):
        self.desktop.xdotool("keydown", CONTROL, "key", key, "keyup", CONTROL)

    def test_digits_need_no_shift_on_azerty(self):
        game = self.launch_with("fr")
        self.press_with_control(KEY_4)
        game.wait_equal(lambda: game.state("mode"), "daily")

    def test_letters_work_with_only_a_russian_layout(self):
        game = self.launch_with("ru")
        game.click_tiles(TOP_LEFT)
        game.wait_tiles(6)
        self.press_with_control(KEY_Z)
        game.wait_tiles(8)
        game.press(KEY_H)
        game.wait_text("Hint: ")
        game.press(KEY_P)
        game.wait_text("Paused")
        game.act("auto-play")
        self.assertFalse(game.state("auto-play"))


if __name__ == "__main__":
    main()
