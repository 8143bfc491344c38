"""Relaxed play, playing on after time, the calendar, and results in Records."""
import datetime
import re

from case import BOTTOM_LEFT, BOTTOM_RIGHT, ROWS, TOP_LEFT, TOP_RIGHT, WindowTest, main


def name_day(day):
    return f"{day:%A} {day.day} {day:%B} {day.year}"


class PaceTest(WindowTest):
    def wait_focus(self, pattern):
        return self.game.wait(lambda: re.fullmatch(pattern, self.game.read_focus().name), pattern)


class Relaxed(PaceTest):
    def test_the_switch_takes_every_countdown_away(self):
        game = self.launch()
        game.act("app.preferences")
        game.wait_dialog("Relaxed")
        game.click("Relaxed", "switch", dialog=True)
        game.wait_dialog("Not used while Relaxed is on")
        self.expect_focus("Relaxed", dialog=True)
        game.press("Escape")
        game.wait_no_dialog()
        game.wait_text("20 pictures · Relaxed")
        self.expect_no_text("Time left")
        self.assertIsNone(self.desktop.get_setting("time-limit"))

    def test_a_game_that_has_begun_loses_its_countdown_too(self):
        game = self.launch()
        left = self.take_pair()
        self.desktop.set_settings(relaxed=True)
        self.expect_no_text("Time left")
        self.desktop.set_settings(relaxed=False)
        self.assert_clock_runs()
        self.assertEqual(game.board().pictures, left)

    def test_playing_on_after_time(self):
        game = self.launch_board("time: 1\n" + ROWS)
        game.click_tiles(TOP_LEFT[:1])
        self.click_result("Keep Playing Without the Clock")
        game.wait_text("Out of time: no record")
        game.wait_text("turn the countdown off for every game")
        game.click_tiles(TOP_LEFT + TOP_RIGHT + BOTTOM_LEFT + BOTTOM_RIGHT)
        game.wait_text("Challenge a Friend")

    def test_turning_the_clock_off_for_good(self):
        game = self.launch_board("time: 1\n" + ROWS)
        game.click_tiles(TOP_LEFT[:1])
        self.click_result("Keep Playing Without the Clock")
        game.wait_text("turn the countdown off for every game")
        game.click("Turn Off the Countdown")
        game.wait_text("turn Relaxed off in Preferences")
        game.act("mode::classic")
        game.wait_text("20 pictures · Relaxed")


class Calendar(PaceTest):
    def test_a_missed_day_by_keyboard(self):
        # Midnight is far from there, whatever the hour is here.
        offset = 12 - datetime.datetime.now(datetime.timezone.utc).hour
        today = datetime.datetime.now(datetime.timezone(datetime.timedelta(hours=offset))).date()
        missed = today - datetime.timedelta(days=35)
        game = self.launch(env={"TZ": f"TEST{-offset:+d}"})
        game.press("ctrl+k")
        game.wait_place("Calendar")
        self.expect_focus(f"{name_day(today)} · Today")
        game.press("Right", "Down", "Next", *["Up"] * 5)
        self.expect_focus(name_day(missed))
        game.press("Return")
        game.wait_text(f"{missed} · An earlier day")


class Records(PaceTest):
    def test_from_a_best_to_its_games_and_back(self):
        game = self.launch(free_play_rows=2, free_play_columns=4, free_play_types=4)
        game.act("free-play")
        game.wait_dialog("4 pairs")
        game.press("Return")
        game.wait_no_dialog()
        game.wait_tiles(8)
        self.clear_board()
        game.wait_text("No hints or shuffles used")

        self.open_records("Latest Games")
        self.wait_focus("Racing rank 1 of 9\n.*\n.*")
        best = "4 pictures · 2×4 · Untimed · Best score .*"
        game.press("End")
        self.wait_focus(best)
        game.press("Return")
        self.expect_focus("4 pictures · 2×4 · Untimed")
        game.press("Down")
        self.wait_focus(r"#1 · [\d-]+, [\d:]+ · No hints or shuffles used · "
                        r"\d+:\d\d\.\d · Score \d+")
        game.press("Return")
        for name in "Watch Replay", "Race Your Ghost", "Challenge a Friend…":
            game.wait_place(name)
        game.press("Escape")
        self.wait_focus("#1 .*")
        game.press("Escape")
        self.wait_focus(best)
        game.press("Return", "Down", "Return")
        game.click("Watch Replay", "list item")
        game.wait_text("Play On")


if __name__ == "__main__":
    main()
