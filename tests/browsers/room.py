"""What the browser tests share. Each is run as `test_NAME.py GAME CLI [TEST...]`."""
import signal

from case import WindowTest
from engines import Phone
from harness.rooms import host_room, read_web_address, start_race
from page import Page

# Upright on a phone, so that its tiles are named as in the window.
SMALL_BOARD = {"race_board": "custom", "race_rows": 6, "race_columns": 4, "race_types": 12,
               "race_items": False}
TILES = 24


def without(pictures, spots):
    return {spot: name for spot, name in pictures.items() if spot not in spots}


class BrowserTest(WindowTest):
    """Each test ends by checking that no page logged an error, which includes an uncaught exception
    and a breach of its Content-Security-Policy, or sent a request elsewhere."""

    def setUp(self):
        super().setUp()
        self.pages = []

    def tearDown(self):
        for page in self.pages:
            page.save("end")
            self.assertEqual(page.engine.list_errors(), [])
            requests = page.engine.list_requests()
            self.assertIn(f"{page.origin}/main.js", requests)
            self.assertEqual([address for address in requests if not
                              address.removeprefix("blob:").startswith(f"{page.origin}/")], [])

    def open_room(self, **settings):
        self.launch(player_name="Mei", **{**SMALL_BOARD, **settings})
        self.host_room()

    def host_room(self):
        self.address = host_room(self.game)
        # Quit would ask, while there are guests.
        self.addCleanup(self.game.kill, signal.SIGTERM)
        self.web_address = read_web_address(self.game)

    def start_browser(self, kind=Phone, desktop=None, **options):
        engine = kind(desktop or self.desktop, **options)
        self.addCleanup(engine.close)
        return engine

    def visit(self, address=None, kind=Phone, **options):
        title = f"{self._testMethodName.removeprefix('test_')}-{len(self.pages) + 1}"
        page = Page(self.start_browser(kind, **options), self.game, title)
        page.open(address or self.web_address)
        self.pages.append(page)
        return page

    def join(self, name, address=None, **options):
        page = self.visit(address, **options)
        page.enter(name)
        page.wait_screen("lobby")
        self.expect_in_window(name)
        return page

    def start(self, page):
        """Returns the page's board, after the count."""
        start_race(self.game)
        page.wait_screen("race")
        return page.board()

    def expect_in_window(self, name):
        self.game.wait(lambda: self.game.read_window().find(name), name)

    def read_window_standings(self):
        """Each row's place, name and time."""
        texts = self.game.read_window().texts()
        return [tuple(texts[i:i + 3]) for i, text in enumerate(texts)
                if text in ("1st", "2nd", "3rd", "4th", "5th")]
