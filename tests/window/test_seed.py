"""LIANLIANKAN_SEED repeats the deals of every mode, and the rivals of a race."""
import contextlib
import sqlite3

from case import main
from harness.rooms import host_room, start_race, whole_board
from harness.saves import read_save
from tour import Tour

RACE = {"race_board": "custom", "race_rows": 6, "race_columns": 8, "race_types": 12}
RACE_TILES = 48
SHAPE = "types: 12\n" + "? ? ? ? ? ?\n" * 4
WORDS = "".join(f"word {number},meaning {number}\n" for number in range(30))


class Seed(Tour):
    def read_deal(self, mode):
        def read():
            save = read_save(self.desktop.data)
            return save.mode == mode and save.steps[0][2]

        return self.game.wait(read, f"a game of {mode}")

    def read_shuffle(self):
        self.game.act("shuffle")
        return self.game.wait(lambda: read_save(self.desktop.data).steps[1:], "a shuffle")[0][2]

    def read_race(self, other_than=None):
        """Its board, items, rivals, and the seed of their play."""
        def read():
            with contextlib.closing(sqlite3.connect(self.desktop.data / "player.db")) as database:
                row = database.execute("SELECT line FROM journal_lines"
                                       " WHERE journal = 'race' AND number = 0").fetchone()
            return row != other_than and row

        return self.game.wait(read, "a race")

    def play_every_mode(self, seed):
        self.desktop.reset_home()
        game = self.launch(env={"LIANLIANKAN_SEED": seed}, race_items=False, **RACE)
        deals = {"classic": self.read_deal("classic"), "shuffle": self.read_shuffle()}

        self.to_map()
        self.activate("Level 1 · First Steps · 0 stars")
        deals["journey"] = self.read_deal("journey")
        self.to_free_play()
        self.activate("Play", dialog=True)
        deals["free-play"] = self.read_deal("free-play")
        game.open(self.write("shape.llk", SHAPE))
        deals["file"] = self.read_deal("file")
        game.open(self.write("words.csv", WORDS))
        self.read_deal("words")
        deals["words"] = whole_board(game, 24).pictures

        game.act("race-computer")
        deals["race"] = self.read_race()
        game.act("new-game")
        deals["rematch"] = self.read_race(other_than=deals["race"])

        host_room(game)
        self.activate("Add Computer")
        start_race(game)
        deals["room"] = whole_board(game, RACE_TILES).pictures
        game.quit()
        return deals

    def test_a_seed_repeats_every_deal_and_another_seed_none(self):
        first, again, other = map(self.play_every_mode, (7, 7, 8))
        self.assertEqual(first, again)
        self.assertEqual([mode for mode in first if first[mode] == other[mode]], [])


if __name__ == "__main__":
    main()
