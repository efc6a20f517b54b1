"""Runs a prepared solver: once, or from fresh state for each request."""

from __future__ import annotations

import atexit
import gc
import marshal
import os
import resource
import sys
import time

TYPE_CHECKING = False  # Importing `typing` would take longer than many cases.
if TYPE_CHECKING:
    from typing import Any, Callable, NoReturn, Tuple

    Job = Callable[[], None]
    # The wait status, CPU seconds, peak memory, and whether the worker can go on.
    Reply = Tuple[int, float, int, bool]

REQUESTS, REPLIES = 4, 5
KILOBYTE = 1024 if sys.platform == "darwin" else 1
MOST_GROWTH = 4096 * KILOBYTE
DRIVER = os.path.dirname(__file__)


def main() -> None:
    path = sys.argv[1]
    with open(path + ".prepared", "rb") as file:
        facts = marshal.loads(file.read())
    job = prepare_function(facts) if "method" in facts else prepare_program(facts, path)
    del sys.argv[0]
    sys.path[:2] = [os.path.dirname(path)]
    if os.environ.pop("BANRYE_SERVE", None):
        for module in facts["imports"]:
            if not os.path.exists(os.path.join(sys.path[0], module + ".py")):
                __import__(module)
        # PyPy's compiled code would carry over, and make later cases look faster.
        needs_fork = facts["needs_fork"] or sys.implementation.name != "cpython"
        serve(in_child if needs_fork else Repeater().run, job)
    finish(job)


def prepare_function(facts: dict[str, Any]) -> Job:
    from .calls import Caller

    return Caller(facts).answer_all


def prepare_program(facts: dict[str, Any], path: str) -> Job:
    module = type(sys)("__main__")
    names = vars(module)

    def run() -> None:
        sys.modules["__main__"] = module
        names.update(__file__=path, __builtins__=sys.modules["builtins"], __annotations__={})
        names.update(__name__="__main__", __doc__=None, __package__=None, __spec__=None)
        # Files that the program left open are flushed as its names go.
        atexit.register(names.clear)
        exec(facts["code"], names)

    return run


def serve(run: Callable[[Job], Reply], job: Job) -> NoReturn:
    if hasattr(gc, "freeze"):
        # A collection in a child would otherwise copy every page of the parent.
        gc.freeze()
    os.write(REPLIES, b"ready\n")
    while os.read(REQUESTS, 1):
        status, cpu, peak, keep = run(job)
        os.write(REPLIES, b"%d %d %d %d\n" % (status, cpu * 1e6, peak // KILOBYTE, keep))
    os._exit(0)


def in_child(job: Job) -> Reply:
    child = os.fork()
    if child == 0:
        os.closerange(REQUESTS, REPLIES + 1)
        finish(job)
    _, status, usage = os.wait4(child, 0)
    return status, usage.ru_utime + usage.ru_stime, usage.ru_maxrss, is_childless()


class Repeater:
    """Runs a solver that keeps no state outside its module in this process, which saves a fork."""

    def __init__(self) -> None:
        # A solver's `open(0)` closes the descriptor when it is done.
        self.spares = [os.dup(0), os.dup(1)]
        self.depth = sys.getrecursionlimit()
        self.most_peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss + MOST_GROWTH
        self.is_small = False

    def run(self, job: Job) -> Reply:
        for number, spare in enumerate(self.spares):
            os.dup2(spare, number)
        sys.setrecursionlimit(self.depth)
        sys.stdin, sys.stdout = standard_stream(0, "r"), standard_stream(1, "w")
        # A peak never falls, so one that grows here ends this worker. A child's costs nothing.
        reply = self.run_here(job) if self.is_small else in_child(job)
        self.is_small = reply[2] < self.most_peak
        return reply

    def run_here(self, job: Job) -> Reply:
        start = time.process_time()
        code = complete(job)
        cpu = time.process_time() - start
        atexit._clear()
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        return code << 8, cpu, peak, peak < self.most_peak


def standard_stream(number: int, mode: str) -> Any:
    return open(number, mode, -1, "utf-8", "surrogateescape", newline="\n", closefd=False)


def is_childless() -> bool:
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return True
    return False


def finish(job: Job) -> NoReturn:
    os._exit(complete(job))


def complete(job: Job) -> int:
    """Runs `job`, winds up as the interpreter would, and gives the exit code."""
    code = 0
    try:
        job()
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            code = (request.code or 0) & 0xFF
        else:
            print(request.code, file=sys.stderr)
            code = 1
    except BaseException as error:
        report(error)
        code = 1
    try:
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        flush()
    except BaseException:
        code = code or 120
    return code


def flush() -> None:
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()


def report(error: BaseException) -> None:
    trace = error.__traceback__
    while trace is not None and trace.tb_frame.f_code.co_filename.startswith(DRIVER):
        trace = trace.tb_next
    sys.excepthook(type(error), error.with_traceback(trace), trace)
