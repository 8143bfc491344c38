"""The page in one browser. Scripts only read it: all input is a finger's, a mouse's or a key's."""
import os
from pathlib import Path
from types import SimpleNamespace

from selenium.webdriver import Keys

from case import CLI
from engines import SIDEWAYS, UPRIGHT
from harness.board import Board
from harness.waiting import NotYet

SCREENSHOTS = os.environ.get("LLK_SCREENSHOTS")

DESCRIBE = """
    return [...document.querySelectorAll(arguments[0])].flatMap(element => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const centre = [x + width / 2, y + height / 2];

        return width === 0 ? [] : {
            name: element.getAttribute("aria-label"), text: element.textContent, centre,
            id: element.dataset.id ?? null, size: Math.min(width, height),
            states: [element.getAttribute("aria-pressed") === "true" ? "pressed" : "",
                     element === document.activeElement ? "focused" : ""],
            is_in_view: x >= 0 && y >= 0 && x + width <= innerWidth && y + height <= innerHeight,
            is_ready: element.contains(document.elementFromPoint(...centre)) &&
                element.getAnimations().every(motion => motion.playState !== "running") };
    })"""
# What shows only for a moment is noted as it happens, so that a slow test cannot miss it.
WATCH = """
    const signs = arguments[0];

    window.witnessed = [];
    addEventListener("pointerdown", ({ pointerType }) => witnessed.push(`by ${pointerType}`));
    document.addEventListener("visibilitychange", () => witnessed.push(document.visibilityState));
    new MutationObserver(changes => {
        for (const { target, addedNodes } of changes) {
            if (target.id === "speech")
                addedNodes.forEach(line => witnessed.push(line.textContent));
        }
        witnessed.push(...signs.filter(sign => !witnessed.includes(sign) &&
                                               document.querySelector(sign)));
    }).observe(document.body, { subtree: true, childList: true, attributes: true })"""
LIST_SCROLLING = """
    return [...document.querySelectorAll("*")].filter(element =>
        (element.matches("html, body") || /auto|scroll/.test(getComputedStyle(element).overflow)) &&
        !element.matches("#members, #result-list") &&
        (element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight)
    ).map(element => element.id || element.tagName)"""
TWO_FRAMES = "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"

WAITING, WRONG, FACE_DOWN = SIGNS = "#arena.waiting", "[data-refusal=wrong]", "#arena.face-down"


class PageBoard(Board):
    """A page has no buttons for empty cells."""

    @property
    def size(self):
        return tuple(map(max, zip(*self.nodes)))


class Page:
    def __init__(self, engine, host, title):
        self.engine, self.driver = engine, engine.driver
        self.wait, self.wait_equal = host.wait, host.wait_equal
        self._title = title

    # Reading

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def find_all(self, selector):
        """Those that are shown."""
        return [SimpleNamespace(**found) for found in self.run(DESCRIBE, selector)]

    def texts(self, selector):
        return [element.text for element in self.find_all(selector)]

    def screen(self):
        return self.run("return document.getElementById('app')?.dataset.screen")

    def wait_screen(self, screen):
        self.wait_equal(self.screen, screen)

    def wait_text(self, selector, *texts):
        self.wait_equal(lambda: self.texts(selector), list(texts))

    def list_witnessed(self):
        """What was said to a screen reader, SIGNS, kinds of pointer and changes of visibility."""
        return self.run("return witnessed")

    def wait_witnessed(self, part):
        def find():
            witnessed = self.list_witnessed()
            if not any(part in text for text in witnessed):
                raise NotYet(f"witnessed {witnessed}")
            return True

        self.wait(find, repr(part))

    def read_board(self):
        return PageBoard(self.find_all("#board > button"))

    def read_still_board(self):
        board = self.read_board()
        if not board.cells or len(board.nodes) < len(board.cells):
            raise NotYet("not every tile is named")
        if not all(cell.is_ready for cell in board.cells):
            raise NotYet("a tile is moving or covered")
        return board

    def board(self):
        """Once its faces are up and it stands still."""
        return self.wait(self.read_still_board, "the board")

    def expect_pictures(self, pictures):
        self.wait_equal(lambda: self.read_board().pictures, pictures)

    def read_standings(self):
        """Each row's place, name and time."""
        cells = self.texts("#result-rows td:not(.combo)")
        return list(zip(cells[::3], cells[1::3], cells[2::3]))

    # Input

    def open(self, address):
        self.origin = address.rstrip("/")
        self.engine.open(address)
        self.run(WATCH, SIGNS)

    def reload(self):
        self.driver.refresh()
        self.run(WATCH, SIGNS)

    def press(self, *keys):
        self.engine.press("".join(keys))

    def enter(self, name):
        """The first field has the focus by itself."""
        self.wait_screen("join")
        self.press(name, Keys.ENTER)

    def tap(self, selector, name=""):
        def find():
            return next((element for element in self.find_all(selector) if element.is_ready and
                         name in (element.name or element.text)), None)

        self.engine.point([self.wait(find, f"{selector} {name}").centre])

    def tap_tiles(self, board, spots):
        self.engine.point([board.nodes[spot].centre for spot in spots])

    def match_some(self, most, prefers=lambda name: False):
        """Tries up to `most` pairs, and returns False once there is a result. An attack may spoil
        a try, so the caller looks again."""
        def read():
            if self.screen() == "result":
                return None, None
            board = self.read_still_board()
            if len(board.selected) == 1:
                return board, board.selected
            spots = []
            for pair in sorted(board.legal_pairs(CLI),
                               key=lambda pair: not prefers(board.nodes[pair[0]].name)):
                if not set(pair) & set(spots):
                    spots += pair
            return spots and not board.selected and (board, spots[:2 * most])

        board, spots = self.wait(read, "a pair or the result")
        if board:
            self.tap_tiles(board, spots)
            self.wait(lambda: len(self.read_board().selected) < 2, "the host's answer")
        return bool(board)

    # Looks

    def save(self, state):
        if SCREENSHOTS:
            Path(SCREENSHOTS).mkdir(parents=True, exist_ok=True)
            self.engine.screenshot().save(f"{SCREENSHOTS}/{self._title}-{state}.png")

    def hold(self, size):
        self.engine.hold(size)
        self.wait_equal(lambda: self.run("return [innerWidth, innerHeight, visualViewport.scale]"),
                        [*size, 1])
        self.driver.execute_async_script(TWO_FRAMES)

    def check_fit(self, state, check=lambda size: None):
        """On a phone, either way up: only a list of players scrolls, and each control is in view.
        The phone ends upright."""
        for size, way in (SIDEWAYS, "sideways"), (UPRIGHT, "upright"):
            self.hold(size)
            self.wait_equal(lambda: self.run(LIST_SCROLLING), [])
            self.wait_equal(lambda: [control for control in self.find_all("button, input, h1")
                                     if not control.is_in_view], [])
            check(size)
            self.save(f"{state}-{way}")
