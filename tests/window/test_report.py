"""What a class missed, as its host sees it."""
import contextlib
import csv
import signal
import sqlite3

from case import GAME, WindowTest, main
from harness.rooms import host_room, start_race

HEADLESS = GAME.parents[2] / "tests/net/headless"
WORDS = {"cat": "猫", "<b>ox</b> %s": "牛", "-ing": "进行时", "007": "1/2", "hen": "鸡",
         "dog": "狗", "fish": "鱼", "horse": "马"}
# Each pupil's wrong pairs, as the numbers of a word and of a meaning.
PUPILS = {"=1+1": ["1:0"], "Mei": ["1:0", "2:3"], "Tom": []}


class ReportTest(WindowTest):
    def gather(self, pupils, sits_out, words=WORDS, pace=150, **options):
        listed = "#html:false\n" + "".join(f"{word}\t{words[word]}\n" for word in words)
        game = self.launch(self.write("Pets.tsv", listed), race_items=False, **options)
        game.wait(lambda: game.read_board().pictures, "the list")
        self.choose_list()
        address = host_room(game)
        for number, (name, slips) in enumerate(pupils.items(), 1):
            with (self.desktop.home / f"{number}.txt").open("w") as output:
                self.spawn([HEADLESS, "join", address, f"--name={name}", f"--from={number}",
                            f"--pace={pace}", "--seconds=600",
                            *(f"--mix-up={slip}" for slip in slips)], stdout=output)
            game.wait_text(f"{number + 1} players")
        if sits_out:
            self.activate("Sit Out")
            game.wait_text(f"{len(pupils)} player")
        # Quitting would ask about the guests.
        self.addCleanup(lambda: game.process.returncode is None and game.kill(signal.SIGTERM))
        return game

    def choose_list(self):
        def find():
            with contextlib.closing(sqlite3.connect(self.desktop.data / "player.db")) as database:
                return database.execute("SELECT id FROM things").fetchone()

        self.desktop.set_settings(race_thing=self.game.wait(find, "the stored list")[0])

    def told(self, pupil):
        return (self.desktop.home / f"{pupil}.txt").read_text().splitlines()

    def wait_cleared(self, pupils, races=1):
        self.game.wait(lambda: all(self.told(number + 1).count("pairs 0") == races
                                   for number in range(len(pupils))), "the pupils to finish", 60)

    def activate(self, name, dialog=False):
        self.game.wait(lambda: self.game.read_window(-1 if dialog else 0).find(name, "button"),
                       repr(name)).activate()

    def panel_texts(self):
        self.game.wait_text("Most missed")
        texts = self.game.texts()
        return texts[texts.index("Most missed"):texts.index("Class Report…")]

    def expect_rows(self, rows):
        self.game.wait_equal(lambda: [row.name for row in self.game.read_window(-1).find_all(
            role="list item")], rows)

    def export(self, button):
        path = self.desktop.home / f"{button}.csv"
        self.choose_file(lambda: self.activate(button, dialog=True), path, saves=True)
        self.game.wait(lambda: f"Saved as “{path.name}”." in self.game.read_window(-1).texts(),
                       "the file")
        self.assertTrue(path.read_bytes().startswith(b"\xef\xbb\xbf"))
        with path.open(encoding="utf-8-sig", newline="") as file:
            return list(csv.reader(file))

    def find_in_your_own(self):
        self.game.act("your-own")
        dialog = self.game.wait_dialog("Class Reports")
        title = next(text for text in dialog.texts() if text.startswith("Pets · "))
        self.tab_to(title, dialog=True)
        return title


class InTheRoom(ReportTest):
    def test_a_teacher_goes_through_the_words_and_races_them_again(self):
        game = self.gather(PUPILS, sits_out=True)
        self.assertFalse(game.is_enabled("race-report"))
        start_race(game)
        self.wait_cleared(PUPILS)
        self.assertEqual(self.panel_texts()[:11], [
            "Most missed", "<b>ox</b> %s", "牛", "Taken for: 猫\xa0(2)", "2", "of 3 missed it",
            "-ing", "进行时", "Taken for: 1/2\xa0(1)", "1", "of 3 missed it"])
        game.wait_spoken("<b>ox</b> %s, 牛 · 2 of 3 missed")

        self.activate("Class Report…")
        dialog = game.wait_dialog("By Pupil")
        self.assertFalse([text for text in dialog.texts() for name in PUPILS if name in text])
        self.assertEqual(self.export("Export by Word…")[1:3], [
            ["<b>ox</b> %s", "牛", "2", "1", "0", "0", "0", "猫 (2)"],
            ["'-ing", "进行时", "1", "2", "0", "0", "0", "'1/2 (1)"]])
        self.activate("By Pupil", dialog=True)
        mei = "Mei · 2 of 8 missed · Right first time: 6"
        self.expect_rows(["=1+1 · 1 of 8 missed · Right first time: 7", mei,
                          "Tom · 0 of 8 missed · Right first time: 8"])
        self.assertEqual([row[:4] for row in self.export("Export by Pupil…")], [
            ["Pupil", "Races", "Missed", "Right first time"],
            ["'=1+1", "1", "1", "7"], ["Mei", "1", "2", "6"], ["Tom", "1", "0", "8"]])
        self.tab_to(mei, dialog=True)
        game.press("Return")
        self.expect_rows(["<b>ox</b> %s, 牛 · Taken for: 猫", "-ing, 进行时 · Taken for: 1/2"])
        game.press("Return")
        self.expect_focus(mei, dialog=True)
        game.press("Escape")
        game.wait_no_dialog()

        self.activate("Race Missed Words")
        again = "words <b>ox</b> %s=牛;-ing=进行时;cat=猫;007=1/2;hen=鸡;dog=狗;"
        game.wait(lambda: again in self.told(1), "the missed words")
        self.expect_no_text("Most missed")

    def test_a_host_who_plays_sees_it_once_the_race_is_over(self):
        game = self.gather({"Tom": []}, sits_out=False)
        start_race(game)
        self.wait_cleared(["Tom"])
        self.assertNotIn("Most missed", game.texts())
        game.act("race-end")
        self.assertEqual(self.panel_texts(),
                         ["Most missed", "Nobody missed a word. Well done, everyone!"])


class Afterwards(ReportTest):
    def test_it_outlasts_a_kill_and_can_be_removed(self):
        game = self.gather(PUPILS, sits_out=True)
        start_race(game)
        self.wait_cleared(PUPILS)
        game.wait_text("Most missed")
        game.kill()
        game = self.launch()
        game.act("race-choices")
        game.wait_place("Class Reports")
        self.activate("Class Reports")
        self.assertNotIn("New Word List…", game.wait_dialog("1 race").texts())
        game.press("Escape")
        game.wait_no_dialog()
        title = self.find_in_your_own()
        game.press("Delete")
        game.wait(lambda: "Class Reports" not in game.read_window(-1).texts(), "its removal")
        game.press("ctrl+z")
        self.expect_focus(title, dialog=True)
        self.press_for_dialog("Return", "1 race · 3 pupils · 2 of 8 words missed")
        self.assertNotIn("Race Missed Words", game.read_window(-1).texts())
        self.activate("Make a List of Missed Words", dialog=True)
        game.wait_dialog(f"Your Own now has the list “Missed in {title}”.")

    def test_a_race_that_the_host_quits_is_kept(self):
        game = self.gather({"Mei": ["1:0"]}, sits_out=False)
        start_race(game)
        self.wait_cleared(["Mei"])
        game.wait_text("Mei")
        game.kill(signal.SIGTERM)
        self.launch()
        self.find_in_your_own()
        self.press_for_dialog("Return", "1 race · 2 pupils · 1 of 8 words missed")


if __name__ == "__main__":
    main()
