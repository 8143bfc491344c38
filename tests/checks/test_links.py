"""Every link in the manual, and every page of it that the source names, leads somewhere."""
import re
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SOURCES = (".ci", "NEWS", "build-aux", "data", "flatpak", "meson.build", "src", "tests")

CODE = re.compile(r"^```.*?^```|`[^`\n]*`", re.DOTALL | re.MULTILINE)
FENCE = re.compile(r"^```.*?^```", re.DOTALL | re.MULTILINE)
LINK = re.compile(r"""(?:\]\(|\b(?:src|href)=")(?!\w+:)([^)"\s]+)""")
MANUAL_PATH = re.compile(rb"(?<![\w/.-])docs/[\w/.#-]*\w")


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", FENCE.sub("", page.read_text("utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def exists(target: str, folder: Path, page: Path) -> bool:
    name, _, anchor = target.partition("#")
    path = folder / name if name else page
    return path.is_file() and anchor in anchors(path) if anchor else path.exists()


def broken_links(root: Path) -> list[str]:
    return [f"{page.relative_to(root)}: {target}"
            for page in sorted([*root.glob("*.md"), *(root / "docs").rglob("*.md")])
            for target in LINK.findall(CODE.sub("", page.read_text("utf-8")))
            if not exists(target, page.parent, page)]


def broken_mentions(root: Path) -> list[str]:
    files = [path for name in SOURCES for path in (root / name, *(root / name).rglob("*"))
             if path.is_file() and "__pycache__" not in path.parts]
    return [f"{path.relative_to(root)}: {target.decode()}"
            for path in sorted(files) for target in MANUAL_PATH.findall(path.read_bytes())
            if not exists(target.decode(), root, path)]


class Links(unittest.TestCase):
    maxDiff = None

    def test_links_anchors_and_pictures_exist(self) -> None:
        self.assertEqual(broken_links(ROOT), [])

    def test_pages_named_in_the_source_exist(self) -> None:
        self.assertEqual(broken_mentions(ROOT), [])

    def test_what_is_missing_is_found(self) -> None:
        root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        manual = "docs"  # Spelled apart, or the test above would look for these pages.
        (root / manual).mkdir()
        (root / manual / "a.md").write_text(
            "# A race's log\n## 规则\n```\n# Code\n[x](code.md)\n```\n"
            "[x](#a-races-log) [x](#规则) [x](#code) `[x](span.md)` ![x](b.png)", "utf-8")
        (root / "README.md").write_text(
            f'[x]({manual}/a.md#gone) [x](https://example.org) <img src="c.png">')
        (root / "NEWS").write_text(f"See {manual}/a.md. Or {manual}/b.md.")
        self.assertEqual(broken_links(root),
                         [f"README.md: {manual}/a.md#gone", "README.md: c.png",
                          f"{manual}/a.md: #code", f"{manual}/a.md: b.png"])
        self.assertEqual(broken_mentions(root), [f"NEWS: {manual}/b.md"])


if __name__ == "__main__":
    unittest.main()
