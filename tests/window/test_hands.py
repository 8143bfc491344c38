"""Ordinary hands and keyboards."""
import time

from case import BOTTOM_LEFT, ROWS, TOP_LEFT, WindowTest, main
from harness.game import DOUBLE_CLICK_SECONDS
from harness.saves import read_save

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

    def test_a_button_acts_once_but_undo_and_redo_every_time(self):
        self.slow_hand()
        game = self.launch_board("time: 0\n" + ROWS)
        game.click_tiles(TOP_LEFT + BOTTOM_LEFT)
        game.wait_tiles(4)
        game.click("Undo", times=2)
        game.wait_tiles(8)
        game.click("Redo", times=2)
        game.wait_tiles(4)
        game.click("Shuffle", times=2)
        game.wait_spoken("Shuffled.")
        game.click("Pause", times=2)
        self.wait_for_input()
        self.assertTrue(game.state("pause"))
        game.quit()
        self.assertEqual(read_save(self.desktop.data).kinds.count("shuffle"), 1)

    def test_a_card_does_not_pass_the_second_click_to_the_tile_beneath(self):
        self.slow_hand()
        game = self.launch()
        game.act("pause")
        game.click("Resume", times=2)
        self.wait_for_input()
        self.assertFalse(game.state("pause"))
        self.expect_selected()

    def test_a_quick_click_on_a_tile_elsewhere_counts(self):
        self.slow_hand()
        game = self.launch()
        game.act("pause")
        game.click("Resume")
        game.wait_tiles(84)
        game.click_tiles([(1, 1)])
        self.expect_selected((1, 1))

    def test_the_map_does_not_pass_it_on_either(self):
        self.slow_hand()
        game = self.launch()
        game.act("level-map")
        game.click("Level 1 · First Steps · 0 stars")
        game.wait_text("Level 1")
        self.desktop.xdotool("click", 1)
        self.wait_for_input()
        self.expect_selected()

    def double_click_in_preferences(self, role):
        self.slow_hand()
        game = self.launch()
        game.act("app.preferences")
        game.wait_dialog("Relaxed")
        game.click("Relaxed", role, dialog=True, times=2)
        game.press("Escape")
        game.wait_no_dialog()
        game.wait_text("20 pictures · Relaxed")

    def test_a_switch_turns_once(self):
        self.double_click_in_preferences("switch")

    def test_a_switch_turns_once_by_its_row(self):
        self.double_click_in_preferences("label")


class Switches(WindowTest):
    """GTK's own switch turns only after its slide, which closing the dialog would cut short."""

    def open_preferences(self):
        game = self.launch()
        game.act("app.preferences")
        game.wait_dialog("Relaxed")
        return game

    def close_right_after(self, *words):
        self.desktop.xdotool(*words, "key", "Escape")
        self.game.wait_no_dialog()
        self.game.wait_text("20 pictures · Relaxed")

    def test_a_click_counts_if_the_dialog_closes_at_once(self):
        self.open_preferences().point_at("Relaxed", "switch", dialog=True)
        self.close_right_after("mousedown", 1, "mouseup", 1)

    def test_so_does_a_click_on_its_row(self):
        self.open_preferences().point_at("Relaxed", "label", dialog=True)
        self.close_right_after("mousedown", 1, "mouseup", 1)

    def test_so_does_a_key(self):
        self.open_preferences()
        self.tab_to("Relaxed", dialog=True)
        self.close_right_after("key", "space")

    def test_a_drag_still_turns_it(self):
        game = self.open_preferences()
        game.point_at("Relaxed", "switch", dialog=True, across=0.45)
        self.close_right_after("mousedown", 1, *["mousemove_relative", 6, 0, "sleep", 0.03] * 6,
                               "mouseup", 1)


class Taps(WindowTest):
    def test_a_button_loses_no_tap_while_the_window_is_busy(self):
        """A touchpad's tap is so short that its release can come in the middle of a frame."""
        taps = 150
        game = self.launch_board("time: 0\n" + ROWS)
        game.click_tiles(TOP_LEFT)
        game.wait_tiles(6)
        buttons = game.centres([game.tree().find(name, "button") for name in ("Undo", "Redo")],
                               across=0.75, down=0.75)
        self.desktop.xdotool(*(word for tap in range(taps) for x, y in buttons for word in (
            "mousemove", x, y, "mousedown", 1, "sleep", f"{tap % 20 / 5000:f}", "mouseup", 1,
            "sleep", 0.005)))
        self.wait_for_input()
        game.quit()
        self.assertEqual(read_save(self.desktop.data).kinds.count("seek"), 2 * taps)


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
