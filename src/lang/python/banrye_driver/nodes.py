"""Builds nodes from rows of fields, and writes them as such rows."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class NoValueError(Exception):
    """A value does not fit. Its text is the fields of `!result`, or the last of `!misfit`."""


class Nodes:
    """The nodes of one case."""

    def __init__(self, described: list[dict[str, Any]], classes: dict[str, Any]) -> None:
        self.fields = {node["name"]: node["fields"] for node in described}
        self.classes = classes
        self.by_id: dict[int, Any] = {}
        # The keys stay valid, since `by_id` keeps every node alive.
        self.ids: dict[int, int] = {}

    def read(self, value: Any, kind: dict[str, Any], depth: int) -> Any:
        if value is None:
            return None
        if depth:
            if not isinstance(value, list):
                raise NoValueError(f"{value!r:.40}\tlist")
            return [self.read(item, kind, depth - 1) for item in value]
        if kind["kind"] == "nested":
            return self.read_nested(value)
        first, *rows = value
        for row in rows:
            self.remember(row[0], self.blank(self.classes[kind["class"]], row[1]))
        for number, *values in rows:
            for index, (field, form) in enumerate(self.fields[kind["class"]]):
                item = values[index]
                if form == "link":
                    item = self.by_id.get(item)
                elif form == "links":
                    item = [self.by_id[link] for link in item]
                setattr(self.by_id[number], field, item)
        return self.by_id[first]

    def read_nested(self, value: Any) -> Any:
        if not isinstance(value, list):
            return self.classes["NestedInteger"](value)
        nested = self.classes["NestedInteger"]()
        for item in value:
            nested.add(self.read_nested(item))
        return nested

    @staticmethod
    def blank(of_class: Any, value: Any) -> Any:
        """A solver's own class may have further fields, which its constructor sets."""
        try:
            return of_class(value)
        except TypeError:
            return of_class.__new__(of_class)

    def remember(self, number: int, node: Any) -> None:
        self.by_id[number] = node
        self.ids[id(node)] = number

    def plain(self, value: Any) -> Any:
        """What to write for a value that JSON does not have."""
        if hasattr(value, "tolist"):
            return value.tolist()
        if hasattr(value, "isInteger"):
            return value.getInteger() if value.isInteger() else value.getList()
        own = type(value).__name__
        for name in sorted(self.fields, key=lambda name: name != own):
            if all(hasattr(value, field) for field, _ in self.fields[name][:2]):
                return {"#node": name, "rows": self.rows(value, self.fields[name])}
        raise NoValueError(f"type\t{own}")

    def rows(self, first: Any, fields: list[list[str]]) -> list[list[Any]]:
        """A row for `first`, and for each node that can be reached from it."""
        queue: list[Any] = []
        seen: set[int] = set()

        def link(node: Any) -> int | None:
            if node is None:
                return None
            if id(node) not in seen:
                seen.add(id(node))
                queue.append(node)
                if id(node) not in self.ids:
                    self.remember(-1 - len(self.ids), node)
            return self.ids[id(node)]

        link(first)
        rows = []
        for node in queue:
            if not hasattr(node, "val"):
                raise NoValueError(f"no-field\t{type(node).__name__}\tval")
            row: list[Any] = [link(node)]
            for field, form in fields:
                item = getattr(node, field, None)
                if form == "link":
                    item = link(item)
                elif form == "links":
                    item = [link(child) for child in item or ()]
                row.append(item)
            rows.append(row)
        return rows
