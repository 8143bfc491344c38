"""Writes challenges by docs/reference/challenges.md, with none of the game's code."""
import hashlib

DIGITS = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz"
KINDS = ["clock", "match", "auto-match", "hint", "shuffle", "free-shuffle", "seek", "keep-playing",
         "mistake"]


def number(value):
    return bytes([value]) if value < 128 else bytes([value % 128 + 128]) + number(value // 128)


def text(value):
    return number(len(value.encode())) + value.encode()


def wrap(payload, version=1):
    payload += bytes(-(len(payload) + 4) % 8)
    data = hashlib.sha256(payload).digest()[:4] + payload
    blocks = [int.from_bytes(data[i:i + 8], "big") for i in range(0, len(data), 8)]
    digits = "".join(DIGITS[block // 58 ** place % 58]
                     for block in blocks for place in reversed(range(11)))
    return f"LLK-GHOST-{version}-GO-{digits}-LLK-OVER"


def challenge(rows, commands, name="", title="", words="", declared=0, limit=0, slide=0, proof=(),
              traits=()):
    """A command is its time in milliseconds, its kind, and cell numbers, cells or a step."""
    version = 3 if any(command[1] == "mistake" for command in commands) else 2 if traits else 1

    def cells(values):
        return (number(len(values)) if version > 1 else b"") + bytes(values)

    payload = text(name) + number(2) + text(title) + text(words)
    payload += b"".join(map(number, [declared, limit, len(rows), len(rows[0]), slide]))
    payload += cells(sum(rows, []) + list(traits)) + number(len(commands))
    before = 0
    for time, kind, *arguments in commands:
        payload += number((time - before) * (9 if version == 3 else 8) + KINDS.index(kind))
        payload += cells(arguments) if "shuffle" in kind else b"".join(map(number, arguments))
        before = time
    return wrap(payload + b"".join(map(number, proof)), version)


def neighbours(times, kind="match", **options):
    """On four pairs that lie side by side, matched in reading order at these times."""
    commands = [(time, kind, 2 * i, 2 * i + 1) for i, time in enumerate(times)]
    return challenge([[1, 1, 2, 2], [3, 3, 4, 4]], commands, **options)
