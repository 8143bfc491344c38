"""What the packaging tests share."""
import subprocess
from pathlib import Path

from harness import Game, NotYet, wait_for

SOURCES = Path(__file__).resolve().parents[2]
BOARD_TYPE = "application/x-lianliankan-board"
PAIRS_LEFT = {"en": "Pairs left", "zh_CN": "剩余对数", "zh_TW": "剩餘對數"}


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
