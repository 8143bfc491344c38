"""A private X11 desktop that shares no display, bus, sound server or folder with the user's."""
import atexit
import contextlib
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from gi.repository import Gio, GLib

from .accessible import AccessibilityBus
from .waiting import PATIENCE, wait_for

APP_ID = "org.lianliankan.Lianliankan"
SETTINGS_GROUP = APP_ID.replace(".", "/")
INHERITED = ("PATH", "ASAN_OPTIONS", "UBSAN_OPTIONS", "G_SLICE", "MALLOC_PERTURB_")
LEAKS = Path(__file__).resolve().with_name("lsan.supp")
BUS_LAUNCHERS = "/usr/libexec:/usr/lib:/usr/lib/at-spi2-core:/usr/libexec/at-spi2"

BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>unix:path={socket}</listen>
  {services}
  <policy context="default">
    <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
  </policy>
</busconfig>"""

# No bindings, so that every key and click goes straight to the game.
OPENBOX_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme><animateIconify>no</animateIconify></theme>
  <desktops><number>1</number></desktops>
  <keyboard/>
  <mouse/>
</openbox_config>"""


def connect(address):
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None)


def stop(process):
    """Ends a process from `Desktop.spawn`, and all that it started."""
    with contextlib.suppress(ProcessLookupError, subprocess.TimeoutExpired):
        os.killpg(process.pid, signal.SIGTERM)
        process.wait(5)
    with contextlib.suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


class Desktop:
    """`services` lets the session bus start the system's services, such as Flatpak's portals.
    `env` is added to the environment of everything on the desktop."""

    def __init__(self, size=(1400, 1024), services=False, env=None):
        self.size = size
        self.root = Path(tempfile.mkdtemp(prefix="llk-"))
        self.home = self.root / "home"
        self.runtime = self.root / "run"
        self.data = self.home / ".local/share/lianliankan"
        self._settings = self.home / ".config/glib-2.0/settings/keyfile"
        self._processes = []
        self._log = open(self.root / "desktop.log", "ab")
        self.env = {name: os.environ[name] for name in INHERITED if name in os.environ}
        self.env.update(
            HOME=str(self.home), XDG_RUNTIME_DIR=str(self.runtime),
            XDG_CONFIG_HOME=str(self.home / ".config"), XDG_DATA_HOME=str(self.data.parent),
            XDG_CACHE_HOME=str(self.root / "cache"), XDG_STATE_HOME=str(self.home / ".local/state"),
            DBUS_SESSION_BUS_ADDRESS=f"unix:path={self.runtime}/bus",
            DBUS_SYSTEM_BUS_ADDRESS=f"unix:path={self.runtime}/no-system-bus",
            PULSE_SERVER=f"unix:{self.runtime}/pulse/native", LANG="C.UTF-8",
            GSETTINGS_BACKEND="keyfile", GIO_USE_VFS="local", GDK_BACKEND="x11",
            GSK_RENDERER="cairo", GTK_IM_MODULE="simple",
            LSAN_OPTIONS=f"suppressions='{LEAKS}':print_suppressions=0")
        self.env.update(env or {})
        # No test's traffic may leave the machine.
        self.env["LIANLIANKAN_INTERFACE"] = "lo"
        atexit.register(self.close)
        signal.signal(signal.SIGTERM, lambda *_: sys.exit("terminated"))
        self.runtime.mkdir(mode=0o700)
        self.reset_home()
        self._start_display()
        self._start_buses(services)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.close()

    def close(self):
        atexit.unregister(self.close)
        while self._processes:
            stop(self._processes.pop())
        self._log.close()
        shutil.rmtree(self.root, ignore_errors=True)

    def _environment(self, changes):
        merged = {**self.env, **(changes or {}), "LIANLIANKAN_INTERFACE": "lo"}
        return {name: str(value) for name, value in merged.items() if value is not None}

    def spawn(self, command, env=None, **options):
        """Starts a program that ends with the desktop. None in `env` removes a variable."""
        options = {"stdin": subprocess.DEVNULL, "stdout": self._log, "stderr": self._log, **options}
        # The kernel ends it if the test itself is killed.
        process = subprocess.Popen(["setpriv", "--pdeathsig", "TERM", *map(str, command)],
                                   env=self._environment(env), start_new_session=True, **options)
        self._processes.append(process)
        return process

    def stop(self, process):
        if process in self._processes:
            self._processes.remove(process)
            stop(process)

    def run(self, command, env=None, check=True, **options):
        done = subprocess.run(list(map(str, command)), env=self._environment(env), encoding="utf-8",
                              capture_output=True, timeout=4 * PATIENCE, **options)
        if check and done.returncode != 0:
            raise AssertionError(f"{command} ended with {done.returncode}: {done.stderr}")
        return done

    def xdotool(self, *arguments, check=True):
        return self.run(["xdotool", *arguments], check=check).stdout.strip()

    def _start_server(self, options, **spawning):
        self.spawn(["Xvfb", *options, "-screen", "0", "{}x{}x24".format(*self.size)], **spawning)

    def _start_display(self):
        reader, writer = os.pipe()
        self._start_server(["-displayfd", writer, "-nolisten", "tcp", "-noreset"],
                           pass_fds=[writer])
        os.close(writer)
        with open(reader) as pipe:
            number = pipe.readline().strip()
        if not number:
            raise AssertionError("X did not start: " + Path(self._log.name).read_text())
        self.env["DISPLAY"] = f":{number}"

        config, ready = self.root / "openbox.xml", self.root / "openbox-ready"
        config.write_text(OPENBOX_CONFIG)
        self.spawn(["openbox", "--config-file", config, "--startup", f"touch {ready}"])
        wait_for(ready.exists, "openbox")
        self.xdotool("mousemove", 0, 0)

    def _start_buses(self, services):
        config = self.root / "bus.conf"
        config.write_text(BUS_CONFIG.format(
            socket=self.runtime / "bus",
            services="<standard_session_servicedirs/>" if services else ""))
        daemon = self.spawn(["dbus-daemon", "--config-file", config, "--print-address"],
                            stdout=subprocess.PIPE)
        with daemon.stdout:
            self.bus = connect(daemon.stdout.readline().decode().strip())

        self.spawn([shutil.which("at-spi-bus-launcher", path=BUS_LAUNCHERS),
                    "--launch-immediately"])
        wait_for(lambda: self.has_name("org.a11y.Bus"), "the accessibility bus")
        address = self.bus.call_sync("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress",
                                     None, None, 0, -1, None)[0]
        self.accessibility = AccessibilityBus(connect(address))

    def has_name(self, name):
        return self.bus.call_sync("org.freedesktop.DBus", "/", "org.freedesktop.DBus",
                                  "NameHasOwner", GLib.Variant("(s)", (name,)), None, 0, -1)[0]

    def reset_home(self):
        """As for a player who has never played."""
        shutil.rmtree(self.home, ignore_errors=True)
        self._settings.parent.mkdir(parents=True)
        self.data.parent.mkdir(parents=True)
        self.set_gtk_settings()

    def set_gtk_settings(self, **values):
        """For the next launch, such as `gtk_enable_animations=False`."""
        values = {"gtk_font_name": "Cantarell 11", **values}
        path = self.home / ".config/gtk-4.0/settings.ini"
        path.parent.mkdir(exist_ok=True)
        path.write_text("[Settings]\n" + "".join(
            f"{key.replace('_', '-')}={int(value) if isinstance(value, bool) else value}\n"
            for key, value in values.items()))

    def _load_settings(self):
        file = GLib.KeyFile()
        if self._settings.exists():
            file.load_from_file(str(self._settings), GLib.KeyFileFlags.NONE)
        return file

    def set_settings(self, **values):
        """The game's own, such as `time_limit=10`. A running game follows."""
        file = self._load_settings()
        for key, value in values.items():
            variant = GLib.Variant({bool: "b", int: "i", str: "s"}[type(value)], value)
            file.set_value(SETTINGS_GROUP, key.replace("_", "-"), variant.print_(False))
        file.save_to_file(str(self._settings))

    def get_setting(self, key):
        """None while the key has never been set."""
        try:
            text = self._load_settings().get_value(SETTINGS_GROUP, key)
        except GLib.Error:
            return None
        return GLib.Variant.parse(None, text, None, None).unpack()

    def capture(self, window="root"):
        """The pixels of an X window, as a Pillow image."""
        from PIL import ImageGrab

        screen = ImageGrab.grab(xdisplay=self.env["DISPLAY"])
        if window == "root":
            return screen
        x, y, width, height = self.geometry(window)
        return screen.crop((x, y, x + width, y + height))

    def geometry(self, window):
        """x, y, width and height on the screen."""
        lines = self.run(["xwininfo", "-id", window]).stdout.splitlines()
        facts = dict(line.strip().split(":", 1) for line in lines if ":" in line)
        return tuple(int(facts[key]) for key in
                     ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"))
