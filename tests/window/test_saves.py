"""Coming back to a game, and stored data that cannot be used."""
import contextlib
import math
import shutil
import signal
import sqlite3
from pathlib import Path

from case import WindowTest, main, seconds
from harness.saves import read_save

FIXTURES = Path(__file__).resolve().parents[1] / "player/fixtures"
VERSION_1 = FIXTURES / "version-1"


class Resuming(WindowTest):
    def leave_and_return(self, leave):
        game = self.launch()
        deal = game.board().pictures
        first = self.take_pair()
        second = self.take_pair()
        self.assert_clock_runs()
        game.press("ctrl+z")
        self.expect_pictures(first)
        game.wait_equal(lambda: len(read_save(self.desktop.data).steps), 2)
        score, left = game.figure("Score"), seconds(game.figure("Time left"))
        leave(game)

        saved = read_save(self.desktop.data).elapsed_ms // 1000
        game = self.launch()
        game.wait_text("Paused")
        self.expect_figure("Score", score)
        self.assertEqual(seconds(game.figure("Time left")), 240 - saved)
        self.assertGreater(saved, 0)
        game.press("Return")
        self.expect_pictures(first)
        for key, pictures in ("ctrl+y", second), ("ctrl+z", first), ("ctrl+z", deal):
            game.press(key)
            self.expect_pictures(pictures)
        return left, 240 - saved

    def test_after_closing_the_window(self):
        shown, kept = self.leave_and_return(lambda game: (game.click("Close"), game.wait_exit()))
        self.assertLessEqual(kept, shown)

    def test_after_sigterm(self):
        shown, kept = self.leave_and_return(lambda game: game.kill(signal.SIGTERM))
        self.assertLessEqual(kept, shown)

    def test_after_sigkill(self):
        self.leave_and_return(lambda game: game.kill(signal.SIGKILL))

    def test_an_untouched_deal_is_not_paused(self):
        self.launch().press("ctrl+q")
        self.game.wait_exit()
        game = self.launch()
        self.assertFalse(game.state("pause"))
        self.assertEqual(len(game.board().pictures), 84)

    def test_a_game_from_version_1(self):
        self.desktop.data.mkdir(exist_ok=True)
        shutil.copy(VERSION_1 / "classic.game", self.desktop.data)
        game = self.launch()
        game.wait_text("Paused")
        self.expect_figure("Score", 450)
        game.press("Return")
        game.wait_tiles(104)
        game.press("ctrl+y")
        game.wait_tiles(102)


class Trouble(WindowTest):
    def assert_restored(self, spoil, message, kept):
        self.launch()
        left = self.take_pair()
        self.game.quit()
        database = self.desktop.data / "player.db"
        spoil(database)
        spoilt = database.read_bytes()

        game = self.launch()
        self.assertIn(kept, game.wait_text(message))
        game.wait_text("Paused")
        game.press("Return")
        self.expect_pictures(left)
        self.relaunch().wait_text("Paused")
        self.assertEqual([text for text in self.game.texts() if message in text], [])
        self.assertEqual((self.desktop.data / kept).read_bytes(), spoilt)

    def test_a_damaged_database(self):
        self.assert_restored(lambda path: path.write_bytes(path.read_bytes()[:5000]),
                             "damaged", "player.db.damaged-1")

    def test_damage_found_on_quitting_spares_that_run_and_is_told_at_the_next(self):
        self.launch().quit()
        path = self.desktop.data / "player.db"
        with contextlib.closing(sqlite3.connect(path)) as database, database:
            database.execute("INSERT INTO parts VALUES ('large', 'x', zeroblob(3000000))")
            database.execute("INSERT INTO runs (id, timed, score) VALUES ('run', 1, 9)")
            (page,), = database.execute("SELECT rootpage FROM sqlite_schema WHERE name = 'runs'")
        with path.open("r+b") as file:
            file.seek((page - 1) * 4096)
            file.write(b"x" * 4096)
        (self.desktop.data / "last-good.db").unlink()

        self.launch(self.write("pets.csv", "cat,猫\ndog,狗\n")).wait_text("pets")
        game = self.relaunch()
        self.assertIn("could not be recovered: 1 Classic total.", game.wait_text("was damaged"))
        game.act("your-own")
        game.wait_dialog("pets")
        self.assertEqual([text for text in self.relaunch().texts() if "damaged" in text], [])

    def test_what_an_older_release_set_aside_comes_back(self):
        self.launch(self.write("pets.csv", "cat,猫\ndog,狗\n")).wait_text("pets")
        self.game.quit()
        for name in "player.db", "last-good.db":
            (self.desktop.data / name).rename(self.desktop.data / f"{name}.newer-1")
        shutil.copy(FIXTURES / "version-2/player.db", self.desktop.data)
        game = self.launch()
        game.wait_text("player.db.newer-1 are back")
        game.act("your-own")
        game.wait_dialog("pets").find("院子")

    def test_a_database_from_a_newer_version(self):
        def raise_version(path):
            with contextlib.closing(sqlite3.connect(path)) as database:
                database.execute("PRAGMA user_version = 99")

        self.assert_restored(raise_version, "newer version", "player.db.newer-1")

    def test_a_folder_that_is_unwritable_for_a_while(self):
        # A file in its place stops root too.
        self.desktop.data.write_text("")
        self.launch().wait_text("cannot be saved")
        left = self.take_pair()
        self.desktop.data.unlink()
        self.expect_no_text("cannot be saved")
        self.relaunch().wait_text("Paused")
        self.game.press("Return")
        self.expect_pictures(left)


class Version2(WindowTest):
    def test_a_photo_set_and_a_ghost_race_open_whole(self):
        self.desktop.data.mkdir()
        shutil.copy(FIXTURES / "version-2/photos-and-ghost.db", self.desktop.data / "player.db")
        game = self.launch(tile_set="0b709628-473b-44cb-93dd-3c1a3b512982")
        game.wait_text("Mei’s Ghost")
        game.wait_text("Paused")
        game.act("pause")
        self.expect_pictures({(1, 3): "Mouse", (1, 4): "Mouse", (2, 1): "flag", (2, 2): "flag",
                              (2, 3): "小猫", (2, 4): "小猫"})
        for spot, colour in ((2, 1), (30, 160, 30)), ((2, 3), (220, 30, 30)):
            centre = game.tile_centres([spot])[0]
            # Photos are stored as JPEG, which is not exact.
            game.wait(lambda: math.dist(self.desktop.capture().getpixel(centre), colour) < 8,
                      "the photo")
        self.clear_board()
        game.wait_text("You beat the ghost by")


if __name__ == "__main__":
    main()
