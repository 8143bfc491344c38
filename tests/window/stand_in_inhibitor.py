"""Takes the place of the desktop portal, and prints each request to stay awake and its release."""
from gi.repository import Gio, GLib

DESKTOP = "/org/freedesktop/portal/desktop"
REQUEST = f"{DESKTOP}/request/awake"
INHIBIT, CLOSE = Gio.DBusNodeInfo.new_for_xml("""<node>
  <interface name="org.freedesktop.portal.Inhibit">
    <method name="Inhibit">
      <arg type="s"/><arg type="u"/><arg type="a{sv}"/><arg type="o" direction="out"/>
    </method>
    <method name="CreateMonitor">
      <arg type="s"/><arg type="a{sv}"/><arg type="o" direction="out"/>
    </method>
  </interface>
  <interface name="org.freedesktop.portal.Request"><method name="Close"/></interface>
</node>""").interfaces


def answer(bus, sender, path, interface, method, arguments, call):
    if method != "CreateMonitor":
        print(f"inhibit {arguments[1]}" if method == "Inhibit" else "release", flush=True)
    call.return_value(None if method == "Close" else GLib.Variant("(o)", (REQUEST,)))


def main():
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    bus.register_object(DESKTOP, INHIBIT, answer)
    bus.register_object(REQUEST, CLOSE, answer)
    Gio.bus_own_name_on_connection(bus, "org.freedesktop.portal.Desktop",
                                   Gio.BusNameOwnerFlags.NONE, None, None)
    GLib.MainLoop().run()


if __name__ == "__main__":
    main()
