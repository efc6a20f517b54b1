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
    path, style = sys.argv[1:]
    with open(path, "rb") as file:
        source = file.read()
    try:
        tree = ast.parse(source, path)
        facts = describe_function(tree, source.decode()) if style == "function" else {}
        facts["code"] = compile(tree, path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
        sys.exit(1)
    facts["needs_fork"] = reaches_far(tree, os.path.dirname(path))
    facts["imports"] = sorted(imported_modules(tree) & FORKABLE)
    with open(path + ".prepared", "wb") as prepared:
        marshal.dump(facts, prepared)


def describe_function(tree: ast.Module, source: str) -> dict[str, object]:
    is_plain = any("solution" in names_bound(statement) for statement in tree.body)
    entry = "solution" if is_plain else "Solution"
    definitions = [s for s in tree.body if isinstance(s, DEFINITIONS) and s.name == entry]
    function = definitions[-1] if definitions else None
    if isinstance(function, ast.ClassDef):
        function = entry_method(function)
    if function is None and not is_plain:
        sys.exit("error: the class Solution has no public method")
    tree.body = without_trials(tree.body, entry)
    return {
        "method": None if is_plain or function is None else function.name,
        "nodes": [] if function is None else node_parameters(function, source, is_plain),
        "returns": function is None or returns_a_value(function),
        "returns_node": function is not None and returns_a_node(function),
    }


def entry_method(solution: ast.ClassDef) -> ast.FunctionDef | None:
    """The public method that no other one calls; of several, the first."""
    methods = [s for s in solution.body if isinstance(s, ast.FunctionDef)]
    called = {
        node.attr
        for method in methods
        for node in ast.walk(method)
        if isinstance(node, ast.Attribute) and node.attr != method.name
    }
    public = [method for method in methods if not method.name.startswith("_")]
    if not public:
        return None
    name = min(public, key=lambda method: (method.name != "solution", method.name in called)).name
    return [method for method in public if method.name == name][-1]


def without_trials(body: list[ast.stmt], entry: str) -> list[ast.stmt]:
    """Drops the statements that try the solver out, and those that need their results.

    A judge never ran them, and they would leave their mark on the global state.
    """
    off_limits = {entry, "input"}
    kept = []
    for statement in body:
        bound = names_bound(statement)
        is_trial = entry not in bound and bool(names_used(statement) & off_limits)
        if is_trial:
            off_limits |= bound
        else:
            off_limits -= bound - {entry, "input"}
        if not is_trial or isinstance(statement, DEFINITIONS):
            kept.append(statement)
    return kept


def names_bound(statement: ast.stmt) -> set[str]:
    if isinstance(statement, DEFINITIONS):
        return {statement.name}
    names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}


def names_used(tree: ast.AST) -> set[str]:
    names = (node for node in ast.walk(tree) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Load)}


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
