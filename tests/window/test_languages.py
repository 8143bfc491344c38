"""Preferences, and the game in Chinese."""
import re
from pathlib import Path

from case import ROWS, WindowTest, main

LANGUAGE_NAMES = {"English", "简体中文", "繁體中文"}


class Preferences(WindowTest):
    def enter(self, name, number):
        self.game.click(name, "spin button", dialog=True, across=0.1)
        self.game.press("ctrl+a")
        self.game.type(str(number))

    def change_time_and_pictures(self, time_limit, pictures, at_once):
        game = self.game
        game.wait_dialog(at_once)
        self.enter(time_limit, 90)
        self.enter(pictures, 50)
        # The number still being typed counts too.
        game.press("Escape")
        game.wait_no_dialog()
        game.wait_text("1:30")
        game.wait_tiles(8 * 14)
        self.assertEqual(len(set(game.board().pictures.values())), 50)
        game.wait_equal(lambda: self.desktop.get_setting("time-limit"), 90)
        game.wait_equal(lambda: self.desktop.get_setting("tile-types"), 50)

    def test_changes_apply_at_once_to_an_untouched_board(self):
        game = self.launch()
        game.press("ctrl+comma")
        self.change_time_and_pictures("Time limit in seconds", "Number of pictures",
                                      "The board is untouched, so changes apply at once.")
        self.relaunch().wait_text("50 pictures")

    def test_in_chinese(self):
        game = self.launch(language="zh_CN")
        game.press("ctrl+comma")
        self.change_time_and_pictures("限时（秒）", "图案种数", "首选项")

    def test_changes_wait_for_the_next_game_once_play_has_begun(self):
        game = self.launch()
        left = self.take_pair()
        game.press("ctrl+comma")
        game.wait_dialog("This game has begun, so a new time applies from the next board, and a "
                         "new number of pictures from the next new game.")
        self.enter("Number of pictures", 6)
        self.enter("Time limit in seconds", 0)
        game.press("Tab")
        game.wait_equal(lambda: self.desktop.get_setting("time-limit"), 0)
        game.click("Close", dialog=True)
        self.expect_pictures(left)
        self.assert_clock_runs()

        game.click("New Game")
        game.wait_text("6 pictures")
        self.expect_figure("Time", "0:00")


class Languages(WindowTest):
    def assert_no_english(self, nodes):
        words = {node.name for node in nodes if node.role in ("label", "button", "switch")}
        # GTK's own words need GTK's own translations, which a system may lack.
        words -= LANGUAGE_NAMES | {"Minimize", "Maximize", "Close", "GtkLabel"}
        self.assertEqual([text for text in words if re.search("[a-z]{3}", text)], [])

    def win(self, language, tile, cleared, next_round):
        game = self.launch(language=language)
        self.assertRegex(game.board().cells[1].name, tile)
        self.assert_no_english([*game.tree().walk(), *game.board().cells])
        self.clear_board()
        game.wait_text(cleared)
        self.assert_no_english(game.tree().walk())
        self.click_result(next_round)
        game.wait_tiles(84)

    def test_a_win_in_simplified_chinese(self):
        self.win("zh_CN", "，第 1 行，第 2 列$", "第 1 关，过关！", "下一关")

    def test_a_win_in_traditional_chinese(self):
        self.win("zh_TW", "，第 1 列，第 2 欄$", "第 1 關，過關！", "下一關")

    def test_one_word_for_one_thing(self):
        synonyms = "消去|消掉|朋友|牌局|牌面|[对對些]牌|[一这這][盘盤]|悠[闲閒]|[选選][关關]"
        synonyms += "|休[闲閒]模式|[连連][胜勝]|最佳[时時][间間]"
        for name in "zh_CN", "zh_TW":
            text = (Path(__file__).parents[2] / "po" / f"{name}.po").read_text("utf-8")
            self.assertEqual(re.findall(synonyms, text.replace('"\n"', "")), [], name)

    def test_a_loss_in_chinese(self):
        game = self.launch(self.write("棋局", "time: 2\n" + ROWS), language="zh_CN")
        game.wait_text("棋局")
        game.click_tiles([(1, 1)])
        self.wait_for_result("时间到")
        self.assert_no_english(game.tree().walk())
        game.press("Return")
        self.expect_figure("剩余时间", "0:02")

    def test_switching_language_keeps_the_game(self):
        game = self.launch_board(ROWS)
        game.click_tiles([(2, 1), (2, 2)])
        game.wait_tiles(6)
        for row, choice, title, name in (
                ("Language", "简体中文", "首选项", "熊猫，第 1 行，第 1 列"),
                ("语言", "繁體中文", "偏好設定", "第 1 列，第 1 欄"),
                ("語言", "English", "Preferences", "Panda, row 1, column 1")):
            game.press("ctrl+comma")
            game.wait_dialog(row)
            self.pick(row, choice)
            game.wait_dialog(title)
            game.press("Escape")
            game.wait_no_dialog()
            game.wait(lambda: name in game.read_board().cells[0].name, name)
        self.clear_board()

    def test_every_chinese_locale_gets_its_script(self):
        for locale, time_left in (("zh_Hant", "剩餘時間"), ("zh-Hant", "剩餘時間"),
                                  ("zh_Hant_TW.UTF-8", "剩餘時間"), ("zh_MO", "剩餘時間"),
                                  ("zh-Hans-HK", "剩余时间"), ("zh_SG", "剩余时间")):
            with self.subTest(locale):
                self.launch(env={"LANGUAGE": locale}).wait_text(time_left)
                self.game.quit()

    def test_the_chosen_language_overrides_the_systems(self):
        self.desktop.set_settings(language="zh_CN")
        self.launch(env={"LANG": "C"}).wait_text("剩余时间")
        self.game.quit()
        self.desktop.set_settings(language="en")
        self.launch(language="zh_CN").wait_text("Time left")


if __name__ == "__main__":
    main()
