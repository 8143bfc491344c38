"""`meson install` from a fresh clone and from the tarball. Both hold only what is committed."""
import configparser
import os
import shutil
import tempfile
import unittest
from pathlib import Path

from harness import APP_ID, Desktop, Game
from player_of_1_0 import PlayerOf1_0
from player_of_2_1 import PlayerOf2_1
from playing import BOARD_TYPE, PAIRS_LEFT, SEEDED, SOURCES, play_a_pair, run, serve_the_page

IS_REPOSITORY = (SOURCES / ".git").exists()
UNSEEN_IN_PLAY = (
    f"icons/hicolor/scalable/apps/{APP_ID}.svg",
    f"icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg",
    f"metainfo/{APP_ID}.metainfo.xml",
    "man/man6/lianliankan.6",
    "man/man6/lianliankan-cli.6",
)


class InstallTest(unittest.TestCase):
    """The tests of a class share one build, and each has an empty prefix."""

    @classmethod
    def setUpClass(cls):
        cls.scratch = Path(
            cls.enterClassContext(tempfile.TemporaryDirectory(prefix="llk-install-")))
        cls.work, cls.prefix = cls.scratch / "源 码", cls.scratch / "我的 游戏"
        cls.clone = cls.work / "clone"
        if IS_REPOSITORY:
            run("git", "clone", "--quiet", SOURCES.as_uri(), cls.clone)
        else:
            shutil.copytree(SOURCES, cls.clone, ignore=shutil.ignore_patterns("_build*"))

    def setUp(self):
        shutil.rmtree(self.prefix, ignore_errors=True)

    def build_and_install(self, sources, *options):
        if not (sources / "_build").exists():
            run("meson", "setup", "_build", "-Dtests=false", f"--prefix={self.prefix}", *options,
                cwd=sources)
        run("meson", "install", "-C", "_build", cwd=sources)

    def install(self, sources):
        """The game then cannot find its sources or its build."""
        self.build_and_install(sources)
        self.addCleanup(self.work.rename(self.scratch / "gone").rename, self.work)
        for name in UNSEEN_IN_PLAY:
            self.assertTrue((self.prefix / "share" / name).is_file(), name)

    def assert_plays(self, desktop, command):
        for language in PAIRS_LEFT:
            desktop.reset_home()
            game = Game(desktop, command, language=language)
            play_a_pair(game, self.prefix / "bin/lianliankan-cli", language)
            game.quit()
        desktop.reset_home()
        serve_the_page(Game(desktop, command))


class Clone(InstallTest):
    def test_clone_plays_from_the_desktop_entry(self):
        self.install(self.clone)
        entry = self.prefix / f"share/applications/{APP_ID}.desktop"
        keys = configparser.ConfigParser(interpolation=None)
        keys.read(entry, "utf-8")
        board = self.prefix / "board.llk"
        board.write_text("1 1 2 2\n3 3 4 4\n")

        with Desktop(env={**SEEDED, "PATH": f"{self.prefix}/bin:{os.environ['PATH']}",
                          "XDG_DATA_DIRS": f"{self.prefix}/share:/usr/share"}) as desktop:
            self.assert_plays(desktop, ["gio", "launch", entry])

            # As a file manager opens it.
            self.assertIn(entry.name, desktop.run(["gio", "mime", BOARD_TYPE]).stdout)
            game = Game(desktop, ["gio", "open", board])
            game.wait_tiles(8)
            self.assertIn('"{}"'.format(keys["Desktop Entry"]["StartupWMClass"]),
                          desktop.run(["xprop", "-id", game.window, "WM_CLASS"]).stdout)
            game.quit()

    def upgrade_in_the_same_prefix(self, kind):
        # Unoptimised, which builds sooner.
        self.build_and_install(kind.unpack_old_release(self.scratch), "--buildtype=plain")
        with Desktop(env=SEEDED) as desktop:
            player = kind(self, desktop, [self.prefix / "bin/lianliankan"],
                          ["gsettings", "--schemadir", self.prefix / "share/glib-2.0/schemas"],
                          self.prefix / "bin/lianliankan-cli", desktop.data)
            player.play_old_release()
            self.install(self.clone)
            player.check_everything_is_there()

    def test_an_upgrade_from_1_0_keeps_everything(self):
        self.upgrade_in_the_same_prefix(PlayerOf1_0)

    def test_an_upgrade_from_2_1_keeps_everything(self):
        self.upgrade_in_the_same_prefix(PlayerOf2_1)


@unittest.skipUnless(IS_REPOSITORY, "meson dist needs a Git repository")
class Tarball(InstallTest):
    def test_tarball_plays_with_no_search_path(self):
        run("meson", "setup", "_build", cwd=self.clone)
        run("meson", "dist", "-C", "_build", "--no-tests", cwd=self.clone)
        tarball, = self.clone.glob("_build/meson-dist/*.tar.xz")
        shutil.unpack_archive(tarball, self.work)
        self.install(self.work / tarball.name.removesuffix(".tar.xz"))

        with Desktop(env=SEEDED) as desktop:
            self.assert_plays(desktop, [self.prefix / "bin/lianliankan"])


if __name__ == "__main__":
    unittest.main()
