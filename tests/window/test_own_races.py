"""Races on the player's own word lists and boards."""
import contextlib
import sqlite3
from unittest import mock

from case import CLI, GAME, WindowTest, main
from harness.board import Board
from harness.rooms import host_room, start_race

HEADLESS = GAME.parents[2] / "tests/net/headless"
PETS = {"cat": "猫", "hot dog": "热狗", "<b>ox</b> %s": "牛", "6 × 7": "42"}
THINGS = [
    ("pets", "words", "<i>Pets</i>", "words",
     "".join(f"{word}\t{meaning}\n" for word, meaning in PETS.items())),
    ("ring", "board", "Ring", "layout", "title: Ring\n? ? ? ?\n? . . ?\n? ? ? ?\n"),
    ("odd", "board", "Odd", "layout", "title: Odd\n? ?\n? .\n"),
]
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
        self.game.wait_equal(lambda: self.game.read_window(-1).find("Board", "combo box").texts(),
                             ["Board", choice])

    # The harness would take the row named Board for the grid, and not look into it.
    @mock.patch("harness.game.BOARD_NAMES", ())
    def choose_board(self, before, choice, button):
        self.game.wait(lambda: self.game.is_enabled("race-options"), "the options")
        self.game.act("race-options")
        self.game.wait_dialog("Race Options")
        self.expect_board_choice(before)
        self.pick("Board", choice)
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

        self.relaunch().act("race-computer")
        self.expect_pets()

    def test_a_board_is_raced_and_the_options_lead_to_a_list(self):
        game = self.launch_with_things()
        game.act("race-own::odd")
        game.wait_dialog("Could Not Start the Race")
        game.act("race-own::ring")
        self.expect_ring()
        self.choose_board("Drawn: Ring", "Words: <i>Pets</i>", "Race")
        self.expect_pets()


class InARoom(OwnRaceTest):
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
