"""The player's own photos: importing, the sheet, and the tiles."""
import contextlib
import fcntl
import shutil
import signal
from pathlib import Path

from PIL import Image

from case import GAME, ROWS, WindowTest, main

RED, GREEN, BLUE, YELLOW = (220, 30, 30), (30, 160, 30), (30, 30, 220), (240, 220, 20)
CARDS = Path(__file__).parent.parent / "photos/cards"
PICTURES = {"Panda", "Mouse", "Ox", "Tiger"}


def is_near(colour, other):
    return all(abs(a - b) < 24 for a, b in zip(colour, other))


class PhotoTest(WindowTest):
    def photo(self, name, *bands):
        """A square of each colour, side by side."""
        path = self.desktop.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        image = Image.new("RGB", (100 * len(bands), 100))
        for place, colour in enumerate(bands):
            image.paste(colour, (100 * place, 0, 100 * place + 100, 100))
        image.save(path)
        return path

    def holiday(self):
        self.photo("Holiday/flag.png", RED, GREEN, BLUE)
        return self.photo("Holiday/小猫.jpg", RED).parent

    def open_holiday(self, **options):
        """Over a board of four types, so that pictures fill in."""
        game = self.launch_board(ROWS, **options)
        game.open(self.holiday())
        game.wait_dialog("flag")
        self.expect_photos("flag", "小猫")
        return game

    def expect_photos(self, *names):
        def read():
            shown = set(self.game.read_board().pictures.values())
            return len(shown), shown - PICTURES

        self.game.wait_equal(read, (4, set(names)))

    def expect_colour(self, name, colour):
        game = self.game
        spot = next(spot for spot, shown in game.board().pictures.items() if shown == name)
        game.wait(lambda: is_near(self.desktop.capture().getpixel(game.tile_centres([spot])[0]),
                                  colour), f"{name} to be {colour}")

    def wait_active(self, title):
        self.game.wait_equal(
            lambda: self.desktop.xdotool("getactivewindow", "getwindowname", check=False), title)

    def wait_sheet(self, text):
        self.game.wait_equal(self.game.count_dialogs, 1)
        self.wait_active("Holiday")
        return self.game.wait_dialog(text)

    def wait_editor(self):
        self.wait_active("Edit Photo")
        self.expect_focus("Name", dialog=True)
        return self.game.wait_dialog("Remove Photo")

    def close_sheet(self):
        self.game.press("Escape")
        self.game.wait_no_dialog()

    @contextlib.contextmanager
    def stalled(self, path):
        """Opening a file waits for as long as another process has a lease on it."""
        signal.signal(signal.SIGIO, signal.SIG_IGN)
        with open(path) as file:
            try:
                fcntl.fcntl(file, fcntl.F_SETLEASE, fcntl.F_WRLCK)
            except OSError:
                self.skipTest("this file system has no leases")
            yield


class Importing(PhotoTest):
    def test_a_folder_becomes_the_tiles_and_outlives_itself(self):
        folder = self.holiday()
        self.photo("Holiday/小猫 again.png", RED).rename(folder / "鸟.png")
        self.write("Holiday/<b>%s&.jpg", b"")
        self.write("Holiday/notes.txt", "cat,猫")
        game = self.launch(folder, focused=False)
        sheet = game.wait_dialog("2 photos were added.\n“<b>%s&.jpg” is damaged or incomplete.\n"
                                 "“鸟.png” looks too much like “小猫”.")
        self.assertEqual(sheet.name, "Holiday")
        self.expect_focus("Play", dialog=True)
        game.press("Return")
        game.wait_no_dialog()
        game.wait(lambda: {"flag", "小猫"} < set(game.read_board().pictures.values()), "the photos")
        self.take_pair()

        shutil.rmtree(folder)
        game.kill()
        self.launch_board(ROWS)
        self.expect_photos("flag", "小猫")
        self.expect_colour("flag", GREEN)
        self.clear_board()

    def test_files_while_running_in_chinese(self):
        game = self.launch_board(ROWS, language="zh_CN")
        self.desktop.run([GAME, self.write("notes.txt", "x"), self.photo("海.jpg", BLUE),
                          self.photo("花.png", YELLOW)])
        game.wait_dialog("2 张照片")
        game.wait(lambda: {"海", "花"} < set(game.read_board().pictures.values()), "the photos")

    def test_a_folder_with_no_photos_changes_nothing(self):
        game = self.launch_board(ROWS)
        (self.desktop.home / "empty").mkdir()
        game.open(self.desktop.home / "empty")
        game.wait_dialog("No photos were found there.")
        self.expect_focus("Choose a Folder…", dialog=True)
        self.close_sheet()
        self.expect_photos()

    def test_cancelling_closing_and_a_kill_store_nothing(self):
        game = self.launch_board(ROWS)
        folder = self.holiday()
        for ending in ("cancel", "close", "kill"):
            with self.stalled(folder / "小猫.jpg"):
                game.open(folder)
                game.wait_dialog("Reading photo 2 of 2")
                self.expect_focus("Cancel", dialog=True)
                if ending == "kill":
                    game.kill()
                    break
                if ending == "cancel":
                    game.press("Return")
                    self.expect_focus("Choose a Folder…", dialog=True)
                self.close_sheet()
            # A lease needs the file to be open nowhere else.
            folder = shutil.copytree(folder, folder.with_name(ending))

        game = self.launch_board(ROWS)
        self.expect_photos()
        game.act("your-own")
        self.assertNotIn("2 photos", game.wait_dialog("Add Photos…").texts())

    def test_a_drop_on_the_sheet_adds_to_the_set(self):
        game = self.open_holiday()
        left, top, _, height = self.desktop.geometry(game.active_window())
        self.drop(self.photo("flag.jpg", YELLOW), left, top + height // 2)
        self.expect_photos("flag", "小猫", "flag (2)")


class Boards(PhotoTest):
    def test_each_size_has_the_photos_alone(self):
        game = self.launch_board(ROWS)
        for size, folder, tiles in (("Small", self.holiday(), 24), ("Medium", CARDS / "wide", 48),
                                    ("Large", CARDS / "white-letters", 84)):
            def read():
                shown = game.read_board().pictures
                return len(shown), set(shown.values())

            game.open(folder)
            game.wait_dialog("Play a board of only these photos:")
            game.click(size, dialog=True)
            game.wait_no_dialog()
            game.wait_equal(read, (tiles, {path.stem for path in folder.iterdir()}))


class Editing(PhotoTest):
    def test_renaming_and_cropping_by_keyboard(self):
        game = self.open_holiday()
        self.tab_to("flag", dialog=True)
        game.press("Return")
        self.wait_editor()
        game.press("BackSpace", "Return")
        game.wait_dialog("A photo needs a name.")
        game.type("<i>%s&")
        game.press("shift+Tab")
        self.expect_focus("Zoom", dialog=True)
        game.press("shift+Tab")
        self.expect_focus("The part that tiles show", dialog=True)
        game.press(*["Left"] * 11, "Return")
        game.wait_dialog("This part looks too much like “小猫”.")
        game.press(*["Right"] * 21, "plus", "Return")
        self.wait_sheet("<i>%s&")
        self.expect_focus("<i>%s&", dialog=True)

        game.press("Right", "Return")
        self.wait_editor()
        game.type("<I>%S&")
        game.press("Return")
        game.wait_dialog("Another photo is called “<I>%S&”.")
        game.press("Escape")
        self.wait_sheet("小猫")
        self.close_sheet()
        self.expect_photos("<i>%s&", "小猫")
        self.expect_colour("<i>%s&", BLUE)

    def edit_flag(self):
        """Returns the zoom's slider, and the middle of the frame."""
        game = self.open_holiday()
        game.click("flag", "label", dialog=True)
        editor = self.wait_editor()
        (middle,) = game.centres([editor.find("The part that tiles show")], editor)
        return editor.find("Zoom", "role 51"), middle

    def test_a_second_tile_by_wheel_and_dragging(self):
        zoom, (x, y) = self.edit_flag()
        game = self.game
        game.click("Save as New Tile", dialog=True)
        game.wait_dialog("This part looks too much like “flag”.")
        self.desktop.xdotool("mousemove", x + 150, y, "mousedown", 1, "mousemove", x + 100, y,
                             "mousemove", x - 150, y, "mouseup", 1, "mousemove", x, y,
                             "click", "--repeat", 3, 4)
        game.wait(lambda: zoom.value() > 0.3, "the wheel to zoom")
        game.click("Save as New Tile", dialog=True)
        self.wait_sheet("3 photos")
        self.close_sheet()
        self.expect_photos("flag", "flag (2)", "小猫")
        self.expect_colour("flag", GREEN)
        self.expect_colour("flag (2)", BLUE)

    def test_zooming_out_to_the_whole_picture_lasts(self):
        zoom, _ = self.edit_flag()
        game = self.game
        game.press("shift+Tab", "Home")
        game.wait(lambda: zoom.value() < -1.6, "the whole picture")
        whole = zoom.value()
        game.press("Return")
        self.wait_sheet("flag")
        game.press("Return")
        self.assertAlmostEqual(self.wait_editor().find("Zoom", "role 51").value(), whole)

    def test_removing_down_to_the_pictures_and_undoing(self):
        game = self.open_holiday()
        game.click("flag", "label", dialog=True)
        self.wait_editor()
        game.click("Remove Photo", dialog=True)
        self.wait_sheet("1 photo")
        self.expect_photos("小猫")
        self.expect_focus("小猫", dialog=True)
        game.press("Delete")
        self.expect_photos()
        game.press("ctrl+z")
        self.expect_photos("小猫")
        game.quit()
        self.launch_board(ROWS)
        self.expect_photos("小猫")

    def test_removing_the_set_in_use_brings_back_the_pictures(self):
        game = self.open_holiday()
        self.close_sheet()
        game.act("your-own")
        game.wait_dialog("2 photos")
        self.tab_to("More for Holiday", dialog=True)
        game.press("space")
        self.expect_focus("Edit", dialog=True)
        game.press("Up")
        self.expect_focus("Remove", dialog=True)
        game.press("Return")
        game.wait_dialog("“Holiday” is now in Recently Removed.")
        game.click("Close", dialog=True)
        game.wait_no_dialog()
        self.expect_photos()


if __name__ == "__main__":
    main()
