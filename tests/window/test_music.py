"""The music, as recorded from a private PulseAudio server."""
import re

from case import ROWS, main
from test_sound import FORMAT, SoundTest

HALF_A_SECOND = FORMAT["rate"]  # in bytes


class Music(SoundTest):
    def read_state(self):
        """Whether each stream is corked, and whether the last half second had any sound."""
        streams = self.desktop.run(["pactl", "list", "sink-inputs"]).stdout
        return (re.findall(r"Corked: (\w+)", streams),
                any(self.recording.read_bytes()[-HALF_A_SECOND:]))

    def expect_playing(self):
        self.game.wait_equal(self.read_state, (["no"], True))

    def expect_resting(self):
        self.game.wait_equal(self.read_state, (["yes"], False))

    def test_it_plays_once_asked_for_and_rests_during_a_pause(self):
        self.start_server()
        game = self.launch_connected("time: 0\n" + ROWS)
        game.wait_idle()
        self.assertEqual(self.read_streams(), [])

        self.desktop.set_settings(music=True, sound=False)
        self.expect_playing()
        game.press("p")
        self.expect_resting()
        game.press("p")
        self.expect_playing()
        self.desktop.set_settings(music=False)
        self.expect_resting()


if __name__ == "__main__":
    main()
