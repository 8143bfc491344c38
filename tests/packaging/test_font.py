"""The Flatpak's fallback font."""
import re
import subprocess
import unittest
from pathlib import Path

SOURCES = Path(__file__).resolve().parents[2]
FONT = SOURCES / "data/fonts/LianliankanFallback.otf"
CHINESE = "[\u3000-\u303f\u3400-\u9fff\uff00-\uffef\U00020000-\U0003ffff]"


def query(element):
    return subprocess.run(["fc-query", f"--format=%{{{element}}}", FONT], check=True,
                          stdout=subprocess.PIPE, encoding="utf-8").stdout


def missing_from_font(text):
    spans = ([int(end, 16) for end in span.split("-")] for span in query("charset").split())
    covered = {chr(code) for span in spans for code in range(span[0], span[-1] + 1)}
    return set(re.findall(CHINESE, text)) - covered


class FallbackFont(unittest.TestCase):
    def test_covers_the_catalogues(self):
        for language in (SOURCES / "po/LINGUAS").read_text().split():
            text = (SOURCES / f"po/{language}.po").read_text("utf-8")
            self.assertEqual(missing_from_font(text), set(), "Run build-aux/update-font.")

    def test_covers_common_names_but_not_everything(self):
        self.assertEqual(missing_from_font("王鑫、张婷、陳怡君、劉志豪、𠀀"), {"𠀀"})

    def test_claims_no_language_that_would_rank_it_above_the_hosts_fonts(self):
        self.assertEqual(query("lang"), "")


if __name__ == "__main__":
    unittest.main(verbosity=2)
