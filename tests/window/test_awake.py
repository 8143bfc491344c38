"""The desktop is asked to stay awake for as long as a room is open."""
import sys
from pathlib import Path

from case import WindowTest, main
from harness.rooms import host_room
from harness.waiting import wait_for

IDLE_AND_SUSPEND = "inhibit 12"


class Awake(WindowTest):
    def test_each_room_asks_once_and_lets_go(self):
        log = self.desktop.root / "portal.log"
        with log.open("w") as output:
            self.desktop.spawn([sys.executable, Path(__file__).with_name("stand_in_inhibitor.py")],
                               stdout=output)
        wait_for(lambda: self.desktop.has_name("org.freedesktop.portal.Desktop"), "the portal")
        # As in the Flatpak. Outside one, a current GTK uses only a portal that is installed.
        game = self.launch(env={"GDK_DEBUG": "portals"})
        told = []
        for _ in range(2):
            host_room(game)
            told.append(IDLE_AND_SUSPEND)
            game.wait_equal(lambda: log.read_text().splitlines(), told)
            game.act("race-leave")
            told.append("release")
            game.wait_equal(lambda: log.read_text().splitlines(), told)


if __name__ == "__main__":
    main()
