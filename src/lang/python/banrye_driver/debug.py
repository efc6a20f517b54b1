"""Gives pdb the terminal, since the solver's standard input is its case."""

from __future__ import annotations

import bdb
import linecache
import os
import pdb
import sys
from types import CodeType, FrameType
from typing import Any


def start(facts: dict[str, Any], copy: str, original: str) -> None:
    """Makes `breakpoint()` work. `BANRYE_STOP_AT` names the code at whose start to stop."""
    facts["code"] = renamed(facts["code"], original)
    # The user's own file may be in another encoding.
    with open(copy, encoding="utf-8") as file:
        linecache.cache[original] = (0, None, file.readlines(), original)
    debuggers: list[pdb.Pdb] = []

    def debugger() -> pdb.Pdb:
        if not debuggers:
            debuggers.append(on_terminal())
        return debuggers[0]

    def set_trace(*_: object, **__: object) -> None:
        debugger().set_trace(sys._getframe(1))

    sys.breakpointhook = set_trace
    vars(pdb)["set_trace"] = set_trace
    name = os.environ.pop("BANRYE_STOP_AT", None)

    def wait_for_entry(frame: FrameType, event: str, argument: Any) -> Any:
        if (frame.f_code.co_filename, frame.f_code.co_name) != (original, name):
            return None
        if event != "line":
            return wait_for_entry
        debugger().set_trace(frame)
        if sys.version_info < (3, 13):
            return debugger().trace_dispatch(frame, event, argument)
        return frame.f_trace

    if name:
        sys.settrace(wait_for_entry)
    report = sys.excepthook
    sys.excepthook = lambda kind, *rest: None if kind is bdb.BdbQuit else report(kind, *rest)


def on_terminal() -> pdb.Pdb:
    try:
        terminal = open("CONIN$" if sys.platform == "win32" else "/dev/tty", encoding="utf-8")
    except OSError:
        sys.exit("pdb needs a terminal")
    # Stepping stays out of the driver, and the solver may have redirected its own output.
    debugger = pdb.Pdb(stdin=terminal, stdout=sys.__stdout__, skip=["banrye_driver.*"])
    debugger.use_rawinput = False
    return debugger


def renamed(code: CodeType, file: str) -> CodeType:
    inner = [renamed(it, file) if isinstance(it, CodeType) else it for it in code.co_consts]
    return code.replace(co_filename=file, co_consts=tuple(inner))
