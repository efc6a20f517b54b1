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
    from typing import Any

INTERVAL = 0.004
MOST_FRAMES = 100


def start() -> None:
    file = os.open(".banrye-samples", os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600)
    if sys.platform == "win32":
        import faulthandler

        # There is no timer signal, so a thread of the interpreter's own writes down all stacks.
        faulthandler.dump_traceback_later(INTERVAL, repeat=True, file=file)
        return
    if sys.implementation.name == "cpython":
        import faulthandler

        # A handler in Python would run only at the next call or at the end of the loop, and so
        # blame another line for `x in list`. This one runs at once.
        faulthandler.register(signal.SIGPROF, file, all_threads=False)
    else:
        signal.signal(signal.SIGPROF, LateSampler(file).write)
    if sys.implementation.name == "pypy":
        prepare_pypy()
    signal.setitimer(signal.ITIMER_PROF, INTERVAL, INTERVAL)


def prepare_pypy() -> None:
    """Otherwise a signal is handled only at the end of a compiled loop, and on the main thread."""
    __import__("pypyjit").set_param("off")
    signals_enabled = __import__("__pypy__").thread.signals_enabled
    start_thread = _thread.start_new_thread

    def run(function: Any, arguments: Any, keywords: Any = None) -> None:
        with signals_enabled:
            function(*arguments, **(keywords or {}))

    vars(_thread)["start_new_thread"] = lambda *given: start_thread(run, given)


class LateSampler:
    """For PyPy, whose `faulthandler` knows no lines. A sample weighs the time since the last."""

    def __init__(self, file: int) -> None:
        self.file = file
        self.latest = time.process_time()

    def write(self, _: int, frame: FrameType | None) -> None:
        fields = [str(time.process_time() - self.latest)]
        while frame is not None and len(fields) <= MOST_FRAMES:
            fields.append(f"{frame.f_code.co_filename}:{frame.f_lineno}")
            frame = frame.f_back
        os.write(self.file, os.fsencode("\t".join(fields) + "\n"))
        self.latest = time.process_time()
