"""The album, what a win's card adds to it, and the mark on the Daily Challenge's tab."""
import configparser
import contextlib
import datetime
import sqlite3
from pathlib import Path

from case import WindowTest, main
from harness.saves import read_save

JOURNEY = Path(__file__).resolve().parents[2] / "data" / "levels" / "journey.ini"


def list_first_chapter():
    journey = configparser.ConfigParser(interpolation=None)
    journey.read(JOURNEY, encoding="utf-8")
    levels = next(group["Levels"] for group in journey.values() if "Levels" in group)
    return levels.rstrip(";").split(";")


class CollectionTest(WindowTest):
    def setUp(self):
        super().setUp()
        # Midnight is far from there, whatever the hour is here.
        offset = 12 - datetime.datetime.now(datetime.timezone.utc).hour
        zone = datetime.timezone(datetime.timedelta(hours=offset))
        self.today = datetime.datetime.now(zone).date()
        self.zone = {"TZ": f"TEST{-offset:+d}"}

    def store(self, table, rows):
        self.launch().quit()
        with contextlib.closing(sqlite3.connect(self.desktop.data / "player.db")) as db, db:
            db.executemany(f"INSERT INTO {table} VALUES (?, ?)", rows)

    def launch_with_days(self, days):
        self.store("daily_wins", [(day.toordinal(), 0) for day in days])
        return self.launch(env=self.zone)

    def clear_daily(self):
        self.game.wait_tiles(8 * 14)
        self.game.wait_equal(lambda: read_save(self.desktop.data).mode, "daily")
        self.clear_board(read_save(self.desktop.data).slide)


class Album(CollectionTest):
    def test_the_first_level_earns_pictures_and_leads_to_them(self):
        game = self.launch()
        game.press("ctrl+t")
        game.wait_place("Picture 105 needs 198 stars")
        self.expect_no_text("Panda")
        game.click("1 more star earns the next picture")
        game.click("Level 1 · First Steps · 0 stars")
        game.wait_tiles(12)
        self.clear_board()
        news = "New in your album · Panda · Mouse · Ox"
        game.wait_spoken(news)
        self.wait_for_result("New in your album")
        game.click(news)

        self.expect_focus("Panda · 熊猫")
        game.press("Right", "Right")
        self.expect_focus("Ox · 牛")
        game.press("Right")
        self.expect_focus("Picture 4 needs 4 stars")
        game.press("shift+Tab")
        self.expect_focus("1 more star earns the next picture")
        game.press("Escape")
        game.wait_text("Level 1 Cleared!")
        game.quit()

        game = self.launch(language="zh_TW")
        game.act("records")
        game.wait(lambda: game.read_window().find("貓熊 · Panda"), "both names")

    def test_stars_already_won_count(self):
        self.store("stars", [(level, 2) for level in list_first_chapter()])
        game = self.launch()
        game.act("records")
        window = game.wait_place("22 of 198 stars")
        self.tab_to("Panda · 熊猫")
        # Announcing the page has borrowed the first one's description on older GTK.
        self.assertEqual([window.find(name, "button").description()
                          for name in ("Pictures", "Scenes", "Trophies")], ["17/105", "1/6", "0"])
        game.press("End")
        self.expect_focus("Picture 105 needs 198 stars")
        game.press("Home")
        self.expect_focus("Panda · 熊猫")

        self.tab_to("Scenes")
        game.press("space")
        self.tab_to("Level 22 earns the next scene")
        game.press("Tab")
        self.expect_focus("Bamboo Grove · Chapter 1")
        game.press("Right")
        self.expect_focus("Lotus Pond · Finish chapter 2")

    def test_a_missed_day_completes_a_trophy(self):
        missed = self.today.replace(day=1) - datetime.timedelta(days=1)
        month = f"{missed:%B %Y}"
        game = self.launch_with_days(missed.replace(day=day) for day in range(1, 20))
        game.act("calendar")
        game.wait_place(f"Trophy for {self.today:%B %Y}: 0 of 20 boards")
        game.press(*["Left"] * self.today.day)
        game.wait_place(f"Trophy for {month}: 19 of 20 boards")
        game.press("Return")
        self.clear_daily()
        self.wait_for_result("New in your album")
        game.click(f"New in your album · Trophy for {month}")
        self.expect_focus(f"{month} · 20 boards")


class DailyTab(CollectionTest):
    def expect_note(self, button, note):
        self.game.wait_equal(lambda: self.game.read_window().find(button, "button").description(),
                             note)

    def test_it_tells_of_the_streak_until_the_board_is_cleared(self):
        note = "Today’s board is waiting.\nClear it to keep your 2-day streak."
        game = self.launch_with_days(self.today - datetime.timedelta(days=ago) for ago in (1, 2))
        self.expect_note("Daily Challenge", note)
        game.act("mode::daily")
        self.clear_daily()
        self.expect_note("Daily Challenge", "")

    def test_midnight_brings_it_back(self):
        now = datetime.datetime.now(datetime.timezone.utc)
        self.store("daily_wins", [((now - datetime.timedelta(hours=12)).toordinal(), 0)])
        # In this zone, the day that was won ends just after the launch.
        midnight = (now + datetime.timedelta(hours=12)).replace(hour=0, minute=0, second=0)
        soon = datetime.datetime.now(datetime.timezone.utc) + datetime.timedelta(seconds=5)
        behind = soon - midnight
        sign = "-" if behind < datetime.timedelta() else "+"
        self.launch(env={"TZ": f"TEST{sign}{datetime.timedelta(seconds=abs(behind).seconds)}"})
        self.expect_note("Daily Challenge",
                         "Today’s board is waiting.\nClear it to keep your 1-day streak.")

    def test_a_narrow_window_has_it_in_the_menu(self):
        game = self.launch(window_width=360, window_height=640)
        game.wait(lambda: any(node.description() == "Today’s board is waiting."
                              for node in game.read_window().find_all("Modes")), "the note")
        game.click("Modes")
        game.wait_text("Today’s board is waiting.")


if __name__ == "__main__":
    main()
