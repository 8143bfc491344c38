"""One running game."""
import contextlib
import re
import signal
import tempfile
import time
from pathlib import Path

from gi.repository import GLib

from .accessible import Node
from .board import BOARD_NAMES, Board
from .desktop import APP_ID
from .waiting import PATIENCE, NotYet, wait_for

APP_PATH = "/" + APP_ID.replace(".", "/")
BORDER = 5
DOUBLE_CLICK_SECONDS = 0.4
COMPLAINT = re.compile(r"-(WARNING|CRITICAL|ERROR) \*\*|Sanitizer|runtime error:")


def is_grid(node):
    return node.name in BOARD_NAMES and node.role != "label"


def is_leaf(node):
    return is_grid(node) or node.role in ("label", "image")


class Game:
    """Starts `command`, which may be any launcher of the game, and waits for its board.

    `language` is the system's, such as "zh_CN". A warning or a critical ends the game, and then
    the next thing asked of it fails with its log.
    """

    def __init__(self, desktop, command, env=None, language=None, wait=True, **options):
        self.desktop = desktop
        self._bus = desktop.accessibility
        self._others = set(self._bus.applications())
        self._heard = len(self._bus.spoken())
        self._grid = None
        self._last_click = 0
        with tempfile.NamedTemporaryFile(dir=desktop.root, suffix=".log", delete=False) as log:
            self._log = Path(log.name)
            self.process = desktop.spawn(
                command, {"G_DEBUG": "fatal-warnings", "LANGUAGE": language, **(env or {})},
                stdout=log, stderr=log, **options)
        if wait:
            self.wait_ready()

    def wait_started(self):
        """Reads nothing inside the window."""
        self.address = self.wait(self._find_application, "the game on the accessibility bus")
        self.gtk_version = self._bus.toolkit_version(self.address)
        self.window = self.wait(self._find_window, "the window")

    def wait_ready(self):
        self.wait_started()
        self.wait(lambda: self._bus.extents(self.board().cells[-1:])[0][2] > 0, "the board")

    def _find_application(self):
        return next((app for app in self._bus.applications()
                     if app not in self._others and self._bus.children(app)), None)

    def _find_window(self):
        for window in self.desktop.xdotool("search", "--onlyvisible", "--class", "lianliankan",
                                           check=False).split():
            found = self.desktop.run(["xprop", "-id", window, "_GTK_WINDOW_OBJECT_PATH"],
                                     check=False)
            if APP_PATH in found.stdout:
                return window
        return None

    # The process

    def log(self):
        return self._log.read_text(errors="replace")

    def check(self, statuses=(None, 0)):
        """A launcher may end with 0 and leave the game running."""
        if self.process.poll() not in statuses or COMPLAINT.search(self.log()):
            raise AssertionError(f"the game's status is {self.process.poll()}:\n{self.log()}")

    def wait(self, condition, what, patience=PATIENCE):
        return wait_for(lambda: self.check() or condition(), what, patience)

    def wait_equal(self, read, expected, patience=PATIENCE):
        def is_equal():
            if (value := read()) != expected:
                raise NotYet(f"last saw {value!r}")
            return True

        self.wait(is_equal, repr(expected), patience)

    def wait_idle(self):
        """Until the main thread sleeps, which it does only when it has no input left to handle."""
        status = Path(f"/proc/{self.process.pid}/stat")
        self.wait(lambda: self._bus.children(self.address) and
                  status.read_text().rpartition(") ")[2][0] == "S", "the game to be idle")

    def wait_exit(self, status=0):
        self.process.wait(PATIENCE)
        wait_for(lambda: not self.desktop.has_name(APP_ID), "the game to leave the bus")
        self.desktop.stop(self.process)
        self.check(statuses=[status])

    def quit(self):
        self.check()
        self._call_actions("app.quit", "Activate", "(sava{sv})", [], {}, may_vanish=True)
        self.wait_exit()

    def _saver_rests(self):
        for stat in Path(f"/proc/{self.process.pid}/task").glob("*/stat"):
            with contextlib.suppress(OSError):
                if re.search(r"\(saver\) [^S]", stat.read_text()):
                    return False
        return True

    def kill(self, number=signal.SIGKILL):
        """A test is quicker than any hand, so it lets the saving thread have its turn."""
        wait_for(self._saver_rests, "the saver")
        self.process.send_signal(number)
        self.wait_exit(-number if number == signal.SIGKILL else 0)

    # Actions: "hint", "mode::daily", "app.preferences"

    def _call_actions(self, name, method, signature, *arguments, may_vanish=False):
        path = APP_PATH if name.startswith("app.") else APP_PATH + "/window/1"
        try:
            return self.desktop.bus.call_sync(
                APP_ID, path, "org.gtk.Actions", method,
                GLib.Variant(signature, (name.split(".")[-1], *arguments)), None, 0, -1, None)
        except GLib.Error:
            self.check()
            if not may_vanish:
                raise

    def act(self, action):
        name, has_target, target = action.partition("::")
        self._call_actions(name, "Activate", "(sava{sv})",
                           [GLib.Variant("s", target)] if has_target else [], {})

    def open(self, path):
        """As a file manager would."""
        self.desktop.bus.call_sync(APP_ID, APP_PATH, "org.freedesktop.Application", "Open",
                                   GLib.Variant("(asa{sv})", ([path.as_uri()], {})), None, 0, -1)

    def is_enabled(self, action):
        return self._call_actions(action, "Describe", "(s)")[0][0]

    def state(self, action):
        return self._call_actions(action, "Describe", "(s)")[0][2][0]

    # Reading. A read_ method raises NotYet if a widget goes meanwhile, so call it inside a wait.

    def read_window(self, index=0):
        """The main window, or with -1 the topmost dialog, less the tiles."""
        windows = self._bus.children(self.address)
        if len(windows) < (2 if index else 1):
            raise NotYet("no such window")
        return self._bus.read_tree(windows[index], is_leaf)

    def read_board(self):
        try:
            cells = self._bus.children(self._grid) if self._grid else []
        except NotYet:
            cells = []
        if not cells:
            self._grid = next((n.address for n in self.read_window().walk() if is_grid(n)), None)
            raise NotYet("the grid is new")
        return Board(self._bus.read_nodes([Node(self._bus, cell, None) for cell in cells]))

    def read_focus(self, dialog=False):
        nodes = list(self.read_window(-1 if dialog else 0).walk())
        focused = [node for node in nodes if "focused" in node.states]
        if not focused and not dialog:
            focused = [cell for cell in self.read_board().cells if "focused" in cell.states]
        if not focused:
            raise NotYet("nothing has the focus")
        return focused[-1]

    def count_dialogs(self):
        return len(self._bus.children(self.address)) - 1

    def board(self):
        return self.wait(self.read_board, "the board")

    def tree(self):
        return self.wait(self.read_window, "the window")

    def texts(self):
        return self.tree().texts()

    def figure(self, caption):
        """The text under a caption such as "Pairs left"; a result screen's comes first."""
        def read():
            texts = self.read_window().texts()
            return caption in texts and [b for a, b in zip(texts, texts[1:]) if a == caption][-1]

        return self.wait(read, f"the figure {caption!r}")

    def wait_text(self, part):
        """Returns the first label of the main window that contains `part`."""
        def find():
            texts = self.read_window().texts()
            for text in texts:
                if part in text:
                    return text
            raise NotYet(f"the window says {texts}")

        return self.wait(find, repr(part))

    def wait_tiles(self, count):
        self.wait_equal(lambda: len(self.read_board().pictures), count)

    def wait_dialog(self, text=None):
        """Returns the dialog, once it has the keyboard and a widget with this name."""
        def find():
            dialog = self.read_window(-1)
            dialog.find(text)
            return self.active_window() not in ("", self.window) and dialog.extents()[2] and dialog

        return self.wait(find, f"a dialog with {text!r}")

    def wait_no_dialog(self):
        self.wait(lambda: self.count_dialogs() == 0 and self.active_window() == self.window,
                  "the dialog to close")

    def wait_place(self, text):
        """Returns the window, once it shows a page with a way back and a widget with this name."""
        def find():
            window = self.read_window()
            window.find(text)
            return (self.count_dialogs() == 0 and self.active_window() == self.window and
                    window.find("Back", "button").extents()[2] and window)

        return self.wait(find, f"a place with {text!r}")

    def wait_spoken(self, part):
        """Returns the next thing said to screen readers that contains `part`."""
        signal_name = "Announcement" if self.gtk_version >= (4, 14) else "PropertyChange"

        def find():
            spoken = self._bus.spoken()
            for index in range(self._heard, len(spoken)):
                if spoken[index][1] == signal_name and part in spoken[index][2]:
                    self._heard = index + 1
                    return spoken[index][2]
            raise NotYet(f"heard {[text for *_, text in spoken[self._heard:]]}")

        return self.wait(find, f"{part!r} to be spoken")

    def screenshot(self, path=None, window=None):
        image = self.desktop.capture(window or self.window)
        if path:
            image.save(path)
        return image

    def wait_still(self, box):
        """The pixels within left, top, right and bottom, once they have stopped changing."""
        seen = []

        def read():
            time.sleep(0.1)
            # An answer shows that the game is not merely busy.
            self.count_dialogs()
            seen.append(self.desktop.capture().crop(box))
            return len(seen) >= 4 and all(image == seen[-1] for image in seen[-4:])

        self.wait(read, "a still picture")
        return seen[-1]

    # The real pointer and keyboard

    def active_window(self):
        return self.desktop.xdotool("getactivewindow", check=False)

    def _read_content(self, top=None):
        window = top.address if top else self._bus.children(self.address)[0]
        return Node(self._bus, self._bus.children(window)[0], None)

    def boxes(self, nodes, top=None):
        """Where widgets are on the screen. `top` is their dialog, if they are in one."""
        x, y, width, height = self.desktop.geometry(self.active_window() if top else self.window)
        frame, *boxes = self._bus.extents([self._read_content(top), *nodes])
        # The window draws its own border, which AT-SPI leaves out.
        x += (width - frame[2]) // 2 - frame[0]
        y += (height - frame[3]) // 2 - frame[1]
        return [(x + box[0], y + box[1], box[2], box[3]) for box in boxes]

    def bounds(self, nodes):
        """Left, top, right and bottom of some widgets together, on the screen."""
        boxes = self.boxes(nodes)
        return (min(x for x, _, _, _ in boxes), min(y for _, y, _, _ in boxes),
                max(x + w for x, _, w, _ in boxes), max(y + h for _, y, _, h in boxes))

    def centres(self, nodes, top=None, across=0.5, down=0.5):
        """Once the widgets have a size and have stopped moving."""
        seen = [None]

        def read():
            seen.append(self.boxes(nodes, top))
            return seen[-1] == seen[-2] and all(box[2] > 0 for box in seen[-1]) and seen[-1]

        return [(x + int(w * across), y + int(h * down))
                for x, y, w, h in self.wait(read, "the layout")]

    def tile_centres(self, spots):
        board = self.board()
        columns = board.size[1]
        return self.centres([board.cells[(row - 1) * columns + col - 1] for row, col in spots])

    def click_at(self, points, button=1, gap=0.02):
        self.desktop.xdotool(*(word for x, y in points for word in (
            "mousemove", x, y, "mousedown", button, "mouseup", button, "sleep", gap)))

    def click_tiles(self, spots, button=1, gap=0.02):
        self.click_at(self.tile_centres(spots), button, gap)

    def point_at(self, name, role="button", dialog=False, across=0.75):
        """Moves onto the last widget of this name, which is the topmost."""
        def find():
            top = self.read_window(-1 if dialog else 0)
            node = [top.find(name, role), *top.find_all(name, role)][-1]
            return "sensitive" in node.states and (node, top if dialog else None)

        node, top = self.wait(find, f"{name!r} to be clickable")
        # Current GTK leaves out the padding of a widget's ancestors, so aim low and to the right.
        (x, y), = self.centres([node], top, across, down=0.75)
        # Two calls are never one double click.
        time.sleep(max(0, self._last_click + DOUBLE_CLICK_SECONDS - time.monotonic()))
        # As a hand would: after a popover, GTK can miss the click of a pointer that only jumped.
        self.desktop.xdotool("mousemove", x - 9, y, "sleep", 0.05, "mousemove", x - 4, y,
                             "sleep", 0.05, "mousemove", x, y, "sleep", 0.05)

    def click(self, name, role="button", dialog=False, across=0.75, times=1):
        self.point_at(name, role, dialog, across)
        self.desktop.xdotool("click", 1, *["sleep", 0.05, "click", 1] * (times - 1))
        self._last_click = time.monotonic()

    def press(self, *keys):
        self.desktop.xdotool("key", *keys)

    def tab_until(self, is_goal, dialog=False, most=30):
        """Returns the first focus that `is_goal` accepts."""
        def read_next():
            # Asking only the widgets known to take the focus is many times quicker.
            known = [node for node in [focus, *focus.ancestors()][-1].walk()
                     if "focusable" in node.states or node is focus]
            with contextlib.suppress(NotYet):
                focused = [node for node in self._bus.read_nodes(known) if "focused" in node.states]
                if focused and focused[-1] is not focus:
                    return focused[-1]
            node = self.read_focus(dialog)
            return node.address != focus.address and node

        focus, passed = self.wait(lambda: self.read_focus(dialog), "a focus"), []
        while not is_goal(focus):
            passed.append(focus.name)
            if len(passed) == most:
                raise AssertionError(f"Tab reaches only {passed}")
            self.press("Tab")
            focus = self.wait(read_next, f"Tab to leave {focus}")
        return focus

    def type(self, text):
        self.desktop.xdotool("type", "--", text)

    def resize(self, width, height):
        self.desktop.xdotool("windowsize", self.window, width, height)

    def wait_size(self, width, height):
        """Until the window has this size, and its content has been laid out in it."""
        def fits():
            actual = self.desktop.geometry(self.window)[2:]
            inner = self._bus.extents([self._read_content()])[0][2:]
            if actual != (width, height) or not 0 <= width - inner[0] <= 2 * BORDER:
                raise NotYet(f"the window is {actual} and holds {inner}")
            return True

        self.wait(fits, f"a size of {width} by {height}")
