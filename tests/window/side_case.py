"""What the tests of a race side by side share."""
from case import WindowTest
from harness.halves import Half
from harness.races import describe_race, person, store_race

# Neighbours match. Types 1 to 8 are Panda, Mouse, Ox, Tiger and so on.
ROWS = [[1, 1, 2, 2], [3, 3, 4, 4], [5, 5, 6, 6], [7, 7, 8, 8]]
PAIRS = [[(row, column), (row, column + 1)] for row in range(1, 5) for column in (1, 3)]


class SideTest(WindowTest):
    def open_line_up(self, **settings):
        game = self.launch(**settings)
        game.act("race-side-by-side")
        game.wait_text("Ready to Race?")
        self.halves = Half(game, 0), Half(game, 1)
        return game

    def start_known_race(self, hands, items=(), **settings):
        """Of Mouse on the first half against Mei, with no head start."""
        self.open_line_up(**settings).quit()
        setup = describe_race(ROWS, PAIRS, [person("Mei")], items).replace("ordinary", "matched")
        store_race(self.desktop.data, [setup, f"{hands} 0"], "side-by-side")
        game = self.launch()
        self.halves = Half(game, 0), Half(game, 1)
        game.wait_text("Ready to Race?")
        game.press("Return")
        for half in self.halves:
            half.wait_tiles(16)
        return game
