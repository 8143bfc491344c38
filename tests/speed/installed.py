"""Where build-aux/benchmark puts things."""
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent.parent
BUILD = ROOT / "_build-speed"
GAME = ROOT / "_build-speed-prefix/bin/lianliankan"
