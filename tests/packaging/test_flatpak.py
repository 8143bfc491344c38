"""The real manifest, built by build-aux/flatpak on a stand-in runtime. Argument: its repository.

Both of Flatpak's installations, the user's and the system's, are scratch folders.
"""
import configparser
import ctypes
import gzip
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from gi.repository import Gio, GLib
from PIL import Image

from harness import APP_ID, Desktop, Game, NotYet, wait_for
from player_of_1_0 import PlayerOf1_0
from player_of_2_1 import PlayerOf2_1
from playing import (PAIRS_LEFT, RACE_BOARD, SEEDED, SOURCES, WaylandGame, play_a_pair,
                     race_a_pair_each, run, serve_the_page, start_weston)

STAND_IN = Path(sys.argv.pop(1)).resolve()
OFFLINE = ("bwrap", "--dev-bind", "/", "/", "--unshare-net")
NO_HOST_FONTS = ("bwrap", "--dev-bind", "/", "/", "--tmpfs", "/usr/share/fonts",
                 "--tmpfs", "/usr/local/share")
FALLBACK_FONT = "/app/share/fonts/LianliankanFallback.otf"
GB18030_BOARD = "title:,小猫𠀀\r\n1,1,2,2\r\n3,3,4,4\r\n".encode("gb18030")
CAN_RUN_PORTAL = os.geteuid() == 0 and os.path.exists("/dev/fuse")
CLONE_NEWNS = 0x20000
EXPORT_DIRECTORY = 8


def hide_runtime_folders():
    """Gives this process and its children an empty /run/user that nobody else sees."""
    if ctypes.CDLL(None, use_errno=True).unshare(CLONE_NEWNS) != 0:
        raise OSError(ctypes.get_errno(), "cannot make a mount namespace")
    run("mount", "--make-rprivate", "/")
    run("mount", "--mkdir", "--types", "tmpfs", "tmpfs", "/run/user")


def start_document_portal(desktop):
    """Flatpak forwards a file under its path outside, which the sandbox has only in /run/user."""
    usual = Path("/run/user/0")
    usual.symlink_to(desktop.runtime)
    desktop.spawn(["/usr/libexec/xdg-document-portal"], {"XDG_RUNTIME_DIR": usual})
    wait_for(lambda: desktop.has_name("org.freedesktop.portal.Documents"), "the document portal")


def use_debians_qrencode(sources):
    """Only the module's download changes, to the same release in Debian's archive."""
    manifest = sources / f"flatpak/{APP_ID}.yml"
    archive = STAND_IN / "qrencode.tar.bz2"
    text = manifest.read_text()
    download = re.search(r"url: \S+/libqrencode/archive/v([\d.]+)\.tar\.gz\n +sha256: \w{64}", text)
    if f"qrencode-{download[1]}/" not in run("tar", "--list", "--file", archive):
        raise AssertionError(f"Debian's libqrencode is not {download[1]}")
    shutil.copy(archive, manifest.parent)
    manifest.write_text(text.replace(download[0], f"path: {archive.name}"))


class Flatpak(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        if CAN_RUN_PORTAL:
            hide_runtime_folders()
        # Beside the stand-in, so that installing it can link its files.
        cls.scratch = Path(cls.enterClassContext(tempfile.TemporaryDirectory(dir=STAND_IN.parent)))
        cls.exports = cls.scratch / "user/exports"
        cls.desktop = cls.enterClassContext(Desktop(services=True, env={
            **SEEDED, "LIANLIANKAN_INTERFACE": "lo",
            "FLATPAK_USER_DIR": str(cls.scratch / "user"),
            "FLATPAK_SYSTEM_DIR": str(cls.scratch / "system"),
            "FLATPAK_CONFIG_DIR": str(cls.scratch / "config")}))
        if CAN_RUN_PORTAL:
            start_document_portal(cls.desktop)
        cls.install()

        cls.launcher = ["gio", "launch", cls.exports / f"share/applications/{APP_ID}.desktop"]
        # The stand-in's libraries are Debian's, so this also runs outside the sandbox.
        cls.cli = cls.scratch / f"user/app/{APP_ID}/current/active/files/bin/lianliankan-cli"

    @classmethod
    def call(cls, *command):
        return run(*command, env=cls.desktop.env, cwd=cls.scratch)

    @classmethod
    def install(cls):
        """Installs by the one command, uninstalls, and installs the bundle instead."""
        # In a copy, so that nothing built on the stand-in stays in the checkout.
        sources = cls.scratch / "源 码"
        shutil.copytree(SOURCES, sources, ignore=shutil.ignore_patterns("_build*", ".git"))
        use_debians_qrencode(sources)
        cls.call("flatpak", "remote-add", "--user", "--no-gpg-verify", "flathub",
                 STAND_IN.as_uri())
        cls.call(sources / "build-aux/flatpak")
        cls.first_version = cls.call("flatpak", "run", APP_ID, "--version")
        cls.call("flatpak", "uninstall", "--user", "--assumeyes", APP_ID)

        cls.call(sources / "build-aux/flatpak", "--bundle")
        cls.apps_after_bundling = cls.call("flatpak", "list", "--app")
        shutil.rmtree(sources)
        cls.install_bundle()

    @classmethod
    def install_bundle(cls, *options):
        # The bundle names the real runtime's source, which this test has no business with.
        cls.call(*OFFLINE, "flatpak", "install", "--user", "--assumeyes", "--no-deps", *options,
                 "lianliankan.flatpak")

    def setUp(self):
        self.desktop.reset_home()
        # A sandbox outlives its launcher. Only this desktop's instances are known to it.
        self.addCleanup(self.desktop.run, ["flatpak", "kill", APP_ID], check=False)

    def start(self, *files, kind=Game, **env):
        # The sandbox has to find a place for the preferences by itself.
        return kind(self.desktop, [*self.launcher, *files], {"GSETTINGS_BACKEND": None, **env})

    def inside(self, program, *arguments, **options):
        return self.desktop.run(["flatpak", "run", f"--command={program}", APP_ID, *arguments],
                                **options)

    def export_folder(self, folder):
        """As the file chooser portal does with a chosen one. Returns its path in the sandbox."""
        handles = Gio.UnixFDList.new_from_array([os.open(folder, os.O_PATH)])
        (ids, _), _ = self.desktop.bus.call_with_unix_fd_list_sync(
            "org.freedesktop.portal.Documents", "/org/freedesktop/portal/documents",
            "org.freedesktop.portal.Documents", "AddFull",
            GLib.Variant("(ahusas)", ([0], EXPORT_DIRECTORY, APP_ID, ["read"])),
            None, 0, -1, handles, None)
        return Path("/run/user/0/doc", ids[0], folder.name)

    def open_fonts(self):
        """Those that the running game has mapped, by their paths in the sandbox."""
        pids = self.desktop.run(["flatpak", "ps", "--columns=child-pid"]).stdout.split()
        # Instances that have ended are listed too.
        roots = [root for pid in pids
                 if (root := Path(f"/proc/{pid}/root")).joinpath(".flatpak-info").exists()]
        maps = "".join(path.read_text() for root in roots for path in root.glob("proc/*/maps"))
        return {word for word in maps.split() if word.endswith((".otf", ".ttf", ".ttc"))}

    def test_the_one_command_installs_and_bundling_does_not(self):
        self.assertRegex(self.first_version, r"(?m)^lianliankan \d+\.\d+")
        self.assertNotIn(APP_ID, self.apps_after_bundling)

    def test_has_only_the_permissions_it_needs(self):
        shown = configparser.ConfigParser()
        info = self.desktop.run(["flatpak", "info", "--show-permissions", APP_ID])
        shown.read_string(info.stdout)
        self.assertEqual(shown.sections(), ["Context"])
        granted = {key: set(value.split(";")) - {""} for key, value in shown["Context"].items()}
        # Flatpak 1.14 lists x11 as part of fallback-x11.
        granted["sockets"].discard("x11")
        self.assertEqual(granted, {"shared": {"ipc", "network"}, "devices": {"dri"},
                                   "sockets": {"wayland", "fallback-x11", "pulseaudio"}})

    def test_has_a_version_an_age_rating_and_an_icon(self):
        version = self.first_version.split()[-1]
        self.assertIn(f"Version: {version}\n", self.desktop.run(["flatpak", "info", APP_ID]).stdout)

        # Flatpak keeps what it found in a serialised GVariant, as a bundle does in its header.
        deployed = (self.scratch / f"user/app/{APP_ID}/current/active/deploy").read_bytes()
        self.assertRegex(deployed, rb"(?s)appdata-content-rating.*oars-1\.1.*social-chat\0mild")

        with open(self.scratch / "lianliankan.flatpak", "rb") as bundle:
            header = bundle.read(1 << 18)
        for key in (b"icon-64", b"icon-128"):
            self.assertRegex(header, key + rb"\0+\x89PNG")

    def test_describes_itself_in_each_language(self):
        files = self.scratch / f"user/app/{APP_ID}/current/active/files"
        with gzip.open(files / f"share/app-info/xmls/{APP_ID}.xml.gz") as catalogue:
            texts = {next(iter(element.attrib.values()), "en").replace("-", "_"):
                     "".join(element.itertext())
                     for element in ElementTree.parse(catalogue).iter("description")}
        self.assertTrue(texts["en"].isascii(), texts["en"])
        self.assertIn("图案", texts["zh_CN"])
        self.assertIn("圖案", texts["zh_HK"])

    def test_exports_its_icons_and_file_type(self):
        for name in (f"icons/hicolor/scalable/apps/{APP_ID}.svg",
                     f"icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg"):
            self.assertTrue((self.exports / "share" / name).is_file(), name)
        self.assertIn("*.llk", (self.exports / "share/mime/globs2").read_text())

    def test_keeps_a_game_and_a_preference(self):
        game = self.start()
        play_a_pair(game, self.cli)
        game.act("app.preferences")
        game.wait_dialog("Sound")
        self.assertIs(game.state("sound"), True)
        # As a screen reader would, since the switch is scrolled out of view.
        game.wait(lambda: game.read_window(-1).find("Sound", "switch").activate(), "the switch")
        game.wait_equal(lambda: game.state("sound"), False)
        game.quit()

        game = self.start()
        self.assertIs(game.state("sound"), False)
        self.assertEqual(game.figure(PAIRS_LEFT["en"]), "41")
        game.quit()
        kept = self.desktop.home / ".var/app" / APP_ID
        self.assertTrue(any((kept / "data/lianliankan").iterdir()))
        self.assertIn("sound=false", (kept / "config/glib-2.0/settings/keyfile").read_text())

    def update(self, kind):
        sources = kind.unpack_old_release(self.scratch)
        # The other tests need the new release, however this one ends.
        self.addCleanup(self.install_bundle, "--reinstall")
        self.call("flatpak", "uninstall", "--user", "--assumeyes", APP_ID)
        self.call(sources / "build-aux/flatpak")
        player = kind(self, self.desktop, ["flatpak", "run", APP_ID],
                      ["flatpak", "run", "--command=gsettings", APP_ID], self.cli,
                      self.desktop.home / ".var/app" / APP_ID / "data/lianliankan",
                      {"GSETTINGS_BACKEND": None})
        player.play_old_release()
        # As build-aux/flatpak does with the bundle that it has built.
        self.install_bundle("--reinstall")
        player.check_everything_is_there()

    def test_an_update_from_1_0_keeps_everything(self):
        self.update(PlayerOf1_0)

    def test_an_update_from_2_1_keeps_everything(self):
        self.update(PlayerOf2_1)

    def test_speaks_chinese(self):
        game = self.start(LANG="zh_CN.UTF-8")
        play_a_pair(game, self.cli, "zh_CN")
        fonts = self.open_fonts()
        self.assertTrue(any(font.startswith("/run/host/") for font in fonts), fonts)
        self.assertNotIn(FALLBACK_FONT, fonts)
        game.quit()

    def test_brings_a_font_for_a_host_with_no_chinese(self):
        listed = self.desktop.run([*NO_HOST_FONTS, "flatpak", "run", "--command=fc-list", APP_ID,
                                   "--format=%{file}\\n", ":charset=8fde"])
        self.assertEqual(listed.stdout.split(), [FALLBACK_FONT])

        game = Game(self.desktop, [*NO_HOST_FONTS, "flatpak", "run", APP_ID],
                    {"LANG": "zh_CN.UTF-8"})
        play_a_pair(game, self.cli, "zh_CN")
        self.assertIn(FALLBACK_FONT, self.open_fonts())
        game.quit()

    def test_plays_on_wayland(self):
        game = self.start(kind=WaylandGame, **start_weston(self.desktop))
        play_a_pair(game, self.cli)
        game.quit()

    def start_outside(self):
        """The installed game on a desktop of its own, with no sandbox."""
        files = self.cli.parents[1]
        desktop = self.enterContext(Desktop(env=SEEDED))
        desktop.set_settings(**RACE_BOARD)
        return Game(desktop, [files / "bin/lianliankan"],
                    {"GSETTINGS_SCHEMA_DIR": files / "share/glib-2.0/schemas"})

    def test_hosts_a_race(self):
        kept = self.desktop.home / ".var/app" / APP_ID / "config/glib-2.0/settings"
        self.desktop.set_settings(**RACE_BOARD)
        shutil.copytree(self.desktop.home / ".config/glib-2.0/settings", kept)
        race_a_pair_each(self.start(), self.start_outside(), self.cli)

    def test_serves_the_page(self):
        serve_the_page(self.start())

    def test_brings_libqrencode_but_not_libsoup(self):
        linked = self.inside("ldd", "/app/bin/lianliankan").stdout
        self.assertIn("=> /app/lib/libqrencode.so.4 ", linked)
        found = self.inside("find", "/app", "/usr/lib", "-iname", "*qrencode*", "-o",
                            "-name", "libsoup-3.0.so.0").stdout.split()
        self.assertEqual({path.split("/")[1] for path in found if "soup" in path}, {"usr"})
        self.assertEqual({str(Path(path).parent) for path in found if "soup" not in path},
                         {"/app/lib", "/app/share/licenses"})
        self.assertIn("LESSER GENERAL PUBLIC LICENSE",
                      self.inside("cat", "/app/share/licenses/libqrencode/COPYING").stdout)

    def test_joins_a_race(self):
        guest = self.start()
        race_a_pair_each(self.start_outside(), guest, self.cli)

    def test_reads_gb18030(self):
        board = self.desktop.home / "board.csv"
        board.write_bytes(GB18030_BOARD)
        with board.open() as file:
            played = self.inside("lianliankan-cli", "play", "-", stdin=file)
        self.assertIn("title: 小猫𠀀\n", played.stdout)

    def test_the_command_line_points_to_standard_input_for_a_hidden_path(self):
        board = self.desktop.home / "board.llk"
        board.write_text("1 1\n")
        refused = self.inside("lianliankan-cli", "play", board, check=False)
        self.assertEqual(refused.returncode, 1)
        self.assertIn("cannot see this file. Give it on standard input", refused.stderr)

    def test_the_window_points_to_open_board_for_a_hidden_path(self):
        board = self.desktop.home / "board.llk"
        board.write_text("1 1\n")
        game = Game(self.desktop, ["flatpak", "run", APP_ID, board])

        def find_advice():
            texts = game.read_window(-1).texts()
            # A sentence, and not the menu's item.
            if not any("Open Board" in text and len(text.split()) > 3 for text in texts):
                raise NotYet(f"the window says {texts}")
            return True

        game.wait(find_advice, "the advice")
        game.quit()

    @unittest.skipUnless(CAN_RUN_PORTAL, "a private document portal needs root and FUSE")
    def test_opens_a_board_through_the_portal(self):
        board = self.desktop.home / "我的 棋盘.llk"
        board.write_bytes(GB18030_BOARD)
        self.assertIn("No such file", self.inside("cat", board, check=False).stderr)

        game = self.start(board)
        game.wait_text("小猫𠀀")
        game.wait_tiles(8)
        play_a_pair(game, self.cli)
        game.quit()

    @unittest.skipUnless(CAN_RUN_PORTAL, "a private document portal needs root and FUSE")
    def test_backs_up_and_restores_through_the_portal(self):
        words = self.desktop.home / "pets.csv"
        words.write_text("cat,猫\ndog,狗\n")
        backup = self.desktop.home / "我的 备份.llkbackup"
        portal = self.desktop.spawn([sys.executable, Path(__file__).with_name("stand_in_portal.py"),
                                     backup], stdout=subprocess.PIPE)
        self.addCleanup(self.desktop.stop, portal)
        with portal.stdout:
            self.assertEqual(portal.stdout.readline(), b"ready\n")

        game = self.start(words)
        game.wait_text("pets")
        for _ in "new", "replaced":
            game.act("back-up")
            game.wait_dialog("Backup Saved")
            game.press("Escape")
            game.wait_no_dialog()
        game.quit()
        self.assertEqual([path.name for path in self.desktop.home.glob("*备份*")], [backup.name])

        shutil.rmtree(self.desktop.home / f".var/app/{APP_ID}/data")
        game = self.start()
        game.act("restore")
        game.wait_dialog("Backup Restored")
        game.act("your-own")
        game.wait_dialog("pets")
        game.quit()

    @unittest.skipUnless(CAN_RUN_PORTAL, "a private document portal needs root and FUSE")
    def test_imports_photos_through_the_portal(self):
        folder = self.desktop.home / "我的 照片"
        (folder / "inner").mkdir(parents=True)
        for path, colour in (("../小猫.jpg", "red"), ("sea.jpg", "blue"), ("inner/lawn.png", "lime")):
            Image.new("RGB", (400, 300), colour).save(folder / path)
        self.assertIn("No such file", self.inside("ls", folder, check=False).stderr)

        def wait_names(game, names):
            game.wait_equal(lambda: names - set(game.read_board().pictures.values()), set())

        game = self.start(self.desktop.home / "小猫.jpg")
        game.wait_dialog("1 photo")
        wait_names(game, {"小猫"})

        game.open(self.export_folder(folder))
        game.wait_dialog("2 photos").find("我的 照片")
        wait_names(game, {"sea", "lawn"})
        game.quit()

        shutil.rmtree(folder)
        game = self.start()
        wait_names(game, {"sea", "lawn"})
        play_a_pair(game, self.cli)
        game.quit()


if __name__ == "__main__":
    unittest.main()
