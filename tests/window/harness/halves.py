"""The two halves of a race side by side. The first is 0, and has the keys."""
from .accessible import Node
from .board import Board
from .game import Game, is_grid
from .waiting import NotYet

Spot = tuple[int, int]


class Half:
    def __init__(self, game: Game, number: int):
        self.game, self.number = game, number

    def _read_grid(self) -> Node:
        grids = [node for node in self.game.read_window().walk() if is_grid(node)]
        if len(grids) != 2:
            raise NotYet(f"there are {len(grids)} boards")
        return grids[self.number]

    def read_group(self) -> Node:
        """The whole half, which is the first widget above the grid to have a name."""
        return next(node for node in self._read_grid().ancestors()
                    if any(other.role == "progress bar" for other in node.walk()) and
                    node.name and not node.name.startswith(("Gtk", "Llk")))

    def read_board(self) -> Board:
        grid = self._read_grid()
        return Board(grid.bus.read_nodes(
            [Node(grid.bus, cell, None) for cell in grid.bus.children(grid.address)]))

    def board(self) -> Board:
        return self.game.wait(self.read_board, "a half's board")

    def wait_tiles(self, count: int) -> None:
        self.game.wait_equal(lambda: len(self.read_board().pictures), count)

    def wait_selected(self, *spots: Spot) -> None:
        self.game.wait_equal(lambda: self.read_board().selected, list(spots))

    def wait_text(self, part: str) -> None:
        self.game.wait(lambda: any(part in text for text in self.read_group().texts()), repr(part))

    def centres(self, spots: list[Spot]) -> list[tuple[int, int]]:
        board = self.board()
        return self.game.centres([board.nodes[spot] for spot in spots])

    def item_centre(self, name: str) -> tuple[int, int]:
        button = self.game.wait(lambda: self.read_group().find(name, "button"), name)
        return self.game.centres([button], across=0.75, down=0.75)[0]
