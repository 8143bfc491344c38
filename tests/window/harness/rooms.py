"""Rooms on loopback. Others may be open at the same time, so a test goes by its host's address."""
import re
import subprocess
import urllib.request
from pathlib import Path

from .waiting import PATIENCE, NotYet

ADDRESS = re.compile(r"127\.0\.0\.\d+(:\d+)?")
WEB_ADDRESS = re.compile(r"http://127\.0\.0\.\d+:\d+/?")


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
