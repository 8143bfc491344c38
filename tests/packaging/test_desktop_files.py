"""The files that the desktop reads. Arguments: entry, metainfo, MIME type, schema, version."""
import configparser
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

ENTRY, METAINFO, MIME, SCHEMA = (Path(sys.argv.pop(1)) for _ in range(4))
VERSION = sys.argv.pop(1)
ICONS = SCHEMA.parent / "icons/hicolor"
APP_ID = "org.lianliankan.Lianliankan"
BOARD_TYPE = "application/x-lianliankan-board"
SIMPLIFIED = ("zh_CN", "zh_SG", "zh_Hans")
TRADITIONAL = ("zh_TW", "zh_HK", "zh_MO", "zh_Hant")
LANGUAGES = SIMPLIFIED + TRADITIONAL
XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
CHINESE = "[\u4e00-\u9fff]"


def run(*command, **options):
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                          encoding="utf-8", **options)


class DesktopFileTest(unittest.TestCase):
    def assert_accepts(self, *command):
        done = run(*command)
        self.assertEqual((done.returncode, done.stdout), (0, ""))

    def assert_translated(self, elements):
        languages = [element.get(XML_LANG, "en") for element in elements]
        self.assertIn("en", languages)
        for language in LANGUAGES:
            self.assertEqual(languages.count(language), languages.count("en"))
        for element, language in zip(elements, languages):
            if language != "en":
                self.assertRegex(element.text, CHINESE)


class Entry(DesktopFileTest):
    def setUp(self):
        parser = configparser.ConfigParser(interpolation=None)
        parser.read(ENTRY, "utf-8")
        self.entry = parser["Desktop Entry"]

    def test_is_valid(self):
        self.assert_accepts("desktop-file-validate", ENTRY)

    def test_is_translated(self):
        for key in ("Name", "GenericName", "Comment", "Keywords"):
            for language in LANGUAGES:
                self.assertRegex(self.entry[f"{key}[{language}]"], CHINESE)

    def test_is_named_in_each_regions_script(self):
        for languages, name in ((SIMPLIFIED, "连连看"), (TRADITIONAL, "連連看")):
            self.assertEqual({self.entry[f"Name[{language}]"] for language in languages}, {name})

    def test_opens_boards(self):
        self.assertEqual(self.entry["MimeType"], BOARD_TYPE + ";")
        self.assertEqual(self.entry["Exec"], "lianliankan %f")

    def test_has_square_icons(self):
        name = self.entry["Icon"]
        for path in (f"scalable/apps/{name}.svg", f"symbolic/apps/{name}-symbolic.svg"):
            width, height = ElementTree.parse(ICONS / path).getroot().get("viewBox").split()[2:]
            self.assertEqual(width, height)


class Metainfo(DesktopFileTest):
    def setUp(self):
        self.component = ElementTree.parse(METAINFO).getroot()

    def test_is_valid(self):
        done = run("appstreamcli", "validate", "--no-net", "--format=yaml", METAINFO)
        faults = set(re.findall(r"tag: (\S+)\s+severity: (?:error|warning)", done.stdout))
        # The project has no web address.
        self.assertEqual(faults - {"url-homepage-missing"}, set(), done.stdout)
        self.assertTrue(done.returncode == 0 or faults, done.stdout)

    def test_is_translated(self):
        for path in ("name", "summary", "description/p", "description/ul/li"):
            self.assert_translated(self.component.findall(path))

    def test_agrees_with_the_project(self):
        self.assertEqual(self.component.findtext("id"), APP_ID)
        self.assertEqual(self.component.findtext("launchable"), ENTRY.name)
        self.assertEqual(self.component.findtext("provides/mediatype"), BOARD_TYPE)
        self.assertEqual(self.component.find("releases/release").get("version"), VERSION)


class MimeType(DesktopFileTest):
    def test_is_translated(self):
        self.assert_translated(ElementTree.parse(MIME).findall(".//{*}comment"))

    def test_recognises_boards(self):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            env = {**os.environ, "XDG_DATA_HOME": name}
            (folder / "mime/packages").mkdir(parents=True)
            shutil.copy(MIME, folder / "mime/packages")
            run("update-mime-database", folder / "mime", env=env, check=True)
            for file, encoding, expected in (("a.llk", "utf-8", BOARD_TYPE),
                                             ("棋盘.LLK", "utf-16", BOARD_TYPE),
                                             ("a.txt", "utf-8", "text/plain")):
                (folder / file).write_text("1 1\n", encoding)
                found = run("gio", "info", "-a", "standard::content-type", folder / file, env=env)
                self.assertIn(f"standard::content-type: {expected}\n", found.stdout)


class LocaleNames(unittest.TestCase):
    def test_every_gettext_gives_the_same(self):
        written = {"zh-Hans-CN": "zh_CN", "zh-Hant-HK": "zh_HK", "zh-TW": "zh_TW", "zh_SG": "zh_SG",
                   "zh-Hans": "zh_Hans", "zh_Hant": "zh_Hant", "pt-BR": "pt_BR", "de": "de"}
        line = '<name xml:lang="{}">Sino-Tibetan "a-b"</name>\n'.format
        done = run("sed", "-E", "-f", SCHEMA.parent / "desktop/locale-names.sed",
                   input="".join(map(line, written)))
        self.assertEqual(done.stdout, "".join(map(line, written.values())))


class Schema(DesktopFileTest):
    def test_is_valid(self):
        self.assert_accepts("glib-compile-schemas", "--strict", "--dry-run", SCHEMA.parent)


if __name__ == "__main__":
    unittest.main(verbosity=2)
