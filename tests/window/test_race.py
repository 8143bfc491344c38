"""Races against the computer.

Most begin from a stored race whose rivals are people who have walked away, so nothing happens
but what the test arranges. Banners pass, so what they say is checked in what was spoken.
"""
import contextlib
import re
import shutil
import sqlite3
import time

from gi.repository import GLib

from case import CLI, WindowTest, main
from harness.races import computer, describe_race, person, store_race
from harness.waiting import NotYet

RIVAL = re.compile(r".+, \d+ pairs? left")
ROWS, COLUMNS = 4, 6
TILES = ROWS * COLUMNS
# Each pair lies side by side, and pair N has type N + 1.
PAIRS = [[(row, column), (row, column + 1)]
         for row in range(1, ROWS + 1) for column in range(1, COLUMNS, 2)]
DEAL = [[(row * COLUMNS + column) // 2 + 1 for column in range(COLUMNS)] for row in range(ROWS)]
TRAIL = bytes.fromhex("ff7a1a")
NARROW = {"window_width": 360, "window_height": 720}


def matches(seat, count):
    return [f"{seat} play {100 * (index + 1)} match {a},{b} {c},{d}"
            for index, ((a, b), (c, d)) in enumerate(PAIRS[:count])]


def attack(item):
    """By Ann on the player, with the item of the first pair."""
    return [*matches(1, 1), f"1 play 900 use {item} 0 0", "1 attack 2400"]


class RaceTest(WindowTest):
    def setUp(self):
        super().setUp()
        self.heard = len(self.desktop.accessibility.spoken())

    def prepare_folder(self):
        """That of a player who was last in the race mode."""
        kept = self.desktop.root / "racer"
        if kept.exists():
            shutil.copytree(kept, self.desktop.data, dirs_exist_ok=True)
            return
        game = self.launch()
        game.act("race-computer")
        game.wait_equal(lambda: game.state("mode"), "race")
        game.quit()
        shutil.copytree(self.desktop.data, kept)
        self.heard = len(self.desktop.accessibility.spoken())

    def launch_race(self, entries, rivals=(person("Ann"), person("Bo")), items=(), **options):
        self.prepare_folder()
        store_race(self.desktop.data, [describe_race(DEAL, PAIRS, rivals, items), *entries])
        game = self.launch(**options)
        game.wait_equal(lambda: game.state("pause"), True)
        return game

    def resume_race(self, entries, tiles, **options):
        game = self.launch_race(entries, **options)
        game.act("pause")
        game.wait_tiles(tiles)
        return game

    def expect_heard(self, part):
        self.game.wait(lambda: any(part in text for *_, text in
                                   self.desktop.accessibility.spoken()[self.heard:]),
                       f"{part!r} to be spoken")

    def read_rivals(self):
        return [node for node in self.game.read_window().find_all(role="button")
                if RIVAL.fullmatch(node.name)]

    def expect_rivals(self, *names):
        self.game.wait_equal(lambda: [node.name for node in self.read_rivals()], list(names))

    def expect_tray(self, *items):
        def read():
            return [node.name.partition(": ")[2]
                    for node in self.game.read_window().find_all(role="button")
                    if node.name.startswith("Item ")]

        self.game.wait_equal(read, list(items))

    def expect_targets(self, *names):
        self.game.wait_equal(lambda: [node.name.split(",")[0] for node in self.read_rivals()
                                      if "Your target" in node.description()], list(names))


class Starting(RaceTest):
    def test_the_computer_is_raced_with_the_remembered_choices(self):
        game = self.launch(race_rivals=5, race_items=False, race_strength="relaxed",
                           race_board="custom", race_rows=10, race_columns=12)
        game.act("mode::race")
        game.wait_text("5 rivals")
        game.click("Race the Computer")
        self.expect_heard("Go!")
        game.wait_tiles(120)
        game.wait_equal(lambda: ["Computer" in node.description() for node in self.read_rivals()],
                        [True] * 5)
        game.wait(lambda: self.read_rivals()[0].name.startswith("Panda, "), "Panda")
        game.wait_text("Beginner")
        self.expect_tray()
        for action in "undo", "auto-remove", "auto-play", "hint", "shuffle", "use-item":
            self.assertFalse(game.is_enabled(action), action)

    def test_a_launch_waits_to_be_asked(self):
        self.prepare_folder()
        store_race(self.desktop.data, [])
        game = self.launch(race_rivals=1, race_items=False, race_board="custom", race_rows=10,
                           race_columns=12)
        game.wait_text("Ready to Race?")
        self.expect_rivals("Panda, 60 pairs left")
        game.wait_tiles(0)
        self.expect_focus("Start the Race")
        game.press("space")
        self.expect_heard("Go!")
        game.wait_tiles(120)

    def test_a_race_outlasts_a_kill_another_mode_and_another_language(self):
        game = self.resume_race(matches(1, 3), TILES)
        game.click_tiles(PAIRS[0])
        game.wait_tiles(TILES - 2)
        pictures = game.board().pictures

        def is_stored():
            with contextlib.closing(sqlite3.connect(self.desktop.data / "player.db")) as database:
                return database.execute(
                    "SELECT 1 FROM journal_lines WHERE line LIKE '0 play % match %'").fetchone()

        game.wait(is_stored, "the match to be stored")
        game.kill()
        game = self.launch()
        self.expect_rivals("Ann, 9 pairs left", "Bo, 12 pairs left")
        game.click("Resume")
        self.expect_pictures(pictures)
        game.act("mode::classic")
        game.wait_text("Round 1")
        game.act("mode::race")
        game.wait_text("Paused")
        game.wait_tiles(0)
        game.press("p")
        self.expect_pictures(pictures)
        self.desktop.set_settings(language="zh_CN")
        game.wait(lambda: game.read_window().find("Ann，剩 9 对"), "the race in Chinese")
        game.wait_tiles(TILES - 2)


class Sliding(RaceTest):
    def test_the_rule_is_explained_until_five_pairs_are_matched(self):
        self.prepare_folder()
        race = describe_race(DEAL, PAIRS, [person("Ann")], slide="down")
        store_race(self.desktop.data, [race, *matches(0, 4)])
        game = self.launch()
        game.wait_equal(lambda: game.state("pause"), True)
        game.act("pause")
        game.wait_tiles(TILES - 8)
        game.wait_text("After each match, the tiles fall down to fill the gaps.")
        game.click_tiles(PAIRS[4])
        self.expect_no_text("After each match")


class Finishing(RaceTest):
    def test_a_winner_sees_the_others_play_on_and_races_again_with_one_key(self):
        game = self.resume_race(matches(0, 10) + matches(2, 2), 4, race_rivals=1, race_items=False)
        game.click_tiles(PAIRS[10] + PAIRS[11])
        game.wait_text("You Came 1st!")
        game.wait_text("still racing")
        self.expect_heard("You Came 1st!")
        # On the podium, in the table, and beside the board.
        game.wait_equal(lambda: game.texts().count("Bo"), 3)
        self.click_result("Show Final Places")
        self.expect_no_text("still racing")
        self.expect_heard("\n2nd · Bo · 10 pairs left\n3rd · Ann · 12 pairs left")

        def read_table():
            texts = game.read_window().texts()
            if "1st" not in texts:
                raise NotYet(f"no table in {texts}")
            return [re.sub(r"\d+:\d\d\.\d|×\d+", "#", text) for text in texts[texts.index("1st"):]]

        game.wait_equal(lambda: read_table()[:12], ["1st", "You", "#", "#",
                                                    "2nd", "Bo", "10 pairs left", "#",
                                                    "3rd", "Ann", "12 pairs left", "–"])
        self.expect_focus("Rematch")
        game.press("Return")
        game.wait_equal(lambda: [node.name.split(",")[0] for node in self.read_rivals()], ["Panda"])
        self.expect_no_text("You Came")

    def test_a_rival_closes_in_and_wins_and_the_player_plays_on(self):
        game = self.resume_race(matches(0, 11) + matches(1, 5), 2, rivals=[computer(1, 15)])
        self.expect_heard("Panda has only 5 pairs left!")
        self.expect_heard("Panda came 1st")
        self.expect_rivals("Panda, 0 pairs left")
        game.click_tiles(PAIRS[11])
        game.wait_text("You Came 2nd")

    def test_ending_a_race_ranks_by_pairs_left(self):
        game = self.launch_race(matches(0, 2) + matches(1, 3))
        game.click("End Race")
        game.wait_text("You came 2nd, judged by the number of pairs left.")
        self.expect_heard("Standings\n1st · Ann · 9 pairs left\n2nd · You · 10 pairs left\n"
                          "3rd · Bo · 12 pairs left")
        game.wait_equal(lambda: game.is_enabled("pause"), False)

    def test_the_button_asks_before_it_gives_up_a_race_and_the_action_does_not(self):
        game = self.resume_race(matches(0, 3), TILES - 6, race_rivals=1)
        game.click("New Game")
        game.wait_dialog("Give Up This Race?")
        game.press("Escape")
        game.wait_no_dialog()
        game.wait_tiles(TILES - 6)
        game.click("Classic")
        game.wait_text("Round 1")
        game.click("Race")
        self.expect_rivals("Ann, 12 pairs left", "Bo, 12 pairs left")
        game.act("new-game")
        game.wait_equal(lambda: len(self.read_rivals()), 1)

    def test_the_keys_above_the_items_ask_too(self):
        game = self.resume_race(matches(0, 3), TILES - 6, race_rivals=1)
        for key in "F2", "F5":
            game.press(key)
            game.wait_dialog("Give Up This Race?")
            game.press("Escape")
            game.wait_no_dialog()
        game.wait_tiles(TILES - 6)
        game.press("ctrl+n")
        game.wait_equal(lambda: len(self.read_rivals()), 1)

    def test_looking_at_the_other_races_keeps_this_one(self):
        game = self.resume_race(matches(0, 3), TILES - 6, race_rivals=1)
        game.click("Other Races")
        game.wait_place("Side by Side")
        game.wait_text("Go on with the race that you left.")
        game.click("Race the Computer")
        self.expect_rivals("Ann, 12 pairs left", "Bo, 12 pairs left")
        game.act("pause")
        game.wait_tiles(TILES - 6)

    def test_a_race_with_no_match_has_no_winner(self):
        game = self.resume_race([], TILES)
        game.act("race-end")
        game.wait_text("Nobody matched a pair.")

    def test_a_yes_starts_the_next_race(self):
        game = self.resume_race(matches(0, 3), TILES - 6, race_rivals=1)
        game.click("New Game")
        game.wait_dialog("Give Up This Race?")
        game.press("alt+g")
        game.wait_equal(lambda: len(self.read_rivals()), 1)

    def test_a_tab_asks_before_it_ends_a_hosted_race(self):
        game = self.launch(env={"LIANLIANKAN_INTERFACE": "lo"}, race_items=False,
                           race_strength="relaxed", race_board="custom", race_rows=10,
                           race_columns=12)
        game.act("race-host")
        game.click("Add Computer")
        game.wait(lambda: game.is_enabled("race-start"), "a rival")
        game.act("race-start")
        game.wait_tiles(120)
        game.click_tiles(game.board().legal_pairs(CLI)[0])
        game.wait_tiles(118)
        game.click("Classic")
        game.wait_dialog("Give Up This Race?")
        self.assertEqual(game.state("mode"), "race")
        game.press("alt+g")
        game.wait_text("Round 1")


class Career(RaceTest):
    def win(self):
        game = self.resume_race(matches(0, 11) + matches(1, 4), 2, rivals=[computer(1, 400)],
                                race_rivals=1, race_strength="ordinary", race_items=False,
                                race_board="custom", race_rows=10, race_columns=12)
        game.click_tiles(PAIRS[11])
        game.wait_text("You Came 1st!")
        return game

    def test_a_win_earns_a_title_that_outlasts_a_restart_and_clearing(self):
        game = self.win()
        game.wait_text("You have a new title!")
        self.expect_heard("You have a new title!\nSteady Turtle\n4 points to Dashing Duckling")
        game.quit()
        game = self.launch()
        game.act("race-choices")
        game.wait_place("Racing rank 2 of 9")
        game.wait_text("You lead the series 1–0")
        self.open_records("Latest Games")
        game.click("Clear…")
        game.wait_dialog("Clear All Records?")
        game.press("alt+l")
        self.expect_no_text("Latest Games")
        game.wait_text("Steady Turtle")

    def test_a_rematch_adds_to_the_series_until_a_new_one_begins(self):
        game = self.win()
        self.click_result("Rematch")
        game.wait_tiles(120)
        game.wait_text("Ordinary · You lead the series 1–0")
        game.click_tiles(game.board().legal_pairs(CLI)[0])
        game.wait(lambda: int(self.read_rivals()[0].name.split()[1]) < 59, "Panda to lead", 60)
        game.act("race-end")
        game.wait_text("The series is level at 1–1")
        self.follow_result_link("New Series")
        self.expect_no_text("series")
        game.wait_tiles(120)

    def test_a_race_is_replayed_from_its_result_and_from_the_latest_games(self):
        game = self.win()
        self.follow_result_link("Watch Replay")
        game.wait(lambda: game.read_window().find("You, 0 pairs left"), "the replay's end", 30)
        self.expect_figure("Place", "1/2")
        self.assertNotIn("Play On from Here", game.texts())
        game.press("Escape")
        game.wait_text("You Came 1st!")
        game.quit()

        game = self.launch()
        row = self.open_records("Latest Games").find("Latest Games", "list item")
        for _ in range(12):
            if game.read_focus().name == row.name:
                break
            before = game.read_focus().name
            game.press("Down")
            game.wait(lambda: game.read_focus().name != before, "the next row")
        game.press("Return")
        game.wait(lambda: re.fullmatch(r"Race · Panda · [\d-]+, [\d:]+ · 1st of 2 · 0:\d\d\.\d",
                                       game.read_focus().name), "the race's row")
        game.press("Return")
        game.click("Watch Replay", "list item")
        game.wait(lambda: game.read_window().find("Panda, 8 pairs left"), "the rival's progress")


class Items(RaceTest):
    def test_a_marked_pair_earns_an_item_that_a_key_or_a_click_uses(self):
        game = self.resume_race(matches(1, 1), TILES,
                                items=["compass", "bomb", "shield", "shuffle"])
        self.assertEqual([game.board().nodes[spot].name for spot in ((1, 3), (4, 1))],
                         ["Mouse, row 1, column 3, item: Bomb", "Monkey, row 4, column 1"])
        game.click_tiles([spot for pair in PAIRS[:4] for spot in pair])
        game.wait_text("Shuffle: Rearranges your tiles. Press 4 to use it.")
        self.expect_tray("Compass", "Bomb", "Shield", "Shuffle")
        self.expect_heard("New item: Bomb\nBomb: Removes one of your pairs")
        self.expect_heard("You take the lead!")
        game.press("h")
        self.expect_heard("Hint: ")
        game.click("Item 2: Bomb")
        game.wait_tiles(TILES - 10)
        game.press("4")
        self.expect_tray("empty", "empty", "Shield", "empty")
        for number in 0, 5, -2 ** 31:
            game._call_actions("use-item", "Activate", "(sava{sv})",
                               [GLib.Variant("i", number)], {})
        game.press("i")
        self.expect_heard("1st of 3 · 7 pairs left · Ann, 11 pairs left")
        self.expect_heard("Item 3: Shield")

    def test_attacks_go_to_the_leader_unless_a_rival_is_picked(self):
        game = self.resume_race(matches(0, 3) + matches(2, 5), TILES - 6,
                                items=["mirror", "obstacle", "blindfold"])
        self.expect_targets("Bo")
        game.press("1")
        self.expect_heard("Your Mirror is on its way to Bo")
        game.click("Ann, 12 pairs left")
        self.expect_targets("Ann")
        game.press("2")
        self.expect_heard("Your Obstacle is on its way to Ann")
        game.press("t")
        self.expect_heard("Aiming at Bo.")
        game.press("t")
        self.expect_heard("Aiming at the leader.")

    def test_an_attack_is_announced_and_then_lands(self):
        game = self.launch_race(matches(0, 1) + attack("mirror"), items=["mirror"])
        game.act("pause")
        self.expect_heard("Ann’s Mirror is coming!")
        self.expect_heard("Ann flipped your board")
        game.wait_equal(lambda: set(game.read_board().pictures),
                        {(row, COLUMNS + 1 - column) for pair in PAIRS[1:] for row, column in pair})

    def test_an_attack_flies_to_its_target(self):
        game = self.resume_race(matches(0, 4), TILES - 8, items=["mirror"] * 4, scenery="plain")
        self.expect_targets("Ann")
        target = game.bounds(self.read_rivals()[:1])
        tiles = game.bounds(game.board().cells)

        def find_trail():
            screen = self.desktop.capture()
            return {box for box in (tiles, target) if TRAIL in screen.crop(box).tobytes()}

        def watch_a_flight():
            """Without the rests of a wait. A busy machine may still miss one, so there are four."""
            game.press(next(keys, "4"))
            end = time.monotonic() + 2
            while time.monotonic() < end:
                seen.update(find_trail())
            return seen == {tiles, target}

        keys, seen = iter("1234"), set()
        self.assertFalse(find_trail())
        game.wait(watch_a_flight, "an attack to cross the board and reach the rival")
        game.wait(lambda: not find_trail(), "it to land")

    def test_a_shield_stops_an_attack(self):
        game = self.launch_race([*matches(0, 2), "0 play 300 use shield 1", *attack("obstacle")],
                                items=["obstacle", "shield"])
        game.act("pause")
        self.expect_heard("Your Shield stopped Ann’s Obstacle")
        game.wait_tiles(TILES - 4)


class Crowds(RaceTest):
    def test_of_forty_the_five_nearest_are_shown_and_names_stay_text(self):
        rivals = [person(f"<b>{seat}%s") for seat in range(1, 40)]
        entries = [line for seat in range(30, 40) for line in matches(seat, 2)] + matches(0, 1)
        game = self.launch_race(entries, rivals=rivals, **NARROW)
        self.expect_rivals("<b>1%s, 12 pairs left", "<b>2%s, 12 pairs left",
                           "<b>37%s, 10 pairs left", "<b>38%s, 10 pairs left",
                           "<b>39%s, 10 pairs left")
        self.expect_figure("Place", "11/40")
        game.wait_size(360, 720)


if __name__ == "__main__":
    main()
