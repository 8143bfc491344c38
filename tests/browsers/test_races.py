"""Whole races between browsers and a real window."""
from selenium.webdriver import Keys

from case import CLI, GAME, main, new_desktop
from engines import UPRIGHT, Chromium, WebKit
from harness.rooms import (add_word_list, count_network_sockets, match_some, scan_code, start_race,
                           whole_board)
from page import FACE_DOWN, WAITING, WRONG, PageBoard
from room import TILES, BrowserTest, without

HEADLESS = GAME.parents[2] / "tests/net/headless"
LEAST_PIXELS = 32
LEAST_TILES = 60
# Its default board has a Mirror and a Shield.
SEED = "1"
LONG_PATIENCE = 300
MARKUP = "<img src=x onerror=f()>"
WORDS = {"cat": "猫", "hot dog": "热狗", "<b>ox</b> %s": "牛", MARKUP: "&amp;"}


def list_names(board):
    return {spot: node.name for spot, node in board.nodes.items()}


def turn(names):
    """A quarter clockwise."""
    rows = max(row for row, _ in names)
    return {(column, rows + 1 - row): name.replace(f"row {row}, column {column}",
                                                   f"row {column}, column {rows + 1 - row}")
            for (row, column), name in names.items()}


class Races(BrowserTest):
    def play_out(self, page, most=TILES):
        page.wait(lambda: not page.match_some(most), "the finish", LONG_PATIENCE)

    def earn(self, page, item):
        """Returns the name of its place in the tray."""
        def find():
            return next((slot.name for slot in page.find_all("#tray button")
                         if item in slot.name), None)

        while not find():
            self.assertTrue(page.match_some(1, lambda name: item in name), f"no {item} was earned")
        return find()

    def join_webkit(self, name):
        """On a desktop of its own, so that its window covers nothing."""
        return self.join(name, kind=WebKit, desktop=self.enterContext(new_desktop()))

    def test_tiles_and_items(self):
        """With no rival that moves by itself."""
        game = self.launch(player_name="Mei", env={"LIANLIANKAN_SEED": SEED})
        self.host_room()
        phone, laptop = self.join("Ana"), self.join_webkit("Bo")
        start_race(game)
        phone.wait_screen("race")
        phone.save("count")
        tiles = len(phone.board().cells)
        self.assertGreaterEqual(tiles, LEAST_TILES)
        names = list_names(whole_board(game, tiles))
        laptop.wait_equal(lambda: list_names(laptop.read_board()), names)

        def check_tiles(size):
            phone.wait_equal(lambda: list_names(phone.read_board()),
                             turn(names) if size == UPRIGHT else names)
            self.assertGreaterEqual(min(tile.size for tile in phone.board().cells), LEAST_PIXELS)

        phone.check_fit("race", check_tiles)
        laptop.save("race")

        before = phone.board().pictures
        slot = self.earn(laptop, "Mirror")
        laptop.tap("#track button", "Ana")
        laptop.wait_witnessed("Aiming at Ana.")
        laptop.tap("#tray button", slot)
        for sign in "Bo’s Mirror is coming!", FACE_DOWN, "Bo flipped your board":
            phone.wait_witnessed(sign)
        phone.save("attacked")
        last_row = max(row for row, _ in before)
        phone.expect_pictures({(last_row + 1 - row, column): picture
                               for (row, column), picture in before.items()})

        slot = self.earn(phone, "Shield")
        phone.save("item")
        phone.tap("#tray button", slot)
        phone.wait_witnessed("You used a Shield")
        laptop.wait_text("#track .shielded .name", "Ana")
        phone.wait_witnessed("by touch")
        laptop.wait_witnessed("by mouse")

    def test_everyone(self):
        game = self.launch(player_name="Mei", race_strength="relaxed",
                           env={"LIANLIANKAN_SEED": SEED})
        self.host_room()
        phone = self.visit(game.wait(lambda: scan_code(game.screenshot()), "the QR code"))
        phone.wait_screen("join")
        phone.check_fit("join")
        phone.enter("Ana")
        self.expect_in_window("Ana")
        laptop = self.join_webkit("Bo")
        self.spawn([HEADLESS, "join", self.address, "--name", "Cy", "--pace", 700,
                    "--seconds", 3 * LONG_PATIENCE])
        self.expect_in_window("Cy")
        game.click("Add Computer")
        game.wait_text("5 players")
        for page in phone, laptop:
            page.wait_equal(lambda: len(page.texts("#members .name")), 5)
            self.assertEqual(page.texts("#members .name")[:4], ["Mei", "Ana", "Bo", "Cy"])
        computer = phone.texts("#members .name")[4]
        phone.check_fit("lobby")
        laptop.save("lobby")

        self.start(phone)
        phone.check_fit("race", lambda size: self.assertGreaterEqual(
            min(tile.size for tile in phone.board().cells), LEAST_PIXELS))
        self.play_out(phone)
        phone.check_fit("first-result")
        self.play_out(laptop)
        game.wait(lambda: not match_some(game, CLI, TILES), "the finish", LONG_PATIENCE)
        game.act("race-end")
        game.wait_equal(lambda: len(self.read_window_standings()), 5)

        def name_own(rows, name):
            return [(place, name if who == "You" else who, time) for place, who, time in rows]

        standings = name_own(game.wait(self.read_window_standings, "the standings"), "Mei")
        order = [name for _, name, _ in standings]
        self.assertCountEqual(order, ["Mei", "Ana", "Bo", "Cy", computer])
        self.assertEqual([name for name in order if name in ("Mei", "Ana", "Bo")],
                         ["Ana", "Bo", "Mei"])
        for page, name in (phone, "Ana"), (laptop, "Bo"):
            page.wait_equal(lambda: name_own(page.read_standings(), name), standings)
            page.wait_text("#podium .name", *["You" if who == name else who for who in order[:3]])
        phone.check_fit("podium")
        laptop.save("podium")

        start_race(game)
        for page in phone, laptop:
            page.wait_screen("race")
            self.assertGreaterEqual(len(page.board().pictures), LEAST_TILES)

        game.act("race-leave")
        game.wait_dialog("You are the host, so the room will close for everyone.")
        game.press("alt+l")
        for page in phone, laptop:
            page.wait_text("#join-remark", "The host has closed the room.")
        phone.check_fit("closed")
        game.wait_equal(lambda: count_network_sockets(game.process.pid), 0)

    def test_words_in_chinese(self):
        self.launch().quit()
        add_word_list(self.desktop, "pets", "<i>Pets</i>", WORDS)
        self.open_room(race_thing="pets")
        page = self.visit(language="zh-CN")
        page.wait_text("#enter", "加入")
        self.assertEqual(page.run("return document.documentElement.lang"), "zh-CN")
        page.enter(MARKUP)
        page.wait_text("#members .name", "Mei", MARKUP)
        self.expect_in_window(MARKUP)
        self.assertIn("<i>Pets</i>", page.texts("#lobby-options")[0])
        page.check_fit("lobby")

        self.start(page)
        page.check_fit("race")
        texts = sorted([*WORDS, *WORDS.values()])
        page.wait_equal(lambda: sorted(page.read_board().pictures.values()), texts)
        self.assertEqual(sorted(page.texts("#board .text")), texts)
        self.assertEqual(sorted(whole_board(self.game, len(texts)).pictures.values()), texts)
        self.assertRegex(page.board().cells[0].name, "，第 1 行")

        def choose_wrong_pair():
            """Again, if the wait was over before a slow browser heard of it."""
            board = page.board()
            spots = {text: spot for spot, text in board.pictures.items()}
            page.tap_tiles(board, [spots["cat"], spots["牛"]])
            page.wait_equal(lambda: page.read_board().selected, [])
            return WAITING in page.list_witnessed()

        page.wait(choose_wrong_pair, "a wait")
        page.save("wrong")
        page.wait_witnessed(WRONG)
        page.wait_witnessed("配错之后要等 2 秒。")
        page.wait_equal(lambda: page.find_all(WAITING), [])

        board = PageBoard(page.board().cells)
        board.pictures = {spot: WORDS.get(text, text) for spot, text in board.pictures.items()}
        page.tap_tiles(board, board.solve(CLI))
        page.wait_screen("result")
        self.assertRegex(page.texts("#result-heading")[0], "第 ?(1|一) ?名")
        self.game.wait_text(f"{MARKUP} has won")
        page.wait_text("#review .entry", "cat — 猫你把它当成了“牛”。",
                       "<b>ox</b> %s — 牛你把它的意思配给了“cat”。")
        page.check_fit("result")

    def test_long_words_to_review_are_readable_and_outlast_a_reload(self):
        pairs = {f"{number}" + "Donaudampfschifffahrt" * 3: f"第{number}个很长的意思，" * 8
                 for number in range(12)}
        entries = [f"{word} — {meaning}" for word, meaning in pairs.items()]
        self.launch().quit()
        add_word_list(self.desktop, "long", "Long", pairs)
        self.open_room(race_thing="long")
        page = self.join("Bo")
        start_race(self.game)
        page.wait_screen("race")
        self.assertEqual(page.run("return document.querySelector('#review .entry')"), None)
        self.game.act("race-end")

        def check_readable(size):
            width, whole_width, height = page.run("""
                const list = document.getElementById("result-list");
                return [list.clientWidth, list.scrollWidth, list.clientHeight]""")
            self.assertEqual(width, whole_width)
            self.assertGreater(height, size[1] / 2)

        page.wait_text("#review .entry", *entries)
        page.wait_text("#review h3", "Words that you did not reach")
        page.check_fit("review", check_readable)
        page.reload()
        page.wait_text("#review .entry", *entries)
        page.tap("#to-lobby")
        page.wait_screen("lobby")
        page.check_fit("lobby")
        page.tap("#to-review")
        page.wait_text("#review .entry", *entries)
        self.assertEqual(page.run("return document.querySelector('#app :is(b, i, [onerror])')"),
                         None)

    def test_slides_and_special_tiles(self):
        self.open_room(race_slide="down", race_special_tiles=True, race_rows=8, race_columns=5)
        page = self.join("Ana")
        self.start(page)
        page.check_fit("race")
        page.wait_equal(lambda: list_names(page.read_board()),
                        list_names(whole_board(self.game, 40)))
        self.assertEqual(set(page.board().traits.values()), set("icpk"))

        # The window makes the same moves on its own copy, with which the page must agree.
        while (board := page.board()).traits:
            pair = min(board.legal_pairs(CLI))
            page.tap_tiles(board, pair)
            self.game.click_tiles(pair)
            page.wait(lambda: list_names(page.read_board()) != list_names(board), "the match")
            page.wait(lambda: list_names(page.read_board()) == list_names(self.game.read_board()),
                      "the same board as the window's")
        page.save("slid")
        self.play_out(page, 1)
        page.wait_text("#result-heading", "You Came 1st!")

    def test_keyboard_alone(self):
        self.open_room(race_rows=4, race_columns=4, race_types=8)
        page = self.join("Ana", kind=Chromium)
        board = self.start(page)

        def walk_to(goal):
            """An arrow key may skip over gaps, so this tries each way from each tile it meets."""
            tried = []
            while (spot := page.read_board().focused) != goal:
                down, across = goal[0] - spot[0], goal[1] - spot[1]
                gains = {Keys.DOWN: down, Keys.UP: -down, Keys.RIGHT: across, Keys.LEFT: -across}
                key = min(gains, key=lambda key: (tried.count((spot, key)), -gains[key]))
                self.assertLess(len(tried), 100, f"no arrow key leads to {goal}")
                tried.append((spot, key))
                page.press(key)

        self.assertEqual(board.focused, (1, 1))
        self.assertEqual(page.driver.switch_to.active_element.aria_role, "button")
        self.assertEqual(page.driver.switch_to.active_element.accessible_name,
                         whole_board(self.game, 16).nodes[1, 1].name)
        page.press(Keys.RIGHT, Keys.DOWN, Keys.SPACE)
        page.wait_equal(lambda: page.read_board().selected, [(2, 2)])
        page.save("selected")
        page.press(Keys.ESCAPE)
        page.wait_equal(lambda: page.read_board().selected, [])
        page.press("i")
        page.wait_witnessed("8 pairs left")

        spots = board.solve(CLI)
        for count, spot in enumerate(spots, 1):
            walk_to(spot)
            page.press(Keys.ENTER if count % 2 else Keys.SPACE)
            if count % 2 == 0:
                page.expect_pictures(without(board.pictures, spots[:count]))
        page.wait_text("#result-heading:focus", "You Came 1st!")
        self.game.act("race-end")
        page.wait_text("#to-lobby", "Back to the Room")
        page.press(Keys.TAB, Keys.TAB, Keys.ENTER)
        page.wait_text("#lobby-title:focus", "Mei’s Room")


if __name__ == "__main__":
    main()
