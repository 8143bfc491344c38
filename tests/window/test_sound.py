"""Sounds, as recorded from the null sink of a private PulseAudio server."""
import re
import wave
from array import array

from case import BOTTOM_LEFT, GAME, LAST_PAIR, ROWS, TOP_LEFT, TOP_RIGHT, WindowTest, main
from harness import APP_ID, wait_for

SOUNDS = GAME.parents[2] / "data/sounds"
FORMAT = {"format": "s16le", "rate": 44100, "channels": 1}


def excerpt(name, at, gain):
    """10 ms of a sound. The sink has the sounds' own format, so it passes them on unchanged."""
    with wave.open(str(SOUNDS / f"{name}.wav")) as file:
        file.setpos(int(file.getnframes() * at))
        return array("h", (int(gain * sample)
                           for sample in array("h", file.readframes(441)))).tobytes()


class SoundTest(WindowTest):
    def start_server(self):
        self.log = self.desktop.home / "pulse.log"
        self.recording = self.desktop.home / "recording"
        sink = " ".join(f"{key}={value}" for key, value in FORMAT.items())
        with open(self.log, "w") as log:
            server = self.spawn([
                "pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no",
                "--realtime=no", "--high-priority=no", "--log-target=stderr", "--log-level=info",
                "-L", f"module-null-sink norewinds=1 {sink}", "-L", "module-native-protocol-unix"],
                stderr=log)
        wait_for(lambda: self.desktop.run(["pactl", "info"], check=False).returncode == 0,
                 "the sound server")
        with open(self.recording, "wb") as recording:
            self.spawn(["parec", "--device=null.monitor", "--latency-msec=30",
                        *(f"--{key}={value}" for key, value in FORMAT.items())], stdout=recording)
        wait_for(lambda: self.recording.stat().st_size, "the recording")
        return server

    def launch_connected(self, board, **settings):
        game = self.launch_board(board, **settings)
        game.wait(lambda: APP_ID in self.desktop.run(["pactl", "list", "clients"]).stdout,
                  "the game to connect")
        return game

    def read_streams(self):
        return re.findall(r'(Created|Freeing) input \d+ "([^"]+)"', self.log.read_text())


class Sound(SoundTest):
    def wait_for_silence(self):
        def is_silent():
            return not self.desktop.run(["pactl", "list", "short", "sink-inputs"]).stdout

        self.game.wait_idle()
        self.game.wait(is_silent, "the sounds to end")

    def expect_heard(self, name, gain=1):
        self.game.wait(lambda: any(excerpt(name, at, gain) in self.recording.read_bytes()
                                   for at in (0.3, 0.5, 0.7)), f"the sound {name}")

    def test_each_event_has_its_sound(self):
        self.start_server()
        game = self.launch_connected("time: 6\n" + ROWS)
        game.click_tiles([(1, 1)])
        self.expect_heard("select")
        game.click_tiles([(1, 2)])
        self.expect_heard("match-1")
        self.expect_heard("low-time")
        self.expect_heard("loss")

        self.desktop.run([GAME, self.write("untimed.llk", "time: 0\n" + ROWS)])
        game.wait_text("untimed.llk")
        game.click_tiles([(1, 1)])
        self.wait_for_silence()
        game.click_tiles([(2, 1)])
        self.expect_heard("refusal")
        self.wait_for_silence()
        game.press("s")
        self.expect_heard("shuffle")

    def test_a_run_of_matches_rises(self):
        self.start_server()
        game = self.launch_connected(ROWS)
        game.click_tiles(TOP_LEFT + TOP_RIGHT + BOTTOM_LEFT)
        game.wait_equal(lambda: [name for event, name in self.read_streams()
                                 if event == "Created" and name != "select"],
                        ["match-1", "match-2", "match-3"])

    def test_each_special_tile_has_its_sound(self):
        self.start_server()
        game = self.launch_connected("1 1 2i 2\n3 3 4c 4\n5k 5 6p 6\n7k 7 8f 8\n9f 9 10 10\n")
        for spots in ([(1, 3)], [(4, 3), (4, 4)], TOP_LEFT, BOTTOM_LEFT, [(3, 1), (3, 2)],
                      [(4, 1), (4, 2)]):
            game.click_tiles(spots)
            self.wait_for_silence()
        game.wait_equal(lambda: [name for event, name in self.read_streams() if event == "Created"
                                 and not name.startswith(("select", "match", "long-combo"))],
                        ["held", "firecracker", "ice", "cloud", "key", "fizzle", "padlock"])

    def test_sounds_overlap(self):
        self.start_server()
        game = self.launch_connected(LAST_PAIR)
        game.press("a")
        self.expect_heard("win")
        self.assertEqual(sorted(self.read_streams()[:2]),
                         [("Created", "match-1"), ("Created", "win")])

    def test_the_shortcut_turns_sound_off_and_on(self):
        self.start_server()
        game = self.launch_connected(ROWS)
        game.press("m")
        game.click_tiles(TOP_LEFT)
        game.wait_tiles(6)
        size = self.recording.stat().st_size
        game.wait(lambda: self.recording.stat().st_size > size + 44100, "half a second more")
        self.assertEqual(set(self.recording.read_bytes()), {0})
        game.press("m", "s")
        self.expect_heard("shuffle")

    def test_half_the_volume_is_a_quarter_of_the_amplitude(self):
        self.start_server()
        self.launch_connected(ROWS, sound_volume=50).press("s")
        self.expect_heard("shuffle", gain=0.25)

    def test_a_server_that_is_missing_or_goes_away_does_no_harm(self):
        server = self.start_server()
        game = self.launch_connected(ROWS)
        game.press("s")
        game.wait(self.read_streams, "a sound to begin")
        self.desktop.stop(server)
        self.clear_board()
        self.relaunch()
        self.clear_board()
        self.assertEqual(game.log() + self.game.log(), "")


if __name__ == "__main__":
    main()
