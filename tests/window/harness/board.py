"""The board as a screen reader finds it. A spot is (row, column), counted from 1."""
import re
import subprocess

from .waiting import NotYet

BOARD_NAMES = ("Board", "棋盘", "棋盤")
STONE_NAMES = ("Stone", "石头", "石頭")
# How a special tile's name ends, by its letter in a board file.
TRAIT_ENDINGS = {"i": ("frozen", "被冰冻住", "被冰凍住"), "c": ("under a cloud", "被云朵遮住", "被雲朵遮住"),
                 "p": ("locked", "已上锁", "已上鎖"), "k": ("with a key", "带钥匙", "帶鑰匙"),
                 "f": ("firecracker", "爆竹")}
TILE_NAME = re.compile(r"(.+?)[,，]\D*(\d+)\D+(\d+)\D*")


def parse_moves(text):
    """The spots of the pairs that lianliankan-cli printed, in one flat list."""
    return [(int(row), int(column)) for row, column in re.findall(r"(\d+),(\d+)", text)]


class Board:
    """`cells` are all the grid's buttons; `pictures` maps the spot of each tile to its picture,
    and `traits` that of each special tile to its letter."""

    def __init__(self, cells):
        self.cells = cells
        self.nodes, self.pictures, self.traits, self.stones = {}, {}, {}, set()
        for cell in cells:
            if match := TILE_NAME.fullmatch(cell.name):
                spot = int(match[2]), int(match[3])
                self.nodes[spot] = cell
                if match[1] in STONE_NAMES:
                    self.stones.add(spot)
                else:
                    self.pictures[spot] = match[1]
                for letter, endings in TRAIT_ENDINGS.items():
                    if cell.name.endswith(endings):
                        self.traits[spot] = letter

    def spots_with(self, state):
        return [spot for spot, node in self.nodes.items() if state in node.states]

    @property
    def selected(self):
        return self.spots_with("pressed")

    @property
    def focused(self):
        return next(iter(self.spots_with("focused")), None)

    @property
    def size(self):
        """Rows and columns, worked out from the place of a named cell below the first row."""
        for (row, column), node in self.nodes.items():
            if row > 1:
                columns = (self.cells.index(node) - column + 1) // (row - 1)
                return len(self.cells) // columns, columns
        if not self.nodes:
            raise NotYet("no tile is showing")
        tops = [box[1] for box in self.cells[0].bus.extents(self.cells)]
        return len(set(tops)), tops.count(tops[0])

    @property
    def clouds(self):
        return [spot for spot, letter in self.traits.items() if letter == "c"]

    def to_file(self, slide="none"):
        """A board file of the same position; its type numbers are not the game's, and what is
        under a cloud is a guess."""
        pictures = {spot: name for spot, name in self.pictures.items() if spot not in self.clouds}
        shown = list(pictures.values())
        single = [name for name in sorted(set(shown)) if shown.count(name) % 2]
        pictures.update(zip(self.clouds, single + ["?"] * len(self.clouds)))
        names = sorted(set(pictures.values()))
        cells = {spot: str(names.index(name) + 1) + self.traits.get(spot, "")
                 for spot, name in pictures.items()}
        cells.update(dict.fromkeys(self.stones, "X"))
        rows, columns = self.size
        return f"slide: {slide}\n" + "".join(
            " ".join(cells.get((row, column), ".") for column in range(1, columns + 1)) + "\n"
            for row in range(1, rows + 1))

    def _ask(self, cli, arguments, slide):
        return subprocess.run([cli, *arguments], input=self.to_file(slide), check=True,
                              stdout=subprocess.PIPE, text=True).stdout

    def legal_pairs(self, cli):
        spots = parse_moves(self._ask(cli, ["moves", "-"], "none"))
        return list(zip(spots[::2], spots[1::2]))

    def is_known_winnable(self, cli, slide="none"):
        return not self.clouds and self._ask(cli, ["solve", "-"], slide).startswith("winnable")

    def solve(self, cli, slide="none"):
        """The spots to choose, in order, to clear the board. Under clouds, only the first pair is
        sure to be legal: WindowTest.clear_board() copes with them."""
        answer = self._ask(cli, ["solve", "-", "--time-limit", "60000"], slide)
        if not answer.startswith("winnable"):
            raise AssertionError(f"this board is {answer}{self.to_file(slide)}")
        return parse_moves(answer)
