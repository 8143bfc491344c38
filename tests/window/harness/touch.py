"""A desktop with a touch screen and a touchpad: Xorg's dummy and inputtest drivers, which touch no
hardware and need no root. `man inputtestdrv` describes the devices and their protocol."""
import shutil
import socket
import struct

from .desktop import Desktop
from .waiting import PATIENCE, wait_for

# /usr/bin/Xorg may be a wrapper that serves only the console's user.
SERVERS = "/usr/lib/xorg:/usr/libexec:/usr/lib:/usr/bin"

CONFIG = """
Section "ServerFlags"
  Option "AutoAddDevices" "off"
  Option "AutoAddGPU" "off"
EndSection
Section "Module"
  Disable "glx"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 16384
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
  DefaultDepth 24
EndSection
Section "ServerLayout"
  Identifier "layout"
  Screen "screen"
  InputDevice "Touch"
  InputDevice "Pointer" "CorePointer"
  InputDevice "Keyboard" "CoreKeyboard"
EndSection
"""
DEVICE = """
Section "InputDevice"
  Identifier "{kind}"
  Driver "inputtest"
  Option "DeviceType" "{kind}"
  Option "SocketPath" "{root}/{kind}"
EndSection
"""
# With no keyboard of its own, the server would look for the machine's.
KINDS = ("Touch", "Pointer", "Keyboard")
SCREEN = (1024, 768)
AXIS_END = 65535
N_AXES = 64
ACROSS, DOWN, SCROLL_ACROSS, SCROLL_DOWN = range(4)
UNITS_PER_CLICK = 120
VERSION, SYNC, MOTION, TOUCH = 0, 1, 2, 6
BEGIN, UPDATE, END = 18, 19, 20


def pack_axes(values: dict[int, float]) -> bytes:
    mask = sum(1 << axis for axis in values)
    return struct.pack(f"=4xQ4x{N_AXES}d{8 * N_AXES}x", mask,
                       *(values.get(axis, 0) for axis in range(N_AXES)))


class Device:
    def __init__(self, path: str):
        self._socket = socket.socket(socket.AF_UNIX)
        wait_for(lambda: self._socket.connect_ex(path) == 0, f"Xorg to open {path}")
        self._socket.settimeout(PATIENCE)

    def _write(self, kind: int, body: bytes = b"") -> None:
        self._socket.sendall(struct.pack("=II", 8 + len(body), kind) + body)

    def greet(self) -> None:
        self._write(VERSION, struct.pack("=HH", 1, 1))
        self._socket.recv(12)

    def send(self, kind: int, body: bytes) -> None:
        """Returns once the server has dealt with the event."""
        self._write(kind, body)
        self._write(SYNC)
        self._socket.recv(8)

    def close(self) -> None:
        self._socket.close()


class TouchDesktop(Desktop):
    def __init__(self):
        self._devices = []
        super().__init__(size=SCREEN)

    def _start_server(self, options, **spawning):
        config = self.root / "xorg.conf"
        config.write_text(CONFIG + "".join(DEVICE.format(root=self.root, kind=k) for k in KINDS))
        (self.root / "xorg.conf.d").mkdir()
        self.spawn([shutil.which("Xorg", path=SERVERS) or "Xorg", *options, "-config", config,
                    "-configdir", f"{config}.d", "-logfile", self.root / "xorg.log",
                    "-novtswitch", "-sharevts"], **spawning)
        self._devices = [Device(f"{self.root}/{kind}") for kind in KINDS]
        self._screen, self._pad, _ = self._devices
        for device in self._devices:
            device.greet()

    def close(self):
        super().close()
        for device in self._devices:
            device.close()

    def touch(self, phase: int, point: tuple[int, int], finger: int = 1) -> None:
        axes = {axis: point[axis] * AXIS_END / SCREEN[axis] for axis in (ACROSS, DOWN)}
        self._screen.send(TOUCH, struct.pack("=II", finger, phase) + pack_axes(axes))

    def scroll(self, clicks: float) -> None:
        """Down, by the worth of so many clicks of a wheel."""
        self._pad.send(MOTION,
                       struct.pack("=I4x", 0) + pack_axes({SCROLL_DOWN: clicks * UNITS_PER_CLICK}))
