"""Poor Wi-Fi between a browser and a room, as TCP would deliver it."""
import contextlib
import itertools
import queue
import random
import socket
import threading
import time
from urllib.parse import urlsplit

SEGMENT = 1448
LEAST_TIMEOUT = 0.2


class SlowLink:
    """A relay on loopback. Each segment takes half a round trip. A lost one comes a retransmission
    timeout later, and holds up those behind it on its connection."""

    def __init__(self, web_address, round_trip=0.2, loss=0.05):
        self._room = urlsplit(web_address).hostname, urlsplit(web_address).port
        self._round_trip, self._loss = round_trip, loss
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = []
        self.address = f"http://127.0.0.1:{self._listener.getsockname()[1]}/"
        self.bytes_carried = self.segments_lost = 0
        self._to_host, self._to_page = threading.Event(), threading.Event()
        self._to_host.set()
        self._to_page.set()
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._listener.shutdown(socket.SHUT_RDWR)
        self.cut()
        for end in self._listener, *self._sockets:
            end.close()

    @contextlib.contextmanager
    def stalled(self, answers_only=False):
        """Holds everything back meanwhile, and tells nobody."""
        self._to_page.clear()
        if not answers_only:
            self._to_host.clear()
        try:
            yield
        finally:
            self._to_host.set()
            self._to_page.set()

    def cut(self):
        """Ends each connection, with whatever is on its way."""
        for end in list(self._sockets):
            with contextlib.suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def _accept(self):
        with contextlib.suppress(OSError):
            for number in itertools.count():
                page, _ = self._listener.accept()
                self._sockets.append(page)
                host = socket.create_connection(self._room)
                self._sockets.append(host)
                self._carry(page, host, self._to_host, random.Random(2 * number), self._round_trip)
                self._carry(host, page, self._to_page, random.Random(2 * number + 1), 0)

    def _carry(self, source, sink, is_open, dice, handshake):
        segments = queue.SimpleQueue()
        connected = time.monotonic() + handshake

        def receive():
            with contextlib.suppress(OSError):
                while data := source.recv(SEGMENT):
                    due = max(time.monotonic(), connected) + self._round_trip / 2
                    while dice.random() < self._loss:
                        self.segments_lost += 1
                        due += self._round_trip + LEAST_TIMEOUT
                    self.bytes_carried += len(data)
                    segments.put((due, data))
            segments.put((time.monotonic() + self._round_trip / 2, b""))

        def deliver():
            with contextlib.suppress(OSError):
                while True:
                    due, data = segments.get()
                    time.sleep(max(0, due - time.monotonic()))
                    is_open.wait()
                    if not data:
                        return sink.shutdown(socket.SHUT_WR)
                    sink.sendall(data)

        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        for work in receive, deliver:
            threading.Thread(target=work, daemon=True).start()
