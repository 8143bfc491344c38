"""Whole games and single moves, with the pointer."""
import re
from collections import Counter

from case import (BOTTOM_LEFT, BOTTOM_RIGHT, CLI, ROWS, TOP_LEFT, TOP_RIGHT, TRAP, WRONG_PAIR,
                  WindowTest, main, seconds)
from harness.saves import read_save


class Classic(WindowTest):
    def test_84_fast_clicks_win_and_lead_to_the_next_round(self):
        game = self.launch()
        board = game.board()
        self.assertEqual((board.size, len(board.pictures)), ((7, 12), 84))
        self.assertEqual(len(set(board.pictures.values())), 20)
        self.expect_figure("Time left", "4:00")

        game.click_tiles(board.solve(CLI), gap=0.02)
        game.wait_text("Round 1 Cleared!")
        self.assertFalse([text for text in game.texts() if text.startswith("New ") and "!" in text])
        self.assertEqual(game.figure("Time bonus"), f"+{10 * seconds(game.figure('Time left'))}")
        self.expect_figure("Pairs left", 0)
        self.assertEqual(seconds(game.figure("Time")) + seconds(game.figure("Time left")), 240)
        self.assert_clock_stands()

        self.click_result("Next Round")
        game.wait_text("Round 2")
        self.assertEqual(len(set(game.board().pictures.values())), 25)
        self.expect_figure("Time left", "4:00")

    def test_a_loss_freezes_the_board_and_offers_the_same_deal(self):
        game = self.launch_board("time: 3\n" + ROWS)
        deal = game.board().pictures
        points = game.tile_centres([(1, 1)])
        game.click_at(points)
        game.wait_text("Time’s Up")
        game.wait_text("4 pairs were left.")
        self.expect_figure("Time left", "0:00")

        game.click_at(points)
        game.press("a", "s", "h")
        self.wait_for_input()
        board = game.board()
        self.assertEqual((board.pictures, board.selected), (deal, []))
        self.assertEqual(board.spots_with("sensitive"), [])

        self.click_result("Try Again")
        self.expect_figure("Time left", "0:03")
        self.assertEqual(game.board().pictures, deal)

    def test_winning_at_105_pictures_ends_the_game(self):
        game = self.launch(tile_types=103, auto_play_delay=1)
        self.choose_auto("Auto-play")
        game.wait_text("The next round has 105 pictures.")
        game.press("Return")
        game.wait_text("Round 2")
        board = game.board()
        self.assertEqual((board.size, len(set(board.pictures.values()))), ((12, 18), 105))

        game.press("ctrl+n")
        game.wait_dialog("New Game from Round 1?")
        game.press("Escape")
        game.wait_no_dialog()
        self.expect_pictures(board.pictures)

        game.act("auto-play")
        game.wait_text("Game Complete!")
        self.expect_focus("Play Again")
        game.press("Return")
        game.wait_text("Round 1")

    def test_new_game_restart_and_take_back(self):
        game = self.launch()
        deal = game.board().pictures
        self.take_pair()
        self.assert_clock_runs()
        game.press("ctrl+r")
        self.expect_pictures(deal)
        game.wait_text("Played before: no record")
        game.wait_spoken("You have played this board before, so it sets no record.")
        self.expect_figure("Time left", "4:00")
        self.expect_figure("Score", 0)

        left = self.take_pair()
        game.click("New Game")
        game.wait_tiles(84)
        self.assertNotEqual(game.board().pictures, deal)
        game.click("Back to Previous Game")
        game.click("Resume")
        self.expect_pictures(left)


class Moves(WindowTest):
    def test_selecting_deselecting_and_failed_matches(self):
        game = self.launch_board(TRAP)
        game.click_tiles([(1, 2)])
        self.expect_selected((1, 2))
        game.press("Escape")
        self.expect_selected()

        game.click_tiles([(1, 2), (1, 3)])
        game.wait_text("Those pictures are different.")
        self.expect_selected((1, 3))
        game.click_tiles([(2, 2)])
        game.wait_text("Blocked: no line with at most two turns")
        self.expect_selected((2, 2))
        self.assertEqual(len(game.board().pictures), 12)

    def test_three_fast_clicks_on_three_equal_tiles_remove_two(self):
        game = self.launch_board("1 1 1 1\n2 2 3 3\n")
        game.click_tiles([(1, 1), (1, 2), (1, 3)], gap=0)
        self.expect_selected((1, 3))
        self.assertEqual([spot for spot in game.board().pictures if spot[0] == 1], TOP_RIGHT)

    def test_lines_of_every_kind_and_stones(self):
        game = self.launch_board("1 X X X 1\n2 . 2 X 3\nX X X 3 .\n")
        self.assertEqual(len(game.board().stones), 7)
        game.click_tiles([(1, 2), (2, 2)])
        self.wait_for_input()
        self.expect_selected()
        for left, pair in ((4, [(2, 1), (2, 3)]), (2, [(2, 5), (3, 4)]), (0, [(1, 1), (1, 5)])):
            game.click_tiles(pair)
            game.wait_tiles(left)

    def test_a_hint_names_a_pair_that_keeps_the_board_winnable(self):
        game = self.launch_board(TRAP)
        game.click("Hint")
        self.assertIn(sorted(re.findall(r"row (\d), column (\d)", game.wait_text("Hint: "))),
                      [[("1", "1"), ("1", "4")], [("3", "1"), ("3", "4")]])

    def test_shuffle_undo_and_redo(self):
        game = self.launch()
        deal = game.board().pictures
        self.assertFalse(game.is_enabled("undo"))
        left = self.take_pair()
        game.click("Shuffle")
        game.wait(lambda: game.read_board().pictures != left, "the shuffle")
        shuffled = game.board().pictures
        self.assertEqual(shuffled.keys(), left.keys())
        self.assertEqual(Counter(shuffled.values()), Counter(left.values()))

        for button, pictures in ("Undo", left), ("Undo", deal), ("Redo", left), ("Redo", shuffled):
            game.click(button)
            self.expect_pictures(pictures)
        self.assertFalse(game.is_enabled("redo"))
        self.clear_board()

    def test_the_automatic_shuffle_is_free_and_undone_with_its_move(self):
        game = self.launch_board("1 2 3\n2 1 3\n")
        deal = game.board().pictures
        game.click_tiles([(1, 3), (2, 3)])
        game.wait_text("shuffled for free")
        self.assertTrue(game.board().legal_pairs(CLI))
        self.expect_figure("Score", 100)
        game.click("Undo")
        self.expect_pictures(deal)

    def test_auto_remove_and_auto_play(self):
        game = self.launch(auto_play_delay=700)
        self.choose_auto("Auto-remove")
        game.wait_tiles(82)
        game.wait_text("Auto used: no record")

        game.act("auto-play")
        game.wait(lambda: len(game.read_board().pictures) < 80, "Auto-play")
        game.click("Auto-play")
        game.wait(lambda: not game.state("auto-play"), "Auto-play to stop")
        stopped = game.board().pictures
        self.assert_clock_runs()
        self.assert_clock_runs()
        self.assertEqual(game.board().pictures, stopped)

        self.desktop.set_settings(auto_play_delay=1)
        game.act("auto-play")
        game.wait_text("Once Auto is used, this board sets no record.")
        self.assertFalse(game.state("auto-play"))
        self.assertNotIn("shuffle", " ".join(read_save(self.desktop.data).kinds))

    def test_quick_matches_make_a_combo(self):
        game = self.launch_board("time: 0\n" + ROWS)
        game.click_tiles(TOP_LEFT + TOP_RIGHT + BOTTOM_LEFT + BOTTOM_RIGHT)
        game.wait_text("Board Cleared!")
        self.expect_figure("Best combo", 4)
        self.expect_figure("Score", 100 + 120 + 140 + 160)

    def test_a_dead_end_is_noticed_and_can_be_left(self):
        game = self.launch_board(TRAP)
        deal = game.board().pictures
        game.click_tiles(WRONG_PAIR)
        game.wait_text("This is a dead end. Play on")
        game.click("Back to the Last Winnable Position")
        self.expect_pictures(deal)
        self.expect_no_text("This is a dead end")

        game.click_tiles(WRONG_PAIR)
        game.wait_text("This is a dead end. Play on")
        self.desktop.set_settings(warn_unwinnable=False)
        self.expect_no_text("This is a dead end")


if __name__ == "__main__":
    main()
