"""What each dialog shows, says and stores."""
import hashlib
import re

from PIL import Image, ImageStat

from case import DIALOGS, LAST_PAIR, WindowTest, main
from harness.game import BORDER

ITEMS = ["Compass", "Shuffle", "Bomb", "Shield", "Mirror", "Obstacle", "Blindfold"]


class DialogTest(WindowTest):
    def open(self, action, text=None):
        self.game.act(action)
        return self.game.wait_dialog(text)

    def close(self):
        self.game.press("Escape")
        self.game.wait_no_dialog()

    def enter(self, name, number):
        self.tab_to(name, dialog=True)
        self.game.press("ctrl+a", *str(number), "Tab")

    def expect_setting(self, key, value):
        self.game.wait_equal(lambda: self.desktop.get_setting(key), value)

    def expect_value(self, name, value):
        self.game.wait_equal(
            lambda: self.game.read_window(-1).find(name, "spin button").value(), value)

    def expect_pressed(self, *names):
        def read():
            return [node.name for node in self.game.read_window(-1).find_all(role="button")
                    if node.states & {"pressed", "checked"}]

        self.game.wait_equal(read, list(names))


class Preferences(DialogTest):
    def test_a_fitting_time_is_offered_until_it_is_set(self):
        game = self.launch()
        dialog = self.open("app.preferences", "7×12 board, 42 pairs")
        self.assertEqual(dialog.find_all("Use"), [])
        self.enter("Number of pictures", 100)
        game.wait_dialog("12×18 board, 108 pairs")
        game.wait_dialog("Suggested time limit: 930 seconds")
        game.click("Use", dialog=True)
        self.expect_setting("time-limit", 930)
        self.expect_value("Time limit in seconds", 930)
        game.wait_equal(lambda: game.read_window(-1).find_all("Use"), [])

    def test_it_begins_with_the_time_and_the_pictures_and_shows_the_tiles_unscrolled(self):
        game = self.launch()
        dialog = self.open("app.preferences", "Mahjong")
        controls = [node.name for node in dialog.walk() if node.role in ("spin button", "switch")]
        self.assertEqual(controls[:4], ["Time limit in seconds", "Number of pictures",
                                        "Sliding rounds", "Relaxed"])
        self.assertNotIn("Countdown", controls)
        _, top, _, height = self.desktop.geometry(game.active_window())
        for _, y in game.centres([dialog.find(name, "button") for name in ("Mahjong", "Changing")],
                                 dialog):
            self.assertLess(y, top + height)

    def test_the_time_limit_is_none_or_at_least_ten_seconds(self):
        self.launch(time_limit=0)
        self.open("app.preferences", "0 means no limit")
        self.expect_value("Time limit in seconds", 0)
        for typed, limit in (5, 10), (0, 0), (90, 90):
            self.enter("Time limit in seconds", typed)
            self.expect_value("Time limit in seconds", limit)
            self.expect_setting("time-limit", limit)

    def test_relaxed_greys_the_time_limit_even_while_it_is_being_typed(self):
        game = self.launch()
        self.open("app.preferences", "0 means no limit")
        self.expect_focus("Time limit in seconds", dialog=True)
        game.type("90")
        game.wait_idle()
        self.desktop.set_settings(relaxed=True)
        dialog = game.wait_dialog("Not used while Relaxed is on")
        self.assertNotIn("sensitive", dialog.find("Time limit in seconds", "spin button").states)
        self.expect_value("Time limit in seconds", 90)

    def test_light_or_dark_applies_at_once_and_overrides_the_system(self):
        def is_dark():
            return ImageStat.Stat(self.game.screenshot().convert("L")).median[0] < 100

        game = self.launch_board(LAST_PAIR, scenery="plain")
        self.open("app.preferences", "Light or Dark")
        for name, value, dark in ("Dark", "dark", True), ("Light", "light", False):
            game.wait(lambda: game.read_window(-1).find(name, "button").activate(), name)
            self.expect_setting("color-scheme", value)
            game.wait_equal(is_dark, dark)
        for value, system, dark in (("light", "prefer-dark", False), ("dark", "default", True),
                                    ("system", "prefer-dark", True)):
            game.quit()
            game = self.launch_board(LAST_PAIR, env={"ADW_DEBUG_COLOR_SCHEME": system},
                                     color_scheme=value)
            x, y, width, _ = self.desktop.geometry(game.window)
            game.wait_still((x, y, x + width, y + 100))
            game.wait_equal(is_dark, dark)

    def test_sliding_rounds_are_off_until_chosen(self):
        game = self.launch()
        self.open("app.preferences", "Sliding rounds")
        self.tab_to("Sliding rounds", dialog=True)
        game.press("space")
        self.expect_setting("classic-slides", True)

    def test_tiles_and_scenery_are_chosen_from_pictures(self):
        game = self.launch()
        self.open("app.preferences", "Mahjong")
        self.expect_pressed("Pictures", "Changing", "System")
        for name, key, value in ("Mahjong", "tile-set", "mahjong"), \
                                ("Lotus Pond", "scenery", "lotus-pond"):
            self.tab_to(name, dialog=True)
            game.press("space")
            self.expect_setting(key, value)
        self.expect_pressed("Mahjong", "Lotus Pond", "System")

    def test_a_photo_set_is_offered_beside_the_built_in_tiles(self):
        folder = self.desktop.home / "Holiday"
        folder.mkdir()
        Image.new("RGB", (100, 100), "red").save(folder / "roof.png")
        game = self.launch()
        game.open(folder)
        game.wait_dialog("roof")
        game.wait(lambda: "roof" in game.read_board().pictures.values(), "the photo on the board")
        self.open("app.preferences", "Mahjong")
        self.expect_pressed("Holiday", "Changing", "System")

    def test_the_volumes(self):
        game = self.launch(music=True)
        self.open("app.preferences", "Music")
        for name, key, value in ("Sound volume", "sound-volume", 95), \
                                ("Music volume", "music-volume", 55):
            self.tab_to(name, dialog=True)
            game.press("Left")
            self.expect_setting(key, value)


class Options(DialogTest):
    def test_free_play_forgets_what_was_not_confirmed(self):
        game = self.launch()
        self.open("free-play", "72 pairs")
        self.enter("Rows", 2)
        game.wait_dialog("18 pairs")
        self.close()
        self.open("free-play", "72 pairs")
        self.assertIsNone(self.desktop.get_setting("free-play-rows"))

    def test_a_few_big_tiles(self):
        game = self.launch(relaxed=True)
        self.assertEqual(self.open("free-play", "No countdown").find_all("Countdown"), [])
        self.pick("Size", "4×6 Big tiles")
        game.wait_dialog("12 pairs")
        self.expect_value("Number of pictures", 8)

    def test_the_largest_board_is_named_for_its_tiles(self):
        game = self.launch()
        self.open("free-play", "72 pairs")
        self.pick("Size", "24×36 Tiny tiles")
        game.wait_dialog("432 pairs")

    def test_the_pictures_come_back_when_the_board_holds_them_again(self):
        self.launch()
        self.open("free-play", "72 pairs")
        for rows, types in (2, 18), (8, 36):
            self.enter("Rows", rows)
            self.expect_value("Number of pictures", types)


class Help(DialogTest):
    def test_how_to_play_opens_on_the_rule_and_explains_every_item(self):
        game = self.launch()
        dialog = self.open("how-to-play", "Blindfold")
        game.wait(lambda: "at most two turns" in game.read_focus(dialog=True).name, "the rule")
        spoken = {node.name.partition(": ")[0] for node in dialog.find_all(role="list item")}
        self.assertLessEqual(set(ITEMS), spoken)

    def test_shortcuts_are_spoken_with_their_keys(self):
        self.launch()
        dialog = self.open("shortcuts", "Leave the board")
        self.assertLessEqual({"Select a tile · Space · Return", "New Game · Ctrl+N",
                              "Use the First Item · 1", "Play or pause · Space"},
                             {node.name for node in dialog.walk()})


class Records(DialogTest):
    def launch_with_bests(self, count):
        """Imported from a version 1 file, which ends with its checksum."""
        bests = "".join(
            f"[Best {i}]\nMode=free-play\nName=heart\nRows=8\nColumns=12\nTypes={1 + i // 30}\n"
            f"Slide=none\nTimeLimit={10 + i}\nScore={1000 + i}\nSeconds=9\n" for i in range(count))
        text = ("[Lianliankan]\nFormat=records\nVersion=1\n"
                f"[Totals]\nGames=12\nWins=7\nBestCombo=5\nFurthestRound=2\n{bests}")
        self.desktop.data.mkdir(exist_ok=True)
        (self.desktop.data / "records").write_text(
            f"{text}# sha256 {hashlib.sha256(text.encode()).hexdigest()}\n")
        return self.launch()

    def test_the_focus_starts_in_the_list_and_every_number_is_spoken(self):
        game = self.launch_with_bests(1)
        self.open_records("Statistics")
        self.expect_focus("Racing rank 1 of 9\nStrolling Snail\n"
                          "Win a race to earn your next title.")
        for name in ("Statistics", "Games played · 12", "Games won · 7", "Best combo · 5",
                     "Furthest Classic round cleared · 2", "Daily Challenge streak · 0",
                     "Free Play",
                     "1 picture · 8×12 · Heart · 0:10 · Best score 1000 · Best time 0:09"):
            game.press("Down")
            self.expect_focus(name)
        game.press("Return", "Down")
        self.expect_focus("#1 · Undated · 0:09 · Score 1000")

    def test_thousands_of_results_do_not_each_get_a_row(self):
        game = self.launch_with_bests(3000)
        self.assertLess(len(self.open_records("Statistics").find_all(role="list item")), 300)
        game.press("End")
        game.wait(lambda: game.read_focus().name.startswith("100 pictures"), "the end")

    def test_clearing_leaves_the_empty_state(self):
        game = self.launch_with_bests(1)
        self.open_records("Games won · 7")
        game.click("Clear…")
        game.wait_dialog("Clear All Records?")
        game.press("alt+l")
        window = game.wait_place("No Records Yet")
        self.assertEqual([node for node in window.walk() if "Best score" in node.name], [])
        game.wait_place("Games won · 0")
        game.wait(lambda: "sensitive" not in game.read_window().find("Clear…", "button").states,
                  "nothing to clear")


class Fit(DialogTest):
    def test_every_dialog_fits_a_phone_with_large_text(self):
        self.desktop.set_gtk_settings(gtk_font_name="Cantarell 16")
        for language in "en", "zh_CN":
            game = self.launch(language=language)
            for action in DIALOGS:
                with self.subTest(language=language, dialog=action):
                    self.open(action)
                    hints = self.desktop.run(
                        ["xprop", "-id", game.active_window(), "WM_NORMAL_HINTS"]).stdout
                    self.close()
                    self.assertLessEqual(int(re.search(r"minimum size: (\d+)", hints)[1]),
                                         360 + 2 * BORDER)
            game.quit()


if __name__ == "__main__":
    main()
