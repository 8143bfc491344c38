"""Back Up and Restore, and quitting while something cannot be saved."""
import contextlib
import resource
import shutil
import signal
import sqlite3

from case import WindowTest, main

PETS = "cat,猫\ndog,狗\n"


class BackupTest(WindowTest):
    def setUp(self):
        super().setUp()
        self.file = self.desktop.root / f"{self._testMethodName}.llkbackup"

    def add_pets(self):
        self.game.open(self.write("pets.csv", PETS))
        self.game.wait_text("pets")

    def restore(self, path, heading="Backup Restored"):
        self.choose_file(lambda: self.game.act("restore"), path, saves=False)
        return " ".join(self.game.wait_dialog(heading).texts())

    def expect_pets(self):
        self.game.act("your-own")
        self.game.wait_dialog("pets")


class Moving(BackupTest):
    def back_up(self):
        self.choose_file(lambda: self.game.act("back-up"), self.file, saves=True)
        self.game.wait_dialog("Backup Saved")

    def test_to_a_new_laptop(self):
        game = self.launch(time_limit=100, music_volume=5)
        left = self.take_pair()
        self.add_pets()
        self.back_up()
        game.quit()

        self.desktop.reset_home()
        game = self.launch(music_volume=7)
        self.assertIn("1 list, photo set or board", self.restore(self.file))
        game.press("Return")
        game.wait_no_dialog()
        self.click_result("Resume")
        self.expect_pictures(left)
        self.take_pair()
        self.expect_pets()
        self.assertEqual(self.desktop.get_setting("time-limit"), 100)
        self.assertEqual(self.desktop.get_setting("music-volume"), 7)

    def test_from_preferences_and_by_opening_the_file(self):
        game = self.launch()
        self.add_pets()
        game.act("app.preferences")
        game.wait_dialog("Back Up…")
        game.press("shift+Tab", "shift+Tab")
        self.tab_to("Back Up…", dialog=True)
        self.choose_file(lambda: game.press("Return"), self.file, saves=True)
        game.wait_dialog("Backup Saved")
        game.quit()

        self.desktop.reset_home()
        game = self.launch(self.file, focused=False)
        game.wait_dialog(f"Restore “{self.file.name}”?")
        game.press("alt+r")
        game.wait_dialog("Backup Restored")
        self.expect_pets()

    def test_refusals(self):
        game = self.launch()
        self.back_up()
        newer = self.desktop.root / "newer.llkbackup"
        shutil.copy(self.desktop.data / "player.db", newer)
        with contextlib.closing(sqlite3.connect(newer)) as database:
            database.execute("PRAGMA user_version = 99")
        for path, cause in ((self.write("cut.llkbackup", self.file.read_bytes()[:9000]), "damaged"),
                            (self.write("list.llkbackup", PETS), "not a backup"),
                            (newer, "newer version")):
            game.press("Escape")
            game.wait_no_dialog()
            self.assertIn(cause, self.restore(path, f"Cannot Restore “{path.name}”"))


class Quitting(BackupTest):
    def play_and_ask(self, ask, reason):
        game = self.game
        self.add_pets()
        # The bar moves the tiles.
        game.wait_text("cannot be saved")
        game.act("mode::classic")
        game.wait_tiles(84)
        self.clear_board()
        ask()
        text = " ".join(game.wait_dialog("Quit Without Saving?").texts())
        self.assertIn(reason, text)
        self.assertIn("the word list “pets”", text)
        self.assertIn("1 win", text)

    def lock(self):
        database = sqlite3.connect(self.desktop.data / "player.db", isolation_level=None)
        self.addCleanup(database.close)
        database.execute("BEGIN IMMEDIATE")
        return database

    def expect_all_back(self):
        self.expect_pets()
        with contextlib.closing(sqlite3.connect(self.desktop.data / "player.db")) as database:
            self.assertEqual(database.execute("SELECT won FROM results").fetchall(), [(1,)])

    def test_trying_again_once_the_disk_has_room(self):
        game = self.launch(tile_types=2)
        resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (4096, -1))
        self.play_and_ask(lambda: game.press("ctrl+q"), "the disk is full")
        self.press_for_dialog("alt+t", "Quit Without Saving?")
        game.press("Escape")
        game.wait_no_dialog()
        game.click("Close")
        game.wait_dialog("Quit Without Saving?")
        resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (-1, -1))
        game.press("alt+t")
        game.wait_exit()
        self.launch()
        self.expect_all_back()

    def test_a_backup_somewhere_else(self):
        # A file in the folder's place stops root too.
        self.desktop.data.write_text("")
        game = self.launch(tile_types=2)
        self.play_and_ask(lambda: game.act("app.quit"), "their folder is not there")
        self.choose_file(lambda: game.press("alt+b"), self.file, saves=True)
        game.wait_exit()

        self.desktop.data.unlink()
        self.launch()
        self.restore(self.file)
        self.expect_all_back()

    def test_quitting_anyway_while_locked(self):
        game = self.launch(tile_types=2)
        database = self.lock()
        self.play_and_ask(lambda: game.press("ctrl+q"), "another program")
        game.press("alt+q")
        game.wait_exit()
        database.close()
        self.launch().wait_text("are back")
        self.expect_all_back()

    def test_a_signal_while_locked(self):
        game = self.launch()
        database = self.lock()
        self.add_pets()
        game.kill(signal.SIGTERM)
        database.close()
        self.launch()
        self.expect_pets()

    def test_an_untouched_board_is_not_asked_about(self):
        self.desktop.data.write_text("")
        self.launch().wait_text("cannot be saved")
        self.game.quit()


if __name__ == "__main__":
    main()
