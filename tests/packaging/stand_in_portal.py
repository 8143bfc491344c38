"""Usage: stand_in_portal.py FILE

Takes the place of the desktop's file chooser, and always chooses FILE. Like the real one, it hands
the file to the sandbox through the document portal.
"""
import os
import sys
from pathlib import Path

from gi.repository import Gio, GLib

APP_ID = "org.lianliankan.Lianliankan"
DESKTOP = "/org/freedesktop/portal/desktop"
NO_FLAGS = 0
METHOD = """<method name="{}">
  <arg type="s"/><arg type="s"/><arg type="a{{sv}}"/><arg type="o" direction="out"/>
</method>"""
INTERFACE = f"""<node><interface name="org.freedesktop.portal.FileChooser">
  {METHOD.format("OpenFile")}{METHOD.format("SaveFile")}
  <property name="version" type="u" access="read"/>
</interface></node>"""


def export(bus, path):
    handles = Gio.UnixFDList.new_from_array([os.open(path.parent, os.O_PATH)])
    (name, _), _ = bus.call_with_unix_fd_list_sync(
        "org.freedesktop.portal.Documents", "/org/freedesktop/portal/documents",
        "org.freedesktop.portal.Documents", "AddNamedFull",
        GLib.Variant("(hayusas)", (0, bytes(path.name, "utf-8") + b"\0", NO_FLAGS, APP_ID,
                                   ["read", "write"])),
        None, 0, -1, handles, None)
    return Path("/run/user/0/doc", name, path.name).as_uri()


def choose(bus, sender, path, interface, method, arguments, call):
    request = f"{DESKTOP}/request/{sender[1:].replace('.', '_')}/{arguments[2]['handle_token']}"
    call.return_value(GLib.Variant("(o)", (request,)))
    uris = GLib.Variant("as", [export(bus, Path(sys.argv[1]))])
    bus.emit_signal(sender, request, "org.freedesktop.portal.Request", "Response",
                    GLib.Variant("(ua{sv})", (0, {"uris": uris})))


def main():
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    bus.register_object(DESKTOP, Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0], choose,
                        lambda *_: GLib.Variant("u", 4))
    Gio.bus_own_name_on_connection(bus, "org.freedesktop.portal.Desktop",
                                   Gio.BusNameOwnerFlags.REPLACE,
                                   lambda *_: print("ready", flush=True),
                                   lambda *_: sys.exit("another portal is running"))
    GLib.MainLoop().run()


if __name__ == "__main__":
    main()
