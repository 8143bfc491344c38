"""A browser keeps its seat through every break, and is told when it has none."""
from case import CLI, main
from harness.rooms import start_race
from room import TILES, BrowserTest, without
from slow_link import SlowLink


class Seats(BrowserTest):
    def test_pause(self):
        self.open_room()
        page = self.join("Ana")
        board = self.start(page)
        spots = board.solve(CLI)
        page.tap_tiles(board, spots[:1])

        self.game.act("pause")
        page.wait_witnessed("The host has paused the race for everyone.")
        page.check_fit("paused")
        page.reload()
        page.wait_text("#pause-heading", "Paused")
        self.assertEqual(page.run("return getComputedStyle(document.querySelector('#board img'))"
                                  ".visibility"), "hidden")
        self.assertEqual(page.texts("#time"), [self.game.figure("Time")])

        self.game.act("pause")
        page.wait_witnessed("Resumed.")
        page.tap_tiles(page.board(), spots[1:2])
        page.expect_pictures(without(board.pictures, spots[:2]))

    def test_breaks(self):
        self.open_room()
        game = self.game
        link = self.enterContext(SlowLink(self.web_address, round_trip=0, loss=0))
        page = self.join("Ana", link.address)
        driver, engine = page.driver, page.engine
        board = self.start(page)
        spots = board.solve(CLI)
        taps = 0

        def tap(count):
            nonlocal taps
            page.tap_tiles(page.board(), spots[taps:taps + count])
            taps += count

        def expect_every_tap():
            matched = taps - taps % 2
            page.wait_screen("race")
            page.expect_pictures(without(board.pictures, spots[:matched]))
            page.wait_equal(lambda: page.read_board().selected, spots[matched:taps])
            self.expect_in_window(f"Ana, {(TILES - matched) // 2} pairs left")
            page.wait_equal(lambda: sorted(page.texts("#track .name")), ["Ana", "Mei"])

        # A reload, with taps that the host has not heard.
        tap(2)
        expect_every_tap()
        engine.command("Network.setBlockedURLs", urls=["*/say"])
        tap(3)
        page.reload()
        page.expect_pictures(without(board.pictures, spots[:2]))
        engine.command("Network.setBlockedURLs", urls=[])
        expect_every_tap()

        # A link that goes silent, and then loses what it held.
        with link.stalled():
            tap(3)
            page.wait_witnessed("Reconnecting…")
            page.save("reconnecting")
            tap(2)
            game.wait_spoken("Ana has lost the connection.")
            link.cut()
        page.wait_witnessed("Connected again.")
        expect_every_tap()

        # Another app in front, while the link goes.
        with link.stalled():
            tap(1)
            driver.minimize_window()
            page.wait_witnessed("hidden")
            link.cut()
        game.wait_spoken("Ana has lost the connection.")
        driver.maximize_window()
        expect_every_tap()

        # A locked screen, for long enough that the host gives the link up.
        with link.stalled():
            tap(3)
            engine.command("Page.setWebLifecycleState", state="frozen")
            link.cut()
        game.wait_spoken("Ana has lost the connection.")
        engine.command("Page.setWebLifecycleState", state="active")
        engine.command("Emulation.setFocusEmulationEnabled", enabled=True)
        expect_every_tap()

        # Another tab leaves the seat alone while it is played, and finds it once it is not.
        first = driver.current_window_handle
        driver.switch_to.new_window("tab")
        second = driver.current_window_handle
        engine.prepare_tab()
        page.open(link.address)
        page.wait_screen("join")
        driver.switch_to.window(first)
        tap(2)
        expect_every_tap()
        driver.close()
        driver.switch_to.window(second)

        def finds_seat():
            """Not until the host has noticed that the first tab is gone."""
            page.reload()
            page.wait(lambda: page.screen() in ("join", "race"), "the host's answer")
            return page.screen() == "race"

        page.wait(finds_seat, "the seat")
        expect_every_tap()

        tap(TILES - taps)
        page.wait_text("#result-heading", "You Came 1st!")

    def test_the_host_keeps_order(self):
        self.open_room()
        game = self.game
        page = self.join("Ana")
        game.click("Ana")
        game.wait(lambda: game.read_window().find("Remove from Room").activate(), "the menu")
        page.wait_text("#join-remark", "The host removed you from the room.")
        page.check_fit("removed")
        page.reload()
        page.enter("gel")
        page.wait_text("#join-remark", "The host removed you from the room.")
        page.run("localStorage.clear(); sessionStorage.clear()")
        page.reload()
        page.enter("ANA")
        page.wait_text("#join-remark", "The host removed you from the room.")

        game.click("Removed (1)")
        game.wait(lambda: game.read_window().find("Let “Ana” Back In").activate(), "the menu")
        page.tap("#enter", "Join Again")
        page.wait_witnessed("In this room you are “Ana”.")
        page.tap("#leave")
        game.wait_spoken("Ana has left.")

        game.click("Lock")
        game.wait_text("The room is locked.")
        page.tap("#enter", "Join Again")
        page.wait_text("#join-remark", "The host has locked the room.")
        page.check_fit("locked")

        game.click("Lock")
        game.wait_spoken("The room is open again.")
        game.click("Add Computer")
        start_race(game)
        game.wait_text("Pairs left")
        page.tap("#enter", "Join Again")
        page.wait_screen("watching")
        page.check_fit("watching")

        page.tap("#leave")
        page.wait_text("#join-remark", "You left the room.")
        game.wait_spoken("ANA has left.")

    def test_names(self):
        self.open_room()
        game = self.game
        wide = "W" * 24
        page = self.visit()
        page.wait_screen("join")
        page.run("document.getElementById('name').value = arguments[0]",
                 "\ufdfd" * 9 + "Z" + "".join(map(chr, range(0x300, 0x30e))))
        page.enter("")
        self.expect_in_window("Z\u0300\u0301")
        board = self.start(page)

        game.click("Room")
        game.click("Z\u0300\u0301")
        game.wait(lambda: game.read_window().find("Rename…").activate(), "the menu")
        game.wait_dialog("Rename Player")
        game.wait(lambda: game.active_window() not in ("", game.window), "the dialog's turn")
        game.type(wide)
        game.press("Return")
        page.wait_witnessed(f"In this room you are “{wide}”.")
        page.wait_text(".racer .name", "Mei", wide)
        page.check_fit("wide-name")

        page.tap_tiles(page.board(), board.solve(CLI))
        page.wait_text("#result-heading", "You Came 1st!")
        page.wait_text("#podium .name", "You")
        page.check_fit("wide-name-wins")


if __name__ == "__main__":
    main()
