"""The play screen: plates on the scenery, the time bar, combos and the moment of a win."""
import functools
import re

from case import CLI, LAST_PAIR, WindowTest, main
from harness import Desktop

SIZES = (360, 720), (960, 760), (1366, 768), (1920, 1080)
DARK = {"ADW_DEBUG_COLOR_SCHEME": "prefer-dark"}
PAPER, NIGHT_PAPER = (0xff, 0xfa, 0xf0), (0x26, 0x36, 0x33)
TIME_LEFT, STAR, PRAISE = (0x37, 0xb2, 0x4d), (0xff, 0xc2, 0x1a), (0xc9, 0x2a, 0x2a)


def find_runs(image, color, y):
    """The stretches of a row of pixels that have a colour, as left and right."""
    row = "".join("x" if image.getpixel((x, y)) == color else " " for x in range(image.width))
    return [match.span() for match in re.finditer("x+", row)]


def count(image, color):
    return sum(number for number, other in image.getcolors(1 << 24) if other == color)


class ScreenTest(WindowTest):
    desktop_kind = functools.partial(Desktop, (1930, 1120))

    def resize(self, size):
        self.game.resize(*size)
        self.game.wait_size(*size)

    def find_bar(self):
        return self.game.tree().find("Time left", "progress bar")


class Plates(ScreenTest):
    def expect_text_on(self, paper):
        def find_bare_texts():
            labels = [node for node in self.game.read_window().find_all(role="label")
                      if node.name and
                      not any("button" in above.role for above in node.ancestors())]
            screen = self.desktop.capture()
            boxes = zip(labels, self.game.boxes(labels))
            self.assertGreater(len(labels), 4)
            return [label.name for label, (x, y, w, h) in boxes if w > 0 and
                    max(screen.crop((x, y, x + w, y + h)).getcolors(1 << 24))[1] != paper]

        self.game.wait_equal(find_bare_texts, [])

    def test_the_scene_keeps_its_colours_and_all_text_has_a_plate(self):
        game = self.launch(window_width=1366, window_height=768)
        bamboo = 0x4c, 0xb8, 0x50
        game.wait(lambda: count(game.screenshot(), bamboo) > 5000, "the bamboo's own green")
        for size in SIZES:
            self.resize(size)
            self.expect_text_on(PAPER)

    def test_dark_text_has_dark_plates(self):
        self.launch(env=DARK, scenery="lantern-night")
        self.expect_text_on(NIGHT_PAPER)

    def test_a_replay_has_plates_too(self):
        game = self.launch_board(LAST_PAIR)
        self.clear_board()
        game.act("replay")
        game.wait_text("Play On from Here")
        self.expect_text_on(PAPER)

    def test_figures_buttons_and_cards_grow_with_the_window(self):
        game = self.launch(window_width=1366, window_height=768)
        game.act("pause")
        game.wait_text("Paused")

        def measure():
            tree = game.read_window()
            return [tree.find(*what).extents()[3] for what in (
                ("4:00", "label"), ("Hint", "button"), ("Paused", "label"), ("Resume", "button"))]

        small = game.wait(lambda: all(heights := measure()) and heights, "the layout")
        self.resize((1920, 1080))
        game.wait_equal(lambda: [large > 1.25 * usual for large, usual in zip(measure(), small)],
                        [True] * 4)


class TimeBar(ScreenTest):
    def test_it_runs_along_the_board_at_every_size(self):
        game = self.launch()

        def lies_along_the_tiles():
            left, top, right, _ = game.bounds(game.read_board().cells)
            x, y, width, height = game.boxes([self.find_bar()])[0]
            return (width > 0.7 * (right - left) and 0 <= top - y - height < 80 and
                    left < x + width / 2 < right)

        for size in SIZES:
            self.resize(size)
            game.wait(lies_along_the_tiles, f"the bar at {size}")
        self.assertEqual(self.find_bar().value(), 1)

    def test_it_marks_where_stars_are_lost(self):
        game = self.launch(window_width=1366, window_height=768, scenery="plain")
        game.act("mode::journey")
        game.press("Return")
        game.wait_text("0:15")
        self.expect_figure("Time left", "1:00")
        _, top, _, bottom = game.bounds([self.find_bar()])

        def find_marks():
            screen = self.desktop.capture()
            row = max(range(top, bottom + 20), key=lambda y: (
                bool(find_runs(screen, TIME_LEFT, y)),
                sum(b - a for a, b in find_runs(screen, STAR, y))))
            bar = find_runs(screen, TIME_LEFT, row) or [(0, 1)]
            start, end = bar[0][0], bar[-1][1]
            return [round(((a + b) / 2 - start) / (end - start) * 12) * 5
                    for a, b in find_runs(screen, STAR, row)]

        # Seconds left: the first level gives two stars within 25 seconds, and three within 15.
        game.wait_equal(find_marks, [35, 45])
        game.act("auto-remove")
        game.wait_equal(find_marks, [])

    def test_a_game_with_no_clock_has_none(self):
        game = self.launch(relaxed=True)
        game.wait_text("Pairs left")
        self.assertEqual(game.tree().find_all(role="progress bar"), [])


class Combos(ScreenTest):
    def test_a_longer_combo_has_larger_praise_that_covers_no_tile(self):
        game = self.launch(window_width=360, window_height=720, scenery="plain")
        heights = []
        for length in 3, 40:
            game.act("new-game")
            game.wait_equal(lambda: (game.read_board().size, len(game.read_board().pictures)),
                            ((12, 7), 84))
            left, top, right, _ = game.bounds(game.board().cells)

            def find_praise():
                band = self.desktop.capture().crop((left, top - 60, right, top + 1))
                return [y for y in range(band.height) if find_runs(band, PRAISE, y)]

            game.click_tiles(game.board().solve(CLI)[:2 * length])
            rows = game.wait(find_praise, "the praise")
            self.assertLess(max(rows), 60)
            heights.append(len(rows))
            game.wait(lambda: game.read_window().find(f"Combo ×{length}"), "the meter")
            game.wait(lambda: game.read_window().find("Combo"), "the combo to run out")
        self.assertGreater(heights[1], heights[0] + 4)


class Winning(ScreenTest):
    def test_a_key_does_not_wait_for_the_card(self):
        game = self.launch(tile_types=2)
        game.click_tiles(game.board().solve(CLI))
        game.press("Return")
        game.wait_text("Round 2")


if __name__ == "__main__":
    main()
