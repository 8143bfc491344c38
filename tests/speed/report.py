#!/usr/bin/python3
"""Measures how long the report of 40 pupils in 50 races holds the window. Usage: report.py BUILD"""
import contextlib
import random
import sqlite3
import sys
import time
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "window"))
from harness import Desktop, Game  # noqa: E402

PUPILS, RACES, WORDS, MEANING_LENGTH = 40, 50, 12, 100
LAUNCHES = 3


def make_race(chance: random.Random, race: int) -> bytes:
    """No word comes twice, a third are missed, and each miss is of up to two meanings."""
    def mark(word: int) -> str:
        others = chance.choices([other for other in range(WORDS) if other != word], k=2)
        return chance.choice(["r", "r", f"m{1 << others[0] | 1 << others[1]:x}"])

    def meaning() -> str:
        return "".join(chr(chance.randint(0x4E00, 0x4FFF)) for _ in range(MEANING_LENGTH))

    rows = [f"{pupil}\t{pupil}\t{''.join(map(mark, range(WORDS)))}\tPupil {pupil}\n"
            for pupil in range(1, PUPILS + 1)]
    words = [f"word {race * WORDS + word}\t{meaning()}\n" for word in range(WORDS)]
    return "".join(["marks 1\n", *rows, "\n", *words]).encode()


def store_report(desktop: Desktop) -> None:
    chance = random.Random(1)
    with contextlib.closing(sqlite3.connect(desktop.data / "player.db")) as database, database:
        database.execute("INSERT INTO things VALUES ('long', 'report', 'A term')")
        for race in range(RACES):
            database.execute("INSERT INTO parts VALUES ('long', ?, ?)",
                             (f"race-{race + 1}", make_race(chance, race)))


def measure(game: Game, spy: Path):
    def hold(*keys: str) -> float:
        """The most processor time of one turn of the main loop, in milliseconds."""
        time.sleep(1)
        began = time.monotonic() * 1e6
        game.press(*keys)
        time.sleep(2)
        turns = [line.split() for line in spy.read_text().splitlines()]
        return max(int(turn[3]) for turn in turns if int(turn[1]) >= began) / 1000

    game.act("your-own")
    game.wait_dialog("A term")
    game.tab_until(lambda focus: focus.name == "A term", dialog=True)
    yield "opening it", hold("Return")
    game.tab_until(lambda focus: focus.name == "By Pupil", dialog=True)
    yield "turning to the pupils", hold("space")
    game.tab_until(lambda focus: focus.name.startswith("Pupil 1 "), dialog=True)
    yield "opening a pupil", hold("Return")
    game.tab_until(lambda focus: focus.name.startswith("Show More"), dialog=True)
    yield "showing more words", hold("Return")
    game.press("Escape")
    game.wait_no_dialog()


def main() -> None:
    build = Path(sys.argv[1]).resolve()
    command = [build / "src/ui/lianliankan"]
    times: dict[str, list[float]] = {}
    with Desktop() as desktop:
        for _ in range(LAUNCHES):
            desktop.reset_home()
            Game(desktop, command).quit()
            store_report(desktop)
            spy = desktop.home / "loop"
            game = Game(desktop, command,
                        {"LD_PRELOAD": build / "tests/speed/libloop-spy.so", "LOOP_SPY": spy})
            for name, figure in measure(game, spy):
                times.setdefault(name, []).append(figure)
            game.quit()
    for name, figures in times.items():
        print(f"{name}: median {median(figures):.0f} ms, worst {max(figures):.0f} ms")


if __name__ == "__main__":
    main()
