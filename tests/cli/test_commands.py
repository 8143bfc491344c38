"""What each command answers."""
import csv
import io
import random
import re
import unittest
from collections import Counter

from program import CASES, CliTest, grid, keys, run, shape, tiles

LAYOUT = "title: Hill, 1\nslide: down\ntime: 90\ntypes: 3\n? ? . ?\n. ? X ?\n? ? ? ?\n. ? . .\n"

# The legal pairs of each case, and whether it is winnable after each.
PAIRS = {
    "crossed": {},
    "falling-ice": {"3,1 3,2": False},
    "frozen-in": {"1,1 1,2": False},
    "ice": {"1,1 2,1": True, "1,3 2,3": True},
    "keys": {"1,1 2,1": True, "1,3 2,3": True},
    "gravity": {"1,4 2,4": False, "3,1 3,4": False},
    "margin": {"1,2 1,4": True, "2,2 2,3": True, "3,1 3,3": True},
    "stones": {},
    "trap": {"1,1 1,4": True, "1,1 2,1": False, "3,1 3,4": True},
}


def case(name):
    return (CASES / f"{name}.llk").read_text("utf-8")


def slides():
    """The same position as each rule settles it."""
    blocks = (CASES / "slides.txt").read_text("utf-8").split("\n\n")[1:]
    return {keys(block)["slide"]: block for block in blocks}


class Moves(CliTest):
    def test_cases(self):
        for name, pairs in PAIRS.items():
            with self.subTest(name):
                listed = self.answer("moves", CASES / f"{name}.llk")
                self.assertEqual(listed, "".join(pair + "\n" for pair in pairs))

    def test_plays_moves_first(self):
        self.assertEqual(self.answer("moves", "-", text="1 2 2 1\nmove: 1,2 1,3"), "1,1 1,4\n")


class SpecialTiles(CliTest):
    def played(self, text):
        return self.answer("play", "-", text=text).split("\n", 1)[1].split()

    def test_tiles_are_freed_before_they_fall(self):
        self.assertEqual(self.played(case("falling-ice") + "move: 3,1 3,2"),
                         [".", ".", "3c", "2", "2", "3"])

    def test_padlocks_wait_for_the_last_key(self):
        first = case("keys") + "move: 1,1 2,1\n"
        self.assertEqual(self.played(first), [".", "3p", "2k", ".", "3p", "2"])
        self.assertEqual(self.played(first + "move: 1,3 2,3"), [".", "3", ".", ".", "3", "."])

    def test_a_shuffle_drops_only_what_it_must(self):
        stuck = self.answer("shuffle", "-", text=case("frozen-in") + "move: 1,1 1,2")
        self.assertEqual(self.played(stuck), [".", ".", ".", "2", "2"])
        kept = self.played(self.answer("shuffle", CASES / "ice.llk"))
        self.assertEqual([cell[1:] for cell in kept], ["", "i", "", "", "", ""])

    def test_a_deal_leaves_each_trait_on_its_cell(self):
        dealt = self.answer("deal", "--layout", "-", text="?K,?,?i,?\r\n?f,?C,?p,?\r\n")
        self.assertEqual([cell.lstrip("0123456789") for cell in self.played(dealt)],
                         ["k", "", "i", "", "f", "c", "p", ""])
        self.assertTrue(self.answer("solve", "-", text=dealt).startswith("winnable\n"))

    def test_full_width_letters(self):
        self.assertEqual(self.played("１２Ｉ　１２　３ｋ　３"), ["12i", "12", "3k", "3"])


class Play(CliTest):
    def test_settles_by_each_rule(self):
        settled = slides()
        self.assertEqual(len(settled), 13)
        for rule, expected in settled.items():
            with self.subTest(rule):
                result = self.answer("play", "-", text=settled["none"].replace("none", rule))
                self.assertEqual((keys(result), grid(result)), ({"slide": rule}, grid(expected)))

    def test_cleans_a_sheet_from_chinese_windows(self):
        sheet = 'title:,第一关,\r\ntime:,60,\r\n1,,1\r\n2,x,2\r\n"move: 1,1 1,3",,\r\n'
        status, result, messages = run("play", "-", text=sheet.encode("gb18030"))
        self.assertEqual((status, result), (0, "title: 第一关\nslide: none\ntime: 60\n. . .\n2 X 2\n"))
        self.assertIn("warning: The file was read as GB18030.", messages)

    def test_sheets_from_another_writer(self):
        rng = random.Random(1)
        for number in range(40):
            width = rng.randint(2, 12)
            cells = rng.choices(["", "", "X", "7", "42", "105"], k=width * rng.randint(1, 4))
            cells[0] = cells[width - 1] = "1"
            cells += cells[::-1]
            rows = [cells[i:i + width] for i in range(0, len(cells), width)]
            title = rng.choice(['说 "好", 1; 2', "Level 1: a, b", "<b>%s&", "１，２"])
            heading = rng.choice([["title:", title], ["title: " + title]])
            sheet = io.StringIO()
            writer = csv.writer(sheet, delimiter=rng.choice(",;\t"),
                                quoting=rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]))
            for row in [["# a note"], heading, [], *rows, []]:
                writer.writerow(row + [""] * (width - len(row)))
            encoding = rng.choice(["utf-8-sig", "utf-16", "utf-16-be", "gb18030"])
            with self.subTest(number):
                status, result, messages = run("play", "-", text=sheet.getvalue().encode(encoding))
                self.assertEqual(status, 0)
                self.assertEqual(bool(messages), encoding == "gb18030" and not title.isascii())
                self.assertEqual(keys(result)["title"], title)
                self.assertEqual(grid(result), [[cell or "." for cell in row] for row in rows])

    def test_keeps_a_layout(self):
        self.assertEqual(self.answer("play", "-", text="types: 2\n?,?,?,?"),
                         "slide: none\ntypes: 2\n? ? ? ?\n")

    def test_cleared_board(self):
        text = "1 1\nmove: 1,1 1,2\n"
        self.assertEqual(self.answer("play", "-", text=text), "slide: none\n. .\n")
        self.assertEqual(self.answer("moves", "-", text=text), "")
        self.assertEqual(self.answer("solve", "-", text=text), "winnable\n")
        self.assert_fails(1, "no tiles", "shuffle", "-", text=text)


class Solve(CliTest):
    def check(self, text, is_winnable):
        verdict, moves = self.answer("solve", "-", text=text).split("\n", 1)
        if is_winnable:
            self.assertEqual(verdict, "winnable")
            self.assert_clears(text + moves)
        else:
            self.assertEqual((verdict, moves), ("unwinnable", ""))

    def test_cases(self):
        for name, pairs in PAIRS.items():
            with self.subTest(name):
                self.check(case(name), any(pairs.values()))
                for pair, is_winnable in pairs.items():
                    self.check(f"{case(name)}move: {pair}\n", is_winnable)

    def test_gravity_is_winnable_without_its_slide(self):
        self.check(case("gravity").replace("slide: down", "slide: none"), True)

    def test_no_time_gives_unknown(self):
        board = self.answer("deal", "--size", "40x40", "--slide", "down", "--seed", "1")
        self.assertEqual(self.answer("solve", "-", "--time-limit", "0", text=board), "unknown\n")


class Deal(CliTest):
    def test_defaults(self):
        board = self.answer("deal")
        self.assertEqual(shape(board), ["?" * 12] * 7)
        self.assertEqual(keys(board), {"slide": "none"})
        self.assertEqual(list(Counter(tiles(board)).values()), [4] * 21)

    def test_only_a_seed_repeats(self):
        largest = str(2 ** 64 - 1)
        self.assertNotEqual(self.answer("deal"), self.answer("deal"))
        self.assertEqual(self.answer("deal", "--seed", largest),
                         self.answer("deal", f"--seed={largest}"))
        self.assertNotEqual(self.answer("deal", "--seed", "0"), self.answer("deal", "--seed", "1"))

    def test_solution_clears_the_same_board(self):
        for rule in slides():
            with self.subTest(rule):
                call = ("deal", "--size", "5X6", "--types", "7", "--slide", rule, "--seed", "3")
                board, solved = self.answer(*call), self.answer(*call, "--solution")
                self.assertEqual(re.sub("move: .*\n", "", solved), board)
                self.assertEqual(shape(board), ["?" * 6] * 5)
                self.assertEqual((keys(board)["slide"], len(set(tiles(board)))), (rule, 7))
                self.assert_clears(solved)

    def test_layout_carries_over(self):
        board = self.answer("deal", "--layout", "-", "--seed", "1", text=LAYOUT)
        self.assertEqual(keys(board), {"title": "Hill, 1", "slide": "down", "time": "90"})
        self.assertEqual(shape(board), [".?..", ".?X?", "??.?", "????"])
        self.assertEqual(sorted(Counter(tiles(board)).values()), [2, 4, 4])

    def test_options_override_a_layout(self):
        board = self.answer("deal", "--layout", "-", "--slide", "none", "--types", "5", text=LAYOUT)
        self.assertEqual(keys(board), {"title": "Hill, 1", "slide": "none", "time": "90"})
        self.assertEqual(shape(board), shape(LAYOUT))
        self.assertEqual(len(set(tiles(board))), 5)

    def test_impossible_requests(self):
        walled = re.sub(r"\b1\b", "?", case("stones"))
        self.assert_fails(1, "odd number", "deal", "--size", "3x3")
        self.assert_fails(1, "more types (3) than pairs", "deal", "--size", "2x2", "--types", "3")
        self.assert_fails(1, "Stones", "deal", "--layout", "-", text=walled)
        self.assert_fails(1, "not a layout", "deal", "--layout", "-", text="1 1 2 2")

    def test_a_mask_is_dealt_as_a_shape(self):
        for mask, expected in (("0,1,1,0\n1,1,1,1\n0,1,1,0\n", [".??.", "????", ".??."]),
                               ("011110\n111111\n011110\n", [".????.", "??????", ".????."])):
            dealt = self.answer("deal", "--layout", "-", "--solution", text=mask)
            self.assertEqual(shape(dealt), expected)
            self.assertEqual(len(set(tiles(dealt))), mask.count("1") // 4)
            self.assert_clears(dealt)
            self.assertEqual(set(tiles(self.answer("play", "-", text=mask))), {"1"})

    def test_other_commands_need_a_dealt_board(self):
        for command in ("moves", "solve", "shuffle"):
            self.assert_fails(1, "This is a layout", command, "-", text=LAYOUT)


class Shuffle(CliTest):
    def test_cases(self):
        for name in PAIRS:
            with self.subTest(name):
                before = self.answer("play", "-", text=case(name))
                after = self.answer("shuffle", "-", "--seed", "1", "--solution", text=before)
                self.assertEqual(Counter(tiles(after)), Counter(tiles(before)))
                self.assertEqual(keys(after)["slide"], keys(before)["slide"])
                self.assertEqual(shape(after) == shape(before), name != "stones")
                self.assert_clears(after)

    def test_keeps_keys_and_plays_moves_first(self):
        text = "title: <b>%s&\ntime: 0\n1 2 3\n2 1 3\nmove: 1,3 2,3\n"
        after = self.answer("shuffle", "-", text=text)
        self.assertEqual(keys(after), {"title": "<b>%s&", "slide": "none", "time": "0"})
        self.assertEqual(shape(after), ["??.", "??."])

    def test_only_a_seed_repeats(self):
        board = self.answer("deal", "--seed", "1")
        seeded = [self.answer("shuffle", "--seed", "5", "-", text=board) for _ in range(2)]
        free = [self.answer("shuffle", "-", text=board) for _ in range(2)]
        self.assertEqual(*seeded)
        self.assertNotEqual(*free)


if __name__ == "__main__":
    unittest.main(verbosity=2)
