"""Fires random input at the window, and checks after each step that it shows the saved position.

MONKEY_SEED and MONKEY_STEPS choose the run. The seed fixes the monkey's choices and the game's
deals, but not where the clock falls between two steps.
"""
import contextlib
import itertools
import os
import random
import subprocess
import sys
from collections import Counter, deque

from gi.repository import GLib

from case import CLI, DIALOGS, LAST_PAIR, ROWS, TRAP, WindowTest, main
from harness import NotYet
from harness.saves import read_save, replay

SEED = int(os.environ.get("MONKEY_SEED", 1))
STEPS = int(os.environ.get("MONKEY_STEPS", 150))
VISIT_EVERY = 13

LANGUAGES = {"en": "Time", "zh_CN": "剩余对数", "zh_TW": "剩餘對數"}
KEYS = ("Left Right Up Down space Return Escape Tab shift+Tab t h s a p m F10 5 ctrl+z ctrl+y "
        "ctrl+b ctrl+c ctrl+v i 1 ctrl+plus ctrl+minus").split()
MOVES = "hint shuffle auto-remove auto-remove undo undo redo rewind auto-play".split()
GAMES = ("new-game restart take-back advance pause mode::classic mode::journey mode::free-play "
         "mode::daily keep-playing").split()
PAGES = ("race-computer", "race-host", "race-friends", "race-options", "replay", "race-ghost::",
         "challenge", "calendar", "your-own", "edit-board", "mode::race")
BOARDS = (ROWS, TRAP, LAST_PAIR, "time: 2\n" + ROWS, "1 2\n2 1\n", "1 X 1\n", "1 2 3\n",
          "slide: inward\n? ? ? ? ?\n? X ? X ?\n? ? X ? ?\n", "slide: down\n" + "? ? ? ? ? ?\n" * 5,
          "slide: shear-vertical\n" + ("? " * 20 + "\n") * 12,
          "cat,猫\ndog,狗\nice cream,冰淇淋\n")
# Room for the header bar, whose buttons would close the game.
HEADER_HEIGHT = 60


class Monkey(WindowTest):
    def learn_names(self):
        """What the window calls each type, in each language, from a board of all of them."""
        rows = ["".join(f"{7 * row + n} " * 2 for n in range(1, 8)) for row in range(15)]
        game = self.launch_board("\n".join(rows), env={"LIANLIANKAN_SEED": SEED},
                                 auto_play_delay=60, time_limit=60)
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
        if not self.is_single_player():
            return self.click_anywhere()
        board = self.game.board()
        spots = []
        if board.pictures:
            # The names do not pair up on a word board, or on one that changes as it is read.
            with contextlib.suppress(subprocess.CalledProcessError):
                spots = list(self.random.choice(board.legal_pairs(CLI) or [()]))
            spots += self.random.choices(sorted(board.pictures), k=self.random.randrange(3))
        boxes = self.game.boxes([board.nodes[spot] for spot in spots])
        self.click_inside([(x + w // 2, y + h // 2) for x, y, w, h in boxes], 1)
        return spots

    def click_inside(self, points, button):
        x, y, width, height = self.desktop.geometry(self.game.window)
        points = [(px, py) for px, py in points
                  if x + 10 < px < x + width - 10 and y + HEADER_HEIGHT < py < y + height - 10]
        if points:
            self.game.click_at(points, button, gap=0)

    def click_anywhere(self):
        x, y, width, height = self.desktop.geometry(self.game.window)
        points = [(x + self.random.randrange(width), y + self.random.randrange(height))
                  for _ in range(3)]
        self.click_inside(points, self.random.choice([1, 1, 1, 3, 4, 5]))
        return points

    def press_keys(self):
        keys = self.random.choices(KEYS, k=self.random.randint(1, 5))
        self.game.press(*keys)
        return keys

    def act(self, actions):
        action = self.random.choice(actions)
        self.game.act(action)
        return action

    def make_move(self):
        return self.act(MOVES)

    def change_game(self):
        return self.act(GAMES)

    def open_dialog(self):
        return self.act(list(DIALOGS))

    def visit_page(self):
        """Each in turn, from a won game, which the result's pages need."""
        action = next(self.pages)
        self.return_to_play()
        self.game.open(self.write("monkey.llk", ROWS))
        self.game.wait(lambda: self.game.state("mode") == "file", "the board")
        for _ in range(4):
            self.game.act("auto-remove")
        self.game.act(action)
        return action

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

    def is_single_player(self):
        """No other page has this action."""
        return self.game.is_enabled("deal-as-shape")

    def are_named_rightly(self, pictures, tiles, mode):
        if pictures.keys() != tiles.keys():
            return False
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

    def take(self, step, notes):
        try:
            # A widget may go between being found and being clicked.
            with contextlib.suppress(NotYet):
                notes.append(step())
            return self.check_screen()
        except (AssertionError, GLib.Error) as failure:
            # Keys can reach Quit and Close, which is no fault if the game goes cleanly.
            try:
                self.game.wait_exit()
            except subprocess.TimeoutExpired:
                raise failure from None
        self.launch(focused=False, ready=False)
        return self.check_screen()

    def test_random_input(self):
        self.pages = itertools.cycle(PAGES)
        # The GL driver and GTK's optional modules leak where no suppression can name them.
        self.desktop.env.update(GDK_DEBUG="gl-disable", GDK_DISABLE="gl",
                                GTK_EXE_PREFIX=self.desktop.root)
        self.learn_names()
        weights = {self.click_tiles: 22, self.click_anywhere: 10, self.press_keys: 18,
                   self.make_move: 14, self.change_game: 8, self.open_dialog: 3,
                   self.open_board: 4, self.resize: 4, self.minimise: 1, self.change_setting: 3,
                   self.return_to_play: 13}
        recent, seen = deque(maxlen=25), Counter()
        try:
            for number in range(STEPS):
                # Afresh, so that a step that went another way changes no later choice.
                self.random = random.Random(f"{SEED} {number}")
                step, = self.random.choices(list(weights), weights.values())
                if number % VISIT_EVERY == VISIT_EVERY - 1:
                    step = self.visit_page
                recent.append([number, step.__name__])
                seen[self.take(step, recent[-1])] += 1
        except BaseException:
            print(f"Seed {SEED}, last steps:", *recent, self.game.log(), sep="\n", file=sys.stderr)
            raise
        print(f"Seed {SEED}, {STEPS} steps, the board was: {dict(seen)}")
        self.assertGreater(seen["playable"], STEPS // 10)


if __name__ == "__main__":
    main()
