"""The board editor."""
import subprocess

from case import CLI, ROWS, WindowTest, main

EMPTY = "Drag across the grid to paint tiles."
CELL = 72


class Editor(WindowTest):
    def open_blank(self):
        game = self.launch()
        game.act("your-own")
        game.wait_dialog("New Board")
        self.tab_to("New Board", dialog=True)
        game.press("Return")
        game.wait_dialog(EMPTY)
        self.expect_focus("Empty, row 1, column 1", dialog=True)
        return game

    def open_copy(self, text=ROWS):
        game = self.launch_board(text)
        game.press("e")
        game.wait_dialog("Tile, row 1, column 1")
        return game

    def expect_verdict(self, start):
        def read():
            texts = self.game.read_window(-1).texts()
            return [text[:len(start)] for text in texts if text.startswith(start)] or texts

        self.game.wait_equal(read, [start])

    def test_keys_paint_a_board_and_lead_to_the_game_and_back(self):
        game = self.open_blank()
        game.press("4", "shift+Right", "Down", "2", "space")
        self.expect_focus("Stone, row 2, column 2", dialog=True)
        self.expect_verdict("Ready to play · 4 tiles · 1 picture")
        game.press("F5")
        game.wait_no_dialog()
        game.wait_text("My Board 1")
        game.wait_equal(lambda: set(game.read_board().pictures), {(1, 1), (1, 2), (1, 11), (1, 12)})

        game.press("e")
        game.wait_dialog("Tile, row 1, column 1")
        game.press("Delete", "Right", "space", "F5")
        game.wait_no_dialog()
        game.wait_tiles(2)
        game.click_tiles([(1, 11), (1, 12)])
        self.click_result("Edit Board")
        game.wait_dialog("My Board 1")
        self.expect_verdict("Ready to play · 2 tiles")

    def test_special_tiles_are_painted_checked_and_played(self):
        game = self.open_copy()
        game.press("8", "space")
        self.expect_verdict("Padlocks need a key.")
        game.press("End", "9", "space", "Down", "6", "space")
        self.expect_focus("Tile, row 2, column 4, frozen", dialog=True)
        game.press("space")
        self.expect_focus("Tile, row 2, column 4", dialog=True)
        self.expect_verdict("Ready to play · 8 tiles")
        game.press("F5")
        game.wait_no_dialog()
        game.wait_equal(lambda: set(game.read_board().traits), {(1, 1), (1, 4)})

    def test_a_drag_is_one_step(self):
        game = self.open_copy()
        editor = game.wait_dialog("Tile, row 1, column 1")
        (x, y), = game.centres([editor.find("Tile, row 1, column 1")], editor)
        # It starts on a tile, so it erases; and it ends past the edge.
        self.desktop.xdotool("mousemove", x - CELL * 3 // 2, y - CELL // 2, "mousedown", 1,
                             "mousemove", x, y - CELL // 2,
                             "mousemove", x + CELL * 3, y - CELL // 2, "mouseup", 1)
        self.expect_verdict("Ready to play · 4 tiles")
        game.press("ctrl+z")
        self.expect_verdict("Ready to play · 8 tiles")
        game.press("ctrl+y")
        self.expect_verdict("Ready to play · 4 tiles")

    def test_play_points_to_a_flaw_which_outlives_a_kill(self):
        game = self.open_copy("1 1 X X X\n2 2 X . X\n3 3 X X X\n")
        game.press("End", "Left", "Down", "space", "Home")
        flaw = "Stones wall in an odd number of tiles (1) at row 2, column 4."
        game.wait_spoken(flaw)
        self.expect_focus("Tile, row 2, column 1", dialog=True)
        game.press("F5")
        self.expect_focus("Marked tile, row 2, column 4", dialog=True)
        game.kill()

        game = self.launch()
        game.act("your-own")
        game.wait_dialog("Unfinished · 7 tiles")
        self.tab_to("test.llk", dialog=True)
        game.press("Return")
        game.wait_dialog("Tile, row 1, column 1")
        self.expect_verdict(flaw)

    def test_a_level_is_a_start(self):
        game = self.open_blank()
        editor = game.active_window()
        game.press("ctrl+l")
        game.wait(lambda: game.active_window() not in ("", editor, game.window), "the starts")
        self.expect_focus("Blank", dialog=True)
        game.press("Right", "Right")
        self.expect_focus("1 · First Steps", dialog=True)
        game.press("Return")
        game.wait_equal(game.active_window, editor)
        self.expect_verdict("Ready to play · 12 tiles")
        game.press("ctrl+z")
        self.expect_verdict(EMPTY)

    def test_the_options_reach_the_exported_file(self):
        game = self.open_copy("slide: left\ntime: 75\n" + ROWS)
        path = self.desktop.home / "mine.llk"
        self.spawn(["xclip", "-quiet", "-selection", "clipboard", self.write("path", str(path))],
                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        game.wait_equal(lambda: self.desktop.run(["xclip", "-o", "-selection", "clipboard"],
                                                 check=False).stdout, str(path))
        game.click("Columns", "spin button", dialog=True, across=0.15)
        # The number is not entered, which must not lose it.
        game.press("ctrl+a", "6")
        editor = game.active_window()
        game.press("ctrl+s")
        game.wait(lambda: game.active_window() not in ("", editor, game.window), "the chooser")
        game.press("ctrl+a", "BackSpace", "ctrl+v")
        save = game.wait(lambda: [node for node in game.read_window(-1).find_all(role="button")
                                  if node.texts() == ["Save"]], "Save")[-1]
        # The chooser ignores its button until it has looked at the path.
        game.wait(lambda: game.count_dialogs() == 1 or save.activate() and False, "it to close")
        game.wait_dialog("Saved as “mine.llk”.")
        self.assertEqual(path.read_text(), "title: test.llk\nslide: left\ntime: 75\ntypes: 4\n" +
                         ". ? ? ? ? .\n" * 2)
        self.assertIn("slide: left", self.desktop.run([CLI, "deal", "--layout", path]).stdout)


if __name__ == "__main__":
    main()
