"""The game without a pointer."""
from case import CLI, LAST_PAIR, ROWS, WindowTest, main

OPENERS = {"ctrl+comma": "Preferences", "F1": "How to Play", "ctrl+question": "Keyboard Shortcuts",
           "ctrl+e": "Free Play", "ctrl+7": "Your Own"}


class KeyboardTest(WindowTest):
    def expect_cursor(self, spot):
        self.game.wait_equal(lambda: self.game.read_board().focused, spot)

    def walk_to(self, spot):
        """Left and Right go through the remaining tiles in reading order."""
        board = self.game.wait(lambda: (b := self.game.read_board()).focused and b, "the cursor")
        order = sorted(board.pictures)
        steps = order.index(spot) - order.index(board.focused)
        if steps:
            self.game.press(*["Right" if steps > 0 else "Left"] * abs(steps))
        self.expect_cursor(spot)


class Board(KeyboardTest):
    def test_a_sliding_board_is_cleared_with_keys_alone(self):
        game = self.launch_board("slide: down\n" + "? ? ? ? ?\n" * 4)
        spots = game.board().solve(CLI, "down")
        for index in range(0, len(spots), 2):
            self.walk_to(spots[index])
            game.press("space")
            self.expect_selected(spots[index])
            self.walk_to(spots[index + 1])
            game.press("Return")
            game.wait_tiles(len(spots) - index - 2)
        game.wait_text("Board Cleared!")
        self.expect_focus("Play Again")
        game.press("Return")
        game.wait_tiles(20)
        self.walk_to((1, 1))

    def test_arrows_cross_gaps_and_escape_deselects(self):
        game = self.launch_board("1 . X 1\n. . . .\n2 . . 2\n")
        self.expect_cursor((1, 1))
        for key, spot in ("Right", (1, 4)), ("Down", (3, 4)), ("Left", (3, 1)), ("Up", (1, 1)):
            game.press(key)
            self.expect_cursor(spot)
        game.press("Up", "Left", "space")
        self.expect_selected((1, 1))
        game.press("Escape")
        self.expect_selected()

    def test_tab_leaves_the_board_in_one_step_and_comes_back(self):
        game = self.launch()
        game.press("Down", "Right")
        self.expect_cursor((2, 2))
        game.press("Tab")
        self.expect_focus("Hint")
        game.press("shift+Tab")
        self.expect_cursor((2, 2))
        game.press("shift+Tab")
        self.expect_cursor(None)

    def test_tab_follows_the_tools_in_order_at_every_size(self):
        game = self.launch()
        for size in (360, 720), (960, 760), (1270, 700):
            game.resize(*size)
            game.wait_size(*size)
            for name in "Hint", "Shuffle", "Auto", "Pause":
                game.press("Tab")
                self.expect_focus(name)
            game.press(*["shift+Tab"] * 4)
            game.wait(lambda: game.read_board().focused, "the cursor")

    def test_the_focus_stays_near_after_every_change(self):
        game = self.launch_board("slide: down\n1 2 2 3\n1 4 4 3\n")
        game.press("Down", "Right", "space", "Right", "space")
        game.wait_tiles(6)
        self.expect_cursor((2, 3))
        game.press("space", "Left", "space")
        game.wait_tiles(4)
        self.expect_cursor((2, 1))
        for keys, said in (("s",), "Shuffled"), (("ctrl+z",), "Undone"), (("ctrl+y",), "Redone"):
            game.press(*keys)
            game.wait_spoken(said)
            self.expect_cursor((2, 1))

        game.press("p")
        self.expect_focus("Resume")
        game.press("Return")
        self.expect_cursor((2, 1))


class HeldKeys(KeyboardTest):
    def test_auto_remove_through_the_last_pair(self):
        game = self.launch_board(ROWS)
        self.desktop.xdotool("keydown", "a")
        self.addCleanup(self.desktop.xdotool, "keyup", "a")
        game.wait_text("Board Cleared!")
        self.assert_clock_stands()
        game.wait_text("Board Cleared!")

    def test_enter_on_the_last_pair_does_not_skip_the_result(self):
        game = self.launch_board(LAST_PAIR)
        game.press("space", "Right")
        self.hold("Return")
        self.wait_for_input()
        self.assertIn("Board Cleared!", game.texts())

    def test_other_keys_act_once(self):
        game = self.launch()
        self.hold("s")
        self.hold("p")
        self.wait_for_input()
        self.assertTrue(game.state("pause"))
        game.press("p", "ctrl+z")
        game.wait(lambda: game.is_enabled("redo"), "the undo")
        self.assertFalse(game.is_enabled("undo"))


class Dialogs(KeyboardTest):
    def test_every_dialog_opens_and_closes(self):
        game = self.launch()
        game.press("Down", "space")
        for key, title in OPENERS.items():
            with self.subTest(title):
                game.press(key)
                game.wait_dialog(title)
                game.press("Escape")
                game.wait_no_dialog()
                self.expect_cursor((2, 1))

    def test_the_menu_reaches_about(self):
        game = self.launch()
        game.press("F10")
        self.expect_focus("Restart")
        game.press("Up")
        self.expect_focus("More")
        game.press("Return")
        self.tab_to("About Lianliankan")
        game.press("Return")
        game.wait_dialog("The Lianliankan developers")
        game.press("Escape")
        game.wait_no_dialog()
        game.wait(lambda: game.is_enabled("hint"), "the game to go on")

    def test_the_menu_is_short(self):
        game = self.launch()
        game.press("F10")
        self.expect_focus("Restart")
        for name in ("Album and Records", "Make Your Own…", "Preferences", "How to Play", "More",
                     "Restart"):
            game.press("Down")
            self.expect_focus(name)

    def test_preferences(self):
        game = self.launch()
        game.press("ctrl+comma")
        game.wait_dialog("Preferences")
        self.tab_to("Sound", dialog=True)
        game.press("space")
        game.wait_equal(lambda: self.desktop.get_setting("sound"), False)

    def test_the_level_map_and_a_result(self):
        game = self.launch(auto_play_delay=1)
        game.press("ctrl+2")
        game.wait_place("Level Map")
        self.expect_focus("Level 1 · First Steps · 0 stars")
        game.press("Return")
        game.wait_tiles(12)
        game.press("ctrl+a")
        self.expect_focus("Next Level")
        self.tab_to("Level Map")
        game.press("Return")
        game.wait_place("Level Map")
        self.expect_focus("Level 2 · Little Garden · 0 stars")
        game.press("Left")
        self.expect_focus("Level 1 · First Steps · 1 star")
        game.press("space")
        game.wait_tiles(12)

    def test_free_play(self):
        game = self.launch()
        game.press("ctrl+3")
        self.expect_focus("Very Easy")
        game.press("Down", "Right", "Right")
        self.expect_focus("Custom…")
        game.press("Return")
        game.wait_dialog("Free Play")
        self.expect_focus("Play", dialog=True)
        self.tab_to("Size", dialog=True)
        game.press("Tab", "ctrl+a", "3")
        self.tab_to("Play", dialog=True)
        game.press("Return")
        game.wait_tiles(3 * 18)


if __name__ == "__main__":
    main()
