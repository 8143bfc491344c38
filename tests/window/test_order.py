"""The host keeps order: removal, names, and a player's menu by keyboard."""
import signal

from case import GAME, WindowTest, main
from harness.rooms import host_room, start_race

HEADLESS = GAME.parents[2] / "tests/net/headless"
BOARD = {"race_board": "custom", "race_rows": 4, "race_columns": 6, "race_items": False}


class OrderTest(WindowTest):
    def open_room(self, **settings):
        host = self.launch(player_name="Mei", **BOARD, **settings)
        self.address = host_room(host)
        self.addCleanup(host.kill, signal.SIGTERM)
        return host

    def join(self, name, *options):
        """A guest with no window. Returns its process, and a way to read what it has seen."""
        report = self.desktop.home / f"guest-{len(list(self.desktop.home.glob('guest-*')))}"
        with report.open("w") as output:
            process = self.spawn([HEADLESS, "join", self.address, f"--name={name}", *options],
                                 stdout=output)
        return process, report.read_text

    def expect_member(self, name):
        self.game.wait(lambda: self.game.read_window().find(name, "button"), name)

    def choose(self, button, item):
        self.game.click(button)
        self.game.wait(lambda: self.game.read_window().find(item).activate(), item)

    def test_a_players_menu_by_keyboard(self):
        host = self.open_room()
        self.join("Rude_1")
        self.expect_member("Rude_1")
        self.tab_to("Rude_1")
        for keys, focus in (("Return", "No head start"), ("Down", "5 s head start"),
                            ("Tab", "10 s head start"), ("Up", "5 s head start"),
                            ("Escape", "Rude_1"), ("space", "No head start"),
                            ("Down Down Return", "Rude_1 · 10 s head start"),
                            ("Return", "No head start"), ("Up", "Remove from Room"),
                            ("Up", "Rename…")):
            host.press(*keys.split())
            self.expect_focus(focus)
        host.press("Return")
        host.wait_dialog("Rename Player")
        host.wait(lambda: host.active_window() not in ("", host.window), "the dialog's turn")
        host.type("Wang_Li")
        host.press("Return")
        host.wait_no_dialog()
        self.expect_focus("Wang_Li · 10 s head start")

        host.press("Return")
        self.expect_focus("No head start")
        host.press("Up", "Return")
        host.wait_text("The player was removed, and cannot join again.")
        self.tab_to("Removed (1)")
        host.press("Return")
        self.expect_focus("Let “Wang_Li” Back In")
        host.press("Return")
        self.expect_member("Wang_Li · Reconnecting…")
        self.join("Rude_1")
        self.expect_member("Wang_Li · 10 s head start")

    def test_a_classmate_behind_the_same_router(self):
        host = self.open_room()
        self.join("Rude", "--from=7")
        self.choose("Rude", "Remove from Room")
        host.wait_text("The player was removed")
        _, seen = self.join("Ana", "--from=7")
        host.wait(lambda: "Ask the host to let you in." in seen(), "the refusal")
        host.wait_text("Someone at a removed player’s address was turned away.")
        self.choose("Removed (1)", "Let Others at 127.0.1.7 Join")
        host.wait_text("Others at that address can join now.")
        self.join("Ana", "--from=7")
        self.expect_member("Ana")

    def test_the_standings_follow(self):
        host = self.open_room()
        self.join("Rude", "--pace=50")
        self.expect_member("Rude")
        self.join("Idle")
        self.expect_member("Idle")
        start_race(host)
        host.wait_text("Rude has won")
        host.act("race-end")
        host.wait_spoken("1st · Rude")
        # Neither of the others has matched a pair, so they are only in the table.
        self.assertEqual([host.texts().count(name) for name in ("Rude", "Idle")], [3, 2])
        self.click_result("Back to the Room")
        self.choose("Rude · 1st · 1 win", "Remove from Room")
        self.expect_member("Idle · 2nd")
        host.click("Standings")
        host.wait_text("Nobody matched a pair.")
        self.expect_no_text("Rude")

    def test_names_in_any_language_and_pictures_names(self):
        host = self.open_room()
        host.click("Add Computer")
        self.expect_member("Panda · Computer")
        for name in "熊猫", "貓熊", "你", "ＭＥＩ":
            _, seen = self.join(name)
            self.expect_member(f"{name} 2")
        host.click("Options")
        host.wait_dialog("Go by pictures’ names")
        self.desktop.set_settings(race_picture_names=True)
        host.press("Escape")
        host.wait_no_dialog()
        self.expect_no_text("Mei")
        host.wait(lambda: seen().splitlines()[-1].split() == ["members"], "no name to be sent")

    def test_a_host_is_asked_while_guests_are_away(self):
        host = self.open_room()
        guest, _ = self.join("Ana")
        self.expect_member("Ana")
        guest.kill()
        self.expect_member("Ana · Reconnecting…")
        host.press("ctrl+q")
        host.wait_dialog("You are the host, so the room will close for everyone.")


if __name__ == "__main__":
    main()
