"""What is on the screen, in pixels."""
import itertools

from PIL import ImageChops, ImageStat

from case import TRAP, WindowTest, main


def distance(first, second):
    return max(ImageStat.Stat(ImageChops.difference(first, second)).rms)


class Pixels(WindowTest):
    def setUp(self):
        super().setUp()
        # A scene shows through the table, and fades in when it is ready.
        self.desktop.set_settings(scenery="plain")

    def read_cells(self):
        """The middle of each cell, once nothing moves."""
        game = self.game
        cells = game.board().cells
        box = game.bounds(cells)
        image = game.wait_still(box)
        return [image.crop((x - box[0] + w // 5, y - box[1] + h // 5,
                            x - box[0] + w - w // 5, y - box[1] + h - h // 5))
                for x, y, w, h in game.boxes(cells)]

    def test_tiles_look_alike_just_when_they_are_named_alike(self):
        game = self.launch_board("slide: inward\n" + "? ? ? ? ? ?\n" * 4)
        for action in "auto-remove", "auto-remove", "shuffle", "auto-remove", "undo":
            game.act(action)
        names = [cell.name.split(",")[0] for cell in game.board().cells]
        self.assertEqual(names.count("Empty"), 4)
        for (a, first), (b, second) in itertools.combinations(zip(names, self.read_cells()), 2):
            self.assertEqual(distance(first, second) < 5, a == b, (a, b))

    def test_each_state_of_a_tile_looks_different(self):
        game = self.launch_board("1 1\n. .\n")
        first, second = game.tile_centres([(1, 1), (1, 2)])
        box = game.bounds(game.board().cells[:1])
        looks = {"plain": game.wait_still(box)}

        def record(name):
            def read():
                looks[name] = game.wait_still(box)
                return all(distance(looks[name], looks[other]) > 3
                           for other in looks if other != name)

            game.wait(read, f"{name} to look like no other state")

        self.desktop.xdotool("mousemove", *first)
        record("hovered")
        game.click_at([second], button=3)
        record("twin")
        game.press("h")
        record("hinted")
        game.press("Escape", "Left")
        record("focused")
        game.press("space", "Right")
        record("selected")

    def test_a_long_press_shows_the_twins(self):
        game = self.launch_board("1 2\n2 1\n3 3\n")
        cells = game.board().cells
        twin, other = game.bounds(cells[3:4]), game.bounds(cells[2:3])
        before = game.wait_still(twin), game.wait_still(other)
        self.desktop.xdotool("mousemove", *game.tile_centres([(1, 1)])[0], "mousedown", 1)
        game.wait(lambda: distance(self.desktop.capture().crop(twin), before[0]) > 3, "the twin")
        self.desktop.xdotool("mouseup", 1)
        self.assertEqual(game.wait_still(other), before[1])

    def test_each_style_has_its_own_table_under_light_tiles(self):
        tables = set()
        self.desktop.set_settings(scenery="changing")
        for env in {}, {"ADW_DEBUG_COLOR_SCHEME": "prefer-dark"}, {"ADW_DEBUG_HIGH_CONTRAST": 1}:
            game = self.launch_board("1 . 1\n. . .\n", env=env)
            tile, table = (cell.convert("L") for cell in self.read_cells()[:2])
            self.assertGreater(tile.getextrema()[1] - table.getextrema()[1], 100, env)
            tables.add(table.getextrema())
            game.quit()
        self.assertEqual(len(tables), 3)

    def test_libadwaitas_own_colours_follow_the_scheme(self):
        def is_light():
            image = game.screenshot().convert("L")
            return image.getpixel((12, image.height // 2)) > 128

        # In high contrast the window has libadwaita's background.
        game = self.launch(color_scheme="dark", env={"ADW_DEBUG_HIGH_CONTRAST": 1})
        game.wait_equal(is_light, False)
        self.desktop.set_settings(color_scheme="light")
        game.wait_equal(is_light, True)
        self.desktop.set_settings(color_scheme="dark")
        game.wait_equal(is_light, False)

    def test_a_menu_has_no_black_frame_without_a_compositor(self):
        game = self.launch_board(TRAP, scenery="plain")
        before = game.screenshot()
        game.press("F10")
        x, y, width, height = self.desktop.geometry(game.window)
        game.wait(lambda: ImageChops.difference(before, game.screenshot()).crop(
            (width // 2, height // 4, width, height // 2)).getbbox(), "the menu to be drawn")
        shown = game.wait_still((x, y, x + width, y + height))
        self.assertEqual(shown.convert("L").histogram()[0], 0)

    def test_a_hint_draws_its_line_until_the_next_action(self):
        game = self.launch_board("1 . . 1\n. . . .\n")
        gap = game.bounds(game.board().cells[1:3])
        empty = game.wait_still(gap)
        game.press("h")
        game.wait(lambda: distance(self.desktop.capture().crop(gap), empty) > 5, "the line")
        game.press("Escape")
        game.wait(lambda: self.desktop.capture().crop(gap) == empty, "the line to go")

    def test_tiles_keep_their_shape_and_follow_the_window(self):
        game = self.launch()
        widths = []
        for size in (1200, 950), (360, 640), (700, 600):
            game.resize(*size)
            game.wait_size(*size)
            _, _, width, height = game.board().cells[0].extents()
            self.assertAlmostEqual(height / width, 1.1, delta=0.05)
            widths.append(width)
        self.assertTrue(widths[0] > widths[2] > widths[1], widths)

    def test_a_huge_board_scrolls_to_the_keyboard(self):
        game = self.launch_board(("? " * 30 + "\n") * 24, window_width=360, window_height=640)
        game.press(*["Down"] * 23, *["Right"] * 29)
        corner = game.board().cells[-1]
        x, y, width, height = self.desktop.geometry(game.window)

        def is_in_view():
            left, top, right, bottom = game.bounds([corner])
            return x < left and right < x + width and y < top and bottom < y + height

        game.wait(is_in_view, "the last tile to come into view")
        game.click_at(game.centres([corner]))
        self.expect_selected((24, 30))


if __name__ == "__main__":
    main()
