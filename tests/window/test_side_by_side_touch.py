"""Two players' fingers on one screen, as the X server really reports them."""
import time

from case import main
from harness.touch import BEGIN, END, UPDATE, TouchDesktop
from side_case import PAIRS, SideTest

SIZE = {"window_width": 960, "window_height": 700, "scenery": "plain"}
LONGER_THAN_A_LONG_PRESS = 0.8


class TwoPlayersTouch(SideTest):
    desktop_kind = TouchDesktop

    def tap_together(self, *points, first_finger=1):
        """All land before any lifts."""
        for phase in BEGIN, END:
            for finger, point in enumerate(points, first_finger):
                self.desktop.touch(phase, point, finger)

    def test_a_touch_screen_gives_no_head_start(self):
        game = self.open_line_up(**SIZE)
        game.wait_text("Both start together.")
        self.tap_together(*game.centres([game.tree().find("Start the Race", "button")],
                                        across=0.75, down=0.75))
        for half in self.halves:
            half.wait_tiles(48)

    def test_touches_at_the_same_moment(self):
        game = self.start_known_race("touch", **SIZE)
        left, right = self.halves
        ours, theirs = left.centres(sum(PAIRS, [])), right.centres(sum(PAIRS[::-1], []))
        self.tap_together(ours[0], theirs[0])
        left.wait_selected((1, 1))
        right.wait_selected((4, 3))
        for own, other in zip(ours[1:-2], theirs[1:-2]):
            self.tap_together(other, own)
        for half in self.halves:
            half.wait_tiles(2)
        self.tap_together(*theirs[-2:], *ours[-2:])
        game.wait_text("Mei leads the series 1–0")

    def test_a_resting_finger_is_in_nobodys_way(self):
        game = self.start_known_race("touch", items=["shield", "bomb"], **SIZE)
        left, right = self.halves
        ours, theirs = left.centres(sum(PAIRS, [])), right.centres(sum(PAIRS, []))
        plate, = game.centres([game.tree().find("Mei", "label")])
        resting = {7: ours[-1], 8: plate, 9: left.item_centre("Item 4: empty")}
        for finger, point in resting.items():
            self.desktop.touch(BEGIN, point, finger)
        # It chooses as it lands.
        left.wait_selected((4, 4))
        time.sleep(LONGER_THAN_A_LONG_PRESS)
        for step, point in enumerate(theirs[:5]):
            self.desktop.touch(UPDATE, (ours[-1][0] + 3 * step, ours[-1][1]), 7)
            self.tap_together(point)
        right.wait_tiles(12)
        right.wait_selected((2, 1))
        left.wait_selected((4, 4))
        self.assertEqual(left.board().focused, (4, 4))

        # Nor in its own player's.
        self.tap_together(ours[-2])
        for point in ours[:2]:
            self.tap_together(point)
        left.wait_tiles(12)
        self.tap_together(left.item_centre("Item 1: Shield"), right.item_centre("Item 2: Bomb"),
                          ours[2])
        game.wait(lambda: not left.read_group().find_all("Item 1: Shield"), "the Shield to go up")
        right.wait_tiles(10)
        for finger, point in resting.items():
            self.desktop.touch(END, point, finger)
        self.wait_for_input()
        left.wait_selected((1, 3))
        right.wait_selected()

    def test_a_large_board_scrolls_for_its_own_player(self):
        game = self.open_line_up(race_board="custom", race_rows=8, race_columns=30, **SIZE)
        game.press("Return")
        left, right = self.halves
        right.wait_tiles(240)
        (x, y), = left.centres([(4, 10)])
        point, = right.centres([(2, 2)])
        before = [half.board().cells[0].extents()[0] for half in self.halves]
        self.desktop.touch(BEGIN, (x, y), 5)
        for step in range(1, 6):
            self.desktop.touch(UPDATE, (x - 20 * step, y), 5)
        self.tap_together(point)
        self.desktop.touch(END, (x - 100, y), 5)
        right.wait_selected((2, 2))
        game.wait(lambda: left.read_board().cells[0].extents()[0] < before[0] - 50, "a scroll")
        self.assertEqual(right.board().cells[0].extents()[0], before[1])
        left.wait_selected()


if __name__ == "__main__":
    main()
