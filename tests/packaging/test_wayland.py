"""The game on headless weston. Argument: the build folder."""
import sys
import unittest
from pathlib import Path

from harness import APP_ID, Desktop
from playing import SEEDED, WaylandGame, play_a_pair, start_weston

BUILD = Path(sys.argv.pop(1)).resolve()


class Wayland(unittest.TestCase):
    def test_starts_and_plays(self):
        with Desktop(env=SEEDED) as desktop:
            game = WaylandGame(desktop, [BUILD / "src/ui/lianliankan"], start_weston(desktop))
            # The shell finds the launcher by this.
            self.assertIn(f'.set_app_id("{APP_ID}")', game.log())
            play_a_pair(game, BUILD / "src/cli/lianliankan-cli")
            game.act("app.preferences")
            game.wait(lambda: game.read_window(-1).find("Number of pictures"), "Preferences")
            game.quit()


if __name__ == "__main__":
    unittest.main()
