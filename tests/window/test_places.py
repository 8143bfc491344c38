"""The pages that have no board: how tabs lead there, what they offer, and the way back."""
import time

from case import CLI, LAST_PAIR, PAGES, WindowTest, main
from harness.game import BORDER

TABS = ("Classic", "Journey", "Free Play", "Daily Challenge", "Race", "Word Games")
TAB_OF = {"level-map": ["Journey"], "free-play-boards": ["Free Play"],
          "calendar": ["Daily Challenge"], "race-choices": ["Race"],
          "word-games": ["Word Games"], "records": []}
SHORTEST_TIME_LIMIT = 10
TABS_FIT_FROM = 900


class PlaceTest(WindowTest):
    def turn_to(self, action):
        self.game.act(action)
        return self.game.wait_place(PAGES[action])

    def expect_marked(self, tabs):
        def read():
            return [node.name for node in self.game.read_window().find_all(role="button")
                    if node.name in TABS and node.states & {"pressed", "checked"}]

        self.game.wait_equal(read, tabs)


class Tabs(PlaceTest):
    def test_each_shows_a_place_and_starts_no_clock(self):
        game = self.launch()
        for tab, action in (("Journey", "level-map"), ("Free Play", "free-play-boards"),
                            ("Race", "race-choices"), ("Word Games", "word-games")):
            game.click(tab)
            game.wait_place(PAGES[action])
            self.expect_marked([tab])
            self.assertFalse(game.is_enabled("pause"))
        for tab, tiles in ("Daily Challenge", 112), ("Classic", 84):
            game.click(tab)
            game.wait_tiles(tiles)
            self.expect_marked([tab])
            self.assert_clock_stands()

    def test_a_tab_leads_back_to_its_game_paused(self):
        game = self.launch()
        game.act("level-map")
        game.click("Level 1 · First Steps · 0 stars")
        game.wait_tiles(12)
        pictures = self.take_pair()
        for action in "records", "level-map":
            self.turn_to(action)
            game.click("Journey")
            game.click("Resume")
            self.expect_pictures(pictures)

    def test_a_race_waits_and_its_tab_leads_to_it_until_it_is_over(self):
        game = self.launch(race_items=False)
        game.act("race-computer")
        game.wait(lambda: game.read_board().pictures, "the count to end")
        self.turn_to("records")
        game.click("Race")
        game.wait_text("Paused")
        game.act("race-end")
        game.wait_text("Rematch")
        game.click("Race")
        game.wait_place(PAGES["race-choices"])


class Back(PlaceTest):
    def test_the_game_goes_on_after_every_page(self):
        game = self.launch()
        pictures = self.take_pair()
        for number, action in enumerate(PAGES):
            with self.subTest(action):
                self.turn_to(action)
                self.expect_marked(TAB_OF[action])
                if number % 2:
                    game.click("Back")
                else:
                    game.press("Escape")
                self.expect_pictures(pictures)
                self.expect_marked(["Classic"])
        self.assert_clock_runs()

    def test_time_does_not_run_out_behind_a_page(self):
        game = self.launch(time_limit=SHORTEST_TIME_LIMIT)
        self.take_pair()
        self.turn_to("calendar")
        time.sleep(SHORTEST_TIME_LIMIT)
        game.act("mode::classic")
        game.wait_text("Paused")
        self.expect_figure("Pairs left", 41)

    def test_a_page_outlasts_a_new_board_and_a_new_language_from_preferences(self):
        game = self.launch()
        self.turn_to("free-play-boards")
        self.desktop.set_settings(tile_types=10, language="zh_CN")
        game.wait_text("入门")
        game.press("Escape")
        game.wait(lambda: len(set(game.read_board().pictures.values())) == 10, "the new board")

    def test_todays_board_goes_on_from_the_calendar(self):
        game = self.launch()
        game.act("mode::daily")
        game.wait_tiles(112)
        game.click_tiles(game.board().legal_pairs(CLI)[0])
        game.wait_tiles(110)
        self.turn_to("calendar")
        game.press("Return")
        game.wait_tiles(110)


class Choices(PlaceTest):
    def test_a_switch_adds_special_tiles_to_a_preset(self):
        game = self.launch()
        self.turn_to("free-play-boards")
        self.tab_to("Special tiles")
        game.press("space")
        game.click("Medium")
        game.wait(lambda: game.read_board().traits, "special tiles")
        self.turn_to("free-play-boards")
        self.tab_to("Special tiles")
        game.press("space")
        self.tab_to("Very Easy")
        game.press("Return")
        game.wait_tiles(24)
        self.assertEqual(game.read_board().traits, {})

    def test_a_preset_is_dealt_again_and_fills_the_form(self):
        game = self.launch()
        self.turn_to("free-play-boards")
        game.click("Easy")
        game.wait_tiles(56)
        self.take_pair()
        game.act("new-game")
        game.wait_tiles(56)
        game.click("Free Play Boards")
        game.click("Custom…")
        game.wait_dialog("28 pairs")

    def test_race_options_start_a_race(self):
        game = self.launch()
        self.turn_to("race-choices")
        game.click("Options")
        game.wait_dialog("Race Options")
        game.press("Return")
        game.wait(lambda: game.is_enabled("race-end"), "the race")

    def test_only_a_challenge_is_pasted_as_one(self):
        game = self.launch_board(LAST_PAIR)
        self.clear_board()
        game.act("challenge")
        game.click("Copy", dialog=True)
        challenge = game.wait(self.read_clipboard, "the challenge")
        self.turn_to("race-choices")
        for text in "see you at six", LAST_PAIR:
            self.set_clipboard(text)
            game.click("Paste a Challenge")
            game.wait_dialog("No Challenge to Paste")
            game.press("Escape")
            game.wait_place(PAGES["race-choices"])
        self.set_clipboard(challenge)
        game.click("Paste a Challenge")
        game.wait(lambda: game.is_enabled("race-end"), "the race")

    def test_word_games_plays_a_list_and_follows_its_removal(self):
        game = self.launch()
        game.open(self.write("Pets & Co.csv", "cat,猫\ndog,狗\n"))
        game.wait_tiles(4)
        self.turn_to("word-games")
        game.click("Pets & Co")
        game.wait_tiles(4)
        self.turn_to("word-games")
        game.click("Times Tables")
        game.wait(lambda: len(game.read_board().pictures) > 4, "the sums")
        self.turn_to("word-games")
        self.tab_to("All Lists…")
        game.press("Return")
        game.wait_dialog("Pets & Co")
        self.tab_to("Pets & Co", dialog=True)
        game.press("Delete")
        game.wait_dialog("Undo")
        game.press("Escape")
        game.wait_place("Times Tables")
        self.expect_no_text("Pets")


class Fit(PlaceTest):
    def expect_within_window(self, is_wanted):
        game = self.game

        def is_all_inside():
            left, _, width, _ = self.desktop.geometry(game.window)
            nodes = [node for node in game.read_window().walk() if is_wanted(node)]
            return nodes and [node for node, (x, _, w, _) in zip(nodes, game.boxes(nodes))
                              if w > 0 and not left <= x <= x + w <= left + width] == []

        game.wait(is_all_inside, "everything to be inside the window")

    def test_every_page_fits_a_phone_with_large_text(self):
        self.desktop.set_gtk_settings(gtk_font_name="Cantarell 16")
        game = self.launch(window_width=360, window_height=640)
        game.wait_size(360, 640)
        for action in PAGES:
            with self.subTest(action):
                self.turn_to(action)
                self.expect_within_window(lambda node: node.role == "button")
                game.wait_size(360, 640)

    def test_the_tabs_fit_the_narrowest_window_that_has_them(self):
        game = self.launch(window_width=TABS_FIT_FROM + 2 * BORDER)
        game.wait_text("Word Games")
        self.expect_within_window(lambda node: node.role == "button")


if __name__ == "__main__":
    main()
