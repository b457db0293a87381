"""The table of a program's statements and tests, which events refer to by number."""

import ast
import builtins
from typing import Any

from recorder_syntax import Function, column, dotted, header, names

KINDS: dict[type, str] = {
    ast.If: "if",
    ast.For: "loop",
    ast.While: "loop",
    ast.Return: "return",
    ast.Break: "jump",
    ast.Continue: "jump",
    ast.Raise: "raise",
    ast.Assert: "raise",
}


class Sites:
    def __init__(self, tree: ast.Module, source: str) -> None:
        self.table: list[dict[str, Any]] = [{"kind": "function", "line": 0}]  # The program as a whole is on no line.
        # For each site, the local variables that it assigns, or None if it may change anything.
        self.assigned: list[list[str] | None] = [[]]
        self._lines = source.split("\n")
        nodes = list(ast.walk(tree))
        self._shared = {name for node in nodes if isinstance(node, ast.Global | ast.Nonlocal) for name in node.names}
        # The program's own functions record their changes themselves, and Python's built-in ones change no argument.
        self._harmless = {node.name for node in nodes if isinstance(node, Function)} | set(dir(builtins))

    def add_function(self, node: Function, parent: int) -> int:
        return self._add(node, {"kind": "function", "parent": parent, "text": node.name}, [])

    def add_statement(self, node: ast.stmt, parent: int) -> int:
        nodes = list(header(node))
        writes = names(nodes, ast.Store)
        site = {"kind": KINDS.get(type(node), "statement"), "parent": parent, "reads": names(nodes, ast.Load), "writes": writes}
        site["text"] = self._text(node, whole=False)
        site["each"] = isinstance(node, ast.For)
        is_local = not any(self._reaches_further(part) for part in nodes)
        return self._add(node, site, writes if is_local else None)

    def add_expression(self, kind: str, node: ast.expr, parent: int, **more: object) -> int:
        reads = names(list(ast.walk(node)), ast.Load)
        return self._add(node, {"kind": kind, "parent": parent, "text": self._text(node, whole=True), "reads": reads, **more}, [])

    def _reaches_further(self, node: ast.AST) -> bool:
        match node:
            case ast.Name(ctx=ast.Store()):
                return node.id in self._shared
            case ast.Subscript() | ast.Attribute():
                return not isinstance(node.ctx, ast.Load)
            case ast.Call():
                return dotted(node.func) not in self._harmless
            case _:
                return isinstance(node, ast.Delete | ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp)

    def _text(self, node: ast.stmt | ast.expr, whole: bool) -> str:
        lines = [line.encode() for line in self._lines[node.lineno - 1 : node.end_lineno]]
        lines[-1] = lines[-1][: node.end_col_offset]
        lines[0] = lines[0][node.col_offset :]
        text = b" ".join(line.strip() for line in (lines if whole else lines[:1])).decode(errors="ignore")
        return text.removesuffix(":")[:200]

    def _add(self, node: ast.stmt | ast.expr, site: dict[str, Any], assigned: list[str] | None) -> int:
        line = self._lines[node.lineno - 1]
        end = node.end_col_offset if node.end_lineno == node.lineno else None
        place = {"line": node.lineno, "from": column(line, node.col_offset), "to": column(line, end or 4 * len(line))}
        self.table.append(site | place)
        self.assigned.append(assigned)
        return len(self.table) - 1
