"""Usage: test_namespaces.py HEADLESS [unittest options]

Three machines on a bridge, all inside a network namespace that this program makes for itself, so
that nothing can reach a real network. It exits with 77 where it cannot make one.
"""
import os
import subprocess
import sys
import tempfile
import threading
import unittest

SKIPPED = 77
PATIENCE = 60
OUTSIDE = "LLK_TEST_OUTER_NAMESPACE"
ISOLATE = ["unshare", "--user", "--map-root-user", "--net"]
MORTAL = ["setpriv", "--pdeathsig", "KILL"]
DENY_INCOMING = """table inet wall {
    chain input {
        type filter hook input priority 0; policy drop;
        ct state established,related accept
    }
}"""
LOAD_PAGE = """
import sys, urllib.request as web
assert b"Lianliankan" in web.build_opener(web.ProxyHandler({})).open(sys.argv[1], timeout=10).read()
"""


def namespace(process="self"):
    return os.readlink(f"/proc/{process}/ns/net")


def run(*command, **options):
    subprocess.run(command, check=True, text=True, **options)


def works(*command, **options):
    try:
        run(*command, capture_output=True, **options)
    except (OSError, subprocess.CalledProcessError):
        return False
    return True


class Program:
    """A headless player, and the last that it said on each topic."""

    def __init__(self, command, env):
        self.process = subprocess.Popen(command, env=env, stdout=subprocess.PIPE, encoding="utf-8")
        self.facts = {}
        self._changed = threading.Condition()
        self._reader = threading.Thread(target=self._read)
        self._reader.start()

    def _read(self):
        for line in self.process.stdout:
            topic, _, text = line.rstrip("\n").partition(" ")
            with self._changed:
                self.facts[topic] = text
                self._changed.notify_all()

    def expect(self, topic, wanted=lambda text: True):
        holds = wanted if callable(wanted) else wanted.__eq__
        with self._changed:
            if not self._changed.wait_for(
                    lambda: topic in self.facts and holds(self.facts[topic]), PATIENCE):
                raise AssertionError(f"Waited for {topic} {wanted!r}, and have {self.facts}")
            return self.facts[topic]

    def kill(self):
        self.process.kill()
        self.process.wait()
        self._reader.join()
        self.process.stdout.close()


class Machine:
    def __init__(self, case, number):
        self.case = case
        self.address = f"10.21.105.{number}"
        self._holder = subprocess.Popen([*MORTAL, "unshare", "--net", "sh", "-c", "echo; exec cat"],
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        case.addCleanup(self._holder.communicate)
        self._holder.stdout.readline()
        assert namespace(self._holder.pid) not in (namespace(), os.environ[OUTSIDE])
        self._enter = ["nsenter", "--target", str(self._holder.pid), "--net"]
        self._port = f"port{self._holder.pid}"
        run("ip", "link", "add", self._port, "type", "veth", "peer", "name", "eth0",
            "netns", str(self._holder.pid))
        self.plug(True)
        # With no IPv6 address, the interface sends nothing of its own.
        works(*self._enter, "ip", "link", "set", "eth0", "addrgenmode", "none")
        self.ip("link set lo up", f"address add {self.address}/24 dev eth0", "link set eth0 up")

    def ip(self, *commands):
        run(*self._enter, "ip", "-batch", "-", input="\n".join(commands) + "\n")

    def plug(self, connected):
        """Unplugged, its own interface stays up and hears nothing."""
        run("ip", "link", "set", self._port, "up",
            *(["master", "bridge0"] if connected else ["nomaster"]))

    def deny_incoming(self):
        if not works(*self._enter, "nft", "--file", "-", input=DENY_INCOMING):
            self.case.skipTest("This kernel gives a namespace no firewall.")

    def packets_sent(self):
        with open(f"/proc/{self._holder.pid}/net/dev") as table:
            return next(int(line.split(":")[1].split()[9]) for line in table if "eth0:" in line)

    def sockets(self):
        rows = []
        for kind in ("tcp", "udp"):
            with open(f"/proc/{self._holder.pid}/net/{kind}") as table:
                rows += table.readlines()[1:]
        return rows

    def can_load(self, url):
        return works(*self._enter, sys.executable, "-c", LOAD_PAGE, url)

    def describe_hardware(self, *paths):
        """What its programs find in /sys/class/net, since a namespace can be given no real card."""
        folder = self.case.enterContext(tempfile.TemporaryDirectory())
        for path in paths:
            os.makedirs(f"{folder}/{path}")
        self._enter += ["unshare", "--mount", "sh", "-c",
                        'mount --bind "$0" /sys/class/net && exec "$@"', folder]

    def start(self, *arguments, interface=""):
        program = Program([*MORTAL, *self._enter, HEADLESS, *arguments],
                          {**os.environ, "LIANLIANKAN_INTERFACE": interface})
        self.case.addCleanup(program.kill)
        return program

    def host(self, *arguments, **options):
        program = self.start("host", "--name=Ann", *arguments, **options)
        program.expect("state", "waiting")
        return program


class Namespaces(unittest.TestCase):
    def setUp(self):
        self.a, self.b, self.c = (Machine(self, number) for number in (1, 2, 3))
        self.room = f"Ann@{self.a.address}"

    def test_a_room_is_found_and_raced_with_no_default_route(self):
        host = self.a.host("--players=3", "--items", "--pace=150")
        host.expect("address", self.a.address)
        guests = []
        for machine, name in ((self.b, "Bo"), (self.c, "Cy")):
            machine.start("find").expect("rooms", self.room)
            guests.append(machine.start("join", self.a.address, f"--name={name}", "--pace=150"))
        result = host.expect("result")
        self.assertEqual(sorted(result.split()), ["Ann", "Bo", "Cy"])
        for guest in guests:
            guest.expect("result", result)

    def test_a_room_is_found_with_a_default_route_or_a_vpn(self):
        self.a.host()
        self.b.ip("route add default via 10.21.105.254")
        self.c.ip("link add vpn0 type veth peer name vpn1", "link set vpn1 up", "link set vpn0 up",
                  "address add 10.99.0.2/32 dev vpn0", "route add default dev vpn0")
        for machine in (self.b, self.c):
            machine.start("find").expect("rooms", self.room)

    def test_a_room_with_two_addresses_is_listed_once(self):
        self.a.ip("address add 10.21.106.1/24 dev eth0")
        self.b.ip("address add 10.21.106.2/24 dev eth0")
        self.a.host()
        finders = [machine.start("find") for machine in (self.a, self.b)]
        for finder in finders:
            finder.expect("rooms", lambda text: "Ann@" in text)
        self.c.start("host", "--name=Cy")
        for finder in finders:
            rooms = finder.expect("rooms", lambda text: "Cy@" in text and "Ann@" in text)
            self.assertEqual(len(rooms.split()), 2)

    def test_wi_fi_and_ethernet_come_before_virtual_networks(self):
        names = ["ztks5srmkp", "waydroid0", "br0", "wlp2s0"]
        for machine in (self.a, self.b):
            for number, name in enumerate(names):
                machine.ip(f"link add {name} type veth peer name end{number}",
                           f"link set end{number} up", f"link set {name} up",
                           f"address add 10.77.{number}.1/24 dev {name}")
        virtual = ["ztks5srmkp", "waydroid0/lower_vethAb12", "br0/lower_bond0/lower_eno1/device"]
        self.a.describe_hardware(*virtual, "wlp2s0/device", "wlp2s0/phy80211")
        self.b.describe_hardware(*virtual)
        self.a.host().expect("address", "10.77.3.1")
        self.b.host().expect("address", "10.77.2.1")

    def test_two_rooms_share_a_machine(self):
        self.a.host()
        second = self.a.start("host", "--name=Al").expect("address")
        self.assertRegex(second, rf"^{self.a.address}:\d+$")
        self.b.start("find").expect("rooms",
                                    lambda text: set(text.split()) == {self.room, f"Al@{second}"})

    def test_a_firewall_on_the_guest_hides_the_room_but_lets_it_join(self):
        self.b.deny_incoming()
        self.a.host("--players=3")
        self.c.start("find").expect("rooms", self.room)
        self.assertEqual(self.b.start("find").expect("rooms"), "")
        self.b.start("join", self.a.address).expect("state", "waiting")

    def test_a_firewall_on_the_host_is_named(self):
        self.a.deny_incoming()
        self.a.host()
        guest = self.b.start("join", self.a.address)
        self.assertEqual(self.b.start("find").expect("rooms"), "")
        self.assertIn("firewall", guest.expect("closed"))

    def test_a_race_survives_a_partition(self):
        host = self.a.host("--pace=300")
        guest = self.b.start("join", self.a.address, "--name=Bo", "--pace=300")
        guest.expect("state", "racing")
        self.b.plug(False)
        guest.expect("state", "reconnecting")
        host.expect("members", "Ann Bo(away)")
        guest.expect("pairs", "0")
        host.expect("pairs", "0")
        self.b.plug(True)
        guest.expect("result", host.expect("result"))
        guest.expect("state", "waiting")
        for player in (host, guest):
            player.expect("members", "Ann Bo")

    def follow_a_host_that_moves(self, **options):
        host = self.a.host("--pace=900", **options)
        guest = self.b.start("join", self.a.address, "--name=Bo", "--pace=300")
        guest.expect("state", "racing")
        self.a.ip("address flush dev eth0", "address add 10.21.105.77/24 dev eth0")
        for player in (host, guest):
            player.expect("address", "10.21.105.77")
            player.expect("result", "Bo Ann")
            player.expect("members", "Ann Bo")

    def test_guests_follow_a_host_to_its_new_address(self):
        self.follow_a_host_that_moves()

    def test_a_host_confined_to_an_interface_moves_with_it(self):
        self.follow_a_host_that_moves(interface="eth0")

    def test_a_killed_guest_returns_and_outlives_a_killed_host(self):
        folder = self.enterContext(tempfile.TemporaryDirectory())
        join = ["join", self.a.address, "--name=Bo", f"--store={folder}"]
        host = self.a.host("--rows=10", "--columns=18")
        guest = self.b.start(*join, "--pace=1000")
        left = int(guest.expect("pairs", lambda text: int(text) < 90))
        guest.kill()
        host.expect("members", "Ann Bo(away)")
        guest = self.b.start(*join)
        self.assertLessEqual(int(guest.expect("pairs")), left)
        host.expect("members", "Ann Bo")
        host.kill()
        guest.expect("closed", "The host has closed the room.")

    def test_one_interface_is_used_alone(self):
        self.a.ip("link add other0 type veth peer name other1", "link set other0 up",
                  "link set other1 up", "address add 10.99.0.1/24 dev other0")
        self.a.start("host", "--name=Hidden", interface="other0").expect("address", "10.99.0.1")
        self.a.host(interface="eth0")
        self.b.start("find", interface="eth0").expect("rooms", self.room)
        self.b.start("join", self.a.address, interface="eth0").expect("members", "Ann Robot")

    def test_the_page_is_served_on_one_interface_and_moves_with_it(self):
        page = f"http://{self.a.address}:21106"
        self.a.host("--page", interface="lo").expect("page", "http://127.0.0.1:21106")
        self.assertTrue(self.a.can_load("http://127.0.0.1:21106"))
        self.assertFalse(self.b.can_load(page))
        host = self.a.host("--page", interface="eth0")
        host.expect("page", page)
        self.assertTrue(self.b.can_load(page))
        self.a.ip("address flush dev eth0", "address add 10.21.105.77/24 dev eth0")
        self.assertTrue(self.b.can_load(host.expect("page", "http://10.21.105.77:21106")))
        self.assertTrue(self.b.can_load(self.c.host("--page").expect("page")))

    def test_nothing_leaves_a_machine_confined_to_loopback(self):
        self.a.host()
        before = self.b.packets_sent()
        self.b.start("host", "--name=Bo", interface="lo").expect("address", "127.0.0.1")
        self.b.start("find", interface="lo").expect("rooms", "Bo@127.0.0.1")
        for address in (self.a.address, self.b.address, "10.21.105.255"):
            self.assertIn("outside", self.b.start("join", address, interface="lo").expect("error"))
        self.assertEqual(self.b.packets_sent(), before)
        self.c.start("find").expect("rooms", self.room)
        self.assertIn("No room", self.c.start("join", self.b.address).expect("closed"))

    def test_an_unknown_interface_opens_nothing(self):
        for arguments, topic in ((["host"], "error"), (["join", self.b.address], "error"),
                                 (["find"], "problem")):
            self.assertIn("wlan9", self.a.start(*arguments, interface="wlan9").expect(topic))
        self.assertEqual(self.a.sockets(), [])


def enter_own_namespace():
    if os.environ.get(OUTSIDE, namespace()) != namespace():
        return
    os.environ[OUTSIDE] = namespace()
    if not works(*ISOLATE, "sh", "-c", "ip link add type bridge && ip link add type veth"):
        print("Network namespaces cannot be made here.", file=sys.stderr)
        sys.exit(SKIPPED)
    os.execvp(ISOLATE[0], [*ISOLATE, sys.executable, *sys.argv])


if __name__ == "__main__":
    os.environ["PATH"] += ":/usr/sbin:/sbin"
    enter_own_namespace()
    HEADLESS = os.path.abspath(sys.argv.pop(1))
    run("ip", "link", "add", "bridge0", "up", "type", "bridge")
    unittest.main()
