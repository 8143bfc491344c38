"""The Journey's map: where it opens, and how keys and the pointer move along its path."""
import configparser
import contextlib
import hashlib
import shutil
import sqlite3
from pathlib import Path

from case import WindowTest, main

JOURNEY = Path(__file__).resolve().parents[2] / "data/levels/journey.ini"
RELEASED = Path(__file__).resolve().parents[1] / "player/fixtures/version-3/player.db"


def write_progress(desktop, cleared):
    """As version 1 stored it, with two stars for each of the first levels."""
    journey = configparser.ConfigParser(interpolation=None)
    journey.read(JOURNEY, encoding="utf-8")
    ids = [level for chapter in journey["Journey"]["Chapters"].split(";")[:-1]
           for level in journey[f"Chapter {chapter}"]["Levels"].split(";")[:-1]]
    text = "[Lianliankan]\nFormat=progress\nVersion=1\n\n[Stars]\n"
    text += "".join(f"{level}=2\n" for level in ids[:cleared])
    desktop.data.mkdir(exist_ok=True)
    (desktop.data / "progress").write_text(
        f"{text}# sha256 {hashlib.sha256(text.encode()).hexdigest()}\n")


class Map(WindowTest):
    def open_map(self, cleared):
        write_progress(self.desktop, cleared)
        game = self.launch()
        game.act("level-map")
        game.wait_place(f"{2 * cleared} of 198 stars")
        self.expect_level(cleared + 1)
        return game

    def test_a_sign_says_that_it_is_a_chapter(self):
        self.open_map(0).wait_place("Chapter 1\nSetting Out")

    def expect_level(self, number):
        """It has the focus, and all of it is in view."""
        def is_shown():
            focus = self.game.read_focus()
            if not focus.name.startswith(f"Level {number} · "):
                return False
            left, top, width, height = self.desktop.geometry(self.game.window)
            (x, y, w, h), = self.game.boxes([focus])
            return left <= x < x + w <= left + width and top <= y < y + h <= top + height

        self.game.wait(is_shown, f"level {number} to be focused and in view")

    def walk(self, *steps):
        for key, number in steps:
            self.game.press(key)
            self.expect_level(number)

    def test_it_opens_at_the_next_level(self):
        game = self.open_map(cleared=40)
        name = game.wait(lambda: game.read_focus(), "a focus").name
        game.click(name)
        game.wait_text("Level 41")

    def test_help_shows_its_price_until_the_third_star_is_gone(self):
        game = self.open_map(cleared=3)
        game.wait_place("New: Padlocks")
        game.press("Return")
        game.wait_text("−★")
        game.act("hint")
        game.wait_text("★★ within")
        self.expect_no_text("−★")
        game.wait_text("−100")

    def test_a_narrow_button_wears_one_price_at_a_time(self):
        game = self.open_map(cleared=3)
        game.wait_place("New: Padlocks")
        game.press("Return")
        game.wait_text("−100")
        game.wait(lambda: self.desktop.geometry(game.window)[2] < 400 or game.resize(360, 640),
                  "a narrow window")
        self.expect_no_text("−100")
        self.expect_no_text("−50")
        game.wait_text("−★")
        game.act("shuffle")
        self.expect_no_text("−★")
        game.wait_text("−50")
        game.wait_text("−100")

    def test_a_time_from_before_a_level_was_redrawn_stays_in_view(self):
        self.desktop.data.mkdir(exist_ok=True)
        with contextlib.closing(sqlite3.connect(shutil.copy(RELEASED, self.desktop.data))) as data:
            # Its best is on level 1, which was never redrawn.
            for table in "bests", "categories":
                data.execute(f"UPDATE {table} SET name = 'garden' WHERE name = 'first-steps'")
            data.commit()
        game = self.launch()
        game.act("level-map")
        game.wait_place("Earlier best 0:00")
        self.open_records()
        game.press("Tab", "End")
        best = "Level 2 · Little Garden · Earlier version · Best score"
        game.wait(lambda: any(best in node.name for node in game.read_window().walk()), best)

    def test_keys_follow_the_path(self):
        # The rows are: sign 1 2 3, 7 6 5 4, 8 9 10 11, 14 13 12 sign, 15 16 17 18.
        game = self.open_map(cleared=14)
        self.walk(("Up", 14), ("Right", 13), ("Right", 12), ("Right", 11), ("Left", 10),
                  ("Up", 5), ("Left", 6), ("Tab", 7), ("Tab", 8), ("shift+Tab", 7), ("Up", 1),
                  ("Up", 1), ("Right", 2), ("Down", 5), ("Down", 10), ("Down", 12), ("Down", 15),
                  ("Right", 15), ("Left", 14))
        game.press("Escape")
        game.wait_text("Round 1")

    def test_a_narrow_map_has_two_levels_a_row(self):
        game = self.open_map(cleared=4)
        game.resize(360, 600)

        def count_columns():
            top = game.read_window()
            cards = [node for node in top.find_all(role="button") if " · " in node.name]
            boxes = game.boxes(cards[:8])
            return len({x for x, _, _, _ in boxes})

        game.wait_size(360, 600)
        game.wait_equal(count_columns, 2)
        self.walk(("Up", 2), ("Left", 3), ("Down", 4), ("Right", 5))


if __name__ == "__main__":
    main()
