"""A phone behind a round trip of 200 ms that loses 5% of its segments."""
from case import CLI, main
from harness.rooms import whole_board
from room import TILES, BrowserTest
from slow_link import SlowLink

BURST = 6


def slide_down(tiles, rows):
    """`tiles` has anything by spot."""
    return {(rows - sum(below > row and beside == column for below, beside in tiles), column): tile
            for (row, column), tile in tiles.items()}


def list_ids(board):
    return {spot: node.id for spot, node in board.nodes.items()}


class SlowLinks(BrowserTest):
    def join_slowly(self, **settings):
        self.open_room(**settings)
        self.link = self.enterContext(SlowLink(self.web_address))
        return self.join("Ana", self.link.address)

    def test_quick_taps(self):
        page = self.join_slowly()
        board = self.start(page)
        spots = board.solve(CLI)
        with self.link.stalled():
            page.tap_tiles(board, spots[:1])
            page.wait_equal(lambda: page.read_board().selected, spots[:1])
            page.save("selected")
        page.tap_tiles(board, spots[1:])
        page.wait_text("#result-heading", "You Came 1st!")
        self.assertGreater(self.link.segments_lost, 0)

    def test_quick_taps_on_tiles_that_have_slid(self):
        """The host moves the tiles after each pair of a burst, which the page has yet to hear."""
        page = self.join_slowly(race_slide="down")
        board = self.start(page)
        rows, _ = board.size
        spots, ids = board.solve(CLI, "down"), list_ids(board)
        stale_taps = 0
        for first in range(0, TILES, BURST):
            board = page.board()
            shown = {tile: spot for spot, tile in list_ids(board).items()}
            taps = []
            for at in range(first, first + BURST, 2):
                taps += [shown[ids.pop(spot)] for spot in spots[at:at + 2]]
                ids = slide_down(ids, rows)
            stale_taps += sum(tap != spot for tap, spot in zip(taps, spots[first:]))
            with self.link.stalled(answers_only=True):
                page.tap_tiles(board, taps)
                page.wait_equal(lambda: sorted(page.read_board().selected), sorted(taps))
            page.wait_equal(lambda: list_ids(page.read_board()), ids)
        self.assertGreater(stale_taps, 0)
        page.wait_text("#result-heading", "You Came 1st!")

    def test_the_earlier_time_wins_though_heard_later(self):
        page = self.join_slowly()
        game = self.game
        board = self.start(page)
        spots = board.solve(CLI)
        whole_board(game, TILES)
        game.click_tiles(spots[:-2])
        game.wait_tiles(2)
        with self.link.stalled():
            page.tap_tiles(board, spots)
            game.click_tiles(spots[-2:])
            game.wait_text("The standings may still change")
            page.save("unheard")
            (_, _, host_time), = game.wait(self.read_window_standings, "the host's time")
        page.wait_text("#result-heading", "You Came 1st!")
        game.wait_text("You Came 2nd")
        (_, _, time), _ = page.read_standings()
        self.assertEqual(page.read_standings(), [("1st", "You", time), ("2nd", "Mei", host_time)])
        game.wait_equal(self.read_window_standings,
                        [("1st", "Ana", time), ("2nd", "You", host_time)])


if __name__ == "__main__":
    main()
