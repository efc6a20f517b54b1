"""Writes down the solver's stack after every few milliseconds of CPU time."""

from __future__ import annotations

import _thread
import os
import signal
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType

INTERVAL = 0.004
MOST_FRAMES = 100


def start() -> None:
    file = os.open(".banrye-samples", os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600)
    if sys.implementation.name == "cpython":
        import faulthandler

        # A handler in Python would run only at the next call or at the end of the loop, and so
        # blame another line for `x in list`. This one runs at once.
        faulthandler.register(signal.SIGPROF, file, all_threads=False)
        signal.setitimer(signal.ITIMER_PROF, INTERVAL, INTERVAL)
    elif sys.implementation.name == "pypy":
        # Compiled code lets another thread in only at the end of a loop.
        __import__("pypyjit").set_param("off")
        _thread.start_new_thread(watch, (file,))


def watch(file: int) -> None:
    """For PyPy, whose `faulthandler` knows no lines. A sample weighs the time since the last."""
    while True:
        start = time.process_time()
        time.sleep(INTERVAL)
        weight = time.process_time() - start
        # The stacks are read before the write, during which the other threads go on.
        stacks = [places(top) for top in sys._current_frames().values() if not is_waiting(top)]
        lines = ("\t".join([str(weight), *stack]) + "\n" for stack in stacks)
        os.write(file, os.fsencode("".join(lines)))


def is_waiting(top: FrameType) -> bool:
    return top.f_code.co_filename.endswith(os.sep + "threading.py")


def places(frame: FrameType | None) -> list[str]:
    found: list[str] = []
    while frame is not None and len(found) < MOST_FRAMES:
        found.append(f"{frame.f_code.co_filename}:{frame.f_lineno}")
        frame = frame.f_back
    return found
