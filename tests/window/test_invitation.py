"""The QR code and the addresses in the host's lobby."""
import itertools
import json

from PIL import ImageChops, ImageOps

from case import WindowTest, main
from harness.rooms import fetch, host_room, read_web_address, scan_code

CODE = "QR code for joining this room"
WHITE, BLACK = (255, 255, 255), (0, 0, 0)
QUIET_MODULES = 4
FINDER_MODULES = 7
MODULES = 25


def measure_code(image):
    """The pixels to a module, by the finder at the top left. Checks the whole square."""
    rows = [[(colour, len(list(run))) for colour, run in itertools.groupby(
        image.crop((0, y, image.width, y + 1)).getdata())] for y in range(image.height)]
    for y, runs in enumerate(rows):
        for at, (colour, length) in enumerate(runs[1:], 1):
            module = length // FINDER_MODULES
            if colour == BLACK and runs[at - 1][0] == WHITE and module >= 3:
                return check_code(image, sum(size for _, size in runs[:at]), y, module)
    raise AssertionError("no black finder on white")


def check_code(image, left, top, module):
    quiet, side = QUIET_MODULES * module, MODULES * module
    square = image.crop((left - quiet, top - quiet, left + side + quiet, top + side + quiet))
    coarse = square.resize((MODULES + 2 * QUIET_MODULES,) * 2, 0).resize(square.size, 0)
    if {colour for _, colour in square.getcolors(1 << 24)} != {WHITE, BLACK}:
        raise AssertionError("the code is not black on white alone")
    if ImageChops.difference(square, coarse).getbbox():
        raise AssertionError("the modules are not whole pixels")
    if ImageOps.invert(square).getbbox() != (quiet, quiet, quiet + side, quiet + side):
        raise AssertionError("the quiet zone is not clear")
    return module


class Invitation(WindowTest):
    def host(self, **options):
        game = self.launch(**options)
        self.native = host_room(game)
        self.web = read_web_address(game)
        return game

    def scan(self):
        """Returns the pixels to a module."""
        def read():
            image = self.game.screenshot().convert("RGB")
            return scan_code(image) == self.web and image

        return measure_code(self.game.wait(read, "the code to be read"))

    def test_the_code_leads_to_the_page(self):
        game = self.host()
        self.assertGreaterEqual(self.scan(), 9)
        self.assertIn(b"<html", fetch(self.web))
        self.assertEqual(json.loads(fetch(self.web, "/strings.json", "zh-HK"))["language"], "zh-TW")
        texts = game.texts()
        self.assertEqual(texts[texts.index(self.web) + 2:][:2],
                         ["For the installed game:", self.native])
        game.click("Copy")
        game.wait_equal(self.read_clipboard, self.web)

    def test_the_code_keeps_its_colours(self):
        for env in {"ADW_DEBUG_COLOR_SCHEME": "prefer-dark"}, {"ADW_DEBUG_HIGH_CONTRAST": "1"}:
            game = self.host(env=env)
            self.assertGreaterEqual(self.scan(), 9)
            game.quit()

    def test_the_code_follows_the_window(self):
        game = self.host()
        for size, module in ((1380, 900), 11), ((600, 700), 6), ((360, 640), 4), ((360, 480), 3):
            # A window gets short in two steps, as its contents give way.
            game.wait(lambda: game.resize(*size) or
                      self.desktop.geometry(game.window)[2:] == size, f"the size {size}")
            game.wait_size(*size)
            game.wait_equal(self.scan, module)

    def test_a_click_enlarges_the_code(self):
        game = self.host()
        game.click("Add Computer")
        for go_back in lambda: game.press("Escape"), lambda: game.click("Back to the Room"):
            game.click(CODE)
            self.expect_focus("Back to the Room")
            game.wait(lambda: self.scan() >= 15, "a large code")
            game.wait_text("2 players")
            go_back()
            self.expect_focus("Start the Race")
            game.wait_equal(self.scan, 9)

    def test_a_locked_room_has_no_code(self):
        game = self.host()
        game.click("Lock")
        game.wait_text("The room is locked.")
        self.expect_no_text("http://")
        game.wait_equal(lambda: scan_code(game.screenshot()), "")
        game.click("Lock")
        self.scan()

    def test_join_by_address_explains_a_web_address(self):
        game = self.launch()
        game.act("race-friends")
        game.wait_dialog("Join by Address")
        game.click("The host’s address", "text", dialog=True)
        game.type("http://127.0.0.1:40123/")
        game.press("Return")
        game.wait(lambda: any("That address is for a browser." in text
                              for text in game.read_window(-1).texts()), "the advice")


if __name__ == "__main__":
    main()
