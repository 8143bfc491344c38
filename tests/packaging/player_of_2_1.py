"""A player of release 2.1, who has things of their own, and a race and a ghost under way."""
import shutil

from PIL import Image

from upgrading import Player

WORDS = {"<b>ox</b> %s": "牛", "hot dog": "热狗", **{f"word {n}": f"词 {n}" for n in range(28)}}
PHOTOS = {"小猫": (220, 30, 30), "lawn": (30, 160, 30), "sea": (30, 30, 220)}
COLOUR_TOLERANCE = 24
DRAWING = "My Board 1"
# With a mirror, so each stroke paints twice: eight tiles, and then two stones.
STROKES = "4 shift+Right Down space Down space Down 2 space".split()
# The rival is slow and unarmed, so the player wins on a busy machine too.
RACE = {"race_rivals": 1, "race_strength": "relaxed", "race_items": "false", "race_board": "custom",
        "race_rows": 6, "race_columns": 10, "race_types": 12}
RACE_TILES = 60
# Between two clicks, so that the ghost has moves left when its race is paused.
GHOST_GAP_SECONDS = 0.5
RENAMED = {"Relaxed": "Beginner"}  # since release 2.1


class PlayerOf2_1(Player):
    version, commit = "2.1.0", "e6eb087e91036596193d3b51ac1661cd273329d3"

    # Both releases

    def read_words(self):
        return set(self.read_pictures()[0].values()) & WORDS.keys()

    def solve_words(self):
        self.read_pictures()
        board = self.game.board()
        board.pictures = {spot: WORDS.get(text, text) for spot, text in board.pictures.items()}
        return board.solve(self.cli)

    def choose_own(self, title):
        self.game.act("your-own")
        self.game.wait_dialog(title)
        self.game.tab_until(lambda focus: focus.name == title, dialog=True)
        self.game.press("Return")

    def read_standing(self):
        """Of the paused game or race in view."""
        self.game.wait_text("Paused")
        rivals = [node.name for node in self.game.tree().find_all(role="button")
                  if node.name.endswith(" left")]
        return rivals, [self.game.figure(caption) for caption in ("Time", "Pairs left")]

    def pause(self, name):
        pictures = self.read_pictures()
        self.game.act("pause")
        self.games[name] = self.read_standing(), pictures

    def take_a_pair(self, solution):
        tiles = len(self.read_pictures()[0])
        self.game.click_tiles(solution[:2])
        self.game.wait_tiles(tiles - 2)

    # The old release

    def add_photos(self):
        # Beside the data, where a sandbox sees it too.
        folder = self.data.parent / "假期"
        folder.mkdir()
        for name, colour in PHOTOS.items():
            Image.new("RGB", (400, 300), colour).save(folder / f"{name}.jpg")
        self.game.open(folder)
        self.game.wait_dialog("3 photos")
        self.close_dialog()
        shutil.rmtree(folder)
        self.check_photos()

    def mistake_a_word(self, taken):
        """Returns one that is not among those `taken`."""
        word, other = sorted(self.read_words() - taken)[:2]
        spots = {text: spot for spot, text in self.game.board().pictures.items()}
        self.game.click_tiles([spots[word], spots[WORDS[other]]])
        self.game.wait_spoken(f"“{word}” does not go with")
        self.game.press("Escape")
        self.game.wait_equal(lambda: self.game.read_board().selected, [])
        return word

    def learn_words(self):
        """A round and a bit, with a mistake in each."""
        game = self.game
        path = self.data.parent / "单元 1.csv"
        path.write_text("".join(f"{word},{meaning}\n" for word, meaning in WORDS.items()))
        game.open(path)
        game.wait_text("Round 1 · 0 of 30 learned")
        path.unlink()
        first_round = self.read_words()
        self.mistake_a_word(set())
        self.win(self.solve_words(), "Words to review")
        game.act("advance")
        game.wait_text("Round 2 · 10 of 30 learned")
        self.dealt_words = first_round | self.read_words()
        self.missed_word = self.mistake_a_word(first_round)
        self.take_a_pair(self.solve_words())
        self.pause("words")

    def race_the_computer(self):
        game = self.game
        game.act("race-computer")
        game.wait_tiles(RACE_TILES)
        self.win(self.solve(), "You Came 1st!")
        game.act("advance")
        game.wait_tiles(RACE_TILES)
        self.take_a_pair(self.solve())
        game.wait(lambda: not game.read_window().find_all(f"{RACE_TILES // 2} pairs left"),
                  "the rival's first pair")
        self.pause("race")

    def draw_a_board(self):
        game = self.game
        self.choose_own("New Board")
        game.wait_dialog("Empty, row 1, column 1")
        game.wait_equal(lambda: game.read_focus(dialog=True).name, "Empty, row 1, column 1")
        game.press(*STROKES)
        game.wait_dialog("Stone, row 4, column 2")
        game.press("F5")
        game.wait_no_dialog()
        game.wait_text(DRAWING)
        self.drawn_deal = self.read_pictures()
        self.test.assertEqual(list(map(len, self.drawn_deal)), [8, 2])

    def race_a_ghost(self):
        game = self.game
        game.click_tiles(self.solve(), gap=GHOST_GAP_SECONDS)
        game.wait_text("Board Cleared!")
        game.act("race-ghost::")
        game.wait_text("Your Ghost")
        self.take_a_pair(self.solve())
        self.pause("ghost")

    def play(self):
        self.games = {}
        self.set_settings(**RACE)
        self.start()
        self.add_photos()
        self.learn_words()
        self.race_the_computer()
        self.draw_a_board()
        self.race_a_ghost()
        self.records = [" · ".join(RENAMED.get(part, part) for part in row.split(" · "))
                        for row in self.read_records() if not row.startswith("No Records Yet")]
        self.game.quit()

    # The new release

    def check_photos(self):
        """By their names, and by their pixels on the tiles."""
        game = self.game
        game.wait_equal(lambda: PHOTOS.keys() - game.read_board().pictures.values(), set())
        spots = {name: spot for spot, name in game.board().pictures.items()}

        def shows(name):
            pixel = self.desktop.capture().getpixel(game.tile_centres([spots[name]])[0])
            return all(abs(a - b) < COLOUR_TOLERANCE for a, b in zip(pixel, PHOTOS[name]))

        for name in PHOTOS:
            game.wait(lambda: shows(name), f"the photo {name}")

    def resume(self, name):
        standing, pictures = self.games[name]
        self.game.wait_equal(self.read_standing, standing)
        self.game.act("pause")
        self.game.wait_equal(self.read_pictures, pictures)

    def check_records(self):
        rows = self.read_records("Records")
        self.test.assertEqual([row for row in rows if not row.startswith("No Records Yet")],
                              self.records)
        self.test.assertLessEqual({"Games won · 2", "Beginner · Won 1 of 1"}, set(rows))

    def check_own_things(self):
        texts = self.read_dialog("your-own", DRAWING, lambda dialog: dialog.texts())
        self.test.assertLessEqual(
            {("单元 1", "10 of 30 learned"), ("假期", "3 photos"), (DRAWING, "8 tiles")},
            set(zip(texts, texts[1:])))

    def finish_the_ghost(self):
        self.game.wait(lambda: self.game.read_window().find("Your Ghost, 0 pairs left"),
                       "the ghost to play on")
        self.win(self.solve(), "Challenge a Friend")
        self.test.assertEqual(self.game.figure("Place"), "2/2")

    def finish_the_race(self):
        self.press_button("Other Races")
        self.press_button("Race the Computer")
        self.resume("race")
        self.win(self.solve(), "You Came 1st!")
        self.test.assertIn("Beginner · Won 2 of 2", self.read_records("Records"))

    def finish_the_words(self):
        game = self.game
        self.win(self.solve_words(), f"{self.missed_word} — {WORDS[self.missed_word]}")
        game.act("advance")
        game.wait_text("Round 3 · 20 of 30 learned")
        self.test.assertLessEqual(WORDS.keys() - self.dealt_words | {self.missed_word},
                                  self.read_words())
        self.win(self.solve_words(), "30 of 30 learned")

    def play_the_drawing(self):
        game = self.game
        self.choose_own(DRAWING)
        game.wait_no_dialog()
        game.wait_text(DRAWING)
        self.test.assertEqual(list(map(set, self.read_pictures())), list(map(set, self.drawn_deal)))
        self.win(self.solve(), "Board Cleared!")
        self.read_dialog("edit-board", DRAWING,
                         lambda editor: editor.find("Ready to play · 8 tiles · 2 pictures"))

    def check(self, is_first):
        game = self.game
        game.wait_text("Your Ghost")
        if is_first:
            self.check_records()
            self.check_own_things()
            self.resume("ghost")
            self.take_a_pair(self.solve())
            self.pause("ghost")
            return
        self.resume("ghost")
        self.finish_the_ghost()
        self.finish_the_race()
        game.act("mode::words")
        game.wait_text("Round 2 · 10 of 30 learned")
        self.resume("words")
        self.finish_the_words()
        self.play_the_drawing()
        game.act("mode::classic")
        self.check_photos()
        self.take_a_pair(self.solve())
