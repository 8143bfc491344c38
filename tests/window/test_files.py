"""Every way in and out for a board file."""
from case import CLI, GAME, ROWS, WindowTest, main

SMALL = "title: From a friend\ntime: 75\n1 2\n1 2\n"
SMALL_PICTURES = {(1, 1): "Panda", (1, 2): "Mouse", (2, 1): "Panda", (2, 2): "Mouse"}
ODD = "1 1\n2 3\n"


class FileTest(WindowTest):
    def expect_small_board(self):
        self.game.wait_text("From a friend")
        self.expect_pictures(SMALL_PICTURES)
        self.expect_figure("Time left", "1:15")

    def open_while_running(self, path):
        self.desktop.run([GAME, path])

    def choose(self, key, path):
        self.choose_file(lambda: self.game.press(key), path, saves=key == "ctrl+s")


class Opening(FileTest):
    def test_from_the_command_line(self):
        self.launch(self.write("small.llk", SMALL))
        self.expect_small_board()

    def test_while_running_and_taken_back(self):
        game = self.launch()
        left = self.take_pair()
        self.open_while_running(self.write("small.llk", SMALL))
        self.expect_small_board()
        game.click("Back to Previous Game")
        game.click("Resume")
        self.expect_pictures(left)

    def test_from_the_chooser(self):
        self.launch()
        self.choose("ctrl+o", self.write("small.llk", SMALL))
        self.expect_small_board()

    def test_by_a_drop(self):
        game = self.launch()
        (x, y), = game.tile_centres([(4, 6)])
        self.drop(self.write("棋 局.llk", SMALL), x, y)
        self.expect_small_board()

    def test_by_pasting(self):
        game = self.launch()
        self.set_clipboard(SMALL)
        game.press("ctrl+v")
        self.expect_small_board()

    def test_a_layout_from_a_chinese_spreadsheet(self):
        game = self.launch(self.write("关卡.csv", "我的关卡,,\r\n?,X,?\r\n?,,?\r\n".encode("gb18030")))
        game.wait_text("我的关卡")
        self.assertEqual(game.board().stones, {(1, 2)})
        self.clear_board()

    def test_markup_and_formats_show_as_typed(self):
        game = self.launch(self.write("a.llk", "title: <b>%s&\ncolour: red\n" + ROWS))
        self.assertEqual(game.wait_text("%s"), "<b>%s&")
        game.wait_text("The key “colour” is unknown")
        self.open_while_running(self.write("<b>%s&.llk", "1 1\n1 <i>&\n"))
        self.assertIn("“<i>&”", "".join(game.wait_dialog("Cannot Open “<b>%s&.llk”").texts()))

    def test_an_unwinnable_board_opens_and_says_so(self):
        game = self.launch_board("1 2 3\n2 1 3\n")
        game.wait_text("This is a dead end. Play on")
        self.assertEqual(len(game.board().pictures), 6)

    def test_a_shape_is_offered_a_deal(self):
        game = self.launch_board("0,1,1,0\n1,1,1,1\n0,1,1,0\n")
        game.click("Play This Shape")
        game.wait(lambda: len(set(game.read_board().pictures.values())) == 2, "the deal")
        game.wait_tiles(8)

    def test_only_the_first_of_several_files(self):
        game = self.launch(self.write("small.llk", SMALL), self.write("other.llk", ROWS))
        self.expect_small_board()
        game.wait_text("Only the first of the 2 files was opened: “small.llk”.")

    def test_a_long_paste(self):
        game = self.launch()
        self.set_clipboard("# a remark\n" * 30000 + SMALL)
        game.press("ctrl+v")
        self.expect_small_board()


class Refusals(FileTest):
    def expect_refusal(self, heading, cause):
        game = self.game
        self.assertRegex("\n".join(game.wait_dialog(heading).texts()), cause)
        game.press("Return")
        game.wait_no_dialog()

    def test_the_game_is_left_alone(self):
        game = self.launch()
        left = self.take_pair()
        game.press("ctrl+v")
        self.expect_refusal("Cannot Paste a Board", "holds no text")
        self.set_clipboard(ODD)
        game.press("ctrl+v")
        self.expect_refusal("Cannot Paste a Board", "odd number")
        for path, cause in ((self.write("ragged.llk", "1 1\n2 2\n3 3 4 4\n"), "Line 3.*length"),
                            (self.write("huge.llk", "1 1\n" * 300000), "1 MiB"),
                            (self.desktop.home / "missing.llk", "does not exist")):
            self.open_while_running(path)
            self.expect_refusal(f"Cannot Open “{path.name}”", cause)
        self.expect_pictures(left)
        self.assert_clock_runs()

    def test_a_huge_paste(self):
        game = self.launch()
        self.set_clipboard("1 1\n" * 3000000)
        game.press("ctrl+v")
        self.expect_refusal("Cannot Paste a Board", "MiB")

    def test_at_launch_in_chinese(self):
        game = self.launch(self.write("odd.llk", ODD), language="zh_CN", focused=False)
        self.expect_refusal("无法打开“odd.llk”", "第 2 行")
        game.wait_tiles(84)


class Sharing(FileTest):
    def test_a_copy_is_the_whole_deal_and_the_same_text_as_a_saved_file(self):
        game = self.launch()
        deal = game.board().pictures
        self.take_pair()
        game.press("ctrl+c")
        game.wait_text("Copied.")
        text = game.wait(self.read_clipboard, "the clipboard")
        self.assertRegex(self.desktop.run([CLI, "solve", "-"], input=text).stdout, "^winnable")

        path = self.desktop.home / "mine.llk"
        self.choose("ctrl+s", path)
        game.wait_text("Saved as “mine.llk”.")
        self.assertEqual(path.read_text(), text)
        game.wait_equal(game.active_window, game.window)
        game.press("ctrl+c")
        game.wait_equal(self.read_clipboard, text)
        game.press("ctrl+v")
        self.expect_pictures(deal)


if __name__ == "__main__":
    main()
