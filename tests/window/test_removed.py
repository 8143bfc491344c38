"""A slip of the hand loses nothing: it is in Recently Removed."""
import contextlib
import sqlite3

from PIL import Image

from case import ROWS, WindowTest, main

LONG_LIST = "".join(f"word {number},meaning {number}\n" for number in range(300))
COLOURS = ("red", "lime", "blue", "yellow", "black", "cyan")


class Slips(WindowTest):
    def expect_stored(self, sql, expected):
        def read():
            with contextlib.closing(sqlite3.connect(self.desktop.data / "player.db")) as database:
                return [value for value, in database.execute(sql)]

        self.game.wait_equal(read, expected)

    def open_list(self, title, text):
        self.game.open(self.write(f"{title}.csv", text))
        self.game.wait_text(title)

    def open_your_own(self):
        self.game.act("your-own")
        return self.game.wait_dialog("Paste")

    def edit(self, title, sign):
        self.open_your_own()
        self.tab_to(f"More for {title}", dialog=True)
        self.game.press("space")
        self.expect_focus("Edit", dialog=True)
        self.press_for_dialog("Return", sign)

    def escape(self):
        self.game.press("Escape")
        self.game.wait_no_dialog()

    def put_back(self, title, details):
        self.game.act("recently-removed")
        self.game.wait_dialog(details)
        self.tab_to(f"Put back {title}", dialog=True)
        self.game.press("Return")

    def launch_with_lists(self):
        self.launch()
        for number in range(8):
            self.open_list(f"List {number}", f"cat {number},猫\ndog,狗\n")
        self.open_your_own()
        self.tab_to("List 7", dialog=True)
        return self.game

    def test_a_held_delete_removes_one_list_which_outlasts_a_quit(self):
        game = self.launch_with_lists()
        self.hold("Delete")
        game.wait_dialog("“List 7” is now in Recently Removed.")
        self.escape()
        self.expect_stored("SELECT title FROM removed", ["List 7"])

        game = self.relaunch()
        self.open_your_own()
        self.tab_to("Recently Removed", dialog=True)
        self.press_for_dialog("Return", "Word list · 2 pairs")
        self.expect_focus("Put back List 7", dialog=True)
        game.press("Return")
        game.wait_dialog("“List 7” is back.")
        self.expect_stored("SELECT count(*) FROM things", [8])

    def test_quick_deletes_are_all_undone(self):
        game = self.launch_with_lists()
        game.press(*["Delete"] * 8)
        self.expect_stored("SELECT count(*) FROM things", [0])
        game.press(*["ctrl+z"] * 8)
        self.expect_stored("SELECT title FROM things", [f"List {number}" for number in range(8)])

    def test_a_held_enter_puts_back_one(self):
        game = self.launch_with_lists()
        game.press(*["Delete"] * 3)
        self.expect_stored("SELECT count(*) FROM removed", [3])
        game.act("recently-removed")
        game.wait_dialog("Put back List 5")
        self.hold("Return")
        self.escape()
        self.expect_stored("SELECT title FROM removed", ["List 7", "List 6"])

    def test_a_list_that_was_typed_over(self):
        game = self.launch()
        self.open_list("Unit", LONG_LIST)
        self.edit("Unit", "300 pairs, starting with “word 0” and “meaning 0”")
        self.expect_focus("Words and meanings", dialog=True)
        game.press("ctrl+a")
        game.type("big,small")
        self.escape()

        game = self.relaunch()
        self.put_back("Unit", "Word list · Earlier version · 300 pairs")
        game.wait_dialog("Word list · Earlier version · 1 pair")
        game.wait(lambda: "big" not in game.read_board().pictures.values(), "the list's own words")
        self.open_your_own().find("300 pairs")

    def test_a_list_that_another_instance_edits_too(self):
        game = self.launch()
        self.open_list("Unit", "cat,猫\ndog,狗\n")
        self.edit("Unit", "2 pairs, starting with “cat” and “猫”")
        self.expect_focus("Words and meanings", dialog=True)
        with contextlib.closing(sqlite3.connect(self.desktop.data / "player.db")) as other, other:
            other.execute("UPDATE parts SET bytes = ? WHERE name = 'source'", (b"their,edit",))
            other.execute("DELETE FROM part_sums WHERE name = 'source'")
        game.press("ctrl+a")
        game.type("our,edit")
        self.escape()
        self.expect_stored("SELECT bytes FROM parts LEFT JOIN removed ON id = thing"
                           " WHERE name = 'source' ORDER BY how", [b"our,edit", b"their,edit"])

    def test_text_that_was_never_saved(self):
        game = self.launch()
        self.set_clipboard(LONG_LIST)
        self.open_your_own()
        self.tab_to("New Word List…", dialog=True)
        self.press_for_dialog("Return", "Words and meanings")
        self.expect_focus("Words and meanings", dialog=True)
        game.press("ctrl+v")
        game.wait_dialog("300 pairs, starting with “word 0” and “meaning 0”")
        game.press("ctrl+a", "Delete")
        self.escape()

        self.put_back("word 0,meaning 0 word 1,meaning 1 word 2",
                      "Text that was deleted while typing a word list")
        game.wait_dialog("300 pairs, starting with “word 0” and “meaning 0”")

    def test_a_held_key_still_types(self):
        game = self.launch()
        self.open_your_own()
        self.tab_to("New Word List…", dialog=True)
        self.press_for_dialog("Return", "Words and meanings")
        self.expect_focus("Words and meanings", dialog=True)
        self.hold("x")
        game.press("Escape")
        self.expect_stored("SELECT length(bytes) > 3 FROM parts WHERE name = 'draft'", [1])

    def open_photos(self):
        folder = self.desktop.home / "Colours"
        folder.mkdir()
        for colour in COLOURS:
            Image.new("RGB", (100, 100), colour).save(folder / f"{colour}.png")
        game = self.launch_board(ROWS)
        game.open(folder)
        game.wait_dialog("6 photos")
        self.tab_to("black", dialog=True)
        return game

    def test_a_held_delete_removes_one_photo(self):
        game = self.open_photos()
        self.hold("Delete")
        game.wait_dialog("5 photos")
        self.escape()
        self.expect_stored("SELECT title FROM removed", ["black"])

        game = self.relaunch()
        self.put_back("black", "Photo from “Colours”")
        game.wait_dialog("“black” is back.")
        self.open_your_own().find("6 photos")

    def test_a_photo_brings_back_its_set(self):
        game = self.open_photos()
        game.press(*["Delete"] * 6)
        game.wait_dialog("Choose a Folder…")
        self.escape()
        self.put_back("black", "Photo set · 1 photo")
        game.wait_dialog("“black” is back.")
        self.open_your_own().find("2 photos")

    def test_a_board_that_was_painted_over(self):
        game = self.launch_board(ROWS)
        game.act("edit-board")
        game.wait_dialog("Tile, row 1, column 1")
        game.press("F5")
        game.wait_no_dialog()
        game.wait_text("test.llk")
        game.act("edit-board")
        game.wait_dialog("Tile, row 1, column 1")
        game.press("space")
        self.escape()
        self.put_back("test.llk", "Board · Earlier version · 8 tiles")
        game.wait_dialog("Board · Earlier version · Unfinished · 7 tiles")

    def test_cleared_records(self):
        game = self.launch(tile_types=2)
        self.clear_board()
        self.open_records()
        game.click("Clear…")
        game.wait_dialog("Clear All Records?")
        game.press("alt+l")
        self.expect_stored("SELECT count(*) FROM results", [0])
        self.put_back("Records", "Results, replays, Classic totals and statistics")
        game.wait_dialog("Your records are back.")
        self.expect_stored("SELECT count(*) FROM results", [1])

    def test_deleting_for_good_asks_first_even_with_enter_held(self):
        game = self.launch_with_lists()
        game.press("Delete")
        game.act("recently-removed")
        game.wait_dialog("Put back List 7")
        self.tab_to("Delete All Permanently…", dialog=True)
        self.hold("Return")
        game.act("recently-removed")
        game.wait_equal(game.count_dialogs, 1)
        game.wait_dialog("Put back List 7")
        self.tab_to("Delete All Permanently…", dialog=True)
        self.press_for_dialog("Return", "Delete All Permanently?")
        self.expect_focus("Cancel", dialog=True)
        self.expect_stored("SELECT count(*) FROM removed", [1])
        game.press("alt+d")
        self.expect_stored("SELECT count(*) FROM removed", [0])
        self.expect_stored("SELECT count(*) FROM parts WHERE name = 'source'", [7])


if __name__ == "__main__":
    main()
