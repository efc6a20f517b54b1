"""The build step: compiles a solver, and writes down what the driver must know of it."""

from __future__ import annotations
import __future__

import ast
import json
import marshal
import os
import sys

from .reach import FORKABLE, imported_modules, reaches_far

DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
# LeetCode imports these too. They take long, so only a solver that has such a name gets them.
SLOW_MODULES = {
    "statistics": {
        *"statistics mean fmean geometric_mean harmonic_mean median median_low median_high".split(),
        *"mode multimode quantiles pstdev pvariance stdev variance".split(),
    },
    "sortedcontainers": {
        "sortedcontainers",
        "SortedList",
        "SortedDict",
        "SortedSet",
        "SortedKeyList",
    },
}


def main() -> None:
    """With no arguments it is a compile server, as docs/drivers.md describes one."""
    if sys.argv[1:]:
        sys.exit(0 if prepare(*sys.argv[1:]) else 1)
    for count in sys.stdin:
        words = [sys.stdin.readline().rstrip("\n") for _ in range(int(count))]
        os.write(1, b"ok\n" if prepare(*words) else b"failed\n")


def prepare(path: str, entry: str, interface: str, surroundings: str, *options: str) -> bool:
    """Returns whether the solver compiles."""
    with open(path, "rb") as file:
        source = file.read()
    try:
        tree = ast.parse(source, path)
        facts = describe_function(tree, entry, interface, surroundings) if entry else {}
        if "traced" in options:
            from .probes import add_probes

            facts["counters"] = add_probes(tree, uses_arrays=b"numpy" in source)
        facts["is_sampled"] = "sampled" in options
        # A sample names the file in each of its frames, and may be written a letter at a time.
        name = os.path.basename(path) if facts["is_sampled"] else path
        # A harness comes after the solver, whose annotations may name the classes in it.
        flags = __future__.annotations.compiler_flag if entry == "harness" else 0
        facts["code"] = compile(tree, name, "exec", flags, dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
        return False
    facts["needs_fork"] = reaches_far(tree, os.path.dirname(path))
    facts["imports"] = sorted(imported_modules(tree) & FORKABLE)
    with open(path + ".prepared", "wb") as prepared:
        marshal.dump(facts, prepared)
    return True


def describe_function(
    tree: ast.Module, entry: str, interface: str, surroundings: str
) -> dict[str, object]:
    """`entry` is the name of a function or a class, or else `Solution.method`."""
    owner, _, name = entry.rpartition(".")
    solution = last_definition(tree.body, owner)
    function = last_definition(solution.body if solution else tree.body, name)
    free = free_names(tree)
    return {
        "entry": entry,
        "interface": json.loads(interface),
        "is_leetcode": surroundings == "leetcode",
        "implied_modules": [module for module, names in SLOW_MODULES.items() if names & free],
        "returns": not isinstance(function, ast.FunctionDef) or returns_a_value(function),
    }


def free_names(tree: ast.Module) -> set[str]:
    """The names that the file uses, apart from those that it defines or imports."""
    nodes = list(ast.walk(tree))
    own = {node.name for node in nodes if isinstance(node, DEFINITIONS)}
    own |= {node.asname or node.name for node in nodes if isinstance(node, ast.alias)}
    return {node.id for node in nodes if isinstance(node, ast.Name)} - own


def last_definition(body: list[ast.stmt], name: str) -> ast.FunctionDef | ast.ClassDef | None:
    named = [s for s in body if isinstance(s, DEFINITIONS) and s.name == name]
    return named[-1] if named else None


def returns_a_value(function: ast.FunctionDef) -> bool:
    if isinstance(function.returns, ast.Constant) and function.returns.value is None:
        return False
    pending: list[ast.AST] = list(function.body)
    while pending:
        node = pending.pop()
        if isinstance(node, ast.Return) and node.value is not None:
            return True
        if not isinstance(node, DEFINITIONS):
            pending.extend(ast.iter_child_nodes(node))
    return False
