"""A class's word list: the part that is raced, and each pupil's words to review."""
from case import CLI, GAME, WindowTest, main
from harness.board import Board
from harness.halves import Half
from harness.rooms import add_word_list, host_room, start_race, whole_board

HEADLESS = GAME.parents[2] / "tests/net/headless"
PAIRS = {f"<b>w{number}": f"词&{number}" for number in range(1, 5001)}


class ClassWordsTest(WindowTest):
    def launch_with_list(self, count, **settings):
        self.launch().quit()
        add_word_list(self.desktop, "unit", "Unit", dict(list(PAIRS.items())[:count]))
        return self.launch(race_items=False, race_rivals=1, race_strength="relaxed", **settings)

    def choose_race_in_menu(self):
        self.game.act("your-own")
        self.game.wait_dialog("Paste")
        self.tab_to("More for Unit", dialog=True)
        self.game.press("space")
        self.expect_focus("Edit", dialog=True)
        self.game.press("Down")
        self.expect_focus("Race", dialog=True)
        self.game.press("Return")

    def press_in_dialog(self, name):
        self.tab_to(name, dialog=True)
        self.game.press("Return")

    def expect_words(self, first, last):
        words = list(PAIRS)[first - 1:last]
        self.game.wait_equal(lambda: sorted(self.game.read_board().pictures.values()),
                             sorted(words + [PAIRS[word] for word in words]))

    def solve(self):
        board = Board(self.game.board().cells)
        board.pictures = {spot: PAIRS.get(text, text) for spot, text in board.pictures.items()}
        return board.solve(CLI)

    def match_a_pair(self):
        self.game.click_tiles(self.solve()[:2])
        whole_board(self.game, 22)

    def add_idle_guest(self, address):
        self.spawn([HEADLESS, "join", address, "--seconds=600"])
        self.game.wait_text("2 players")


class ChoosingTheWords(ClassWordsTest):
    def test_trying_a_list_out_leaves_the_room_its_first_words(self):
        game = self.launch_with_list(40)
        self.choose_race_in_menu()
        game.wait_dialog("The whole list: 40 words")
        self.press_in_dialog("Race the Computer")
        self.expect_words(1, 12)
        self.match_a_pair()

        self.choose_race_in_menu()
        game.wait_dialog("Next on this computer: from word 13")
        game.wait_dialog("Next in a room: from word 1")
        self.expect_focus("Host a Room", dialog=True)
        game.press("Return")
        game.wait_text("Words: Unit")
        self.add_idle_guest(host_room(game))
        start_race(game)
        self.expect_words(1, 12)

    def test_side_by_side_the_list_replaces_an_unfinished_race(self):
        game = self.launch_with_list(3)
        game.act("race-side-by-side")
        game.click("Touch Screen")
        game.click("Start the Race")
        half = Half(game, 1)
        half.wait_tiles(48)
        game.click_at(half.centres(half.board().legal_pairs(CLI)[0]))
        half.wait_tiles(46)

        self.choose_race_in_menu()
        game.wait_dialog("The whole list: 3 words")
        self.press_in_dialog("Side by Side")
        game.wait_no_dialog()
        game.wait_text("Words: Unit")
        game.click("Start the Race")
        Half(game, 1).wait_tiles(6)

    def test_a_part_is_raced_in_turns_and_remembered(self):
        game = self.launch_with_list(5000)
        self.add_idle_guest(host_room(game))
        self.choose_race_in_menu()
        game.wait_text("2 players · Words: Unit · No items")

        game.act("race-options")
        game.wait_dialog("The whole list: 5000 words")
        for row, number in ("To word", 4930), ("From word", 4901):
            self.tab_to(row, dialog=True)
            game.press("ctrl+a")
            game.type(str(number))
            game.press("Tab")
            game.wait_dialog(f"<b>w{number} — 词&{number}")
        game.wait_dialog("30 of the list’s 5000 words")
        self.press_in_dialog("Apply")
        game.wait_text("Words: Unit · Words 4901–4930 · No items")
        start_race(game)
        self.expect_words(4901, 4912)
        self.match_a_pair()
        game.kill()

        game = self.launch()
        self.add_idle_guest(host_room(game))
        game.wait_text("Words 4901–4930 · Going on from word 4913")
        game.act("race-options")
        game.wait_dialog(", ".join(list(PAIRS)[4912:4924]))
        self.press_in_dialog("Start Over")
        game.wait_dialog("Next in a room: from word 4901")
        game.press("Escape")
        game.wait_no_dialog()
        start_race(game)
        self.expect_words(4913, 4924)

        game.act("race-options")
        game.wait_dialog("Next in a room: from word 4913")
        self.press_in_dialog("Start Over")
        self.press_in_dialog("Apply")
        game.wait_no_dialog()
        start_race(game)
        self.expect_words(4901, 4912)
        game.kill()


class WordsToReview(ClassWordsTest):
    def mix_up_the_first_two(self):
        spots = {text: spot for spot, text in self.game.board().pictures.items()}
        self.game.click_tiles([spots["<b>w1"], spots["词&2"]])
        self.game.wait_spoken("Wrong:")

    def test_against_the_computer(self):
        game = self.launch_with_list(3, window_width=360, window_height=640)
        game.act("race-own::unit")
        self.expect_words(1, 3)
        self.mix_up_the_first_two()
        game.act("race-end")
        game.wait_text("Words to review")
        self.expect_focus("Rematch")
        self.tab_to("Words to review")
        for _ in range(8):
            game.press("shift+Tab")
            game.wait_idle()
            if game.wait(game.read_focus, "the focus").name == "Main Menu":
                break
        self.expect_focus("Main Menu")
        game.wait_spoken("You took it for “词&2”.")
        texts = game.texts()
        first = texts.index("<b>w1 — 词&1")
        self.assertEqual(texts[first:first + 6], [
            "<b>w1 — 词&1", "You took it for “词&2”.", "<b>w2 — 词&2",
            "You chose its meaning for “<b>w1”.", "Words that you did not reach", "<b>w3 — 词&3"])

    def test_side_by_side_each_has_their_own_once_both_are_done(self):
        game = self.launch_with_list(3, player_name="Mei")
        self.choose_race_in_menu()
        game.wait_dialog("The whole list: 3 words")
        self.press_in_dialog("Side by Side")
        game.wait_no_dialog()
        game.click("Touch Screen")
        game.click("Start the Race")
        half = Half(game, 1)
        half.wait_tiles(6)
        spots = {text: spot for spot, text in half.board().pictures.items()}
        game.click_at(half.centres([spots["<b>w1"], spots["词&2"]]))
        game.wait_spoken("Wrong:")
        # Clicks that begin during the wait could make another wrong pair.
        game.wait_spoken("Go!")

        def clear():
            board = Board(half.board().cells)
            board.pictures = {spot: PAIRS.get(text, text) for spot, text in board.pictures.items()}
            if board.pictures:
                game.click_at(half.centres(board.selected or board.solve(CLI)))
            return not board.pictures

        game.wait(clear, "a clear half")
        game.wait_text(" Wins!")
        self.assertEqual([text for text in game.texts() if " — " in text], [])
        game.act("race-end")
        game.wait_text("’s words to review")
        self.assertEqual([text for text in game.texts() if " — " in text or "“" in text and
                          text.startswith("You ")], [
            "<b>w1 — 词&1", "<b>w2 — 词&2", "<b>w3 — 词&3",
            "<b>w1 — 词&1", "You took it for “词&2”.",
            "<b>w2 — 词&2", "You chose its meaning for “<b>w1”."])

    def test_a_host_sees_none_while_others_race(self):
        game = self.launch_with_list(3, race_thing="unit")
        self.add_idle_guest(host_room(game))
        start_race(game)
        self.expect_words(1, 3)
        self.mix_up_the_first_two()
        game.wait_spoken("Go!")

        def clear():
            if game.read_board().pictures:
                game.press("Escape")
                game.click_tiles(self.solve())
            return "You Came 1st!" in game.texts()

        game.wait(clear, "the result")
        self.assertEqual([text for text in game.texts() if " — " in text], [])
        game.act("race-end")
        game.wait_text("You took it for “词&2”.")
        game.kill()


if __name__ == "__main__":
    main()
