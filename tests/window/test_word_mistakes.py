"""Wrong and blocked pairs of words, and what a word race gives away."""
import runpy
from pathlib import Path

from case import WindowTest, main

WRITER = Path(__file__).resolve().parent.parent / "challenges/writer.py"
challenge = runpy.run_path(WRITER)["challenge"]
WORDS = {"cat": "猫", "dog": "狗", "fish": "鱼", "bird": "鸟", "horse": "马", "sheep": "羊"}
# One of the first pair's tiles is walled in.
ROWS = [[1, 2, 2, 3], [4, 1, 5, 3], [4, 6, 6, 5]]
SOLUTION = [(1, 2), (3, 7), (4, 8), (9, 10), (6, 11), (0, 5)]
HOUR = 3600000


class MistakeTest(WindowTest):
    def race_a_ghost(self, taken=None, **options):
        """The ghost takes that pair at once, and then thinks for an hour."""
        moves = sorted(((0 if pair == taken else HOUR, "match", *pair) for pair in SOLUTION),
                       key=lambda move: move[0])
        code = challenge(ROWS, moves,
                         words="".join(f"{word}\t{meaning}\n" for word, meaning in WORDS.items()))
        self.launch(self.write("ghost.llk", code), **options)
        self.find_tiles(12)
        return self.game

    def find_tiles(self, count):
        self.game.wait_tiles(count)
        self.spots = {text: spot for spot, text in self.game.board().pictures.items()}

    def choose(self, *texts):
        self.game.click_tiles([self.spots[text] for text in texts])


class Mistakes(MistakeTest):
    def test_a_blocked_pair_is_right_and_the_next_click_starts_afresh(self):
        game = self.race_a_ghost()
        self.choose("猫", "cat")
        game.wait_spoken("Right! Clear a way between “cat” and “猫” first.")
        self.expect_selected()
        self.choose("狗", "dog")
        game.wait_tiles(10)

    def test_a_wrong_pair_holds_a_racer_for_a_moment(self):
        game = self.race_a_ghost()
        self.choose("dog", "鱼", "dog", "狗")
        self.assertIn("Wait 2 seconds after a wrong pair.",
                      game.wait_spoken("Wrong: “dog” does not go with “鱼”."))
        game.wait_spoken("Go!")
        self.expect_selected()
        game.wait_tiles(12)
        game.click_tiles([(cell // 4 + 1, cell % 4 + 1) for pair in SOLUTION for cell in pair])
        game.wait_text("You beat the ghost by")

    def test_a_replay_shows_the_wrong_pair(self):
        game = self.launch(self.write("two.csv", "cat,猫\ndog,狗\n"))
        self.find_tiles(4)
        self.choose("狗", "cat")
        for tiles in 2, 0:
            game.act("auto-remove")
            game.wait_tiles(tiles)
        game.wait_text("Words to review")
        game.act("replay")
        self.expect_focus("Timeline")
        game.press("Home")
        game.wait_spoken("The board at the start")
        game.press("Right")
        self.assertRegex(game.wait_spoken("A wrong pair"), "cat, row .* and 狗, row ")

    def test_a_rivals_board_does_not_show_which_pair_went(self):
        def capture(taken):
            game = self.race_a_ghost(taken, env={"LIANLIANKAN_SEED": "1"}, scenery="plain")
            rival = game.wait(lambda: game.read_window().find("A Friend, 5 pairs left"), "a match")
            (x, y, width, height), = game.boxes([rival])
            image = game.wait_still((x + 10, y + height // 3, x + width - 10, y + height - 10))
            game.quit()
            return image

        first, second = capture((1, 2)), capture((9, 10))
        self.assertGreater(len(set(first.getdata())), 1)
        self.assertEqual(first.tobytes(), second.tobytes())

    def test_only_words_show_their_items(self):
        game = self.launch(race_thing="times-tables", race_items=True)
        game.act("race-computer")
        game.wait_tiles(24)
        marked = [cell.name for cell in game.board().cells if "item: " in cell.name]
        self.assertEqual(len(marked), 2)
        for name in marked:
            self.assertIn("×", name)


if __name__ == "__main__":
    main()
