"""What loop-spy.c reports from inside the game."""
from collections import namedtuple
from pathlib import Path

# `began` is in seconds of time.monotonic(), and the others are in milliseconds.
Record = namedtuple("Record", "began lasted cpu cpu_so_far")


def read_cpu_ms(process):
    """The main thread's processor time, which other load on the machine changes little."""
    return int(Path(f"/proc/{process.pid}/schedstat").read_text().split()[0]) / 1e6


class Spy:
    """`env` is for the game."""

    def __init__(self, desktop, build):
        self._path = desktop.root / "loop"
        self.env = {"LD_PRELOAD": build / "tests/speed/libloop-spy.so", "LOOP_SPY": self._path}

    def read(self, kind, began, ended):
        """The records of this kind that overlap the period."""
        lines = (line.split() for line in self._path.read_text().split("\n")[:-1])
        records = (Record(int(start) / 1e6, *(int(time) / 1e3 for time in times))
                   for name, start, *times in lines if name == kind)
        return [record for record in records
                if began - record.lasted / 1e3 <= record.began <= ended]
