"""Counts the bytes of a first visit by Chromium. tests/speed/browsers.py runs it."""
from case import main
from room import BrowserTest
from slow_link import SlowLink


def describe_files(engine):
    addresses = {event["requestId"]: event["request"]["url"]
                 for event in engine.list_events("Network.requestWillBeSent")}
    sizes = {addresses[event["requestId"]]: event["encodedDataLength"]
             for event in engine.list_events("Network.loadingFinished")
             if addresses.get(event["requestId"], "").startswith("http")}
    files = [size for address, size in sizes.items() if not address.endswith(("/say", "/join"))]
    sounds = [size for address, size in sizes.items() if "/sounds/" in address]
    return (f"{len(files)} files are {sum(files) / 1000:.0f} KB, "
            f"and {len(sounds)} sounds among them {sum(sounds) / 1000:.0f} KB")


class FirstLoad(BrowserTest):
    def test_a_first_race(self):
        def report(stage):
            print(f"  {stage}: {link.bytes_carried / 1000:.0f} KB both ways;",
                  describe_files(page.engine))

        self.launch()
        self.host_room()
        with SlowLink(self.web_address, round_trip=0, loss=0) as link:
            page = self.join("Ann", link.address, language="zh-CN")
            report("up to the lobby")
            self.start(page)
            report("up to the first board")
            while page.match_some(1):
                pass
            report("through a whole race")


if __name__ == "__main__":
    main()
