"""Rooms on loopback. Others may be open at the same time, so a test goes by its host's address."""
import contextlib
import re
import sqlite3
import subprocess
import urllib.request
from pathlib import Path

from .waiting import PATIENCE, NotYet

ADDRESS = re.compile(r"127\.0\.0\.\d+(:\d+)?")
WEB_ADDRESS = re.compile(r"http://127\.0\.0\.\d+:\d+/?")


def add_word_list(desktop, thing, title, pairs):
    """To the data of a game that has run, and is not running."""
    text = "".join(f"{word}\t{meaning}\n" for word, meaning in pairs.items())
    with contextlib.closing(sqlite3.connect(desktop.data / "player.db")) as database, database:
        database.execute("INSERT INTO things VALUES (?, 'words', ?)", (thing, title))
        database.execute("INSERT INTO parts VALUES (?, 'words', ?)", (thing, text.encode()))


def host_room(game):
    """Returns the address that the host shows."""
    game.act("race-host")
    game.wait_text("Waiting for friends")
    return game.wait(lambda: next(filter(ADDRESS.fullmatch, game.read_window().texts()), None),
                     "the address")


def read_web_address(host):
    return host.wait(lambda: next(filter(WEB_ADDRESS.fullmatch, host.read_window().texts()), None),
                     "the web address")


def scan_code(image):
    """What the QR code in a screenshot says, or nothing."""
    header = f"P5 {image.width} {image.height} 255\n".encode()
    return subprocess.run(["zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable",
                           "-Sqrcode.enable", "pgm:-"], stdout=subprocess.PIPE,
                          input=header + image.convert("L").tobytes()).stdout.decode().strip()


def fetch(web_address, path="/", language="en"):
    """Straight from the host, whatever proxy the machine has."""
    request = urllib.request.Request(web_address.rstrip("/") + path,
                                     headers={"Accept-Language": language})
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with opener.open(request, timeout=PATIENCE) as answer:
        return answer.read()


def join_room(guest, address):
    guest.act(f"race-join::{address}")
    guest.wait_text("’s Room")


def start_race(host):
    host.wait(lambda: host.is_enabled("race-start"), "a rival")
    host.act("race-start")


def whole_board(game, tiles):
    """Faces are hidden during the count and under a blindfold, and are named one by one."""
    def read():
        board = game.read_board()
        if len(board.pictures) != tiles:
            raise NotYet(f"{len(board.pictures)} tiles are named")
        return board

    return game.wait(read, f"all {tiles} tiles")


def match_some(game, cli, most):
    """Tries up to `most` pairs, and returns False once there is a result. An item may spoil a try,
    so the caller looks again."""
    def read():
        texts = game.read_window().texts()
        if any(text.startswith(("You Came", "Cleared in")) or text.endswith(" So Far")
               for text in texts):
            return "done"
        board = game.read_board()
        if "Pairs left" not in texts or \
                str(len(board.pictures) / 2) != texts[texts.index("Pairs left") + 1] + ".0":
            raise NotYet("not every tile is named")
        if board.selected:
            game.press("Escape")
            raise NotYet("a tile is selected")
        if not all(count % 2 == 0 for count in
                   map(list(board.pictures.values()).count, board.pictures.values())):
            raise NotYet("the board was changing")
        spots = []
        for pair in board.legal_pairs(cli) if board.pictures else []:
            if not set(pair) & set(spots):
                spots += pair
        return spots[:2 * most] and [board.nodes[spot] for spot in spots[:2 * most]]

    nodes = game.wait(read, "a pair or the result")
    if nodes == "done":
        return False
    game.click_at(game.centres(nodes))
    game.wait_idle()
    return True


def count_network_sockets(pid):
    owned = set()
    for descriptor in Path(f"/proc/{pid}/fd").iterdir():
        try:
            owned.add(str(descriptor.readlink()))
        except FileNotFoundError:
            pass
    tables = [Path(f"/proc/{pid}/net/{name}") for name in ("tcp", "udp", "tcp6", "udp6")]
    return len(owned & {f"socket:[{line.split()[9]}]" for table in tables if table.exists()
                        for line in table.read_text().splitlines()[1:]})
