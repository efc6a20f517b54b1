"""The build step: compiles a solver, and writes down what the driver must know of it."""

from __future__ import annotations

import ast
import marshal
import os
import re
import sys

from .reach import FORKABLE, imported_modules, reaches_far

DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


def main() -> None:
    path, entry, answer, *options = sys.argv[1:]
    with open(path, "rb") as file:
        source = file.read()
    try:
        tree = ast.parse(source, path)
        facts = describe_function(tree, source.decode(), entry) if entry else {}
        if "traced" in options:
            from .probes import add_probes

            facts["counters"] = add_probes(tree, uses_arrays=b"numpy" in source)
        facts["is_sampled"] = "sampled" in options
        # A sample names the file in each of its frames, and may be written a letter at a time.
        name = os.path.basename(path) if facts["is_sampled"] else path
        facts["code"] = compile(tree, name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
        sys.exit(1)
    facts["returns_length"] = answer == "with-argument"
    facts["needs_fork"] = reaches_far(tree, os.path.dirname(path))
    facts["imports"] = sorted(imported_modules(tree) & FORKABLE)
    with open(path + ".prepared", "wb") as prepared:
        marshal.dump(facts, prepared)


def describe_function(tree: ast.Module, source: str, entry: str) -> dict[str, object]:
    """`entry` is `solution` or `Solution.method`."""
    owner, _, name = entry.rpartition(".")
    is_plain = not owner
    solution = last_definition(tree.body, owner)
    function = last_definition(solution.body if solution else tree.body, name)
    if not isinstance(function, ast.FunctionDef):
        function = None
    return {
        "method": None if is_plain else name,
        "nodes": [] if function is None else node_parameters(function, source, is_plain),
        "returns": function is None or returns_a_value(function),
        "returns_node": function is not None and returns_a_node(function),
    }


def last_definition(body: list[ast.stmt], name: str) -> ast.FunctionDef | ast.ClassDef | None:
    named = [s for s in body if isinstance(s, DEFINITIONS) and s.name == name]
    return named[-1] if named else None


def node_parameters(function: ast.FunctionDef, source: str, is_plain: bool) -> list[object]:
    """For each parameter, None, or its node class and how many lists are around that."""
    parameters = [p for p in function.args.args if is_plain or p.arg not in ("self", "cls")]
    docstring = ast.get_docstring(function) or ""
    kinds: list[object] = []
    for parameter in parameters:
        documented = re.search(rf":type {parameter.arg}:(.*)", docstring)
        if parameter.annotation:
            words = ast.get_source_segment(source, parameter.annotation) or ""
        elif documented:
            words = documented[1]
        else:
            guess = {"head": "ListNode", "root": "TreeNode"}.get(parameter.arg, "")
            words = guess if guess in source and not is_plain else ""
        node = re.search("ListNode|TreeNode", words)
        kinds.append(node and (node[0], words.lower().count("list[")))
    return kinds


def returns_a_node(function: ast.FunctionDef) -> bool:
    declared = ast.dump(function.returns) if function.returns else ""
    documented = (ast.get_docstring(function) or "").partition(":rtype:")[2]
    return re.search("ListNode|TreeNode", declared + documented) is not None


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
