"""Two players in one window, one at the keys and one with the mouse."""
from PIL import ImageChops

from case import main
from harness.halves import Half
from side_case import PAIRS, SideTest


class SideBySide(SideTest):
    def wait_cursor(self, spot):
        self.game.wait_equal(lambda: self.halves[0].read_board().focused, spot)

    def activate(self, name):
        """Current GTK misplaces a card's widgets by more than a small button's size."""
        self.game.wait(lambda: self.game.read_window().find(name, "button").activate(), name)

    def test_the_line_up_says_who_plays_with_what(self):
        game = self.launch()
        game.act("race-choices")
        game.wait_place("Side by Side")
        game.click("Side by Side")
        game.wait_spoken("Panda: Move with the arrow keys")
        seconds = int(game.wait_text("seconds ahead.").split()[2])
        self.activate("Start the Keyboard Sooner")
        game.wait(lambda: int(game.wait_text("seconds ahead.").split()[2]) > seconds, "more")
        self.activate("Touch Screen")
        game.wait_text("Both start together.")
        self.activate("Keyboard and Mouse")
        game.wait_text("seconds ahead.")

        game.click("Tiger: Click the tiles on your own board.")
        game.wait_dialog("The second player’s name")
        game.type("<b>Hope")
        game.press("Return")
        game.wait_no_dialog()
        keys, mouse = Half(game, 0), Half(game, 1)
        game.wait_equal(lambda: [keys.read_group().name, mouse.read_group().name],
                        ["Panda’s board", "<b>Hope’s board"])
        game.click("Start the Race")
        keys.wait_tiles(48)
        mouse.wait_text("The keyboard is slower")
        self.assertEqual(mouse.board().pictures, {})
        self.assertGreaterEqual(min(keys.board().cells[0].extents()[2:]), 48)

    def test_the_mouse_can_have_the_head_start(self):
        game = self.open_line_up()
        for text in [f"Panda starts {seconds} " for seconds in (10, 7, 5, 2)] + [
                "Both start together."] + [f"Tiger starts {seconds} " for seconds in (2, 5, 7, 10)]:
            self.activate("Start the Mouse Sooner")
            game.wait_text(text)
        game.click("Start the Race")
        keys, mouse = self.halves
        mouse.wait_tiles(48)
        keys.wait_text("A rival has a head start.")
        self.assertEqual(keys.board().pictures, {})
        keys.wait_tiles(48)
        game.press("space")
        keys.wait_selected((1, 1))

        # The choice outlasts a quit, and not only the race that it was made for.
        game = self.relaunch()
        game.wait(lambda: game.is_enabled("race-end"), "the race")
        game.act("race-end")
        self.follow_result_link("Change the Line-Up")
        game.wait_text("Tiger starts 10 seconds ahead.")

    def test_the_mouse_leaves_the_keys_their_cursor(self):
        game = self.start_known_race("keys")
        keys, mouse = self.halves
        ringed, = game.boxes([keys.board().nodes[1, 1]])
        box = (ringed[0], ringed[1], ringed[0] + ringed[2], ringed[1] + ringed[3])
        ring = game.wait_still(box)
        game.click_at(mouse.centres(PAIRS[3] + [(1, 1)]))
        mouse.wait_tiles(14)
        game.click_at([mouse.centres([(4, 4)])[0]], button=3)
        game.click_at(keys.centres([(3, 3)]))
        keys.wait_text("This board is played with the keyboard.")
        keys.wait_selected()
        self.wait_cursor((1, 1))
        self.assertIsNone(ImageChops.difference(ring, game.wait_still(box)).getbbox())

        game.press("Right")
        self.wait_cursor((1, 2))
        self.assertIsNotNone(ImageChops.difference(ring, game.wait_still(box)).getbbox())
        game.press("space", "Left", "Return")
        keys.wait_tiles(14)
        game.wait_spoken("Mouse: Matched: Panda")
        mouse.wait_selected((1, 1))

        # The menu takes the focus, and does not give it back.
        game.click("Main Menu")
        game.wait(lambda: game.read_window().find("Preferences"), "the menu")
        game.press("Escape")
        game.wait(lambda: not game.read_window().find_all("Preferences"), "the menu to close")
        game.press("space")
        game.wait(lambda: keys.read_board().selected, "Space to choose a tile")

    def test_items_are_each_players_own(self):
        game = self.start_known_race("keys", items=["blindfold", "shield"])
        keys, mouse = self.halves
        game.click_at(mouse.centres(PAIRS[0] + PAIRS[1]))
        game.press("space", "Right", "space")
        keys.wait_text("Press 1 to use it.")
        game.click_at([mouse.item_centre("Item 2: Shield")])
        game.wait_spoken("Mei: You used a Shield")
        game.press("1")
        game.wait_spoken("Mei: Your Shield stopped Mouse’s Blindfold")
        game.click_at([mouse.item_centre("Item 1: Blindfold")])
        game.wait_spoken("Mouse: Mei blindfolded you")

    def test_the_other_may_finish_and_the_score_runs_on(self):
        game = self.start_known_race("keys")
        keys, mouse = self.halves
        game.click_at(mouse.centres(sum(PAIRS, [])))
        mouse.wait_text("Mei Wins!")
        game.wait_text("0 – 1")
        keys.wait_text("Mei has won, but you can still finish your board.")

        game.kill()
        game = self.launch()
        keys = Half(game, 0)
        game.wait_text("Paused")
        game.press("Return")
        for tiles in range(16, 0, -2):
            keys.wait_tiles(tiles)
            _, column = game.wait(lambda: keys.read_board().focused, "the cursor")
            game.press("space", "Right" if column % 2 else "Left", "space")
        self.wait_for_result("Mei leads the series 1–0")
        game.press("Return")
        keys.wait_tiles(48)
        game.wait_text("0 – 1")
        game.act("race-choices")
        game.wait_text("Win a race to earn your next title.")

    def test_a_race_that_is_ended_goes_to_nobody(self):
        game = self.start_known_race("keys")
        game.click_at(self.halves[1].centres(PAIRS[0]))
        self.halves[1].wait_tiles(14)
        game.press("ctrl+period")
        self.wait_for_result("Race Over")
        game.press("Return")
        self.halves[0].wait_tiles(48)
        game.wait_text("0 – 0")

    def test_the_winner_can_end_it_in_a_small_window(self):
        game = self.start_known_race("keys", window_width=360, window_height=640)
        game.click_at(self.halves[1].centres(sum(PAIRS, [])))
        game.click("End Race")
        self.follow_result_link("New Series")
        game.wait_text("Ready to Race?")
        game.wait_text("0 – 0")

    def test_a_dialog_and_another_race_stop_both(self):
        game = self.start_known_race("keys")
        game.click_at(self.halves[1].centres(PAIRS[0]))
        game.act("shortcuts")
        game.wait_dialog()
        for half in self.halves:
            half.wait_tiles(0)
        game.press("Escape")
        self.halves[1].wait_tiles(14)

        game.act("race-computer")
        game.wait(lambda: game.read_board().pictures, "the count against the computer to end")
        game.act("race-side-by-side")
        game.wait_text("Paused")
        game.act("pause")
        self.halves[0].wait_tiles(16)
        self.halves[1].wait_tiles(14)

    def test_words_from_word_games(self):
        game = self.launch()
        game.act("word-games")
        game.wait_place("Side by Side").find("Side by Side", "button").activate()
        game.wait_text("Words: ")
        self.activate("Touch Screen")
        game.wait_text("Both start together.")
        game.click("Start the Race")
        for number in range(2):
            Half(game, number).wait_tiles(24)

    def test_a_tall_window_stacks_the_halves(self):
        game = self.open_line_up(window_width=360, window_height=640)
        game.press("Return")
        self.halves[0].wait_tiles(48)
        upper, lower = (game.bounds(half.board().cells) for half in self.halves)
        left, top, width, height = self.desktop.geometry(game.window)
        self.assertEqual(width, 360)
        self.assertLess(upper[3], lower[1])
        self.assertTrue(left <= lower[0] and lower[2] <= left + width and lower[3] <= top + height)


if __name__ == "__main__":
    main()
