"""Coming back to a game, and stored data that cannot be used."""
import signal

from case import WindowTest, main, seconds
from harness.saves import read_save


class Resuming(WindowTest):
    def leave_and_return(self, leave):
        game = self.launch()
        deal = game.board().pictures
        first = self.take_pair()
        second = self.take_pair()
        self.assert_clock_runs()
        game.press("ctrl+z")
        self.expect_pictures(first)
        # A kill may lose the write that is under way.
        game.wait_equal(lambda: read_save(self.desktop.data)["Board"]["Current"], "1")
        score, left = game.figure("Score"), seconds(game.figure("Time left"))
        leave(game)

        saved = int(read_save(self.desktop.data)["Game"]["ElapsedMs"]) // 1000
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


class Trouble(WindowTest):
    def assert_told_once(self, message):
        game = self.game
        game.wait_text(message)
        self.take_pair()
        game.click("Dismiss")
        self.expect_no_text(message)
        self.clear_board()
        game.wait_text("Round 1 Cleared!")
        self.assertEqual([text for text in game.texts() if message in text], [])

    def assert_set_aside(self, spoil, message, kept):
        self.launch()
        self.take_pair()
        self.game.quit()
        save = self.desktop.data / "classic.game"
        spoilt = spoil(save.read_text())
        save.write_text(spoilt)

        game = self.launch()
        self.assertIn(kept, game.wait_text(message))
        self.assertEqual(len(game.board().pictures), 84)
        self.take_pair()
        self.relaunch().wait_text("Paused")
        self.assertEqual([text for text in self.game.texts() if message in text], [])
        self.assertEqual((self.desktop.data / kept).read_text(), spoilt)

    def test_a_damaged_save(self):
        self.assert_set_aside(lambda text: text[:300], "damaged", "classic.game.damaged-1")

    def test_a_save_from_a_newer_version(self):
        self.assert_set_aside(lambda text: text.replace("Version=1", "Version=99"),
                              "newer version", "classic.game.newer-1")

    def test_an_unwritable_folder(self):
        # A file in its place stops root too.
        self.desktop.data.write_text("")
        self.launch()
        self.assert_told_once("cannot be saved")


if __name__ == "__main__":
    main()
