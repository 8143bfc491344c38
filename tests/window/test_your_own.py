"""The dialog that lists the player's own things."""
import contextlib
import sqlite3

from case import ROWS, WindowTest, main


class YourOwn(WindowTest):
    def database(self):
        return contextlib.closing(sqlite3.connect(self.desktop.data / "player.db"))

    def launch_with_boards(self, count):
        self.launch().quit()
        with self.database() as database, database:
            for number in range(1, count + 1):
                title = f"Shape {number}"
                database.execute("INSERT INTO things VALUES (?, 'board', ?)", (number, title))
                database.execute("INSERT INTO parts VALUES (?, 'layout', ?)",
                                 (number, f"title: {title}\n? ?\n? ?\n".encode()))
        self.launch()
        return self.open_list()

    def open_list(self):
        self.game.act("your-own")
        self.game.wait_dialog("Paste")
        return self.game

    def expect_shapes(self, *numbers):
        self.game.wait_equal(lambda: [text for text in self.game.read_window(-1).texts()
                                      if text.startswith("Shape ")],
                             [f"Shape {number}" for number in numbers])

    def expect_stored(self, *titles):
        def read():
            with self.database() as database:
                return [title for title, in database.execute("SELECT title FROM things")]

        self.game.wait_equal(read, list(titles))

    def test_a_renamed_board_plays_under_its_new_title(self):
        game = self.launch_with_boards(1)
        listing = game.active_window()
        self.tab_to("More for Shape 1", dialog=True)
        game.press("space")
        self.expect_focus("Edit", dialog=True)
        game.press("Escape")
        self.expect_focus("More for Shape 1", dialog=True)
        game.press("F2")
        game.wait(lambda: game.active_window() not in ("", listing, game.window), "the question")
        game.wait_dialog("Title")
        game.type("<b>%s & co")
        game.press("Return")
        game.wait_equal(game.active_window, listing)
        self.expect_focus("<b>%s & co", dialog=True)
        game.press("Return")
        game.wait_no_dialog()
        game.wait_text("<b>%s & co")
        game.wait_tiles(4)

    def test_removals_are_undone_one_after_another(self):
        game = self.launch_with_boards(2)
        self.tab_to("Shape 2", dialog=True)
        game.press("Delete")
        self.expect_shapes(1)
        game.press("ctrl+z")
        self.expect_shapes(2, 1)
        self.expect_focus("Shape 2", dialog=True)
        game.press("Delete")
        self.expect_focus("Shape 1", dialog=True)
        game.press("Delete")
        self.expect_shapes()
        self.expect_stored()
        game.press("ctrl+z")
        self.expect_shapes(1)
        game.click("Undo", dialog=True)
        self.expect_shapes(2, 1)
        self.expect_stored("Shape 1", "Shape 2")

    def test_hundreds_are_searched_and_not_all_shown(self):
        game = self.launch_with_boards(300)
        self.expect_shapes(*range(300, 295, -1))
        self.expect_focus("Search", dialog=True)
        game.type("shape 17")
        self.expect_shapes(*range(179, 174, -1))
        self.tab_to("Show More (6)", dialog=True)
        game.press("Return")
        self.expect_shapes(*range(179, 169, -1), 17)

    def test_it_leads_back_to_an_opened_board(self):
        game = self.launch_board(ROWS)
        game.act("mode::classic")
        game.wait_text("Round 1")
        self.open_list()
        game.click("Return to Opened Board", dialog=True)
        game.wait_no_dialog()
        game.wait_text("test.llk")


if __name__ == "__main__":
    main()
