"""What a host who sits out shows the room: the lobby, the track and the podium."""
import re
import signal

from PIL import ImageChops

from case import GAME, WindowTest, main
from harness.rooms import host_room, read_web_address, scan_code, start_race

HEADLESS = GAME.parents[2] / "tests/net/headless"
BOARD = {"race_board": "custom", "race_rows": 4, "race_columns": 6, "race_types": 12,
         "race_items": False}
MARKUP = "<b>Bo</b> & %s"
LONGEST = "欧阳诸葛司马上官" * 3
ORDINAL = re.compile(r"\d+(st|nd|rd|th)")
DISC = (0xff, 0xf3, 0xd6)


class RoomScreen(WindowTest):
    def gather(self, paces, **settings):
        """`paces` has each guest's milliseconds to a pair, or 0 for one who never matches."""
        game = self.launch(**{**BOARD, **settings})
        # Quitting would ask first, while the host has not heard that its guests are gone.
        self.addCleanup(game.kill, signal.SIGTERM)
        address = host_room(game)
        self.web = read_web_address(game)
        game.click("Sit Out")
        self.guests = {}
        for number, (name, pace) in enumerate(paces.items(), 1):
            self.guests[name] = self.spawn([HEADLESS, "join", address, f"--name={name}",
                                            f"--pace={pace}", f"--from={number}", "--seconds=300"])
            game.wait(lambda: game.read_window().find(name, "button"), name)
        return game

    def read_lanes(self):
        return self.game.read_window().find("Standings", "list").children

    def wait_lane(self, name):
        return self.game.wait(lambda: self.game.read_window().find(name, "list item"), name)

    def read_places(self):
        texts = self.game.read_window().texts()
        return [tuple(texts[i:i + 2]) for i, text in enumerate(texts) if ORDINAL.fullmatch(text)]

    def find_picture(self, lane):
        """How far along the lane the disc lies, from 0 to 1."""
        left, top, right, bottom = self.game.bounds([lane])
        image = self.game.wait_still((left, top, right, bottom)).convert("RGB")
        found = [index % image.width for index, colour in enumerate(image.getdata())
                 if colour == DISC]
        return (min(found) + max(found)) / 2 / image.width

    def test_the_lobby_fills_the_screen(self):
        game = self.gather({"Mei": 0, LONGEST: 0})
        game.act("fullscreen")
        game.wait(lambda: "2 players" in game.read_window().texts(), "the count")
        self.expect_no_text("Watching")

        def measure_code():
            image = game.screenshot().convert("RGB")
            black = image.convert("L").point(lambda value: 255 * (value == 0)).getbbox()
            return scan_code(image) == self.web and black[2] - black[0] > 0.25 * image.width

        game.wait(measure_code, "a code a quarter as wide as the screen")
        for name in "Start the Race", "Sit Out", "Mei":
            self.tab_to(name)
        game.click("Sit Out")
        game.wait_text("You · Host")

    def test_a_picture_runs_to_the_finish(self):
        self.desktop.set_gtk_settings(gtk_enable_animations=False)
        game = self.gather({MARKUP: 100, "Mei": 0})
        start_race(game)
        winner = self.wait_lane(f"{MARKUP}, 0 pairs left")
        idler = self.wait_lane("Mei, 12 pairs left")
        self.assertGreater(self.find_picture(winner), 0.9)
        self.assertLess(self.find_picture(idler), 0.6)
        self.assertRegex(winner.description(), r"^Place 1 · 0:\d\d\.\d$")
        self.assertFalse([node for node in game.read_window().walk() if ", row " in node.name])
        self.assertEqual(scan_code(game.screenshot()), self.web)
        game.press("i")
        game.wait_spoken(f"{MARKUP}, 0 pairs left · Mei, 12 pairs left")

    def test_a_player_whose_link_is_down_is_marked(self):
        game = self.gather({"Bo": 0, "Mei": 0})
        start_race(game)
        lane = self.wait_lane("Mei, 12 pairs left")
        game.wait_spoken("Go!")
        box = game.bounds([lane])
        before = game.wait_still(box)
        self.guests["Mei"].send_signal(signal.SIGSTOP)
        try:
            game.wait_equal(lane.description, "Reconnecting…")
            self.assertIsNotNone(ImageChops.difference(before, game.wait_still(box)).getbbox())
        finally:
            self.guests["Mei"].send_signal(signal.SIGCONT)
        game.wait_equal(lane.description, "")
        game.wait(lambda: game.wait_still(box) == before, "the mark to go")

    def test_the_host_pauses_and_ends_the_race(self):
        game = self.gather({"Bo": 0, "Mei": 0})
        start_race(game)
        game.wait_spoken("Go!")
        game.press("p")
        game.wait_text("Paused")
        self.assertNotIn("Go!", game.texts())
        game.press("Tab")
        game.tab_until(lambda focus: focus.name == "Race" and focus.role != "button")
        self.assertTrue(game.state("pause"))
        game.click("Pause", role=None)
        game.wait_spoken("Resumed.")
        self.expect_no_text("Paused")
        game.click("Room")
        game.click("To the Race")
        game.click("End Race")
        game.wait_text("Race Over")
        self.assertEqual(self.read_places(), [])
        self.assertFalse(game.is_enabled("pause"))

        game.click("Back to the Room")
        game.click("Sit Out")
        game.wait_text("3 players")
        start_race(game)
        game.wait_text("Pairs left")
        game.act("pause")
        game.wait_text("Everyone will wait until you resume.")

    def test_the_podium_shames_nobody(self):
        game = self.gather({"Last": 0, LONGEST: 900, "Mei": 100, "Bo": 400})
        start_race(game)
        self.wait_lane(f"{LONGEST}, 0 pairs left")
        game.act("race-end")
        game.wait_spoken("Mei Wins!")
        game.wait_text("Wins: Mei ×1")
        podium = [("1st", "Mei"), ("2nd", "Bo"), ("3rd", LONGEST)]
        game.wait_equal(self.read_places, podium)
        self.expect_focus("Rematch")
        self.expect_no_text("Last")
        self.tab_to("All Places")
        game.press("space")
        game.wait_equal(self.read_places, [*podium, ("4th", "Last")])

        game.click("Back to the Room")
        game.wait(lambda: game.read_window().find("Bo · 2nd"), "a place on the podium")
        self.expect_no_text("4th")
        game.click("Standings")
        game.click("Rematch")
        self.wait_lane("Last, 12 pairs left")

    def test_a_narrow_podium_keeps_its_buttons_in_view(self):
        game = self.gather({"Bo": 0, "Mei": 100}, window_width=360, window_height=640)
        start_race(game)
        self.wait_lane("Mei, 0 pairs left")
        game.act("race-end")
        buttons = [game.wait(lambda: game.read_window().find(name), name)
                   for name in ("Rematch", "Back to the Room", "All Places")]
        game.centres(buttons)
        x, y, width, height = self.desktop.geometry(game.window)
        left, _, right, bottom = game.bounds(buttons)
        self.assertTrue(x <= left and right <= x + width and bottom <= y + height)

    def test_forty_lanes_fit_a_small_projector(self):
        game = self.gather({}, window_width=1024, window_height=768)
        self.tab_to("Add Computer")
        for count in range(1, 41):
            game.press("space")
            game.wait_text(f"{count} player")
        start_race(game)
        lanes = game.wait(self.read_lanes, "the track")
        self.assertEqual(len(lanes), 40)
        game.centres(lanes)
        code = game.wait(lambda: game.read_window().find(self.web), "the address")
        self.assertLessEqual(game.bounds(lanes)[3], game.bounds([code])[1])
        self.assertGreaterEqual(min(height for *_, height in game.boxes(lanes)), 24)


if __name__ == "__main__":
    main()
