"""Runs a prepared solver: once, or in a forked child for each request."""

from __future__ import annotations

import atexit
import gc
import marshal
import os
import sys

TYPE_CHECKING = False  # Importing `typing` would take longer than many cases.
if TYPE_CHECKING:
    from typing import Any, Callable, NoReturn

REQUESTS, REPLIES = 4, 5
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
        serve(job)
    finish(job)


def prepare_function(facts: dict[str, Any]) -> Callable[[], None]:
    from .calls import Caller

    return Caller(facts).answer_all


def prepare_program(facts: dict[str, Any], path: str) -> Callable[[], None]:
    module = type(sys)("__main__")
    names = vars(module)
    names.update(__file__=path, __builtins__=sys.modules["builtins"], __annotations__={})

    def run() -> None:
        sys.modules["__main__"] = module
        # Files that the program left open are flushed as its names go.
        atexit.register(names.clear)
        exec(facts["code"], names)

    return run


def serve(job: Callable[[], None]) -> NoReturn:
    if hasattr(gc, "freeze"):
        # A collection in the child would otherwise copy every page of the parent.
        gc.freeze()
    kilobyte = 1024 if sys.platform == "darwin" else 1
    os.write(REPLIES, b"ready\n")
    while os.read(REQUESTS, 1):
        child = os.fork()
        if child == 0:
            os.closerange(REQUESTS, REPLIES + 1)
            finish(job)
        _, status, usage = os.wait4(child, 0)
        cpu = (usage.ru_utime + usage.ru_stime) * 1e6
        peak = usage.ru_maxrss // kilobyte
        os.write(REPLIES, b"%d %d %d %d\n" % (status, cpu, peak, is_childless()))
    os._exit(0)


def is_childless() -> bool:
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return True
    return False


def finish(job: Callable[[], None]) -> NoReturn:
    """Runs `job`, and ends as the interpreter would, but without taking every object apart."""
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
    os._exit(code)


def flush() -> None:
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()


def report(error: BaseException) -> None:
    trace = error.__traceback__
    while trace is not None and trace.tb_frame.f_code.co_filename.startswith(DRIVER):
        trace = trace.tb_next
    sys.excepthook(type(error), error.with_traceback(trace), trace)
