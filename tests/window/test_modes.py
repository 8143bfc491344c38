"""Journey, Free Play, the Daily Challenge and their records, across a restart."""
from datetime import datetime, timezone

from case import CLI, WindowTest, main
from harness.saves import read_save


class Modes(WindowTest):
    def read_levels(self):
        buttons = self.game.wait_place("Level Map").find_all(role="button")
        return [(node.name.split(" · ")[-1], "sensitive" in node.states)
                for node in buttons if node.name.startswith("Level ")]

    def read_records(self):
        texts = self.open_records().texts()
        return dict(zip(texts, texts[1:]))

    def test_a_journey_level_unlocks_the_next(self):
        game = self.launch()
        game.click("Journey")
        levels = self.read_levels()
        self.assertGreaterEqual(len(levels), 60)
        self.assertEqual((levels[0], set(levels[1:])), (("0 stars", True), {("Locked", False)}))
        game.click("Level 1 · First Steps · 0 stars")
        game.wait_tiles(12)
        self.clear_board()
        game.wait_text("Level 1 Cleared!")
        game.tree().find("3 stars")

        game = self.relaunch()
        game.wait_text("Level 2")
        game.click("Journey")
        self.assertEqual(self.read_levels()[:3],
                         [("3 stars", True), ("0 stars", True), ("Locked", False)])

    def test_free_play_with_slides(self):
        game = self.launch()
        game.click("Free Play")
        game.click("Custom…")
        game.wait_dialog("72 pairs")
        for row, choice in ("Size", "6×10 Fairly big tiles"), ("Sliding", "Slide down"):
            self.pick(row, choice)
            game.wait_equal(lambda: game.read_window(-1).find(row, "combo box").texts(),
                            [row, choice])
        game.wait_dialog("30 pairs")
        self.tab_to("Play", dialog=True)
        game.press("Return")
        game.wait_no_dialog()
        game.wait_text("15 pictures · Slide down")
        self.expect_figure("Time", "0:00")
        self.clear_board("down")
        game.wait_text("Board Cleared!")
        score, time = game.figure("Score"), game.figure("Time")

        game = self.relaunch()
        game.wait_text("15 pictures · Slide down")
        self.open_records()
        best = f"6×10 · Slide down · Untimed · Best score {score} · Best time {time}"
        game.wait(lambda: any(best in node.name for node in game.read_window().walk()), best)

    def test_the_daily_challenge(self):
        # In a time zone where it is about noon, so that the date cannot change meanwhile.
        now = datetime.now(timezone.utc)
        noon = {"TZ": f"NOON{now.hour - 12:+d}"}
        game = self.launch(env=noon)
        game.click("Daily Challenge")
        game.wait_equal(lambda: read_save(self.desktop.data).mode, "daily")
        game.wait_text(now.date().isoformat())
        deal = game.board().pictures
        self.clear_board(read_save(self.desktop.data).slide)
        game.wait_text("Challenge Cleared!")
        game.wait_text("1 day in a row")
        game.quit()

        game = self.launch(env=noon)
        game.wait_text("1 day in a row")
        self.expect_pictures(deal)
        self.assertEqual(self.read_records()["Daily Challenge streak"], "1")

    def test_each_mode_keeps_its_game(self):
        game = self.launch()
        classic = self.take_pair()
        game.click("Daily Challenge")
        game.wait_tiles(8 * 14)
        game.click_tiles(game.board().legal_pairs(CLI)[0])
        game.wait_tiles(8 * 14 - 2)
        daily = game.board().pictures

        game = self.relaunch()
        for mode, pictures in ("Classic", classic), ("Daily Challenge", daily):
            game.click(mode)
            self.expect_figure("Pairs left", len(pictures) // 2)
            game.click("Resume")
            self.expect_pictures(pictures)

    def test_clearing_records_asks_first(self):
        game = self.launch(auto_play_delay=1)
        game.act("auto-play")
        game.wait_text("Round 1 Cleared!")
        self.assertEqual(self.read_records()["Games won"], "1")
        for key, wins in ("Return", "1"), ("Escape", "1"), ("alt+l", "0"):
            game.click("Clear…")
            game.wait_dialog("Clear All Records?")
            game.press(key)
            game.wait_place(f"Games won · {wins}")
        self.relaunch()
        self.assertEqual(self.read_records()["Games won"], "0")


if __name__ == "__main__":
    main()
