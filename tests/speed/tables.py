#!/usr/bin/python3
"""Measures how long opening a workbook or JSON holds the window. Usage: tables.py GAME"""
import json
import sys
import time
import zipfile
from pathlib import Path
from statistics import median

from words import LAUNCHES, PAIRS, Desktop, Game, make_rows

SAMPLE = Path(__file__).resolve().parent.parent / "words/corpus/workbook.xlsx"


def write_workbook(path: Path, rows: list[tuple[str, ...]]) -> None:
    sheet = "<worksheet><sheetData>" + "".join(
        "<row>" + "".join(f'<c t="inlineStr"><is><t>{cell}</t></is></c>' for cell in row) + "</row>"
        for row in rows) + "</sheetData></worksheet>"
    with (zipfile.ZipFile(SAMPLE) as sample,
          zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as book):
        for name in sample.namelist():
            book.writestr(name, sheet if name.endswith("sheet1.xml") else sample.read(name))


def write_json(path: Path, rows: list[tuple[str, ...]]) -> None:
    path.write_text(json.dumps([{f"key {i}": cell for i, cell in enumerate(row)} for row in rows]))


def find_longest_work(game: Game, seconds: float) -> float:
    """Milliseconds: the most CPU time that the main thread took before it answered a call."""
    def read_time() -> float:
        return int(Path(f"/proc/{game.process.pid}/schedstat").read_text().split()[0]) / 1e6

    longest, end, before = 0, time.perf_counter() + seconds, read_time()
    while time.perf_counter() < end:
        time.sleep(0.002)
        game.is_enabled("paste")
        now = read_time()
        longest, before = max(longest, now - before), now
    return longest


def measure(desktop: Desktop, name: str, rows: list[tuple[str, ...]]) -> float:
    desktop.reset_home()
    path = desktop.home / name
    (write_workbook if path.suffix == ".xlsx" else write_json)(path, rows)
    game = Game(desktop, [Path(sys.argv[1]).resolve()])
    game.wait_idle()
    desktop.spawn(["gapplication", "launch", "org.lianliankan.Lianliankan", path])
    hold = find_longest_work(game, 4)
    if game.state("mode") != "words":
        game.wait_dialog(f"{PAIRS} pairs, starting with “{rows[0][0]}” and “{rows[0][1]}”")
    game.kill()
    return hold


def main() -> None:
    rows = make_rows()
    with Desktop() as desktop:
        for name in ("list.xlsx", "list.json"):
            for columns in (2, 20):
                table = [(row * columns)[:columns] for row in rows]
                holds = [measure(desktop, name, table) for _ in range(LAUNCHES)]
                print(f"{name}, {columns} columns: median {median(holds):.0f} ms, "
                      f"worst {max(holds):.0f} ms")


if __name__ == "__main__":
    main()
