"""A link to a room on loopback that a test can take down."""
import contextlib
import socket
import threading

PORT = 21105


class Relay:
    """While it is down it passes nothing on and tells nobody, as a dead link does."""

    def __init__(self, address):
        self._room = ("127.0.0.1", int(address.partition(":")[2] or PORT))
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self._listener.getsockname()[1]}"
        self.is_up = threading.Event()
        self.is_up.set()
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.is_up.set()
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                guest, _ = self._listener.accept()
                self.is_up.wait()
                host = socket.create_connection(self._room)
                for ends in ((guest, host), (host, guest)):
                    threading.Thread(target=self._pass_on, args=ends, daemon=True).start()

    def _pass_on(self, source, sink):
        with source, contextlib.suppress(OSError):
            while data := source.recv(1 << 16):
                self.is_up.wait()
                sink.sendall(data)
            self.is_up.wait()
            sink.shutdown(socket.SHUT_WR)
