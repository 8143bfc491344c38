"""What stops the clock, and what a stopped game shows."""
import re
import time

from case import ROWS, TOP_LEFT, WindowTest, main, seconds


class Pause(WindowTest):
    def begin(self):
        game = self.launch_board(ROWS)
        self.tiles = game.board().nodes
        game.click_tiles([(2, 1), (2, 2)])
        game.wait_tiles(6)
        return game

    def assert_stopped_until(self, resume):
        game = self.game
        game.wait(lambda: not game.is_enabled("hint"), "the game to stop")
        before = seconds(game.figure("Time left"))
        for spot in TOP_LEFT:
            self.tiles[spot].activate()
        for action in "auto-remove", "shuffle", "undo":
            game.act(action)
        self.assertEqual({cell.name for cell in game.board().cells}, {"Hidden tile", "Empty"})
        time.sleep(2.1)
        self.assertEqual(seconds(game.figure("Time left")), before)

        resumed = time.monotonic()
        resume()
        game.wait(lambda: game.is_enabled("hint"), "the game to go on")
        lost = before - seconds(game.figure("Time left"))
        self.assertLess(lost, time.monotonic() - resumed + 1)
        self.expect_pictures({(1, 1): "Panda", (1, 2): "Panda", (1, 3): "Mouse", (1, 4): "Mouse",
                              (2, 3): "Tiger", (2, 4): "Tiger"})
        self.assert_clock_runs()

    def test_the_clock_waits_for_the_first_action(self):
        game = self.launch()
        self.assert_clock_stands()
        bar = game.tree().find("Time left", "progress bar")
        self.assertEqual(bar.value(), 1)
        game.click_tiles([(1, 1)])
        self.assert_clock_runs()
        self.assertLess(bar.value(), 1)

    def test_pause(self):
        game = self.begin()
        points = game.tile_centres([(1, 1), (1, 4)])
        game.click("Pause")
        game.wait_text("Paused")
        game.click_at(points)
        self.assert_stopped_until(lambda: game.click("Resume"))
        self.expect_selected()

    def test_minimising(self):
        game = self.begin()
        game.click("Minimize")
        self.assert_stopped_until(lambda: self.desktop.xdotool("windowactivate", game.window))

    def test_a_dialog(self):
        game = self.begin()
        game.press("F1")
        game.wait_dialog("How to Play")
        self.assert_stopped_until(lambda: game.press("Escape"))

    def test_a_dialog_refuses_moves_on_an_untouched_board_too(self):
        game = self.launch_board(ROWS)
        game.act("app.preferences")
        game.wait_dialog("Language")
        for spot in TOP_LEFT:
            game.board().nodes[spot].activate()
        game.act("auto-remove")
        game.press("Escape")
        game.wait_no_dialog()
        self.assertEqual(len(game.board().pictures), 8)

    def test_loss_of_focus_does_not_pause(self):
        game = self.begin()
        self.spawn(["xev", "-geometry", "50x50+0+0"])
        game.wait(lambda: "active" not in game.read_window().states, "the focus to leave")
        self.assert_clock_runs()
        self.assertEqual(len(game.board().pictures), 6)

    def test_two_paused_deals_look_and_read_the_same(self):
        game = self.launch(time_limit=0, show_elapsed_time=False, scenery="plain")
        seen = []
        for _ in range(2):
            deal = game.board()
            box = game.bounds(deal.cells)
            game.act("hint")
            game.wait_text("Hint: ")
            game.act("pause")
            game.wait_text("Paused")

            nodes = [*game.tree().walk(), *game.board().cells]
            words = "\n".join(node.name + "\n" + node.description() for node in nodes)
            # Whole words, since GTK 4.8 names a plain container after its type.
            self.assertEqual([name for name in deal.pictures.values()
                              if re.search(rf"\b{re.escape(name)}\b", words)], [])
            seen.append(game.wait_still(box))
            game.act("new-game")
            game.wait_tiles(84)
        self.assertTrue(seen[0].tobytes() == seen[1].tobytes())


if __name__ == "__main__":
    main()
