"""Decodes arguments, calls the solver's function, and encodes its result."""

from __future__ import annotations

import builtins
import json
import os
import sys

from . import leetcode, meter
from .nodes import Nodes, NoValueError
from .run import RESULTS, finish, flush

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

VARARGS_FLAG = 4


class MisfitError(Exception):
    """Its text is the fields of a `!misfit` line."""


class Caller:
    def __init__(self, facts: dict[str, Any]) -> None:
        self.facts = facts
        self.interface = facts["interface"]
        self.methods = {method["name"]: method for method in self.interface["methods"]}
        self.entry = self.interface["methods"][0]
        self.builtins = vars(builtins)
        # A library that is missing is the fault of a case, so that its report says what to install.
        self.missing: ImportError | None = None
        if facts["is_leetcode"]:
            sys.setrecursionlimit(leetcode.RECURSION_LIMIT)
            try:
                self.builtins = {**self.provided(), **self.builtins}
            except ImportError as error:
                self.missing = error
        self.nodes = Nodes([], {})
        self.decode = json.JSONDecoder().raw_decode
        self.encode = json.JSONEncoder(separators=(",", ":"), default=self.plain).encode
        self.module = type(sys)("solver")
        sys.modules["solver"] = self.module

    def provided(self) -> dict[str, Any]:
        names = leetcode.prelude(self.facts["implied_modules"])
        for node in self.interface["nodes"]:
            names[node["name"]] = leetcode.node_class(node["name"], node["fields"])
        return names

    def plain(self, value: Any) -> Any:
        return self.nodes.plain(value)

    def answer_all(self) -> None:
        with open(0, encoding="utf-8", newline="\n", closefd=False) as file:
            lines = file.readlines()
        needs_children = len(lines) > 1 and self.facts["needs_fork"]
        if needs_children and not hasattr(os, "fork"):
            os.write(RESULTS, b"!alone\n")
            return
        answer = self.answer_in_child if needs_children else self.answer
        names = vars(self.module)
        # Each line is dropped once it is decoded, so that the solver's memory holds no text.
        lines.reverse()
        while lines:
            names.clear()
            answer(without_digit_limit(self.decode, lines.pop())[0])

    def answer_in_child(self, arguments: list[Any]) -> None:
        answered = os.fstat(RESULTS).st_size
        flush()
        child = os.fork()
        if child == 0:
            finish(lambda: self.answer(arguments))
        if os.waitpid(child, 0)[1] != 0 or os.fstat(RESULTS).st_size == answered:
            sys.exit(1)

    def answer(self, arguments: list[Any]) -> None:
        result = memoryview(self.call(arguments).encode() + b"\n")
        if "after_call" in self.facts:
            self.facts["after_call"]()
        while result:
            result = result[os.write(RESULTS, result) :]

    def call(self, arguments: list[Any]) -> str:
        if self.missing:
            raise self.missing
        # Running the module again is what gives each call fresh globals.
        names = vars(self.module)
        names.update(__name__="solver", __file__=sys.argv[0], __builtins__=self.builtins)
        meter.resume()
        exec(self.facts["code"], names)
        owner, _, name = self.facts["entry"].rpartition(".")
        entry = getattr(names[owner](), name) if owner else names[name]
        meter.pause()
        is_used = self.facts["is_leetcode"]
        self.nodes = Nodes(self.interface["nodes"], {**self.builtins, **names} if is_used else {})
        try:
            if self.interface["class"]:
                return self.call_methods(entry, arguments)
            return self.call_function(entry, arguments)
        except MisfitError as error:
            return f"!misfit {error}"
        except NoValueError as error:
            return f"!result {error}"

    def call_function(self, function: Any, arguments: list[Any]) -> str:
        misfit = count_misfit(function, len(arguments))
        if misfit:
            raise MisfitError(misfit)
        self.convert(arguments, self.entry)
        meter.resume()
        result = function(*arguments)
        meter.pause()
        if self.interface["returns_length"]:
            result = [result, *arguments[:1]]
        elif result is None:
            result = self.instead_of_none(arguments)
        return self.text_of(result)

    def call_methods(self, of_class: Any, steps: list[Any]) -> str:
        self.convert(steps[0], self.entry)
        for name, arguments in steps[1:]:
            self.convert(arguments, self.methods[name])
        meter.resume()
        instance = of_class(*steps[0])
        results = ["null"]
        for name, arguments in steps[1:]:
            result = getattr(instance, name)(*arguments)
            is_void = result is None or self.methods[name]["result"]["kind"] == "void"
            # A later call may change what this one returned.
            results.append("null" if is_void else self.text_of(result))
        meter.pause()
        return "[" + ",".join(results) + "]"

    def convert(self, arguments: list[Any], method: dict[str, Any]) -> None:
        """Turns the arguments that stand for nodes into nodes."""
        for index, kind in enumerate(method["parameters"][: len(arguments)]):
            if "depth" in kind:
                try:
                    arguments[index] = self.nodes.read(arguments[index], kind, kind["depth"])
                except NoValueError as error:
                    name = kind.get("class", "NestedInteger")
                    raise MisfitError(f"argument\t{index + 1}\t{name}\t{error}") from None

    def text_of(self, result: Any) -> str:
        try:
            return str(without_digit_limit(self.encode, result))
        except (ValueError, RecursionError):
            raise NoValueError("too-deep") from None
        except TypeError:
            raise NoValueError("unreadable") from None

    def instead_of_none(self, arguments: list[Any]) -> Any:
        if self.facts["returns"] or not arguments:
            return None
        is_node = any(kind["kind"] == "node" for kind in self.entry["parameters"][:1])
        return arguments[0] if is_node or isinstance(arguments[0], list) else None


def count_misfit(function: Any, given: int) -> str | None:
    code = getattr(function, "__code__", None)
    if code is None or code.co_flags & VARARGS_FLAG:
        return None
    most = code.co_argcount - hasattr(function, "__self__")
    if most - len(function.__defaults__ or ()) <= given <= most:
        return None
    return f"count\t{most}\t{given}"


def without_digit_limit(convert: Any, value: Any) -> Any:
    """Lifts the limit on the digits of an integer for the driver, and not for the solver."""
    try:
        return convert(value)
    except ValueError:
        if not hasattr(sys, "set_int_max_str_digits"):
            raise
    limit = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)
    try:
        return convert(value)
    finally:
        sys.set_int_max_str_digits(limit)
