"""How the board uses the window, and what it is dressed in."""
from case import ROWS, TOP_LEFT, WindowTest, main

# Twelve columns of two rows, with a stone in the top left corner.
WIDE = "slide: down\nX 1 2 3 4 5 6 7 8 9 9 .\nX 1 2 3 4 5 6 7 8 10 10 X\n"


class Room(WindowTest):
    def cell_width(self):
        return self.game.read_board().cells[0].extents()[2]

    def expect_cells(self, least):
        self.game.wait(lambda: self.cell_width() >= least, f"cells of {least} px")

    def test_a_laptop_and_a_phone_get_large_tiles(self):
        game = self.launch(window_width=1366, window_height=768)
        self.expect_cells(72)
        left, _, right, _ = game.bounds(game.board().cells)
        self.assertLess(game.bounds([game.tree().find("Pairs left", "label")])[2], left)
        self.assertGreater(game.bounds([game.tree().find("Hint", "button")])[0], right)

        game.resize(360, 720)
        game.wait_size(360, 720)
        game.wait_equal(lambda: game.read_board().size, (12, 7))
        self.expect_cells(36)
        self.clear_board()

    def test_a_turned_board_is_told_as_it_is_shown(self):
        game = self.launch_board(WIDE, window_width=360, window_height=720)
        game.wait_equal(lambda: game.read_board().stones, {(1, 1), (1, 2), (12, 1)})
        game.wait_text("Slide left")
        game.press("Up", "Left")
        game.wait_equal(lambda: game.read_board().focused, (2, 1))
        game.press("space", "Right", "space")
        game.wait_spoken("Matched: Panda")
        game.press("ctrl+z", "h")
        self.assertRegex(game.wait_text("Hint: "), r"row \d+, column [12] and row \d+, column [12]")

        game.press("ctrl+c")
        game.wait_text("Copied.")
        text = game.wait(lambda: self.desktop.run(["xclip", "-selection", "clipboard", "-out"],
                                                  check=False).stdout, "the clipboard")
        self.assertIn("slide: down", text)
        game.resize(900, 600)
        game.wait_equal(lambda: game.read_board().stones, {(1, 1), (2, 1), (2, 12)})
        game.wait_text("Slide down")

    def test_full_screen(self):
        game = self.launch()
        game.press("F11")
        game.wait_size(*self.desktop.size)
        game.wait(lambda: game.state("fullscreen"), "the state")
        game.click("Full Screen")
        game.wait_size(960, 760)

    def test_a_board_that_scrolls_can_be_zoomed(self):
        game = self.launch_board(("? " * 30 + "\n") * 24, window_width=600, window_height=600)
        game.wait_equal(self.cell_width, 22)
        game.click("Zoom In")
        game.wait_equal(self.cell_width, 30)
        game.press("ctrl+minus", "ctrl+minus")
        game.wait_equal(self.cell_width, 16)
        game.press("ctrl+0")
        game.wait_equal(self.cell_width, 22)


class Dress(WindowTest):
    def test_mahjong_faces_apply_at_once_and_stay(self):
        game = self.launch_board(ROWS)
        game.click_tiles(TOP_LEFT)
        game.wait_tiles(6)
        pictures = game.board().pictures
        self.desktop.set_settings(tile_set="mahjong")
        faces = game.wait(lambda: len(p := game.read_board().pictures) == 6 and
                          not set(p.values()) & set(pictures.values()) and p, "the new faces")
        self.assertEqual(len(set(faces.values())), 3)
        self.relaunch().act("pause")
        self.expect_pictures(faces)

    def test_two_flowers_or_two_seasons_are_told_why_they_are_no_pair(self):
        text = "".join(" ".join(str(7 * row + column // 2 + 1) for column in range(14)) + "\n"
                       for row in range(6))
        game = self.launch_board(text, tile_set="mahjong")
        game.wait_tiles(84)
        spots = {name: spot for spot, name in game.board().pictures.items()}
        for names, note in ((("Orchid", "Plum blossom"), "only with the same flower."),
                            (("Winter",), "Those pictures are different."),
                            (("Spring",), "only with the same season.")):
            game.click_tiles([spots[name] for name in names])
            game.wait_text(note)
        game.wait_tiles(84)

    def test_the_scene_follows_the_round_and_the_preference(self):
        game = self.launch(auto_play_delay=1, tile_types=2)
        x, y, width, height = self.desktop.geometry(game.window)
        corner = (x + 10, y + height - 80, x + 150, y + height - 10)
        foot = (x + width - 215, y + height - 72, x + width - 160, y + height - 45)
        seen = []

        def expect_new_look(what):
            seen.append(game.wait(lambda: (image := game.wait_still(corner)) not in seen and
                                  len(image.getcolors(20000)) > 1 and image, what))

        def shows_the_panda():
            return game.wait_still(foot).convert("L").getextrema()[0] < 70

        expect_new_look("the first scene")
        self.assertFalse(shows_the_panda())
        game.act("auto-play")
        game.wait_text("Round 1 Cleared!")
        game.wait(shows_the_panda, "the panda to come out")
        game.act("advance")
        expect_new_look("the second scene")
        self.desktop.set_settings(scenery="bamboo-grove")
        game.wait(lambda: game.wait_still(corner) == seen[0], "the fixed scene")
        self.desktop.set_settings(scenery="plain")
        game.wait(lambda: len(game.wait_still(corner).getcolors(20000)) == 1, "the plain table")


if __name__ == "__main__":
    main()
