"""Races on the local network, between two real windows on desktops of their own."""
import re
import secrets
import signal

from case import CLI, GAME, WindowTest, main, new_desktop
from harness import Game
from harness.relay import Relay
from harness.rooms import (count_network_sockets, host_room, join_room, match_some, start_race,
                           whole_board)

TILES = 24
BOARD = {"race_board": "custom", "race_rows": 4, "race_columns": 6, "race_types": 12}
GUEST = "<b>Bo</b> & %s"
CLEARED_IN = re.compile(r"Cleared in (?:(\d+) min )?(\d+\.\d) s(?:econds)?")
FINISH_TIME = re.compile(r"\d+:\d\d\.\d+")


def read_tray(game):
    return [node.name for node in game.read_window().find_all(role="button")
            if re.match(r"Item \d: (?!empty)", node.name)]


class RoomTest(WindowTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.other_desktop = new_desktop()
        cls.addClassCleanup(cls.other_desktop.close)

    def setUp(self):
        super().setUp()
        self.other_desktop.reset_home()
        self.host_name = f"Mei {secrets.token_hex(4)}"
        self.other_desktop.set_settings(player_name=GUEST)

    def launch_host(self, **settings):
        return self.launch(player_name=self.host_name, **{**BOARD, **settings})

    def launch_guest(self):
        guest = Game(self.other_desktop, [GAME], wait=False)
        self.addCleanup(self.other_desktop.stop, guest.process)
        guest.wait_started()
        guest.wait(lambda: guest.read_window().texts(), "the window's content")
        guest.wait_equal(guest.active_window, guest.window)
        return guest

    def gather(self, **settings):
        host, guest = self.launch_host(**settings), self.launch_guest()
        self.address = host_room(host)
        join_room(guest, self.address)
        return host, guest

    def expect_member(self, game, name):
        game.wait(lambda: game.read_window().find(name), name)

    def expect_no_socket(self, *games):
        for game in games:
            game.wait_equal(lambda: count_network_sockets(game.process.pid), 0)

    def confirm_leaving(self, game, warning):
        game.act("race-leave")
        game.wait_dialog(warning)
        game.press("alt+l")
        game.wait_no_dialog()

    def play_out(self, game):
        game.wait(lambda: not match_some(game, CLI, TILES), "the finish", patience=180)

    def test_two_windows_race_with_items_to_the_same_result(self):
        host, guest = self.launch_host(), self.launch_guest()
        solitaire = whole_board(host, 84).pictures
        self.assertEqual([count_network_sockets(game.process.pid) for game in (host, guest)],
                         [0, 0])
        address = host_room(host)
        self.assertGreater(count_network_sockets(host.process.pid), 0)
        self.assertEqual(host.state("mode"), "race")
        self.assertFalse(host.is_enabled("race-start"))

        guest.act("race-friends")
        row = f"{self.host_name}’s Room · 1 player · {address}"
        guest.wait_dialog(row)
        self.click_room(guest, row)
        guest.wait_no_dialog()
        self.expect_member(host, GUEST)
        self.expect_member(guest, f"{self.host_name} · Host")
        start_race(host)
        self.assertEqual(whole_board(host, TILES).pictures, whole_board(guest, TILES).pictures)

        while not guest.wait(lambda: [read_tray(guest)], "the tray")[0]:
            self.assertTrue(match_some(guest, CLI, 1), "no pair earned an item")
        guest.wait(lambda: guest.press("1") or not read_tray(guest), "the item to be used")
        self.play_out(guest)
        self.play_out(host)

        guest.wait_text("You Came 1st")
        host.wait_text("You Came 2nd")
        times = []
        for game in host, guest:
            game.wait_text(f"Wins: {GUEST} ×1")

            def read_times():
                found = list(filter(FINISH_TIME.fullmatch, game.read_window().texts()))
                return len(found) == 2 and found

            times.append(game.wait(read_times, "both finishes"))
        self.assertEqual(*times)
        guest.wait_text("You have a new title!")
        guest.wait_text("3 points to Dashing Duckling")
        host.wait_text("Strolling Snail")
        host.wait_text("Rematch")

        guest.act("race-leave")
        self.expect_no_socket(guest)
        host.wait_spoken(f"{GUEST} has left.")
        host.act("race-leave")
        self.expect_no_socket(host)
        host.wait_equal(lambda: host.state("mode"), "classic")
        self.assertEqual(whole_board(host, 84).pictures, solitaire)
        guest.quit()

    def click_room(self, guest, row):
        """By keys, since the rows move as other rooms come and go."""
        def reach():
            if guest.read_focus(dialog=True).name == row:
                return True
            guest.press("Down" if guest.read_focus(dialog=True).role == "list item" else "Tab")
            guest.wait_idle()
            return False

        guest.wait(reach, "the room's row")
        guest.press("Return")

    def test_rejoining_is_offered_once_and_stays_possible(self):
        host, guest = self.launch_host(), self.launch_guest()
        guest.act("mode::daily")
        guest.wait_equal(lambda: guest.state("mode"), "daily")
        join_room(guest, host_room(host))
        guest.kill()

        guest = self.launch_guest()
        guest.click("Not Now")
        guest.wait(lambda: guest.is_enabled("hint"), "the game from before the room")
        self.assertEqual(guest.state("mode"), "daily")
        self.expect_no_socket(guest)
        guest.kill()

        guest = self.launch_guest()
        guest.wait(lambda: guest.is_enabled("hint"), "a game, and no offer")
        guest.act("race-friends")
        guest.wait_dialog("Rejoin")
        guest.click("Rejoin", dialog=True)
        guest.wait_text("’s Room")
        host.wait_text("2 players")
        guest.kill()

        guest = self.launch_guest()
        guest.click("Rejoin")
        guest.wait_text("’s Room")
        guest.act("race-computer")
        guest.wait(lambda: guest.is_enabled("pause"), "a race against the computer")
        guest.quit()
        guest = self.launch_guest()
        guest.wait(lambda: guest.is_enabled("race-end"), "that race, and no offer")
        guest.quit()

    def test_a_killed_guest_rejoins_and_outlasts_the_host(self):
        host, guest = self.gather(race_items=False)
        start_race(host)
        board = whole_board(guest, TILES)
        guest.click_tiles(board.solve(CLI)[:2])
        left = whole_board(guest, TILES - 2).pictures
        host.wait(lambda: any(node.name.endswith("11 pairs left")
                              for node in host.read_window().walk()), "the host to see the move")
        guest.kill()
        host.wait_spoken(f"{GUEST} has lost the connection.")

        guest = self.launch_guest()
        self.expect_no_socket(guest)
        guest.wait_equal(lambda: guest.read_focus().name, "Rejoin")
        self.assertFalse(guest.is_enabled("race-end") or guest.is_enabled("hint"))
        guest.kill()
        guest = self.launch_guest()
        guest.wait_equal(lambda: guest.read_focus().name, "Rejoin")
        guest.press("Return")
        guest.wait_equal(lambda: guest.read_board().pictures, left)

        host.process.send_signal(signal.SIGSTOP)
        try:
            guest.wait_text("Reconnecting…")
        finally:
            host.process.send_signal(signal.SIGCONT)
        guest.wait_spoken("Connected again.")

        host.kill()
        guest.wait_text("You can finish your board alone.")
        self.expect_no_socket(guest)
        self.play_out(guest)
        guest.wait_text("The host has closed the room.")
        self.expect_time_alone(guest, "was lost, so your time cannot be ranked.")
        guest.quit()

    def expect_time_alone(self, game, remark):
        game.wait_text(remark)
        texts = game.wait(lambda: game.read_window().texts(), "the result")
        self.assertEqual([text for text in texts if re.search(r"\b(1st|2nd)\b|^\d/2$", text)], [])
        minutes, seconds = next(filter(None, map(CLEARED_IN.fullmatch, texts))).groups("0")
        return f"{minutes}:{seconds:0>4}"

    def read_standings(self, game):
        """Each row's place, name and time."""
        texts = game.wait(lambda: game.read_window().texts(), "the result")
        return [tuple(texts[i:i + 3]) for i, text in enumerate(texts) if text in ("1st", "2nd")]

    def test_the_earlier_time_wins_from_behind_a_dead_link(self):
        host, guest = self.launch_host(race_items=False), self.launch_guest()
        relay = self.enterContext(Relay(host_room(host)))
        join_room(guest, relay.address)
        start_race(host)
        whole_board(guest, TILES)
        relay.is_up.clear()
        self.play_out(guest)
        guest_time = self.expect_time_alone(guest, "as soon as the host is connected again")
        self.play_out(host)
        host.wait_text("The standings may still change")
        (_, _, host_time), = self.read_standings(host)

        relay.is_up.set()
        guest.wait_spoken("You Came 1st!")
        host.wait_spoken("You Came 2nd")
        self.assertEqual(self.read_standings(host),
                         [("1st", GUEST, guest_time), ("2nd", "You", host_time)])
        self.assertEqual(self.read_standings(guest),
                         [("1st", "You", guest_time), ("2nd", self.host_name, host_time)])
        guest.quit()

    def test_a_frozen_host_gives_the_place_once_it_thaws(self):
        host, guest = self.gather(race_items=False)
        start_race(host)
        whole_board(guest, TILES)
        host.process.send_signal(signal.SIGSTOP)
        try:
            guest.wait_text("Reconnecting…")
            self.play_out(guest)
            time = self.expect_time_alone(guest, "as soon as the host is connected again")
        finally:
            host.process.send_signal(signal.SIGCONT)
        guest.wait_text("You Came 1st!")
        self.play_out(host)
        host.wait_text("You Came 2nd")
        self.assertEqual(self.read_standings(host)[0], ("1st", GUEST, time))
        guest.quit()

    def test_the_host_pauses_everyone_also_after_finishing(self):
        host, guest = self.gather(race_items=False)
        start_race(host)
        pictures = whole_board(guest, TILES).pictures
        self.assertFalse(guest.is_enabled("pause"))
        host.press("p")
        host.wait_text("Everyone will wait until you resume.")
        guest.wait_spoken("The host has paused the race for everyone.")
        self.assertEqual(guest.read_board().pictures, {})
        self.assertNotIn("Resume", guest.texts())
        host.click("Resume")
        guest.wait_spoken("Resumed.")
        self.assertEqual(whole_board(guest, TILES).pictures, pictures)
        guest.wait(lambda: ", row " in guest.read_focus().name, "the focus on a tile")

        self.play_out(host)
        host.wait_text("You Came 1st!")
        host.press("p")
        host.wait_text("The race is paused.")
        guest.wait_text("The host has paused the race for everyone.")
        host.press("p")
        self.play_out(guest)
        guest.wait_text("You Came 2nd")
        guest.quit()

    def test_the_host_keeps_order(self):
        host, guest = self.gather()
        host.click("Add Computer")
        guest.wait_text("3 players")
        host.click("Sit Out")
        self.expect_member(guest, f"{self.host_name} · Host · Watching")

        host.click(GUEST)
        host.wait(lambda: host.read_window().find("10 s head start").activate(), "the menu")
        self.expect_member(guest, f"{GUEST} · You · 10 s head start")
        host.click(f"{GUEST} · 10 s head start")
        host.wait(lambda: host.read_window().find("Remove from Room").activate(), "the menu")
        guest.wait_text("The host removed you from the room.")
        self.expect_no_socket(guest)

        guest.quit()
        self.other_desktop.set_settings(player_name="Angel")
        guest = self.launch_guest()
        guest.act(f"race-join::{self.address}")
        guest.wait_text("The host removed you from the room.")
        host.click("Removed (1)")
        host.wait(lambda: host.read_window().find(f"Let “{GUEST}” Back In").activate(), "the menu")
        guest.click("Try Again")
        guest.wait_text(f"In this room you are “{GUEST}”.")
        guest.act("race-leave")
        host.wait_spoken(f"{GUEST} has left.")

        host.click("Lock")
        host.wait_text("The room is locked.")
        guest.act(f"race-join::{self.address}")
        guest.wait_text("The host has locked the room.")
        host.click("Lock")
        host.wait_spoken("The room is open again.")
        guest.click("Try Again")
        self.expect_member(host, "Angel")

        self.confirm_leaving(host, "You are the host, so the room will close for everyone.")
        guest.wait_text("The Host Has Gone")
        self.expect_no_socket(host, guest)
        guest.quit()

    def test_a_guest_with_no_name_is_told_the_one_given(self):
        self.other_desktop.set_settings(player_name="")
        host, guest = self.gather()
        guest.wait_spoken("In this room you are “Dragon”.")
        self.expect_member(host, "Dragon")
        guest.quit()

    def test_sitting_out_says_why_the_race_cannot_start(self):
        host = self.launch_host()
        host_room(host)
        host.click("Add Computer")
        host.wait_text("2 players")
        host.click("Sit Out")
        reason = "You are sitting out, so the race needs two other players."
        host.wait_spoken(reason)
        self.assertIn(reason, host.wait(lambda: host.read_window().texts(), "the lobby"))
        host.wait_equal(lambda: host.is_enabled("race-start"), False)

    def test_the_room_keeps_the_last_standings(self):
        host, guest = self.gather(race_items=False, window_width=360)
        start_race(host)
        guest.click_tiles(whole_board(guest, TILES).solve(CLI)[:2])
        host.wait(lambda: host.read_window().find(f"{GUEST}, 11 pairs left"), "the move")
        host.act("race-end")
        self.click_result("Back to the Room")
        self.expect_member(host, f"{GUEST} · 1st")
        self.expect_member(host, f"{self.host_name} · 2nd · You · Host")
        host.click("Standings")
        host.wait_text("You came 2nd, judged by the number of pairs left.")
        guest.quit()

    def test_a_guests_focus_starts_on_their_own_card(self):
        host, guest = self.gather()
        guest.wait_equal(lambda: guest.read_focus().name, f"{GUEST} · You")
        guest.kill(signal.SIGTERM)
        host.kill(signal.SIGTERM)

    def test_a_watcher_hears_an_unchanged_podium_once(self):
        host, guest = self.launch_host(), self.launch_guest()
        address = host_room(host)
        self.spawn([GAME.parents[2] / "tests/net/headless", "join", address, "--name=Idle",
                    "--from=1", "--seconds=300"])
        start_race(host)
        host.wait_text("Pairs left")
        join_room(guest, address)
        host.act("race-end")
        guest.wait_spoken("Race Over")
        self.click_result("Back to the Room")
        host.wait(lambda: next((node for node in host.read_window().find_all(role="button")
                                if node.name.startswith("Idle")), None), "the card").activate()
        host.wait(lambda: host.read_window().find("Remove from Room").activate(), "the menu")
        self.assertEqual(guest.wait_spoken(""), "Idle has left.")
        guest.kill(signal.SIGTERM)
        host.kill(signal.SIGTERM)

    def test_a_latecomer_watches_and_plays_the_next(self):
        host, guest = self.launch_host(race_strength="relaxed"), self.launch_guest()
        address = host_room(host)
        host.click("Add Computer")
        start_race(host)
        host.wait_text("Pairs left")
        guest.act("race-friends")
        guest.wait_dialog("Join by Address")
        guest.click("The host’s address", "text", dialog=True)
        guest.type(f"x{address}")
        guest.press("Return")
        guest.wait(lambda: any("192.168" in text for text in guest.read_window(-1).texts()),
                   "an example of an address")
        guest.press("Home", "Delete", "Return")
        guest.wait_text("You are watching this race, and will play in the next one.")
        guest.wait_spoken("You are watching this race")

        host.act("race-end")
        guest.wait_text("Waiting for the host to start the next race.")
        start_race(host)
        whole_board(guest, TILES)
        # Having agreed, the guest is out, whatever becomes of the map.
        guest.act("level-map")
        guest.wait_dialog("The race will go on without you.")
        guest.press("alt+l")
        guest.wait_place("Level Map")
        host.wait_spoken(f"{GUEST} has left.")
        guest.quit()


if __name__ == "__main__":
    main()
