"""Reads pixels and clicks through Xlib itself: starting a tool would cost more than a frame."""
import ctypes
import time
from ctypes import POINTER, c_char_p, c_int, c_uint, c_ulong, c_void_p

Z_PIXMAP = 2
POLL_SECONDS = 0.001


class Image(ctypes.Structure):
    _fields_ = [("width", c_int), ("height", c_int), ("xoffset", c_int), ("format", c_int),
                ("data", c_void_p)]


class Screen:
    def __init__(self, display):
        self._x = x = ctypes.CDLL("libX11.so.6")
        self._test = test = ctypes.CDLL("libXtst.so.6")
        x.XOpenDisplay.restype, x.XOpenDisplay.argtypes = c_void_p, [c_char_p]
        x.XDefaultRootWindow.restype, x.XDefaultRootWindow.argtypes = c_ulong, [c_void_p]
        x.XGetImage.restype = POINTER(Image)
        x.XGetImage.argtypes = [c_void_p, c_ulong, c_int, c_int, c_uint, c_uint, c_ulong, c_int]
        x.XDestroyImage.argtypes = [POINTER(Image)]
        x.XFlush.argtypes = [c_void_p]
        test.XTestFakeMotionEvent.argtypes = [c_void_p, c_int, c_int, c_int, c_ulong]
        test.XTestFakeButtonEvent.argtypes = [c_void_p, c_uint, c_int, c_ulong]
        self._display = x.XOpenDisplay(display.encode())
        self._root = x.XDefaultRootWindow(self._display)

    def read(self, boxes):
        pixels = b""
        for x, y, width, height in boxes:
            image = self._x.XGetImage(self._display, self._root, x, y, width, height,
                                      0xffffff, Z_PIXMAP)
            pixels += ctypes.string_at(image.contents.data, 4 * width * height)
            self._x.XDestroyImage(image)
        return pixels

    def move(self, x, y):
        self._test.XTestFakeMotionEvent(self._display, -1, x, y, 0)
        self._x.XFlush(self._display)

    def click(self):
        for down in (1, 0):
            self._test.XTestFakeButtonEvent(self._display, 1, down, 0)
        self._x.XFlush(self._display)

    def watch(self, boxes, act, seconds, poll=POLL_SECONDS):
        """Calls `act`, and returns how many milliseconds later the boxes' pixels changed."""
        last, changes = self.read(boxes), []
        start = time.perf_counter()
        act()
        while time.perf_counter() - start < seconds:
            pixels = self.read(boxes)
            if pixels != last:
                changes.append(1000 * (time.perf_counter() - start))
            last = pixels
            time.sleep(poll)
        return changes
