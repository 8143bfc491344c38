"""Fires random input at the window, and checks after each step that it shows the saved position.

It is taken to each place of the tour in turn, and plays there and then on a board. MONKEY_SEED and
MONKEY_STEPS choose the run, which by default is one tour. The seed fixes the monkey's choices and
the game's deals, but not where the clock falls between two steps.
"""
import contextlib
import gettext
import itertools
import os
import random
import re
import subprocess
import sys
import time
import unittest
from collections import Counter, deque
from pathlib import Path

from gi.repository import GLib

from case import CLI, DIALOGS, GAME, HOLD_SECONDS, LAST_PAIR, PAGES, ROWS, TRAP, main
from harness import NotYet
from harness.saves import CLOUD, read_save, replay
from tour import PLACES, WIDGETS, WORDS, Tour

# Random steps in a place, and as many on a board: few on the first tour, to keep that short.
FIRST_STAY, LATER_STAY = 3, 10
SEED = int(os.environ.get("MONKEY_SEED", 1))
STEPS = int(os.environ.get("MONKEY_STEPS", len(PLACES) * 2 * (1 + FIRST_STAY)))

LANGUAGES = {"en": "Time", "zh_CN": "剩余对数", "zh_TW": "剩餘對數"}
KEYS = ("Left Right Up Down space Return Escape Tab shift+Tab t h s a p m F10 5 ctrl+z ctrl+y "
        "ctrl+b ctrl+c ctrl+v i 1 ctrl+plus ctrl+minus").split()
# Those that press, close or remove come up most, since their repeats land on what comes next.
HELD_KEYS = KEYS + 4 * "Return space Escape Delete".split()
MOVES = "hint shuffle auto-remove auto-remove undo undo redo rewind auto-play".split()
GAMES = ("new-game restart take-back advance pause mode::classic mode::journey mode::free-play "
         "mode::daily mode::race mode::words keep-playing relax").split()
TEXTS = ("7", "0", "9999", "cat - dog", "<b>%s&", " ")
CONTROLS = ("button", "switch", "list item", "combo box", "spin button", "text", "menu item")
# It lists rooms that are not this test's, so it gets no random input.
OUTWARD = "Play with Friends"
# Nor does About, which is libadwaita's: in 1.2 it leaks when a page of it is opened.
ABOUT = {"About", "关于", "關於"}
# GTK 4.8 leaks a line when Left or Right meets the end of a text view. These have one, or open it.
NEAR_TEXT_VIEW = ("Your Own", "New Word List", "Edit Word List")
STAND_IN_CHOOSER = {
    "LD_PRELOAD": GAME.parents[2] / "tests/window/libstand-in-chooser.so",
    "ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"}
BOARDS = (ROWS, TRAP, LAST_PAIR, "time: 2\n" + ROWS, "1 2\n2 1\n", "1 X 1\n", "1 2 3\n",
          "slide: inward\n? ? ? ? ?\n? X ? X ?\n? ? X ? ?\n", "slide: down\n" + "? ? ? ? ? ?\n" * 5,
          "slide: shear-vertical\n" + ("? " * 20 + "\n") * 12,
          WORDS)
# Room for the header bar, whose buttons would close the game.
HEADER_HEIGHT = 60


def in_every_language(*texts):
    catalogues = [gettext.translation("lianliankan", GAME.parents[2] / "po", [language],
                                      fallback=language == "en") for language in LANGUAGES]
    return {catalogue.gettext(text) for catalogue in catalogues for text in texts}


class Coverage(unittest.TestCase):
    def test_the_tour_has_every_page_and_dialog(self):
        sources = (Path(__file__).resolve().parents[2] / "src/ui").rglob("*.c")
        defined = re.findall(
            r"G_DEFINE_FINAL_TYPE\((\w+),\s+\w+,\s+LLK_TYPE_(?:PAGE|PLACE|\w*SHEET)\)",
            "".join(path.read_text() for path in sources))
        self.assertEqual(set(defined), WIDGETS - {None})


class Monkey(Tour):
    clipboard_owner = None

    def launch(self, *arguments, **options):
        env = {"LIANLIANKAN_SEED": SEED + self.launches, **STAND_IN_CHOOSER}
        return super().launch(*arguments, env=env, **options)

    def confine(self):
        """The chooser chooses in the working folder, and About has a link to the licence."""
        self.enterContext(contextlib.chdir(self.desktop.home))
        (self.desktop.data.parent / "applications").mkdir()
        self.write(".local/share/applications/none.desktop",
                   "[Desktop Entry]\nType=Application\nName=None\nExec=true %u\n")
        self.write(".config/mimeapps.list", "[Default Applications]\n" + "".join(
            f"x-scheme-handler/{scheme}=none.desktop\n" for scheme in ("http", "https")))
        self.outward = in_every_language(OUTWARD) | ABOUT
        self.near_text_view = in_every_language(*NEAR_TEXT_VIEW)

    def learn_names(self):
        """What the window calls each type, in each language, from a board of all of them."""
        rows = ["".join(f"{7 * row + n} " * 2 for n in range(1, 8)) for row in range(15)]
        game = self.launch_board("\n".join(rows), auto_play_delay=60, time_limit=60)
        self.names = {}
        for language, caption in LANGUAGES.items():
            self.desktop.set_settings(language=language)
            game.wait_text(caption)
            pictures = game.board().pictures
            self.assertEqual(len(set(pictures.values())), 105)
            self.names[language] = {str(7 * (row - 1) + (column + 1) // 2): name
                                    for (row, column), name in pictures.items()}
        self.desktop.set_settings(language="en")
        game.act("mode::classic")

    # The steps

    def click_tiles(self):
        if self.game.count_dialogs() or not self.is_single_player() and not self.is_racing():
            return self.click_control()
        board = self.game.board() if self.is_single_player() else self.game.read_board()
        spots = []
        if board.pictures:
            # The names do not pair up on a word board, or on one that changes as it is read.
            with contextlib.suppress(subprocess.CalledProcessError):
                spots = list(self.random.choice(board.legal_pairs(CLI) or [()]))
            spots += self.random.choices(sorted(board.pictures), k=self.random.randrange(3))
        boxes = self.game.boxes([board.nodes[spot] for spot in spots])
        self.click_inside([(x + w // 2, y + h // 2) for x, y, w, h in boxes], 1)
        return spots

    def top_area(self):
        """Left, top, right and bottom of where clicks may go."""
        try:
            window = self.game.active_window() or self.game.window
            x, y, width, height = self.desktop.geometry(window)
        except AssertionError:
            raise NotYet("the dialog has closed") from None
        return (x + 10, y + (HEADER_HEIGHT if window == self.game.window else 10),
                x + width - 10, y + height - 10)

    def click_inside(self, points, button):
        left, top, right, bottom = self.top_area()
        points = [(x, y) for x, y in points if left < x < right and top < y < bottom]
        if points:
            self.game.click_at(points, button, gap=0)

    def click_anywhere(self):
        left, top, right, bottom = self.top_area()
        points = [(self.random.randint(left, right), self.random.randint(top, bottom))
                  for _ in range(3)]
        self.click_inside(points, self.random.choice([1, 1, 1, 3, 4, 5]))
        return points

    def click_control(self):
        has_dialog = self.game.count_dialogs() > 0
        window = self.game.read_window(-has_dialog)
        nodes = [node for node in window.walk()
                 if node.role in CONTROLS and "sensitive" in node.states]
        left, top, right, bottom = self.top_area()
        try:
            boxes = self.game.boxes(nodes, has_dialog and window)
        except AssertionError:
            raise NotYet("the dialog has closed") from None
        targets = [(node.name, (x + width * 3 // 4, y + height // 2))
                   for node, (x, y, width, height) in zip(nodes, boxes)
                   if width > 0 and left < x + width * 3 // 4 < right
                   and top < y + height // 2 < bottom]
        if not targets:
            return self.click_anywhere()
        name, point = self.random.choice(targets)
        self.click_inside([point], 1)
        return name

    def type_text(self):
        text = self.random.choice(TEXTS)
        self.game.type(text)
        return text

    def choose_keys(self, among, count):
        keys = self.random.choices(among, k=count)
        # GTK 4.8 leaks when an empty clipboard is pasted into a text field.
        if self.clipboard_owner is not self.game:
            keys = ["ctrl+c" if key == "ctrl+v" else key for key in keys]
        if self.top_title() in self.near_text_view:
            return [{"Left": "Home", "Right": "End"}.get(key, key) for key in keys]
        return keys

    def press_keys(self):
        keys = self.choose_keys(KEYS, self.random.randint(1, 5))
        self.game.press(*keys)
        return keys

    def hold_key(self):
        """The X server repeats it. Mostly the page changes meanwhile, or a dialog opens."""
        key, = self.choose_keys(HELD_KEYS, 1)
        meanwhile = self.random.choice([None, self.change_game, self.open_dialog, self.open_board])
        self.desktop.xdotool("keydown", key)
        try:
            time.sleep(HOLD_SECONDS)
            if not meanwhile:
                return key
            change = meanwhile()
            self.game.wait_idle()
            time.sleep(HOLD_SECONDS / 3)
            return key, change
        finally:
            self.desktop.xdotool("keyup", key)

    def act(self, actions):
        action = self.random.choice(actions)
        self.game.act(action)
        return action

    def make_move(self):
        return self.act(MOVES)

    def change_game(self):
        return self.act(GAMES)

    def open_dialog(self):
        return self.act([*DIALOGS, *PAGES])

    def visit(self, name):
        self.go_to(name)
        self.reached[name] += 1

    def resume(self):
        self.go_home()

        def step():
            if self.game.is_enabled("hint") and not self.game.state("pause"):
                return True
            self.game.act("pause" if self.game.state("pause") else "restart")
            return False

        self.game.wait(step, "a board to play")
        if self.clipboard_owner is not self.game and self.game.is_enabled("copy"):
            self.game.act("copy")
            self.clipboard_owner = self.game

    def open_board(self):
        text = self.random.choice(BOARDS)
        self.game.open(self.write("monkey.llk", text))
        return text

    def resize(self):
        size = self.random.randint(300, 1100), self.random.randint(380, 880)
        self.desktop.xdotool("windowmove", self.game.window, 0, 0)
        self.game.resize(*size)
        return size

    def minimise(self):
        self.desktop.xdotool("windowminimize", self.game.window)
        self.game.wait_idle()
        self.game.act(self.random.choice(MOVES + GAMES))
        self.desktop.xdotool("windowactivate", self.game.window)

    def change_setting(self):
        key, values = self.random.choice([
            ("language", list(LANGUAGES)), ("tile_types", [2, 20, 60, 105]),
            ("time_limit", [0, 10, 60]), ("warn_unwinnable", [False, True]),
            ("relaxed", [False, True]), ("tile_set", ["pictures", "mahjong"])])
        value = self.random.choice(values)
        self.desktop.set_settings(**{key: value})
        return key, value

    def return_to_play(self):
        self.game.press("Escape", "Escape")
        if not self.is_single_player():
            self.game.act("mode::classic")
        if self.game.state("pause"):
            self.game.act("pause")
        self.game.act("advance")

    # The check

    def is_racing(self):
        return self.game.is_enabled("race-end")

    def are_named_rightly(self, pictures, tiles, mode):
        if pictures.keys() != tiles.keys():
            return False
        tiles = {spot: cell for spot, cell in tiles.items() if cell != CLOUD}
        pictures = {spot: pictures[spot] for spot in tiles}
        if any(pictures == {spot: names[cell] for spot, cell in tiles.items()}
               for names in self.names.values()):
            return True
        # Words have two names to a type, and another tile set has names of its own.
        pairings = {(tiles[spot], name) for spot, name in pictures.items()}
        return mode == "words" or (
            self.desktop.get_setting("tile-set") not in (None, "pictures") and
            len(pairings) == len(set(tiles.values())) == len(set(pictures.values())))

    def compare(self):
        if not self.is_single_player():
            return "elsewhere"
        save = read_save(self.desktop.data)
        cells = replay(save, CLI)
        try:
            return self.compare_cells(save, cells, save.columns)
        except NotYet:
            turned = {(column, save.rows + 1 - row): cell for (row, column), cell in cells.items()}
            with contextlib.suppress(NotYet):
                return self.compare_cells(save, dict(sorted(turned.items())), save.rows)
            raise

    def compare_cells(self, save, cells, columns):
        game = self.game
        board, texts = game.read_board(), game.read_window().texts()
        tiles = {spot: cell for spot, cell in cells.items() if cell != "X"}
        playable = game.is_enabled("hint")

        def require(condition, what):
            if not condition:
                raise NotYet(f"{what}\nscreen: {board.cells} {texts}\nsaved: {cells}")

        require(len(board.cells) == save.rows * save.columns, "the size differs")
        require(str(len(tiles) // 2) in texts, "the pairs left differ")
        if tiles and not board.pictures:
            require(not playable, "a playable board is face down")
            # A face-down tile's name is all that tells it from an empty cell.
            places = [(row - 1) * columns + column - 1 for row, column in cells]
            face_down = {board.cells[index].name for index in places}
            require([i for i, cell in enumerate(board.cells) if cell.name in face_down] == places,
                    "the face-down tiles differ")
            return "face down"
        require(self.are_named_rightly(board.pictures, tiles, save.mode), "the pictures differ")
        require(board.stones == cells.keys() - tiles.keys(), "the stones differ")
        require(len(board.selected) <= 1, "several tiles are selected")
        require(not game.state("pause"), "a paused board is face up")
        if playable:
            require(board.spots_with("sensitive") == list(tiles), "a tile cannot be played")
        return "playable" if playable else "face up"

    def check_screen(self):
        def is_shown():
            try:
                return self.compare()
            except NotYet:
                # Auto-play can keep the save ahead of every reading of the screen.
                if self.game.state("auto-play"):
                    self.game.act("auto-play")
                raise

        self.game.wait_idle()
        return self.game.wait(is_shown, "the screen to show the saved position")

    def close_outward_dialog(self):
        self.game.wait(lambda: self.top_title() not in self.outward or self.game.press("Escape"),
                       "the dialog to close")

    def take(self, step, notes):
        try:
            self.close_outward_dialog()
            # A widget may go between being found and being clicked.
            with contextlib.suppress(NotYet):
                notes.append(step(*notes[2:]))
            return self.check_screen()
        except (AssertionError, GLib.Error) as failure:
            # Keys can reach Quit and Close, which is no fault if the game goes cleanly.
            try:
                self.game.wait_exit()
            except subprocess.TimeoutExpired:
                raise failure from None
        self.launch(focused=False, ready=False)
        return self.check_screen()

    def plan(self):
        """Yields each step with its arguments."""
        in_place = {self.click_control: 32, self.press_keys: 22, self.click_anywhere: 10,
                    self.click_tiles: 10, self.type_text: 5, self.make_move: 5, self.resize: 4,
                    self.change_setting: 5, self.change_game: 3, self.open_board: 2,
                    self.open_dialog: 1, self.minimise: 1, self.hold_key: 12}
        on_board = {self.click_tiles: 22, self.click_anywhere: 10, self.press_keys: 18,
                    self.make_move: 14, self.change_game: 8, self.open_dialog: 3,
                    self.open_board: 4, self.resize: 4, self.minimise: 1, self.change_setting: 3,
                    self.return_to_play: 13, self.hold_key: 8}
        chooser = random.Random(SEED)

        def choose(weights, count):
            return zip(chooser.choices(list(weights), weights.values(), k=count))

        for stay in itertools.chain([FIRST_STAY], itertools.repeat(LATER_STAY)):
            for name in PLACES:
                yield self.visit, name
                yield from choose(in_place, stay)
                yield (self.resume,)
                yield from choose(on_board, stay)

    def test_random_input(self):
        self.confine()
        # A maximised window would not take the tour's size.
        self.desktop.set_gtk_settings(gtk_decoration_layout=":close")
        self.learn_names()
        steps = list(itertools.islice(self.plan(), STEPS))
        recent, seen, self.reached = deque(maxlen=25), Counter(), Counter()
        try:
            for number, (step, *arguments) in enumerate(steps):
                # Afresh, so that a step that went another way changes no later choice.
                self.random = random.Random(f"{SEED} {number}")
                recent.append([number, step.__name__, *arguments])
                seen[self.take(step, recent[-1])] += 1
        except BaseException:
            print(f"Seed {SEED}, last steps:", *recent, self.game.log(), sep="\n", file=sys.stderr)
            raise
        print(f"Seed {SEED}, {STEPS} steps, {self.launches} launches. The board was: {dict(seen)}",
              f"Reached {len(self.reached)} of {len(PLACES)} places: {dict(self.reached)}",
              sep="\n")
        self.assertEqual(self.reached, Counter(step[1] for step in steps if step[0] == self.visit))
        self.assertGreater(seen["playable"], STEPS // 10)


if __name__ == "__main__":
    main()
