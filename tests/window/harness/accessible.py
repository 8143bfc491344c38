"""AT-SPI, spoken directly over D-Bus.

libatspi caches, serves one bus a process, and asks one question at a time. Here every answer is
fresh, and the questions about a whole level of the tree travel together.
"""
from gi.repository import Gio, GLib

from .waiting import PATIENCE, NotYet

ATSPI = "org.a11y.atspi."
REGISTRY = "org.a11y.atspi.Registry"
ROOT = "/org/a11y/atspi/accessible/root"
PROPERTIES = "org.freedesktop.DBus.Properties"
WINDOW_COORDINATES = 1

STATES = {"active": 1, "checked": 4, "focusable": 11, "focused": 12, "pressed": 20, "selected": 23,
          "sensitive": 24, "showing": 25, "visible": 30}
# By number, because the names differ between versions of GTK, as does the role of a toggle.
ROLES = {7: "switch", 11: "combo box", 27: "image", 29: "label", 31: "list", 32: "list item",
         35: "menu item", 8: "menu item", 45: "menu item", 42: "progress bar", 43: "button",
         48: "scroll bar", 52: "spin button", 61: "text", 62: "button", 79: "text", 129: "button",
         130: "switch"}


def property_call(address, interface, name):
    return (*address, PROPERTIES, "Get", GLib.Variant("(ss)", (ATSPI + interface, name)))


def method_call(address, interface, name, arguments=None):
    return (*address, ATSPI + interface, name, arguments)


class Node:
    """A widget as it was when it was read."""

    def __init__(self, bus, address, parent):
        self.bus, self.address, self.parent = bus, address, parent
        self.name, self.role, self.states, self.children = "", "", set(), []

    def __repr__(self):
        return f"<{self.role} {self.name!r} {' '.join(sorted(self.states))}>"

    def walk(self):
        yield self
        for child in self.children:
            yield from child.walk()

    def ancestors(self):
        return [self.parent, *self.parent.ancestors()] if self.parent else []

    def find_all(self, name=None, role=None):
        return [node for node in self.walk()
                if name in (None, node.name) and role in (None, node.role)]

    def find(self, name=None, role=None):
        found = self.find_all(name, role)
        if not found:
            raise NotYet(f"no {role or 'widget'} {name!r} among {self.texts()}")
        return found[0]

    def texts(self):
        return [node.name for node in self.find_all(role="label") if node.name]

    def outline(self, depth=0):
        return "".join([f"{' ' * depth}{self}\n", *(c.outline(depth + 1) for c in self.children)])

    def extents(self):
        """x, y, width and height within the window, now."""
        return self.bus.extents([self])[0]

    def description(self):
        return self.bus.call(property_call(self.address, "Accessible", "Description"))

    def value(self):
        return self.bus.call(property_call(self.address, "Value", "CurrentValue"))

    def activate(self):
        """As a screen reader would click it. Returns whether GTK let it."""
        try:
            return self.bus.call(method_call(self.address, "Action", "DoAction",
                                             GLib.Variant("(i)", (0,))))
        except NotYet:
            return False


class AccessibilityBus:
    def __init__(self, connection):
        self._connection = connection
        self._context = GLib.MainContext.default()
        self._roles = {}
        self._spoken = []
        self._focused = []
        for signal, detail in (("Announcement", None),
                               ("PropertyChange", "accessible-description")):
            connection.signal_subscribe(None, ATSPI + "Event.Object", signal, None, detail,
                                        Gio.DBusSignalFlags.NONE, self._on_speech)
        connection.signal_subscribe(None, ATSPI + "Event.Object", "StateChanged", None, "focused",
                                    Gio.DBusSignalFlags.NONE, self._on_focus)
        # Current GTK sends no events until someone listens.
        self.call((REGISTRY, "/org/a11y/atspi/registry", REGISTRY, "RegisterEvent",
                   GLib.Variant("(sass)", ("object:", [], ""))))

    def _on_speech(self, connection, sender, path, interface, signal, arguments):
        if arguments[3]:
            self._spoken.append(((sender, path), signal, arguments[3]))

    def _on_focus(self, connection, sender, path, interface, signal, arguments):
        if arguments[1]:
            self._focused.append((sender, path))

    def _take_signals(self):
        while self._context.iteration(False):
            pass

    def focused(self):
        """The address of each widget that has said that it got the focus."""
        self._take_signals()
        return self._focused

    def spoken(self):
        """Each announcement and new description so far: (address, signal, text)."""
        self._take_signals()
        return self._spoken

    def call_all(self, calls):
        results = {}

        def on_reply(connection, result, index):
            results[index] = result

        for index, call in enumerate(calls):
            self._connection.call(*call, None, Gio.DBusCallFlags.NONE, int(PATIENCE * 1000), None,
                                  on_reply, index)
        while len(results) < len(calls):
            self._context.iteration(True)
        try:
            replies = [self._connection.call_finish(results[i]) for i in range(len(calls))]
        except GLib.Error as error:
            raise NotYet(error.message) from None
        return [reply[0] if reply.n_children() else None for reply in replies]

    def call(self, call):
        return self.call_all([call])[0]

    def applications(self):
        return self.children((REGISTRY, ROOT))

    def children(self, address):
        return self.call(method_call(address, "Accessible", "GetChildren"))

    def toolkit_version(self, address):
        text = self.call(property_call(address, "Application", "Version"))
        return tuple(map(int, text.split(".")))

    def extents(self, nodes):
        arguments = GLib.Variant("(u)", (WINDOW_COORDINATES,))
        return self.call_all([method_call(node.address, "Component", "GetExtents", arguments)
                              for node in nodes])

    def read_nodes(self, nodes):
        new = [node.address for node in nodes if node.address not in self._roles]
        answers = iter(self.call_all(
            [method_call(address, "Accessible", "GetRole") for address in new] +
            [call for node in nodes for call in (
                property_call(node.address, "Accessible", "Name"),
                method_call(node.address, "Accessible", "GetState"))]))
        self._roles.update(zip(new, answers))
        for node in nodes:
            role = self._roles[node.address]
            node.role = ROLES.get(role, f"role {role}")
            node.name, bits = next(answers), next(answers)[0]
            node.states = {state for state, bit in STATES.items() if bits >> bit & 1}
        return nodes

    def read_tree(self, address, is_leaf=lambda node: False):
        root = Node(self, address, None)
        level = [root]
        while level:
            parents = [node for node in self.read_nodes(level) if not is_leaf(node)]
            answers = self.call_all([method_call(node.address, "Accessible", "GetChildren")
                                     for node in parents])
            for node, addresses in zip(parents, answers):
                node.children = [Node(self, child, node) for child in addresses]
            level = [child for node in parents for child in node.children]
        return root
