"""Real browsers on a test's desktop, each with a new profile."""
import io
import json
import os
import re
import shutil
import socket
from pathlib import Path

from PIL import Image
from selenium import webdriver
from selenium.webdriver.chromium.remote_connection import ChromiumRemoteConnection
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.remote.remote_connection import RemoteConnection

from harness.waiting import PATIENCE, wait_for

UPRIGHT, SIDEWAYS = (360, 640), (640, 360)
CHROMIUM_FLAGS = [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--mute-audio",
    "--disable-background-networking", "--disable-component-update", "--disable-sync",
    "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
# A browser logs each request that a broken or ended link leaves unanswered.
LOST_REQUEST = re.compile(r"/(say|join) - Failed to load resource: (net::ERR_|.* of 410)|"
                          r"net::ERR_(CONNECTION|SOCKET|EMPTY_RESPONSE|CONTENT_LENGTH)")
NOTE_ERRORS = """
    window.errors = [];
    console.error = error => errors.push(String(error));
    addEventListener("error", ({ message }) => console.error(message));
    addEventListener("unhandledrejection", ({ reason }) => console.error(reason));
    addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) =>
        console.error(`${effectiveDirective} ${blockedURI} breaks the Content Security Policy`))"""

RemoteConnection.set_timeout(2 * PATIENCE)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Engine:
    pointer = "mouse"

    def _start_driver(self, desktop, program, **env):
        """Returns its address."""
        with socket.create_server(("127.0.0.1", 0)) as reserved:
            port = reserved.getsockname()[1]
        self._desktop = desktop
        self._process = desktop.spawn([program, f"--port={port}"],
                                      env={"TMPDIR": desktop.root, "NO_AT_BRIDGE": 1, **env})
        wait_for(lambda: is_listening(port), program)
        return f"http://127.0.0.1:{port}"

    def close(self):
        self._desktop.stop(self._process)
        self.driver.command_executor.close()

    def open(self, address):
        self.driver.get(address)

    def point(self, points):
        actions = ActionBuilder(self.driver, PointerInput(self.pointer, self.pointer), duration=0)
        for x, y in points:
            actions.pointer_action.move_to_location(round(x), round(y)).pointer_down().pointer_up()
        actions.perform()

    def press(self, keys):
        webdriver.ActionChains(self.driver).send_keys(keys).perform()


class Chromium(Engine):
    """With a mouse and a keyboard."""

    def __init__(self, desktop, language="en-US"):
        address = self._start_driver(desktop, "chromedriver")
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        options.arguments.extend([*CHROMIUM_FLAGS, f"--accept-lang={language}",
                                  "--window-size=1100,800"])
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE", "performance": "ALL"})
        self.driver = webdriver.Remote(
            ChromiumRemoteConnection(address, "goog", "chrome", ignore_proxy=True), options=options)
        self._events, self._errors = [], []
        self.prepare_tab()

    def prepare_tab(self):
        pass

    def command(self, name, **parameters):
        """Of the DevTools protocol."""
        return self.driver.execute("executeCdpCommand",
                                   {"cmd": name, "params": parameters})["value"]

    def screenshot(self):
        return Image.open(io.BytesIO(self.driver.get_screenshot_as_png()))

    def list_events(self, name):
        self._events += [json.loads(entry["message"])["message"]
                         for entry in self.driver.get_log("performance")]
        return [event["params"] for event in self._events if event["method"] == name]

    def list_requests(self):
        return [event["request"]["url"] for event in self.list_events("Network.requestWillBeSent")
                if event["documentURL"].startswith("http")]

    def list_errors(self):
        self._errors += [entry["message"] for entry in self.driver.get_log("browser")]
        return [error for error in self._errors if not LOST_REQUEST.search(error)]


class Phone(Chromium):
    """Chromium with a small touch screen."""

    pointer = "touch"

    def prepare_tab(self):
        self.command("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)
        self.hold(UPRIGHT)

    def hold(self, size):
        self.command("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1],
                     deviceScaleFactor=1, mobile=True)


class WebKit(Engine):
    """Safari's engine, with a mouse and a keyboard. It opens a window."""

    def __init__(self, desktop):
        # Xvfb has no GPU, and a simulated one is slow.
        address = self._start_driver(desktop, "WebKitWebDriver", WEBKIT_DISABLE_COMPOSITING_MODE=1)
        options = webdriver.WebKitGTKOptions()
        del options.capabilities["platform"], options.capabilities["version"]
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
        options.arguments.append("--automation")
        self.driver = webdriver.Remote(
            RemoteConnection(address, keep_alive=True, ignore_proxy=True), options=options)

    def open(self, address):
        """The driver has no access to the console."""
        super().open(address)
        self.driver.execute_script(NOTE_ERRORS)

    def screenshot(self):
        """The driver's own is out of date, or never comes."""
        return self._desktop.capture(self._desktop.xdotool("getactivewindow"))

    def list_requests(self):
        return self.driver.execute_script(
            "return performance.getEntriesByType('resource').map(entry => entry.name)")

    def list_errors(self):
        return self.driver.execute_script("return errors")
