"""A window from which the file named by the first argument can be dragged."""
import sys

import gi

gi.require_version("Gdk", "4.0")
gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, Gio, GLib, Gtk  # noqa: E402

uris = GLib.Bytes(Gio.File.new_for_path(sys.argv[1]).get_uri().encode() + b"\r\n")


def on_begin(source, drag):
    print("dragging", flush=True)
    drag.connect("notify::selected-action",
                 lambda *_: drag.get_selected_action() and print("accepted", flush=True))


source = Gtk.DragSource(content=Gdk.ContentProvider.new_for_bytes("text/uri-list", uris))
source.connect("drag-begin", on_begin)
label = Gtk.Label(label="File")
label.add_controller(source)
Gtk.Window(title="Drag source", child=label, decorated=False, default_width=100,
           default_height=100).present()
GLib.MainLoop().run()
