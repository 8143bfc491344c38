"""The game as a program on a desktop."""
import shutil
from pathlib import Path

from case import GAME, WindowTest, main

NO_DESKTOP = {"DISPLAY": None, "DBUS_SESSION_BUS_ADDRESS": "disabled:"}


class Program(WindowTest):
    def test_version_and_help_need_no_display(self):
        self.assertRegex(self.desktop.run([GAME, "--version"], NO_DESKTOP).stdout,
                         r"^lianliankan \d+\.\d+\.\d+\n$")
        text = self.desktop.run([GAME, "--help"], NO_DESKTOP).stdout
        self.assertIn("[FILE]", text)
        self.assertIn("--version", text)

    def test_no_display_gives_a_message(self):
        for language, message in ("en", "cannot open a display"), ("zh_CN", "连连看"):
            done = self.desktop.run([GAME], {**NO_DESKTOP, "LANGUAGE": language}, check=False)
            self.assertEqual((done.returncode, len(done.stderr.splitlines())), (1, 1), done.stderr)
            self.assertIn(message, done.stderr)

    def test_a_second_launch_raises_the_window(self):
        game = self.launch()
        left = self.take_pair()
        self.desktop.xdotool("windowminimize", game.window)
        game.wait(lambda: not game.is_enabled("hint"), "the window to be minimised")
        self.desktop.run([GAME])
        game.wait_equal(game.active_window, game.window)
        self.expect_pictures(left)
        self.assertEqual(game.count_dialogs(), 0)

    def test_size_and_maximised_state_are_remembered(self):
        game = self.launch()
        game.resize(700, 600)
        game.wait_size(700, 600)
        game = self.relaunch()
        game.wait_size(700, 600)

        game.click("Maximize")
        game.wait_size(*self.desktop.size)
        game = self.relaunch()
        game.wait_size(*self.desktop.size)
        game.click("Maximize")
        game.wait_size(700, 600)

    def test_the_tiles_width_is_remembered_and_a_wrong_one_does_no_harm(self):
        def read_board(game):
            game.wait_size(700, 600)
            cells = game.board().cells
            left, _, right, _ = game.bounds(cells[:1])
            return right - left, game.wait_still(game.bounds(cells))

        game = self.launch(window_width=700, window_height=600, window_tile_width=200,
                           scenery="plain", env={"LIANLIANKAN_SEED": 1})
        width, pixels = read_board(game)
        game.quit()
        self.assertEqual(self.desktop.get_setting("window-tile-width"), width)
        shutil.rmtree(self.desktop.data)
        self.assertEqual(read_board(self.launch(env={"LIANLIANKAN_SEED": 1})), (width, pixels))

    def test_the_window_buttons_follow_the_icon_theme(self):
        def read_close_button():
            game = self.launch(scenery="plain")
            pixels = game.wait_still(game.bounds([game.tree().find("Close", "button")]))
            game.quit()
            return pixels

        usual = read_close_button()
        self.assertEqual(read_close_button(), usual)
        theme = self.desktop.home / ".icons/Squares"
        (theme / "all").mkdir(parents=True)
        (theme / "index.theme").write_text(
            "[Icon Theme]\nName=Squares\nDirectories=all\n[all]\nSize=16\nType=Scalable\n")
        (theme / "all/window-close-symbolic.svg").write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16">'
            '<path d="M0 0h16v16H0z"/></svg>')
        self.desktop.set_gtk_settings(gtk_icon_theme_name="Squares")
        self.assertNotEqual(read_close_button(), usual)

    def test_the_sound_library_is_loaded_only_for_sound(self):
        def is_loaded():
            return "libpulse" in Path(f"/proc/{game.process.pid}/maps").read_text()

        game = self.launch(sound=False, music=False)
        game.act("auto-remove")
        game.wait_idle()
        self.assertFalse(is_loaded())
        game.act("sound")
        game.act("auto-remove")
        game.wait(is_loaded, "libpulse")

    def test_quitting_with_a_dialog_open(self):
        for action in "app.preferences", "open":
            game = self.launch()
            game.act(action)
            game.wait(game.count_dialogs, "the dialog")
            game.quit()

    def test_a_broken_picture_gives_a_message_and_play_goes_on(self):
        broken = self.write("panda.svg", "<svg")
        game = self.launch_board("1 1\n2 2\n", env={
            "G_RESOURCE_OVERLAYS": f"/org/lianliankan/Lianliankan/tiles={broken.parent}"})
        game.wait_text("The picture “Panda” cannot be loaded")
        self.clear_board()


if __name__ == "__main__":
    main()
