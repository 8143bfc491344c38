"""What a browser is given, and what another site's page can do to a room."""
import functools
import http.server
import json
import re
import threading

from PIL import Image

from case import CLI, main
from engines import Chromium, WebKit
from harness.rooms import whole_board
from harness.waiting import NotYet
from room import SMALL_BOARD, TILES, BrowserTest, without
from slow_link import SlowLink

MOST_BYTES = 300_000
PHOTOS = {"Grandma": (255, 0, 255), "Grandpa": (0, 255, 255)}
FETCH = """const [address, options, done] = arguments;
    fetch(address, options).then(answer => done(answer.type), () => done("failed"))"""
SLIP_IN = """const script = document.createElement("script");
    script.textContent = "window.hasRun = true";
    document.body.append(script, Object.assign(new Image(), { src: arguments[0] }))"""


class OtherSite(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        self.server.requests.append(self.path)


def find_photos(image):
    rounded = image.convert("RGB").point(lambda level: round(level / 15) * 15)
    colours = {colour for _, colour in rounded.getcolors(1 << 24)}
    return {name for name, colour in PHOTOS.items() if colour in colours}


def is_logged(page, pattern):
    if not re.search(pattern, "\n".join(errors := page.engine.list_errors())):
        raise NotYet(f"the errors are {errors}")
    return True


class Safety(BrowserTest):
    def serve_other_site(self):
        """Returns its address."""
        self.write("index.html", "<!DOCTYPE html><title>Another site</title>")
        server = self.other_site = self.enterContext(http.server.ThreadingHTTPServer(
            ("127.0.0.1", 0), functools.partial(OtherSite, directory=self.desktop.home)))
        server.requests = []
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.shutdown)
        return f"http://127.0.0.1:{server.server_port}/"

    def test_another_site(self):
        self.open_room()
        page = self.join("Ana")
        other = self.start_browser(Chromium)

        def fetch(path, **options):
            return other.driver.execute_async_script(FETCH, page.origin + path, options)

        hello = {"method": "POST",
                 "body": json.dumps({"type": "hello", "token": "e" * 32, "name": "Eve"})}
        key = [event["response"]["headers"]["Link-Key"]
               for event in page.engine.list_events("Network.responseReceived")
               if event["response"]["url"].endswith("/join")][-1]
        bye = {"method": "POST", "headers": {"Link-Key": key},
               "body": json.dumps({"type": "bye", "reason": "left"})}

        def list_statuses(path):
            """The browser knows them, though it keeps them from the site."""
            requests = {event["requestId"]
                        for event in other.list_events("Network.requestWillBeSent")
                        if event["request"]["url"] == page.origin + path}
            return [event["statusCode"]
                    for event in other.list_events("Network.responseReceivedExtraInfo")
                    if event["requestId"] in requests]

        other.driver.get(self.serve_other_site())
        for mode in "cors", "no-cors":
            self.assertEqual([fetch("/join", mode=mode, **hello), fetch("/say", mode=mode, **bye),
                              fetch("/strings.json", mode=mode)], ["failed"] * 3)
        page.wait_equal(lambda: list_statuses("/join"), [403, 403])
        # The host has answered all of those by the time that it tells of this.
        self.game.click("Add Computer")
        page.wait_equal(lambda: len(page.texts("#members .computer")), 1)
        self.assertEqual(page.texts("#members .name")[:-1], ["Mei", "Ana"])

        # The same requests work from the room's own origin.
        other.driver.get(f"{page.origin}/strings.json")
        self.assertEqual([fetch("/join", **hello), fetch("/say", **bye)], ["basic"] * 2)
        page.wait_equal(lambda: [list_statuses(path)[-1:] for path in ("/join", "/say")],
                        [[200], [204]])

    def test_the_policy_holds_and_errors_are_noticed(self):
        """Also shows that the check at the end of every test can fail."""
        self.open_room()
        elsewhere = self.serve_other_site()
        for kind in Chromium, WebKit:
            page = self.visit(kind=kind)
            self.pages.remove(page)
            page.wait_screen("join")
            page.run(SLIP_IN, elsewhere + "picture.png")
            # The form's own script now throws.
            page.run("document.getElementById('join-remark').remove()")
            page.enter("Ana")
            for pattern in "script-src", "img-src", "TypeError":
                page.wait(lambda: is_logged(page, pattern), pattern)
            self.assertIsNone(page.run("return window.hasRun"))
        self.assertEqual(self.other_site.requests, [])

    def test_the_first_load_is_small(self):
        """Every byte in both directions, from the address to the first pair of a default race."""
        self.open_room(race_board="journey", race_items=True)
        link = self.enterContext(SlowLink(self.web_address, round_trip=0, loss=0))
        page = self.join("Ana", link.address)
        tiles = len(self.start(page).pictures)
        page.match_some(1)
        page.wait_equal(lambda: len(page.read_board().pictures), tiles - 2)
        page.wait(lambda: f"{page.origin}/sounds/refusal.wav" in page.run(
            "return performance.getEntriesByType('resource').map(entry => entry.name)"),
            "the last of the sounds that are loaded ahead")
        print(f"{link.bytes_carried:,} bytes", end=" ", flush=True)
        self.assertLess(link.bytes_carried, MOST_BYTES)

    def test_photos_stay_at_home(self):
        folder = self.desktop.home / "Family"
        folder.mkdir()
        for name, colour in PHOTOS.items():
            Image.new("RGB", (100, 100), colour).save(folder / f"{name}.png")
        game = self.launch(folder, focused=False, player_name="Mei", **SMALL_BOARD)
        game.wait_dialog("Grandma")
        self.expect_focus("Play", dialog=True)
        game.press("Return")
        game.wait_no_dialog()
        self.host_room()
        page = self.join("Ana")
        board = self.start(page)
        self.assertLessEqual(set(PHOTOS), set(whole_board(game, TILES).pictures.values()))
        game.wait_equal(lambda: find_photos(game.screenshot()), set(PHOTOS))

        page.wait_equal(lambda: page.run("""return [...document.querySelectorAll("#board img")]
            .filter(picture => picture.naturalWidth > 0).length"""), TILES)
        self.assertEqual(find_photos(page.engine.screenshot()), set())
        self.assertNotRegex(page.driver.page_source, "Grand|Family")
        spots = game.board().solve(CLI)[:-2]
        page.tap_tiles(board, spots)
        page.expect_pictures(without(board.pictures, spots))


if __name__ == "__main__":
    main()
