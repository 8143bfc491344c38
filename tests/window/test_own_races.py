"""Races on the player's own word lists and boards."""
import contextlib
import sqlite3

from case import CLI, GAME, WindowTest, main
from harness.board import Board
from harness.rooms import count_network_sockets, host_room, start_race

HEADLESS = GAME.parents[2] / "tests/net/headless"
PETS = {"cat": "猫", "hot dog": "热狗", "<b>ox</b> %s": "牛", "6 × 7": "42"}
THINGS = [
    ("pets", "words", "<i>Pets</i>", "words",
     "".join(f"{word}\t{meaning}\n" for word, meaning in PETS.items())),
    ("ring", "board", "Ring", "layout", "title: Ring\n? ? ? ?\n? . . ?\n? ? ? ?\n"),
    ("odd", "board", "Odd", "layout", "title: Odd\n? ?\n? .\n"),
]
BOARD_ROW = "Board or word list"
RING = sorted({(row, column) for row in (1, 2, 3) for column in (1, 2, 3, 4)} - {(2, 2), (2, 3)})


class OwnRaceTest(WindowTest):
    def launch_with_things(self):
        self.launch().quit()
        with contextlib.closing(sqlite3.connect(self.desktop.data / "player.db")) as database:
            with database:
                for thing, kind, title, part, text in THINGS:
                    database.execute("INSERT INTO things VALUES (?, ?, ?)", (thing, kind, title))
                    database.execute("INSERT INTO parts VALUES (?, ?, ?)",
                                     (thing, part, text.encode()))
        return self.launch(race_items=False, race_rivals=1)

    def expect_pets(self):
        self.game.wait_equal(lambda: sorted(self.game.read_board().pictures.values()),
                             sorted([*PETS, *PETS.values()]))

    def expect_ring(self):
        self.game.wait_equal(lambda: sorted(self.game.read_board().pictures), RING)

    def expect_board_choice(self, choice):
        self.game.wait_equal(lambda: self.game.read_window(-1).find(BOARD_ROW, "combo box").texts(),
                             [BOARD_ROW, choice])

    def choose_board(self, before, choice, button):
        self.game.wait(lambda: self.game.is_enabled("race-options"), "the options")
        self.game.act("race-options")
        self.game.wait_dialog("Race Options")
        self.expect_board_choice(before)
        self.pick(BOARD_ROW, choice)
        self.expect_board_choice(choice)
        self.tab_to(button, dialog=True)
        self.game.press("Return")
        self.game.wait_no_dialog()


class AgainstTheComputer(OwnRaceTest):
    def test_a_word_race_is_played_to_the_end_and_remembered(self):
        game = self.launch_with_things()
        game.act("race-own::pets")
        self.expect_pets()
        board = Board(game.board().cells)
        board.pictures = {spot: PETS.get(text, text) for spot, text in board.pictures.items()}
        game.click_tiles(board.solve(CLI))
        game.wait_text("You Came")
        self.open_records("Latest Games")
        self.tab_to("Latest Games")
        game.press("Return")
        game.wait(lambda: game.read_focus().name.startswith("Race · Words: <i>Pets</i> · "),
                  "the race's row")
        game.press("Return")
        game.click("Watch Replay", "list item")
        game.wait(lambda: "Words: <i>Pets</i>" in game.texts(), "the replay")

        self.relaunch().act("race-computer")
        self.expect_pets()

    def test_a_board_is_raced_and_the_options_lead_to_a_list(self):
        game = self.launch_with_things()
        game.act("race-own::odd")
        game.wait_dialog("Could Not Start the Race")
        game.act("race-own::ring")
        self.expect_ring()
        self.choose_board("Board: Ring", "Words: <i>Pets</i>", "Race")
        self.expect_pets()


class InARoom(OwnRaceTest):
    def test_the_board_is_picked_with_the_mouse(self):
        game = self.launch()
        host_room(game)
        game.act("race-options")
        dialog = game.wait_dialog("Race Options")
        (x, y), = game.centres([dialog.find(BOARD_ROW, "combo box")], dialog, across=0.9)
        game.click(BOARD_ROW, "combo box", dialog=True)
        game.wait(lambda: game.read_focus(dialog=True).role == "list item", "the list to open")
        game.wait_still((x - 100, y + 40, x, y + 200))
        # Onto a word list's label. AT-SPI misplaces what is in a popover.
        self.desktop.xdotool("mousemove", x - 70, y + 150, "sleep", 0.05,
                             "mousemove", x - 60, y + 150)
        game.wait_idle()
        self.desktop.xdotool("click", 1)
        game.wait(lambda: game.read_window(-1).find(BOARD_ROW, "combo box").texts()[1]
                  .startswith("Words: "), "a word list")

    def test_your_own_asks_only_before_something_is_played(self):
        game = self.launch_with_things()
        warning = "You are the host, so the room will close for everyone."

        def gather():
            self.spawn([HEADLESS, "join", host_room(game), "--seconds=600"])
            game.wait_text("2 players")

        def choose(title, next_dialog):
            game.act("your-own")
            game.wait_dialog("Paste")
            self.tab_to(title, dialog=True)
            self.press_for_dialog("Return", next_dialog)

        def play_from_editor():
            game.act("your-own")
            game.wait_dialog("Paste")
            self.tab_to("More for Ring", dialog=True)
            game.press("space")
            self.expect_focus("Edit", dialog=True)
            self.press_for_dialog("Return", "Eraser")
            self.press_for_dialog("F5", warning)

        def leave(expect_board):
            game.press("alt+l")
            game.wait_no_dialog()
            expect_board()
            game.wait_equal(lambda: count_network_sockets(game.process.pid), 0)

        def stay():
            game.press("Escape")
            game.wait_no_dialog()
            game.wait_text("2 players")

        gather()
        choose("Ring", warning)
        stay()
        choose("New Word List…", "Words and meanings")
        game.type("big - small")
        self.press_for_dialog("ctrl+Return", warning)
        stay()
        play_from_editor()
        stay()
        choose("<i>Pets</i>", warning)
        leave(self.expect_pets)
        gather()
        play_from_editor()
        leave(self.expect_ring)
        gather()
        choose("Ring", warning)
        leave(self.expect_ring)

    def test_the_words_of_the_host_reach_a_guest(self):
        game = self.launch_with_things()
        address = host_room(game)
        self.choose_board("A random Journey shape", "Words: <i>Pets</i>", "Apply")
        game.wait_text("Words: <i>Pets</i>")
        report = self.desktop.home / "guest.txt"
        with report.open("w") as output:
            self.spawn([HEADLESS, "join", address, "--seconds=600"], stdout=output)

        def expect_told(line):
            game.wait(lambda: line.encode() in report.read_bytes().splitlines(), repr(line))

        expect_told("board Words: <i>Pets</i>")
        start_race(game)
        self.expect_pets()
        expect_told("words " + "".join(f"{word}={meaning};" for word, meaning in PETS.items()))


if __name__ == "__main__":
    main()
