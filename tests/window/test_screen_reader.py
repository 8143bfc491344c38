"""What assistive technology is told."""
import re

from case import CLI, DIALOGS, GAME, PAGES, ROWS, TOP_LEFT, TRAP, WRONG_PAIR, WindowTest, main
from harness import Game, Node

CONTROLS = ("button", "switch", "spin button", "combo box", "menu item")
# GTK 4.8 falls back on a widget's class, and says a name twice if it has two sources.
POOR_NAME = re.compile(r"|(Gtk|Adw|Llk)[A-Z]\w+|(.+) \2|.*_.*")
LIST_CLASS = re.compile(r"Gtk(List|Flow)\w+")


class ScreenReader(WindowTest):
    def assert_named(self, tree):
        controls = [node for node in tree.walk()
                    if node.role in CONTROLS and "focusable" in node.states]
        self.assertTrue(controls)
        self.assertEqual([node for node in controls if POOR_NAME.fullmatch(node.name)], [])
        self.assertEqual([node for node in tree.walk() if LIST_CLASS.fullmatch(node.name)], [])

    def test_a_first_launch_tells_the_rule_and_the_keys_once(self):
        game = self.launch(ready=False)
        # Current GTK says nothing until it has learned who listens, so its page is opened anew.
        if game.gtk_version >= (4, 14):
            game.act("race-computer")
            game.wait_spoken("Go!")
            game.act("mode::classic")
        self.assertRegex(game.wait_spoken("Round 1"), "(?s)at most two turns.*Space picks a tile")
        game.act("mode::daily")
        self.assertNotIn("Space", game.wait_spoken("Daily Challenge"))

    def test_the_level_map_introduces_itself(self):
        game = self.launch()
        game.act("level-map")
        self.assertIn("Enter plays", game.wait_spoken("Level Map\n0 of 198 stars"))

    def test_no_tooltip_repeats_a_name(self):
        tree = self.launch().tree()
        for name in "New Game", "Journey", "Undo", "Hint", "Shuffle", "Pause":
            self.assertNotIn(name, tree.find(name, "button").description())

    def test_tiles_are_named_by_picture_and_place(self):
        game = self.launch_board("1 1 X\n2 . 2\n")
        self.assertEqual([(cell.name, "sensitive" in cell.states) for cell in game.board().cells], [
            ("Panda, row 1, column 1", True), ("Panda, row 1, column 2", True),
            ("Stone, row 1, column 3", False), ("Mouse, row 2, column 1", True),
            ("Empty", False), ("Mouse, row 2, column 3", True)])

    def test_every_tile_of_a_large_board_gets_its_new_name(self):
        game = self.launch_board(("? " * 20 + "\n") * 20)
        game.wait_tiles(400)
        names = [cell.name for cell in game.board().cells]
        for expected in ["Hidden tile"] * 400, names:
            game.act("pause")
            game.wait_equal(lambda: [cell.name for cell in game.read_board().cells], expected)

    def test_a_board_is_cleared_through_at_spi_alone(self):
        game = self.launch()
        board = game.board()
        for spot in board.solve(CLI):
            self.assertTrue(board.nodes[spot].activate())
        result = game.wait_spoken("Round 1 Cleared!")
        for caption in "Time", "Score", "Best combo":
            self.assertIn(f"{caption} {game.figure(caption)}", result)
        game.tree().find("Next Round", "button").activate()
        game.wait_text("Round 2")

    def test_moves_are_spoken(self):
        game = self.launch_board(TRAP)
        game.click_tiles([(1, 2), (1, 3)])
        game.wait_spoken("Those pictures are different.")
        if game.gtk_version < (4, 14):
            # Told of the focused widget, and gone before it could be read with that widget too.
            focus = game.read_focus()
            self.assertEqual([address for address, _, text in self.desktop.accessibility.spoken()
                              if "Those pictures are different." in text], [focus.address])
            self.assertEqual(focus.description(), "")
        game.click_tiles([(2, 2)])
        game.wait_spoken("Blocked")
        game.click_tiles([(1, 2)], button=3)
        self.assertEqual(game.wait_spoken("Panda").splitlines(), [
            "Panda, row 2, column 3", "Panda, row 3, column 1", "Panda, row 3, column 4"])
        game.press("h")
        self.assertRegex(game.wait_spoken("Hint"), r"row (\d), column [14] and row \1, column [14]")
        game.click_tiles(WRONG_PAIR)
        game.wait_spoken("Matched: Mouse. 5 pairs left.")
        game.press("s")
        game.wait_spoken("Shuffled.")
        game.press("ctrl+z")
        game.wait_spoken("This is a dead end")
        game.press("p")
        game.wait_spoken("Paused")

    def test_a_window_that_nobody_has_walked_through_speaks(self):
        """Reading the tree first would make GTK deliver what it otherwise drops."""
        game = Game(self.desktop, [GAME, self.write("test.llk", ROWS)], wait=False)
        self.addCleanup(self.desktop.stop, game.process)
        game.wait_started()
        game.wait_equal(game.active_window, game.window)
        game.wait(lambda: game.state("mode") == "file", "the board")
        game.press("space")
        if game.gtk_version < (4, 14):
            game.wait_spoken("Selected.")
        game.press("Right", "space")
        game.wait_spoken("Matched: Panda. 3 pairs left.")
        game.press("i")
        self.assertRegex(game.wait_spoken("Time left"), "Score 100 · Pairs left 3")
        game.act("mode::daily")
        game.wait_spoken("Daily Challenge")
        game.quit()

    def test_the_same_words_are_spoken_again(self):
        game = self.launch()
        for _ in range(2):
            game.press("s")
            game.wait_spoken("Shuffled.")

    def test_low_time_and_a_loss_are_spoken(self):
        game = self.launch_board("time: 6\n" + ROWS)
        game.click_tiles(TOP_LEFT)
        game.wait_spoken("left!")
        self.assertIn("3 pairs were left.", game.wait_spoken("Time’s Up"))
        self.expect_focus("Try Again")

    def hear_focus(self, key, role="menu item"):
        """The name of what the key gives the focus to, learned as a screen reader does: from the
        event, with no walk through the tree and no look at the widget's label."""
        bus = self.desktop.accessibility
        before = list(bus.focused())
        self.game.press(key)

        def read():
            # GTK may tell again of the widget that the focus is leaving.
            latest = [address for address in bus.focused()[len(before):]
                      if address not in before[-1:]][-1:]
            nodes = bus.read_nodes([Node(bus, address, None) for address in latest])
            return nodes and nodes[0].role == role and nodes

        return self.game.wait(read, f"a {role} to get the focus")[0].name

    def test_a_menu_that_nobody_has_walked_through_speaks(self):
        game = self.launch(ready=False)
        game.wait_idle()
        heard = [self.hear_focus(key) for key in ("F10", "Down", "Down")]
        self.assertEqual([name for name in heard if POOR_NAME.fullmatch(name)], [])
        self.assertEqual(heard, [item.name for item in game.tree().find_all(role="menu item")
                                 if "sensitive" in item.states][:3])

    def test_the_menus_of_a_dialog_and_of_a_text_field_speak(self):
        game = self.launch()
        for action, control, key, item in (("edit-board", "More", "space", "Templates…"),
                                           ("app.preferences", "Number of pictures", "Menu",
                                            "Cut")):
            game.act(action)
            game.wait_dialog(control)
            self.tab_to(control, dialog=True)
            self.assertEqual(self.hear_focus(key), item)
            game.press("Escape")

    def test_a_drop_down_list_speaks(self):
        game = self.launch()
        game.act("app.preferences")
        game.wait_dialog("Language")
        self.tab_to("Language", dialog=True)
        self.assertEqual([self.hear_focus(key, "list item") for key in ("space", "Down")],
                         ["Follow the system", "English"])

    def test_every_control_has_a_name(self):
        game = self.launch(window_width=360)
        self.assert_named(game.tree())
        game.press("F10")
        game.wait(lambda: game.read_window().find("Preferences", "menu item"), "the menu")
        self.assert_named(game.tree())
        game.press("Escape")
        for action, title in DIALOGS.items():
            with self.subTest(title):
                game.act(action)
                self.assert_named(game.wait_dialog(title))
        for action, text in PAGES.items():
            with self.subTest(action):
                game.act(action)
                self.assert_named(game.wait_place(text))
        game.act("race-own::missing")
        self.assert_named(game.wait_dialog("Could Not Start the Race"))


if __name__ == "__main__":
    main()
