"""What LeetCode gives a solver: the names that it imports, and its classes."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Where two have the same name, the later one wins.
IMPORTED = (
    "string re datetime collections heapq bisect copy math random itertools functools operator"
    " io sys json typing"
)
RECURSION_LIMIT = 550_000
DEFAULTS = {"value": "0", "flag": "False", "link": "None", "links": "None"}


class NestedInteger:
    """An integer, or a list of others."""

    def __init__(self, value: int | None = None) -> None:
        self._integer = value
        self._list: list[NestedInteger] = []

    def isInteger(self) -> bool:
        return self._integer is not None

    def getInteger(self) -> int | None:
        return self._integer

    def setInteger(self, value: int) -> None:
        self._integer, self._list = value, []

    def add(self, item: NestedInteger) -> None:
        self._integer = None
        self._list.append(item)

    def getList(self) -> list[NestedInteger]:
        return self._list


def prelude(further: list[str]) -> dict[str, Any]:
    """`further` are modules that take long to import, and that this solver has names from."""
    modules = {name: __import__(name) for name in further + IMPORTED.split()}
    names: dict[str, Any] = {}
    for module in modules.values():
        public = getattr(module, "__all__", [name for name in vars(module) if name[0] != "_"])
        names.update((name, getattr(module, name)) for name in public)
    names.update(
        {name: getattr(modules["collections"], name) for name in ("Counter", "OrderedDict")}
    )
    return {**names, **modules, "NestedInteger": NestedInteger}


def node_class(name: str, fields: list[list[str]]) -> Any:
    """It is written out, so that making a node costs what it does on the judge."""
    parameters = ", ".join(f"{field}={DEFAULTS[kind]}" for field, kind in fields)
    lines = [f"class {name}:", f" def __init__(self, {parameters}):"]
    for field, kind in fields:
        value = f"[] if {field} is None else {field}" if kind == "links" else field
        lines.append(f"  self.{field} = {value}")
    names: dict[str, Any] = {}
    exec("\n".join(lines), names)
    return names[name]
