"""Fingers on a touch screen and on a touchpad, as the X server really reports them."""
import time

from PIL import Image

from case import BOTTOM_LEFT, ROWS, TOP_LEFT, WindowTest, main
from harness.touch import BEGIN, END, UPDATE, TouchDesktop

SLOW_PRESS_SECONDS = 0.8
HUGE = ("? " * 40 + "\n") * 30


class Touch(WindowTest):
    desktop_kind = TouchDesktop

    def launch_board(self, text):
        return super().launch_board(text, window_width=700, window_height=600, scenery="plain")

    def launch_for_drags(self, text):
        """So that a slow machine does not take the start of a drag for a long press."""
        self.desktop.set_gtk_settings(gtk_long_press_time=20000)
        return self.launch_board(text)

    def press(self, *points, seconds=0.0):
        for point in points:
            self.desktop.touch(BEGIN, point)
            time.sleep(seconds)
            self.desktop.touch(END, point)

    def hold(self, spot, until):
        """Keeps the finger down until the game has answered, however slow the machine is."""
        point, = self.game.tile_centres([spot])
        self.desktop.touch(BEGIN, point)
        try:
            until()
        finally:
            self.desktop.touch(END, point)
        self.wait_for_input()

    def drag(self, *strokes):
        """Each stroke is one finger's start and end."""
        parts = 10
        for part, phase in enumerate([BEGIN, *[UPDATE] * parts, END]):
            done = min(part / parts, 1)
            for finger, (start, end) in enumerate(strokes, 1):
                self.desktop.touch(phase, [a + (b - a) * done for a, b in zip(start, end)], finger)
            time.sleep(0.01)

    def middle(self):
        x, y, width, height = self.desktop.geometry(self.game.window)
        return x + width // 2, y + height // 2

    def first_cell(self):
        return self.game.read_board().cells[0].extents()

    def test_a_tap_shows_a_long_meaning_whole(self):
        meaning = "; ".join(f"sense {number}" for number in range(20))
        game = self.launch(self.write("unit.tsv", f"run\t{meaning}\ncat\t猫\n"))
        game.wait_tiles(4)
        self.assertNotIn(meaning, game.texts())
        self.press(*game.tile_centres(
            [spot for spot, text in game.board().pictures.items() if text == meaning]))
        game.wait(lambda: meaning in game.texts(), "the whole meaning")

    def test_taps_and_two_thumbs(self):
        game = self.launch_board(ROWS)
        self.press(*game.tile_centres(TOP_LEFT))
        game.wait_tiles(6)
        thumbs = list(enumerate(game.tile_centres(BOTTOM_LEFT), 1))
        for phase in BEGIN, END:
            for finger, point in thumbs:
                self.desktop.touch(phase, point, finger)
        game.wait_tiles(4)
        self.press(*game.centres([game.tree().find("Undo", "button")], across=0.75, down=0.75),
                   seconds=SLOW_PRESS_SECONDS)
        game.wait_tiles(6)

    def test_slow_presses_select_and_match(self):
        game = self.launch_board("slide: down\n2 2 3 3\n1 1 4 4\n")
        first, = game.tile_centres([(2, 1)])
        self.press(first, seconds=SLOW_PRESS_SECONDS)
        self.wait_for_input()
        self.expect_selected((2, 1))
        self.hold((2, 2), until=lambda: game.wait_tiles(6))
        # Lifting the finger does not take the tile that fell beneath it.
        self.expect_selected()

    def test_a_long_press_shows_the_twins_of_a_tile_that_stays_selected(self):
        game = self.launch_board(ROWS)
        self.press(*game.tile_centres([(1, 3)]))
        self.expect_selected((1, 3))
        time.sleep(SLOW_PRESS_SECONDS)
        self.hold((1, 3), until=lambda: game.wait_spoken("Mouse, row 1, column 4"))
        self.expect_selected((1, 3))
        self.hold((1, 3), until=self.expect_selected)
        self.hold((2, 1), until=lambda: game.wait_spoken("Ox, row 2, column 2"))
        self.expect_selected((2, 1))

    def test_a_drag_scrolls_and_a_pinch_zooms_and_neither_selects(self):
        game = self.launch_for_drags(HUGE)
        x, y = self.middle()
        left, _, width, _ = self.first_cell()
        self.drag(((x, y), (x - 100, y)))
        game.wait(lambda: self.first_cell()[0] < left, "the board to scroll")
        self.drag(((x - 40, y), (x - 120, y)), ((x + 40, y), (x + 120, y)))
        game.wait(lambda: self.first_cell()[2] > width, "larger tiles")
        self.wait_for_input()
        self.expect_selected()

    def test_a_pinch_whose_fingers_stay_on_their_tiles_selects_neither(self):
        game = self.launch_for_drags(ROWS)
        (left, y), (right, _) = game.tile_centres([(1, 2), (1, 3)])
        reach = (right - left) // 3
        self.drag(((left, y), (left - reach, y)), ((right, y), (right + reach, y)))
        self.wait_for_input()
        self.expect_selected()

    def test_a_pinch_zooms_a_photos_crop(self):
        game = self.launch_for_drags(ROWS)
        path = self.desktop.home / "sky.png"
        Image.linear_gradient("L").resize((900, 600)).save(path)
        game.open(path)
        game.wait_dialog("1 photo")
        game.click("sky", "label", dialog=True)
        game.wait_equal(lambda: self.desktop.xdotool("getactivewindow", "getwindowname",
                                                     check=False), "Edit Photo")
        editor = game.wait_dialog("Remove Photo")
        (x, y), = game.centres([editor.find("The part that tiles show")], editor)
        self.drag(((x - 40, y), (x - 120, y)), ((x + 40, y), (x + 120, y)))
        game.wait(lambda: 1.3 < editor.find("Zoom", "role 51").value() < 1.7, "thrice the size")

    def test_a_touchpad_zooms_by_how_far_it_went(self):
        game = self.launch_board(HUGE)
        self.desktop.xdotool("mousemove", *self.middle())

        def stroke(clicks, deltas, width):
            self.desktop.xdotool("keydown", "ctrl")
            for _ in range(deltas):
                self.desktop.scroll(clicks / deltas)
            self.desktop.xdotool("keyup", "ctrl")
            self.wait_for_input()
            game.wait_equal(lambda: self.first_cell()[2], width)

        # GTK drops a device's first delta. The others leave the scrolled window in mid-stroke.
        top = self.first_cell()[1]
        game.wait(lambda: self.desktop.scroll(0.2) or self.first_cell()[1] < top, "a plain scroll")
        stroke(-1.5, 15, 30)
        stroke(0.5, 5, 30)
        stroke(-2, 1, 52)
        stroke(3.5, 35, 22)


if __name__ == "__main__":
    main()
