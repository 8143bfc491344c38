"""Waits on conditions. The patience only bounds a failure, so it is generous."""
import os
import time

PATIENCE = float(os.environ.get("LLK_PATIENCE", 30))


class NotYet(AssertionError):
    """Something was missing, or vanished while it was read. A wait tries again."""


def wait_for(condition, what, patience=PATIENCE):
    """Returns the first true value of `condition()`."""
    deadline = time.monotonic() + patience
    delay = 0.01
    while True:
        late = time.monotonic() > deadline
        try:
            value = condition()
            if value:
                return value
            reason = ""
        except NotYet as error:
            reason = f": {error}"
        if late:
            raise AssertionError(f"gave up waiting for {what}{reason}")
        time.sleep(delay)
        delay = min(delay * 1.5, 0.2)
