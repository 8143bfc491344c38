"""Word pairs: opening, typing and playing a list."""
import contextlib
import sqlite3
from pathlib import Path

from case import CLI, WindowTest, main
from harness.board import Board

UNIT = Path(__file__).resolve().parent.parent / "words/corpus/unit.csv"
PETS = {"cat": "猫", "hot dog": "热狗", "<b>ox</b> %s": "牛", "6 × 7": "42"}


def as_text(pairs):
    return "".join(f"{word},{meaning}\n" for word, meaning in pairs.items())


class WordsTest(WindowTest):
    def expect_words(self, pairs):
        """Returns where each text is."""
        self.game.wait_equal(lambda: sorted(self.game.read_board().pictures.values()),
                             sorted([*pairs, *pairs.values()]))
        return {text: spot for spot, text in self.game.board().pictures.items()}

    def solve(self, pairs):
        board = Board(self.game.board().cells)
        board.pictures = {spot: pairs.get(text, text) for spot, text in board.pictures.items()}
        return board.solve(CLI)

    def launch_pets(self):
        self.launch(self.write("pets.csv", as_text(PETS)))
        return self.expect_words(PETS)


class Playing(WordsTest):
    def test_a_list_opens_into_play_and_its_tiles_stay_put(self):
        spots = self.launch_pets()
        self.game.wait_text("pets")
        before = {spot: text for text, spot in spots.items()}
        first = self.solve(PETS)[:2]
        left = {spot: text for spot, text in before.items() if spot not in first}
        self.game.click_tiles(first)
        self.expect_pictures(left)

        self.game.quit()
        game = self.launch(self.desktop.home / "pets.csv")
        self.click_result("Resume")
        self.expect_pictures(left)
        game.act("undo")
        self.expect_pictures(before)

    def test_a_wrong_pairing_is_listed_for_review(self):
        spots = self.launch_pets()
        self.game.click_tiles([spots["cat"], spots["热狗"]])
        self.game.wait_text("Wrong: “cat” does not go with “热狗”.")
        self.expect_selected()
        self.game.click_tiles(self.solve(PETS))
        self.game.wait_text("Words to review")
        self.game.wait_equal(lambda: [text for text in self.game.texts() if " — " in text],
                             ["cat — 猫", "hot dog — 热狗"])
        self.click_result("Next Round")
        self.game.wait_text("Round 2")
        self.expect_words(PETS)

    def test_refusals_hints_and_matches_are_spoken_with_the_words(self):
        game = self.launch(self.write("two.csv", "cat,猫\ndog,狗\n"))
        spots = self.expect_words({"cat": "猫", "dog": "狗"})
        game.click_tiles([spots["cat"], spots["狗"]])
        game.wait_spoken("“cat” does not go with “狗”.")
        game.act("hint")
        self.assertRegex(game.wait_spoken("Hint: “"), "cat.*猫|猫.*cat|dog.*狗|狗.*dog")
        game.act("auto-remove")
        self.assertRegex(game.wait_spoken("Matched: "), "cat — 猫|dog — 狗")

    def test_entries_that_share_a_meaning_are_on_different_boards(self):
        self.launch(UNIT)
        self.game.wait_equal(
            lambda: sorted(cell.name.split(", row ")[0] for cell in self.game.read_board().cells),
            sorted(["apple", "苹果", "hot dog", "热狗", "big", "大", "rabbit", "兔子",
                    "6 × 7", "42", "well, then", "那么"]))

    def test_tiles_are_wide_and_fit_a_narrow_window(self):
        self.launch_pets()
        game = self.game

        def read_boxes():
            return game.boxes(game.read_board().cells)

        game.wait(lambda: all(width > 1.4 * height > 0 for _, _, width, height in read_boxes()),
                  "wide tiles")
        game.resize(360, 640)
        game.wait_size(360, 640)
        right = self.desktop.geometry(game.window)[0] + 360
        game.wait(lambda: all(width >= 70 and x + width <= right
                              for x, _, width, _ in read_boxes()), "the tiles to fit")


class Bringing(WordsTest):
    def test_lines_left_out_are_named_and_too_many_are_refused(self):
        game = self.launch(self.write("pets.txt", "cat 猫\nlonely\nhot dog 热狗\n"))
        game.wait_text("Line 2: “lonely” is left out")
        game.open(self.write("long.txt", as_text({f"cat{i}": f"猫{i}" for i in range(10_001)})))
        dialog = game.wait_dialog("Cannot Open “long.txt”")
        self.assertIn("more than 10,000 pairs", " ".join(dialog.texts()))

    def test_a_typed_list_is_counted_kept_as_a_draft_and_played(self):
        game = self.launch()

        def open_editor(count):
            game.act("your-own")
            game.wait_dialog("New Word List…")
            game.click("New Word List…", role="label", dialog=True)
            game.wait_dialog(count)

        open_editor("Write a word and its meaning on each line, as in “cat, 猫”.")
        self.expect_focus("Words and meanings", dialog=True)
        game.type("big - small")
        game.press("Return")
        game.type("hot - cold")
        game.wait_dialog("2 pairs, starting with “big” and “small”")
        game.wait_idle()
        game.press("Escape")
        game.wait_no_dialog()

        open_editor("2 pairs, starting with “big” and “small”")
        game.press("ctrl+Return")
        game.wait_no_dialog()
        self.expect_words({"big": "small", "hot": "cold"})


class Previewing(WordsTest):
    def expect_preview(self, pairs):
        name = "\n".join(f"{word} — {meaning}" for word, meaning in pairs.items())
        self.game.wait(lambda: self.game.read_window(-1).find(name, "image"), name)

    def play(self, pairs):
        self.game.press("ctrl+Return")
        self.game.wait_no_dialog()
        self.expect_words(pairs)

    def test_a_doubtful_file_is_shown_first_and_its_correction_lasts(self):
        french = {"Hund": "chien", "Katze": "chat"}
        path = self.write("pets.csv", "Hund,dog,chien\nKatze,cat,chat\n")
        game = self.launch(path, focused=False)
        game.wait_dialog("2 pairs, starting with “Hund” and “dog”")
        self.assertEqual(game.state("mode"), "classic")
        self.pick("Meaning", "Column 3: chien · chat")
        self.expect_preview(french)
        self.play(french)

        game.act("mode::classic")
        game.open(path)
        self.expect_words(french)
        self.assertEqual(game.count_dialogs(), 0)

        swapped = {meaning: word for word, meaning in french.items()}
        game.act("edit-board")
        game.wait_dialog("2 pairs, starting with “Hund” and “chien”")
        self.pick("Word", "Column 3: chien · chat")
        self.expect_preview(swapped)
        game.press("Escape")
        game.wait_spoken("The list is saved.")
        game.act("edit-board")
        game.wait_dialog("2 pairs, starting with “chien” and “Hund”")

    def test_a_long_doubtful_file_starts_on_its_choices_and_not_on_play(self):
        rows = "".join(f"Hund {i}x,dog {i}x,chien {i}x\n" for i in range(10_000))
        self.launch().open(self.write("long.csv", rows))
        self.game.wait_dialog("10000 pairs, starting with “Hund 0x” and “dog 0x”")
        self.expect_focus("Word", dialog=True)

    def test_another_encoding_is_chosen_and_can_be_changed_later(self):
        pairs = {"bridge": "мост", "river": "река"}
        game = self.launch(self.write("ru.csv", as_text(pairs).encode("cp1251")), focused=False)
        game.wait_dialog("Encoding")
        self.assertEqual(game.state("mode"), "classic")
        self.pick("Encoding", "Cyrillic (Windows-1251)")
        self.expect_preview(pairs)
        self.play(pairs)
        self.relaunch().act("edit-board")
        self.game.wait_dialog("Cyrillic (Windows-1251)")
        self.expect_preview(pairs)

    def test_a_long_pasted_line_is_unfolded_and_doubtful_typing_is_previewed(self):
        game = self.launch()
        self.set_clipboard(";".join(f"word{i},meaning {i}" for i in range(1000)))
        game.act("word-games")
        game.wait_place("New Word List…")
        game.click("New Word List…")
        self.expect_focus("Words and meanings", dialog=True)
        game.press("ctrl+v")
        game.wait_dialog("1000 pairs, starting with “word0” and “meaning 0”")
        game.press("ctrl+Home", "shift+Down", "Delete")
        game.wait_dialog("999 pairs, starting with “word1” and “meaning 1”")

        game.press("ctrl+a")
        game.type("Hund,dog,chien")
        game.press("Return")
        game.type("Katze,cat,chat")
        game.press("ctrl+Return")
        self.expect_preview({"Hund": "dog", "Katze": "cat"})
        self.play({"Hund": "dog", "Katze": "cat"})


class Editing(WordsTest):
    def open_editor(self, title, count):
        game = self.game
        game.act("your-own")
        game.wait_dialog("Paste")
        self.tab_to(f"More for {title}", dialog=True)
        game.press("space")
        self.expect_focus("Edit", dialog=True)
        self.press_for_dialog("Return", count)
        self.expect_focus("Words and meanings", dialog=True)

    def close_editor(self):
        self.game.press("Escape")
        self.game.wait_no_dialog()

    def test_closing_saves_an_edit(self):
        self.launch_pets()
        self.open_editor("pets", "4 pairs, starting with “cat” and “猫”")
        self.game.press("ctrl+End")
        self.game.type("big,small")
        self.close_editor()
        self.game.wait_spoken("The list is saved.")
        self.expect_words({**PETS, "big": "small"})

    def test_closing_an_edit_says_what_is_doubtful_in_it(self):
        self.launch_pets()
        self.open_editor("pets", "4 pairs, starting with “cat” and “猫”")
        self.game.type("Spanish,?")
        self.game.press("Return")
        self.close_editor()
        self.game.wait_text("The first row was taken for the names of the columns")
        self.expect_words(PETS)

    def test_a_list_that_an_earlier_release_read_otherwise_keeps_its_pairs(self):
        stored = {"桥": "qiáo", "河": "hé", "雨": "yǔ"}
        self.launch(self.write("old.csv", as_text(stored)))
        self.expect_words(stored)
        self.game.quit()
        with contextlib.closing(sqlite3.connect(self.desktop.data / "player.db")) as db, db:
            db.execute("UPDATE parts SET bytes = ? WHERE name = 'source'",
                       ["桥,qiáo,bridge\n河,hé,river\n雨,yǔ,rain\n".encode()])
            db.execute("DELETE FROM part_sums WHERE name = 'source'")
        self.launch()
        self.open_editor("old", "3 pairs, starting with “桥” and “bridge”")
        self.tab_to("Play", dialog=True)
        self.game.press("Return")
        self.game.wait_no_dialog()
        self.expect_words(stored)

    def test_an_edit_that_cannot_be_played_is_kept_beside_the_list(self):
        self.launch_pets()
        self.open_editor("pets", "4 pairs, starting with “cat” and “猫”")
        self.game.press("ctrl+a")
        self.game.type("lonely")
        refusal = "Write a word and its meaning on each line, as in “cat, 猫”."
        self.game.wait_dialog(refusal)
        self.close_editor()
        self.game.wait_spoken("Your changes were not saved")
        self.expect_words(PETS)
        self.relaunch()
        self.open_editor("pets", refusal)

    def test_an_edit_of_a_built_in_list_is_kept_with_its_name(self):
        game = self.launch()
        self.open_editor("Times Tables", "Words and meanings")
        game.press("ctrl+a")
        game.type("big,small")
        game.press("shift+Tab")
        game.type("Sizes")
        self.close_editor()
        self.open_editor("Times Tables", "1 pair, starting with “big” and “small”")
        game.press("ctrl+Return")
        self.expect_words({"big": "small"})
        game.wait_text("Sizes")


if __name__ == "__main__":
    main()
