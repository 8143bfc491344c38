"""Many phones in one thread, each making the page's own requests. See docs/maintaining/page.md.

An answer is dated by the kernel, so the time that it waits here for its turn does not count.
"""
import collections
import heapq
import itertools
import json
import random
import re
import secrets
import selectors
import socket
import struct
import time
from pathlib import Path

PAGE = Path(__file__).resolve().parents[2] / "data/web/web.gresource.xml"
FILES = ["/", "/palettes.css", "/strings.json", "/pictures.json", "/scenes/bamboo-grove-light.svg",
         *(f"/{name}" for name in re.findall(r">([\w-]+\.(?:js|css))<", PAGE.read_text()))]
LANGUAGES = ["en-GB,en;q=0.9", "zh-CN,zh;q=0.9", "zh-TW,zh;q=0.9,en;q=0.8"]
AGENT = ("Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) "
         "Chrome/120.0.0.0 Mobile Safari/537.36")
CONNECTIONS = 6
MOVE_SECONDS = 0.2
WARNING_SECONDS = 1.5
SO_TIMESTAMPNS = 35
TIMESPEC = struct.Struct("ll")


def find_pair(tiles, rows, columns):
    """Two tiles that can be joined, or None. A set of cells is a number with a bit for each."""
    width = columns + 3  # the margins, and a wall between one row and the next
    cells = {1 << tile["spot"][0] * width + tile["spot"][1]: tile for tile in tiles}
    empty = sum((1 << columns + 2) - 1 << row * width for row in range(rows + 2)) - sum(cells)
    alike = collections.defaultdict(list)
    for cell, tile in cells.items():
        if tile["kind"] == "picture":
            alike[tile["picture"]].append(cell)
    for group in random.sample(list(alike.values()), len(alike)):
        for index, start in enumerate(group[1:], 1):
            reached, touched = start, 0
            for _stretch in range(3):
                for step, ray in itertools.product((1, -1, width, -width), [reached]):
                    while ray:
                        ray = ray << step if step > 0 else ray >> -step
                        touched |= ray
                        ray &= empty
                        reached |= ray
            if end := next((cell for cell in group[:index] if cell & touched), None):
                return cells[start], cells[end]
    return None


class Loop:
    def __init__(self):
        self.selector = selectors.DefaultSelector()
        self._timers = []
        self._order = itertools.count()

    def call_at(self, when, function):
        heapq.heappush(self._timers, (when, next(self._order), function))

    def run_until(self, condition, what, patience=60):
        deadline = time.monotonic() + patience
        while not condition():
            if time.monotonic() > deadline:
                raise AssertionError(f"waited {patience} s for {what}")
            due = self._timers[0][0] - time.monotonic() if self._timers else 1
            for key, _events in self.selector.select(min(due, 0.1)):
                key.data()
            while self._timers and self._timers[0][0] <= time.monotonic():
                heapq.heappop(self._timers)[2]()

    def run_for(self, seconds):
        end = time.monotonic() + seconds
        self.run_until(lambda: time.monotonic() > end, "the time to pass")


class Connection:
    def __init__(self, phone):
        self.phone = phone
        self.socket = socket.create_connection(phone.host, source_address=(phone.ip, 0))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.setsockopt(socket.SOL_SOCKET, SO_TIMESTAMPNS, 1)
        self.input = b""
        self.is_link = False
        phone.loop.selector.register(self.socket, selectors.EVENT_READ, self.read)

    def close(self):
        self.phone.loop.selector.unregister(self.socket)
        self.socket.close()

    def read(self):
        data, stamps, *_ = self.socket.recvmsg(1 << 16, socket.CMSG_SPACE(TIMESPEC.size))
        if not data:
            if self not in self.phone.idle:
                raise AssertionError(f"the host dropped {self.phone.ip}")
            self.phone.idle.remove(self)
            self.close()
            return
        self.input += data
        if not self.is_link:
            self.read_answer()
        if self.is_link:
            seconds, nanoseconds = TIMESPEC.unpack(stamps[0][2])
            arrived = seconds + nanoseconds / 1e9 - time.time() + time.monotonic()
            *lines, self.input = self.input.split(b"\n")
            for line in lines:
                self.phone.hear(json.loads(line), arrived)

    def read_answer(self):
        head, has_head, body = self.input.partition(b"\r\n\r\n")
        if not has_head:
            return
        if not head.startswith(b"HTTP/1.1 20"):
            raise AssertionError(f"{self.phone.ip} was answered {head}")
        if key := re.search(rb"Link-Key: (\w+)", head):
            self.phone.key, self.is_link, self.input = key[1].decode(), True, body
        elif not (length := re.search(rb"Content-Length: (\d+)", head)) or \
                len(body) == int(length[1]):
            self.input = b""
            self.phone.free(self)


class Phone:
    """Loads the page, joins, and plays every race: five moves a second, and each item at once."""

    def __init__(self, loop, host, number):
        self.loop, self.host, self.number = loop, host, number
        self.ip = f"127.0.1.{number + 1}"
        self.key = None
        self.parts, self.tiles = {}, {}
        self.latencies = []  # milliseconds from a second tap to the view that shows its match
        self.on_move = lambda spots: None
        self.uses_items = True
        self.targets = []  # seats to choose from; with none it attacks the leader
        self.begin_race()
        self.idle = []
        self.unfetched = list(FILES)
        self.connections = [Connection(self) for _ in range(CONNECTIONS)]
        for connection in self.connections:
            self.free(connection)

    def begin_race(self):
        self.tiles, self.pending, self.first = {}, [], 0
        self.offset = None
        self.faces_at = self.warned_at = self.woken_for = self.pair = self.moved_at = None
        self.reported_at = 0

    def close(self):
        for connection in self.connections:
            connection.socket.close()

    def request(self, connection, method, path, message=None):
        host = "{}:{}".format(*self.host)
        body = json.dumps(message, separators=(",", ":")) if message else ""
        lines = [f"{method} {path} HTTP/1.1", f"Host: {host}", "Connection: keep-alive",
                 f"User-Agent: {AGENT}", "Accept: */*", f"Referer: http://{host}/",
                 "Accept-Encoding: gzip, deflate",
                 f"Accept-Language: {LANGUAGES[self.number % len(LANGUAGES)]}"]
        if message:
            lines += [f"Origin: http://{host}", "Content-Type: text/plain;charset=UTF-8",
                      f"Content-Length: {len(body)}"]
        if self.key:
            lines.append(f"Link-Key: {self.key}")
        connection.socket.sendall("\r\n".join([*lines, "", body]).encode())

    def take_connection(self):
        if not self.idle:
            self.connections.append(Connection(self))
            return self.connections[-1]
        return self.idle.pop()

    def free(self, connection):
        if self.unfetched:
            self.request(connection, "GET", self.unfetched.pop(0))
            return
        self.idle.append(connection)
        if self.key is None and len(self.idle) == CONNECTIONS:
            self.request(self.take_connection(), "POST", "/join",
                         {"type": "hello", "token": secrets.token_hex(16),
                          "name": f"Phone {self.number}"})

    def get_time(self):
        return round(1000 * time.monotonic() + self.offset) if self.offset is not None else 0

    def report(self):
        self.reported_at = time.monotonic()
        self.request(self.take_connection(), "POST", "/say",
                     {"type": "play", "race": self.race_number, "first": self.first,
                      "acts": self.pending, "time": self.get_time(), "turned": True,
                      "resting": False})

    def act(self, kind, **members):
        self.pending.append({"do": kind, **members, "time": self.get_time()})
        self.report()

    @property
    def race_number(self):
        return (self.parts.get("race") or {}).get("number", 0)

    def hear(self, message, arrived):
        if message["type"] == "bye":
            raise AssertionError(f"{self.ip} was sent away: {message}")
        if message["type"] == "welcome":
            self.step(arrived + random.uniform(0, MOVE_SECONDS), 0)
        if message["type"] != "view":
            return
        if message.get("race"):
            self.begin_race()
        self.parts.update(message)
        if "time" in message:
            offset = message["time"] - 1000 * arrived
            self.offset = max(offset, self.offset or offset)
        for tile in message.get("gone", []):
            del self.tiles[tile]
        self.tiles.update((tile["id"], tile) for tile in message.get("tiles", []))
        if self.faces_at is None and any("picture" in tile for tile in message.get("tiles", [])):
            self.faces_at = arrived
            if self.targets:
                self.act("aim", seat=random.choice(self.targets))
        if seat := message.get("seat"):
            del self.pending[:seat["done"] - self.first]
            self.first = seat["done"]
            self.warned_at = (self.warned_at or arrived) if "threat" in seat else None
        if self.moved_at and not self.pending:
            if any(event["type"] == "match" for event in message.get("events", [])):
                self.latencies.append(1000 * (arrived - self.moved_at))
            self.moved_at = None

    def step(self, due, count):
        """Twice for each move. A phone that is still waiting for its answer misses a turn."""
        def run():
            self.step(due + MOVE_SECONDS / 2, count + 1)
            if self.pair:
                self.finish_move()
            elif self.faces_at and not self.parts["result"] and not self.pending and count % 2:
                self.begin_move()
            wake = (self.parts.get("seat") or {}).get("wake")
            if wake != self.woken_for and wake is not None and self.get_time() >= wake:
                self.woken_for = wake
                self.report()
            elif self.parts and time.monotonic() > self.reported_at + 1:
                self.report()

        self.loop.call_at(due, run)

    def begin_move(self):
        seat, race = self.parts["seat"], self.parts["race"]
        usable = [slot for slot, item in enumerate(self.parts["tray"] or [])
                  if item and item.get("usable") and not item.get("rearranges")]
        if self.warned_at and self.get_time() >= seat["threat"]["time"] and \
                time.monotonic() > self.warned_at + WARNING_SECONDS:
            self.act("land")
        elif usable and self.uses_items:
            self.act("use", slot=usable[0])
        elif pair := find_pair(self.tiles.values(), race["rows"], race["columns"]):
            self.pair = pair
            if seat["selected"]:
                self.act("deselect")
            self.act("tap", tile=pair[0]["id"])

    def finish_move(self):
        pair, self.pair = self.pair, None
        self.act("tap", tile=pair[1]["id"])
        self.moved_at = self.reported_at
        self.on_move([tile["spot"] for tile in pair])
