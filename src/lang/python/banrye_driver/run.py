"""Runs a prepared solver: once, or from fresh state for each request."""

from __future__ import annotations

import atexit
import gc
import marshal
import os
import sys

TYPE_CHECKING = False  # Importing `typing` would take longer than many cases.
if TYPE_CHECKING:
    from typing import Any, Callable, NoReturn

    Job = Callable[[], None]

REQUESTS, REPLIES, RESULTS = (
    int(os.environ.pop("BANRYE_" + name, -1)) for name in ("REQUESTS", "REPLIES", "RESULTS")
)
KILOBYTE = 1024 if sys.platform == "darwin" else 1
LOAD = b"+"
MOST_PATH_BYTES = 1 << 16
DRIVER = os.path.dirname(__file__)


def main() -> None:
    """Takes `program`, `function` or `leetcode`, and then the solver's file and its arguments.

    A worker that many solvers share is given no file.
    """
    surroundings = sys.argv.pop(1)
    is_warm = os.environ.pop("BANRYE_SERVE", None)
    if len(sys.argv) == 1:
        serve_many_solvers(surroundings)
    is_debugged = "BANRYE_DEBUG" in os.environ
    job, facts = load()
    if sys.platform == "win32" and not is_debugged:
        from . import windows

        if is_warm:
            finish(windows.on_large_stack(lambda: windows.serve(job, facts["needs_fork"])))
        finish(windows.on_large_stack(job))
    if is_warm:
        for module in facts["imports"]:
            if not os.path.exists(os.path.join(sys.path[0], module + ".py")):
                __import__(module)
        serve(job)
    finish(job)


def load() -> tuple[Job, dict[str, Any]]:
    """Gets ready to run the solver that the first argument names, and runs none of its code."""
    path = sys.argv[1]
    with open(path + ".prepared", "rb") as file:
        facts = marshal.loads(file.read())
    if "counters" in facts:
        from . import trace

        trace.start(facts["counters"])
        facts["after_call"] = trace.write
        atexit.register(trace.write)
    if facts["is_sampled"]:
        from . import sample

        sample.start()
    if "BANRYE_DEBUG" in os.environ:
        from . import debug

        debug.start(facts, path, os.environ.pop("BANRYE_DEBUG"))
    job = prepare_function(facts) if "entry" in facts else prepare_program(facts, path)
    del sys.argv[0]
    sys.path[:2] = [os.path.dirname(path)]
    return job, facts


def serve_many_solvers(surroundings: str) -> NoReturn:
    """Each fork loads its solver itself, so this process holds nothing of any solver's.

    It imports only what the driver would. A further module could hide a missing import.
    """
    if surroundings != "program":
        from . import calls, leetcode  # noqa: F401

        if surroundings == "leetcode":
            leetcode.prelude([])

    def job() -> None:
        run_solver, _ = load()
        run_solver()

    serve(job)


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


def serve(job: Job) -> NoReturn:
    """Runs each case in a fork of this process, so that nothing of one can reach the next."""
    if hasattr(gc, "freeze"):
        # A collection in a child would otherwise copy every page of the parent.
        gc.freeze()
    os.write(REPLIES, b"ready\n")
    for request in iter(lambda: os.read(REQUESTS, 1), b""):
        if request == LOAD:
            sys.argv[1:] = [os.fsdecode(os.read(0, MOST_PATH_BYTES))]
            os.write(REPLIES, b"loaded\n")
            continue
        child = os.fork()
        if child == 0:
            os.close(REQUESTS)
            os.close(REPLIES)
            finish(job)
        _, status, usage = os.wait4(child, 0)
        cpu, peak = (usage.ru_utime + usage.ru_stime) * 1e6, usage.ru_maxrss // KILOBYTE
        ending = b"exit %d" % os.WEXITSTATUS(status)
        if os.WIFSIGNALED(status):
            ending = b"crash %d" % os.WTERMSIG(status)
        os.write(REPLIES, b"%s %d %d %d\n" % (ending, cpu, peak, is_childless()))
    os._exit(0)


def is_childless() -> bool:
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return True
    return False


def finish(job: Job) -> NoReturn:
    os._exit(complete(job))


def complete(job: Job, is_last: bool = True) -> int:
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
        if is_last and "threading" in sys.modules:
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
