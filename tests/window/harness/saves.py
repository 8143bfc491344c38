"""The game as it is stored, which is a view of the model that does not pass through the window."""
import configparser
import subprocess

from .waiting import NotYet


def read_key_file(path):
    file = configparser.ConfigParser(interpolation=None)
    if not file.read(path, encoding="utf-8"):
        raise NotYet(f"{path.name} is not saved")
    return file


def read_save(folder):
    """The game of the current mode."""
    note = folder / "mode"
    mode = read_key_file(note)["Current"]["Mode"] if note.exists() else "classic"
    return read_key_file(folder / f"{mode}.game")


def replay(save, cli):
    """Maps each occupied spot of the saved position to its type number, or to "X"."""
    columns = int(save["Board"]["Columns"])
    for index in range(int(save["Board"]["Current"]) + 1):
        step = save[f"Step {index}"]
        if "Cells" in step:
            cells = step["Cells"].replace("-1", "X").split(";")[:-1]
            lines = [" ".join(cells[i:i + columns]) for i in range(0, len(cells), columns)]
        else:
            lines.append("move: {},{} {},{}".format(*step["Pair"].split(";")))
    text = "\n".join([f"slide: {save['Board']['Slide']}", *lines, ""]).replace(" 0", " .")
    played = subprocess.run([cli, "play", "-"], input=text, stdout=subprocess.PIPE, text=True,
                            check=True).stdout
    rows = [line.split() for line in played.splitlines() if line and ":" not in line]
    return {(row, column): cell for row, line in enumerate(rows, 1)
            for column, cell in enumerate(line, 1) if cell != "."}
