"""Words in workbooks and JSON, and words on their way to a friend."""
import zipfile
from pathlib import Path

from case import main
from test_words import PETS, WordsTest

CORPUS = Path(__file__).resolve().parent.parent / "words/corpus"
THINGS = {"ladder": "梯子", "kettle": "水壶", "meadow": "草地", "pebble": "卵石"}


class Opening(WordsTest):
    def test_a_workbook_opens_into_play(self):
        self.launch(CORPUS / "workbook.xlsx")
        self.expect_words(THINGS)

    def test_json_is_a_list_or_a_board(self):
        game = self.launch(CORPUS / "records.json")
        self.expect_words(THINGS)
        game.open(self.write("board.json", '{"name": "Mine", "rows": [[1, 2, 0], [0, 2, 1]]}'))
        game.wait_equal(lambda: game.state("mode"), "file")
        game.wait_tiles(4)

    def test_files_that_cannot_be_read_say_what_to_do(self):
        game = self.launch()
        with zipfile.ZipFile(self.desktop.home / "deck.apkg", "w") as deck:
            deck.writestr("collection.anki2", bytes(2 << 20))
        self.write("cut.xlsx", (CORPUS / "workbook.xlsx").read_bytes()[:-40])
        self.write("cut.json", '[["cat", "猫"],\n["dog" "狗"]]')
        for name, advice in [("deck.apkg", "Notes in Plain Text"),
                             ("cut.xlsx", "This workbook is damaged"),
                             ("cut.json", "Line 2: The JSON has a mistake")]:
            game.open(self.desktop.home / name)
            self.assertIn(advice, " ".join(game.wait_dialog(f"Cannot Open “{name}”").texts()))
            game.press("Escape")
            game.wait_no_dialog()

    def test_a_board_in_an_unsure_encoding_is_read_as_gb18030(self):
        game = self.launch(self.write("board.csv", "我的关卡\n1,1\n".encode("gb18030")))
        game.wait_text("我的关卡")
        game.wait_text("The file was read as GB18030.")


class Sharing(WordsTest):
    def test_a_copied_board_has_its_words(self):
        self.launch_pets()
        game = self.game
        deal = game.board().pictures
        game.act("copy")
        self.assertIn('"hot dog", "热狗"', game.wait(self.read_clipboard, "the clipboard"))
        game.act("paste")
        game.wait_equal(lambda: game.state("mode"), "file")
        game.wait_text("4 pairs")
        self.expect_pictures(deal)
        self.relaunch()
        self.expect_pictures(deal)
        self.game.click_tiles(self.solve(PETS))
        self.click_result("Play Again")
        self.expect_pictures(deal)

    def test_an_exported_list_is_the_same_list(self):
        pairs = {"=1+1": "two", "-ing": "进行时", "'tis": "it is"}
        game = self.launch(self.write("odd.txt", "".join(f"{a}\t{b}\n" for a, b in pairs.items())))
        self.expect_words(pairs)
        game.act("your-own")
        game.wait_dialog("Paste")
        self.tab_to("More for odd", dialog=True)
        game.press("space")
        self.expect_focus("Edit", dialog=True)
        game.press("Down", "Down")
        self.expect_focus("Export…", dialog=True)
        path = self.desktop.home / "sent.csv"
        self.choose_file(lambda: game.press("Return"), path, saves=True)
        game.wait_text("Saved as “sent.csv”.")
        self.assertIn('"\'=1+1","two"', path.read_text())
        game.act("mode::classic")
        game.wait_equal(lambda: game.state("mode"), "classic")
        game.open(path)
        self.expect_words(pairs)

    def test_an_export_that_could_be_a_board_is_a_list(self):
        game = self.launch(self.write("a.csv", '\ufeff"Word","Meaning"\r\n"1","2"\r\n"2","1"\r\n'))
        game.wait_equal(lambda: game.state("mode"), "words")


if __name__ == "__main__":
    main()
