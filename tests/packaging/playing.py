"""What the packaging tests share."""
import json
import subprocess
from pathlib import Path

from harness import Game, NotYet, wait_for
from harness.rooms import (fetch, host_room, join_room, read_web_address, scan_code, start_race,
                           whole_board)

SOURCES = Path(__file__).resolve().parents[2]
BOARD_TYPE = "application/x-lianliankan-board"
PAIRS_LEFT = {"en": "Pairs left", "zh_CN": "剩余对数", "zh_TW": "剩餘對數"}
RACE_BOARD = {"race_board": "custom", "race_rows": 4, "race_columns": 6, "race_types": 12,
              "race_items": False}
RACE_TILES = 24
# For a desktop's environment, so that a test meets the same deals on every run.
SEEDED = {"LIANLIANKAN_SEED": "1"}


def run(*command, **options):
    """Shows the output only on failure, and has no time limit, so it suits a build."""
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                          stdin=subprocess.DEVNULL, encoding="utf-8", **options)
    if done.returncode != 0:
        raise AssertionError(f"{command} ended with {done.returncode}:\n{done.stdout}")
    return done.stdout


def play_a_pair(game, cli, language="en"):
    board = game.board()
    pair = board.legal_pairs(cli)[0]
    game.click_tiles(pair)
    game.wait_equal(lambda: set(game.read_board().pictures), set(board.pictures) - set(pair))
    game.wait_equal(lambda: game.figure(PAIRS_LEFT[language]), str(len(board.pictures) // 2 - 1))


def serve_the_page(game):
    """Hosts a room, and follows its QR code to the page in Chinese. Then it quits."""
    host_room(game)
    address = read_web_address(game)
    game.wait_equal(lambda: scan_code(game.screenshot()), address)
    if fetch(address) != (SOURCES / "data/web/index.html").read_bytes():
        raise AssertionError("the page is not index.html")
    if "tiles/panda.svg" not in json.loads(fetch(address, "/pictures.json")):
        raise AssertionError("the page has no panda")
    strings = json.loads(fetch(address, "/strings.json", "zh-CN"))["strings"]
    if all(text.isascii() or text == english for english, text in strings.items()):
        raise AssertionError(f"the page has no Chinese: {strings}")
    game.quit()


def race_a_pair_each(host, guest, cli):
    """Each sees the other's move on the host's RACE_BOARD. Then both quit."""
    join_room(guest, host_room(host))
    start_race(host)
    boards = [whole_board(game, RACE_TILES) for game in (host, guest)]
    if boards[0].pictures != boards[1].pictures:
        raise AssertionError(f"the boards differ:\n{boards[0].to_file()}{boards[1].to_file()}")
    for game, rival in (host, guest), (guest, host):
        game.click_tiles(boards[0].solve(cli)[:2])
        rival.wait(lambda: any(node.name.endswith(f", {RACE_TILES // 2 - 1} pairs left")
                               for node in rival.read_window().walk()), "the rival's move")
    host.act("race-end")
    guest.wait_text("Race Over")
    guest.quit()
    # A host is asked before it quits on a guest.
    host.wait(lambda: not host.is_enabled("race-start"), "the guest to go")
    host.quit()


def start_weston(desktop):
    """Returns the environment of a program that has this compositor and no X11."""
    socket = desktop.runtime / "wayland-test"
    desktop.spawn(["weston", "--backend=headless-backend.so", "--use-pixman", "--no-config",
                   "--width=1280", "--height=1024", "--idle-time=0", f"--socket={socket.name}"],
                  {"DISPLAY": None})
    wait_for(socket.exists, "weston")
    return {"WAYLAND_DISPLAY": socket.name, "DISPLAY": None, "GDK_BACKEND": None,
            "WAYLAND_DEBUG": "client"}


class WaylandGame(Game):
    """Headless weston has no pointer, so tiles are chosen as a screen reader would choose them."""

    def _find_window(self):
        """The protocol log shows that a frame has reached the compositor."""
        if ".attach(wl_buffer" not in self.log():
            raise NotYet("nothing is drawn")
        return "wayland"

    def click_tiles(self, spots):
        for spot in spots:
            before = self.board()
            before.nodes[spot].activate()
            self.wait(lambda: self.read_board().selected != before.selected, f"{spot} to respond")
