"""The game as it is stored, which is a view of the model that does not pass through the window."""
import base64
import contextlib
import sqlite3
import subprocess
from dataclasses import dataclass

from .waiting import NotYet

STONE = 255
TRAIT_LETTERS = ("", "k", "f", "i", "c", "p")
CLOUD = "cloud"


@dataclass
class Save:
    mode: str
    rows: int
    columns: int
    slide: str
    commands: list  # each a list of words: the time, the kind and its arguments
    steps: list  # the history as such lists, from the deal to the step shown

    @property
    def elapsed_ms(self):
        return int(self.commands[-1][0]) if self.commands else 0

    @property
    def kinds(self):
        return [words[1] for words in self.commands]


def follow(deal, commands):
    steps, index = [["0", "deal", deal]], 0
    for words in commands:
        if words[1] == "seek":
            index = int(words[2])
        elif words[1] in ("match", "auto-match", "shuffle", "free-shuffle"):
            index += 1
            steps[index:] = [words]
    return steps[:index + 1]


def read_save(folder):
    """The current game of the last mode."""
    try:
        with contextlib.closing(sqlite3.connect(f"{(folder / 'player.db').as_uri()}?mode=ro",
                                                uri=True)) as database:
            database.execute("BEGIN")
            game = database.execute(
                "SELECT id, cells, mode, rows, columns, slide FROM games WHERE is_current AND mode"
                " = coalesce((SELECT value FROM state WHERE name = 'last-mode'), 'classic')"
            ).fetchone()
            if game is None:
                raise NotYet("no game is saved")
            commands = [line.split() for line, in database.execute(
                "SELECT line FROM commands WHERE game = ? ORDER BY number", game[:1])]
    except sqlite3.OperationalError as error:
        raise NotYet(f"player.db: {error}") from error
    return Save(*game[2:], commands, follow(game[1], commands))


def replay(save, cli):
    """Maps each occupied spot of the saved position to its type number, "X" or CLOUD."""
    lines = []
    for _, kind, *arguments in save.steps:
        if kind.endswith("match"):
            lines.append("move: {} {}".format(*arguments))
        else:
            stored, count = base64.b64decode(arguments[0]), save.rows * save.columns
            cells = [{0: ".", STONE: "X"}.get(cell, f"{cell}{TRAIT_LETTERS[trait]}")
                     for cell, trait in zip(stored[:count], stored[count:] or bytes(count))]
            lines = [" ".join(cells[i:i + save.columns])
                     for i in range(0, len(cells), save.columns)]
    text = "\n".join([f"slide: {save.slide}", *lines, ""])
    played = subprocess.run([cli, "play", "-"], input=text, stdout=subprocess.PIPE, text=True,
                            check=True).stdout
    rows = [line.split() for line in played.splitlines() if line and ":" not in line]
    return {(row, column): CLOUD if cell.endswith("c") else cell.rstrip("".join(TRAIT_LETTERS))
            for row, line in enumerate(rows, 1)
            for column, cell in enumerate(line, 1) if cell != "."}
