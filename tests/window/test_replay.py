"""Watching a finished game, and playing on from it."""
import contextlib
import sqlite3

from case import (BOTTOM_LEFT, BOTTOM_RIGHT, CLI, LAST_PAIR, ROWS, TOP_LEFT, TOP_RIGHT, TRAP,
                  WRONG_PAIR, WindowTest, main)

WINNING = TOP_LEFT + TOP_RIGHT + BOTTOM_LEFT + BOTTOM_RIGHT


class Replay(WindowTest):
    def win(self, **settings):
        game = self.launch_board(ROWS, **settings)
        self.assertFalse(game.is_enabled("replay"))
        game.click_tiles(WINNING)
        game.wait_text("Board Cleared!")
        return game

    def go_to_start(self):
        self.expect_focus("Timeline")
        self.game.press("Home")
        self.game.wait_spoken("The board at the start")

    def test_it_plays_steps_and_goes_back_to_the_result(self):
        game = self.win()
        self.tab_to("Watch Replay")
        game.press("Return")
        self.go_to_start()
        game.wait_tiles(8)
        game.press("Right")
        game.wait_spoken("Panda, row 1, column 1 and Panda, row 1, column 2")
        game.wait_tiles(6)
        game.click("Step Forward")
        self.expect_figure("Pairs left", 2)
        game.click("Step Back")
        self.expect_figure("Pairs left", 3)
        game.click("Speed 1×")
        game.wait_text("2×")
        game.click("Play")
        game.wait_tiles(0)
        game.wait_equal(lambda: game.state("pause"), True)
        game.press("Escape")
        game.wait_text("Board Cleared!")

    def test_space_is_answered(self):
        game = self.win()
        game.act("replay")
        self.go_to_start()
        game.press("space")
        game.wait_spoken("Resumed.")

    def test_there_is_no_panel_when_nothing_is_worth_a_look(self):
        game = self.launch_board(LAST_PAIR)
        # The one match starts the clock, so no search can be long.
        game.act("auto-remove")
        game.wait_text("Board Cleared!")
        game.act("replay")
        self.go_to_start()
        self.expect_no_text("Worth a Look")

    def test_the_timeline_is_dragged(self):
        game = self.win(window_width=360, window_height=720)
        game.act("replay")
        self.go_to_start()
        (x, y), = game.centres([game.tree().find("Timeline")])
        self.desktop.xdotool("mousemove", x, y, "mousedown", 1, "sleep", 0.1,
                             "mousemove", x + 20, y, "sleep", 0.1, "mousemove", x + 300, y)
        try:
            game.wait_tiles(0)
            self.desktop.xdotool("mousemove", x - 300, y)
            game.wait_tiles(8)
        finally:
            self.desktop.xdotool("mouseup", 1)
        game.wait_size(360, 720)

    def test_a_dead_end_is_shown_and_played_again(self):
        game = self.launch_board(TRAP)
        dealt = game.board().pictures
        game.click_tiles(WRONG_PAIR)
        game.wait_tiles(10)
        game.act("shuffle")
        game.wait_spoken("huffled")
        game.click_tiles(game.board().solve(CLI))
        game.wait_text("Board Cleared!")
        game.act("replay")
        game.wait_text("This move led to a dead end")
        game.wait_text("Worth a Look")
        self.go_to_start()
        game.wait(lambda: next(node for node in game.read_window().find_all(role="button")
                               if "dead end" in node.name).activate(), "the finding")
        game.wait_spoken("Better: ")
        self.expect_pictures(dealt)
        self.expect_selected(*WRONG_PAIR)

        game.press("Right")
        game.wait_tiles(10)
        game.click("Play On from Here")
        game.wait_equal(lambda: game.state("mode"), "practice")
        game.wait_equal(lambda: game.is_enabled("hint"), True)
        game.act("undo")
        self.expect_pictures(dealt)
        self.clear_board()
        self.click_result("Practice Again")
        game.wait_tiles(10)
        game.wait_equal(lambda: game.is_enabled("hint"), True)

    def read_results(self):
        path, = self.desktop.home.rglob("player.db")
        with contextlib.closing(sqlite3.connect(path)) as database:
            return database.execute("SELECT game FROM results").fetchall()

    def test_a_kept_game_holds_the_one_in_progress(self):
        game = self.win()
        (kept,), = game.wait(self.read_results, "the result on disk")
        game.act("mode::classic")
        game.wait_tiles(84)
        left = self.take_pair()
        game.act(f"replay-game::{kept}")
        self.go_to_start()
        game.wait_tiles(8)
        game.act("mode::classic")
        self.expect_pictures(left)
        self.assert_clock_runs()

        game.act("replay-game::unknown")
        game.wait_dialog("Its moves are no longer kept.")


if __name__ == "__main__":
    main()
