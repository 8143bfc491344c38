"""Ice, clouds, padlocks, keys and firecrackers: what is seen and said of them."""
import runpy
import time
from pathlib import Path

from case import WindowTest, main, seconds
from harness.races import describe_race, person, store_race
from test_race import RaceTest

WRITER = Path(__file__).resolve().parents[1] / "challenges/writer.py"
challenge = runpy.run_path(WRITER)["challenge"]

# Each pair lies side by side, and the fuse lasts for four matches.
BOARD = "time: 600\n1 1 2i 2\n3 3 4c 4\n5k 5 6p 6\n7k 7 8f 8\n"
ICE, CLOUD, PADLOCK, FIRECRACKER = (1, 3), (2, 3), (3, 3), (4, 3)
KEYS = [(3, 1), (4, 1)]
TRAITS = {ICE: "i", CLOUD: "c", PADLOCK: "p", KEYS[0]: "k", KEYS[1]: "k", FIRECRACKER: "f"}
BESIDE_ICE, BESIDE_CLOUD = (1, 1), (2, 1)
STORED_ICE, STORED_CLOUD = 3, 4
FRAME = bytes.fromhex("5cf2a0")


def pairs(*lefts):
    return [(row, column + step) for row, column in lefts for step in (0, 1)]


def without(*spots):
    return {spot: letter for spot, letter in TRAITS.items() if spot not in spots}


class SpecialTest(WindowTest):
    def expect_traits(self, traits):
        self.game.wait_equal(lambda: self.game.read_board().traits, traits)

    def expect_told(self, text):
        self.game.wait_text(text)
        self.game.wait_spoken(text)

    def expect_fuse(self, matches):
        self.game.wait(lambda: f"lasts for {matches} more" in
                       self.game.read_board().nodes[FIRECRACKER].description(), "the fuse")

    def expect_spent(self):
        self.game.wait(lambda: self.game.read_board().nodes[FIRECRACKER].name.endswith(
            "with a spent firecracker"), "the fuse to end")

    def read_look(self, spot):
        return self.game.wait_still(self.game.bounds([self.game.board().nodes[spot]]))


class Playing(SpecialTest):
    def test_a_copy_is_the_same_board_under_its_clouds_too(self):
        game = self.launch_board(BOARD)
        game.click_tiles(pairs(BESIDE_ICE))
        game.wait_tiles(14)
        game.act("copy")
        game.wait_equal(lambda: self.read_clipboard().split()[-16:], BOARD.split()[-16:])

    def test_each_breaks_and_an_undo_brings_it_back(self):
        game = self.launch_board(BOARD)
        self.expect_traits(TRAITS)
        game.wait_text("Each match shortens the fuse.")
        game.click_tiles(pairs(BESIDE_ICE))
        game.wait_spoken("Freed: Mouse, row 1, column 3.")
        game.click_tiles(pairs(BESIDE_CLOUD))
        game.wait_spoken("Freed: Tiger, row 2, column 3.")
        game.click_tiles(pairs(KEYS[0]))
        self.expect_told("1 more key to go.")
        self.expect_traits(without(ICE, CLOUD, KEYS[0]))
        game.click_tiles(pairs(KEYS[1]))
        self.expect_told("The padlock is open.")
        self.expect_traits({FIRECRACKER: "f"})
        for _ in range(4):
            game.act("undo")
        self.expect_traits(TRAITS)
        self.assertEqual(game.board().pictures[CLOUD], "Hidden tile")

    def read_framed(self):
        """The tiles with a frame along the middle of both their upper and their lower edge."""
        nodes = self.game.board().nodes
        boxes = self.game.boxes(list(nodes.values()))
        screen = self.desktop.capture().convert("RGB")

        def has_frame(x, y):
            return FRAME in screen.crop((x - 8, y - 8, x + 8, y + 8)).tobytes()

        return sorted(spot for spot, (x, y, w, h) in zip(nodes, boxes)
                      if has_frame(x + w // 2, y) and has_frame(x + w // 2, y + h))

    def test_a_held_tile_says_why_and_keeps_the_selection(self):
        game = self.launch_board(BOARD)
        game.click_tiles([(4, 4)])
        for spot, reason, freers in (
                (ICE, "This tile is frozen.", [(1, 2), (1, 4)]),
                (CLOUD, "This tile is under a cloud.", [(2, 2), (2, 4)]),
                (PADLOCK, "This tile is locked. 2 more keys will open it.", KEYS)):
            def click_and_look():
                game.click_tiles([spot], gap=0.6)
                return self.read_framed()

            game.wait_equal(click_and_look, freers)
            game.wait_text(reason)
            spoken = game.wait_spoken(reason)
            self.expect_selected((4, 4))
        self.assertIn("row 4, column 1, with a key", spoken)

    def test_a_firecracker_pays_once(self):
        game = self.launch_board(BOARD)
        centres = game.tile_centres(pairs(FIRECRACKER))
        start = time.monotonic()
        game.click_at(centres)
        self.expect_told("Bang! You earn 300 points and 10 seconds.")
        self.expect_figure("Score", 400)
        self.assertGreater(seconds(game.figure("Time left")) + time.monotonic() - start, 609)
        game.act("undo")
        self.expect_traits(TRAITS)
        game.click_tiles(pairs(FIRECRACKER))
        game.wait_tiles(14)
        self.expect_figure("Score", 370)

    def test_the_fuse_burns_down_across_a_relaunch(self):
        game = self.launch_board(BOARD, scenery="plain")
        looks = [self.read_look(FIRECRACKER)]
        game.click_tiles(pairs(BESIDE_ICE, KEYS[0]))
        self.expect_fuse(2)
        game.kill()

        game = self.launch()
        game.wait_text("Paused")
        game.act("pause")
        self.expect_traits(without(ICE, KEYS[0]))
        self.expect_fuse(2)
        looks.append(self.read_look(FIRECRACKER))
        game.click_tiles(pairs(BESIDE_CLOUD, ICE))
        self.expect_told("The fuse has burnt out.")
        self.expect_spent()
        looks.append(self.read_look(FIRECRACKER))
        self.assertEqual(len({look.tobytes() for look in looks}), 3)
        before = int(game.figure("Score"))
        game.click_tiles(pairs(FIRECRACKER))
        game.wait_tiles(6)
        self.assertLess(int(game.figure("Score")) - before, 300)

    def test_a_cloud_gives_nothing_away(self):
        game = self.launch_board("1 1 1c 3\n1 2 2c 3\n", scenery="plain")
        self.assertEqual(game.board().nodes[1, 3].name,
                         "Hidden tile, row 1, column 3, under a cloud")
        covered = self.read_look((1, 3))
        game.click_tiles([(1, 1)], button=3)
        self.assertEqual(game.wait_spoken("Panda, row 2").splitlines(),
                         ["Panda, row 1, column 2", "Panda, row 2, column 1"])
        self.assertEqual(self.read_look((1, 3)), covered)
        game.press("Escape")
        plain = self.read_look((2, 2))
        game.click_tiles([(2, 3)], button=3)
        self.assertEqual(self.read_look((2, 2)), plain)

    def test_a_shuffle_tells_that_it_dropped_the_ice(self):
        game = self.launch_board("1 1 . 2i 2i\n")
        game.click_tiles(pairs((1, 1)))
        self.expect_told("The special tiles left no way to win, so they are plain now.")
        self.expect_traits({})

    def test_without_animation_the_bonus_is_still_told(self):
        self.desktop.set_gtk_settings(gtk_enable_animations=False)
        game = self.launch_board(BOARD.replace("600", "0"))
        game.click_tiles(pairs(FIRECRACKER))
        self.expect_told("Bang! You earn 300 points.")

    def test_a_replay_shows_them_as_they_were(self):
        game = self.launch_board(BOARD)
        game.click_tiles(pairs(BESIDE_ICE, BESIDE_CLOUD, *KEYS, ICE, CLOUD, PADLOCK, FIRECRACKER))
        game.wait_text("Board Cleared!")
        game.act("replay")
        self.expect_focus("Timeline")
        game.press("Home")
        self.expect_traits(TRAITS)
        self.expect_fuse(4)
        game.press("Right")
        self.expect_traits(without(ICE))
        self.expect_fuse(3)
        game.press("Right", "Right")
        game.wait_spoken("row 3, column 1, with a key and")
        game.press("Right")
        self.expect_spent()

    def test_how_to_play_has_each(self):
        game = self.launch()
        game.act("how-to-play")
        rows = [node.name.partition(":")[0] for node in game.wait_dialog("Special Tiles").walk()]
        self.assertLessEqual({"Ice", "Cloud", "Padlock", "Key", "Firecracker"}, set(rows))

    def test_a_ghost_is_raced_through_the_ice(self):
        moves = [(3600000 + i, "match", 2 * i, 2 * i + 1) for i in range(4)]
        game = self.launch(self.write("mei.llk", challenge(
            [[1, 1, 2, 2], [3, 3, 4, 4]], moves, name="Mei",
            traits=[0, 0, STORED_ICE, 0, 0, 0, 0, 0])))
        self.expect_traits({ICE: "i"})
        game.wait_text("Ice breaks when")
        game.click_tiles([ICE])
        self.expect_told("This tile is frozen.")
        game.click_tiles(pairs(BESIDE_ICE, ICE, (2, 1), (2, 3)))
        game.wait_text("You beat the ghost by")


class Racing(SpecialTest, RaceTest):
    def look_at_race(self, hidden, trait, slide="none"):
        """The player's board and that of a rival who has freed a tile. Type 2 carries a Bomb."""
        self.prepare_folder()
        solution = [pairs(left) for left in ([(2, 3), (1, 1), (1, 1), (2, 1)] if slide == "left"
                                             else [(1, 1), (2, 1), (2, 3), (1, 3)])]
        traits = [0, 0, trait, trait, 0, 0, 0, 0] if trait else []
        store_race(self.desktop.data, [
            describe_race([[1, 1, hidden, hidden], [3, 3, 4, 4]], solution, [person("Ann")],
                          ["shield", "bomb"], slide, traits),
            "1 play 100 match 1,1 1,2"])
        game = self.launch(scenery="plain")
        game.wait_equal(lambda: game.state("pause"), True)
        game.act("pause")
        game.wait_tiles(8)
        name = game.board().nodes[1, 3].name
        looks = self.read_look((1, 3)), game.wait_still(game.bounds(self.read_rivals()))
        game.quit()
        return name, *looks

    def test_a_cloud_hides_the_face_and_the_item_on_every_board(self):
        name, tile, rival = self.look_at_race(2, STORED_CLOUD)
        self.assertEqual(name, "Hidden tile, row 1, column 3, under a cloud")
        self.assertEqual(self.look_at_race(9, STORED_CLOUD), (name, tile, rival))
        self.assertEqual(self.look_at_race(2, STORED_CLOUD, "left"),
                         self.look_at_race(9, STORED_CLOUD, "left"))

        name, _, frozen = self.look_at_race(2, STORED_ICE)
        self.assertEqual(name, "Mouse, row 1, column 3, item: Bomb, frozen")
        self.assertNotEqual(frozen, self.look_at_race(9, STORED_ICE)[2])
        self.assertNotEqual(frozen, self.look_at_race(2, None)[2])


if __name__ == "__main__":
    main()
