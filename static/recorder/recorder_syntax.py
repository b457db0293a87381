"""Questions about a program's syntax tree."""

import ast
from collections.abc import Iterator

Function = ast.FunctionDef | ast.AsyncFunctionDef


def header(node: ast.AST) -> Iterator[ast.AST]:
    """Yields a statement's nodes, without those of the statements inside it."""
    yield node
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.stmt | ast.excepthandler | ast.match_case):
            yield from header(child)


def dotted(node: ast.AST) -> str:
    """Returns the name that an expression starts from: self.board for self.board[r][c], or else nothing."""
    while isinstance(node, ast.Subscript):
        node = node.value
    if isinstance(node, ast.Attribute):
        owner = dotted(node.value)
        return owner if isinstance(node.value, ast.Subscript) else owner and f"{owner}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


def names(nodes: list[ast.AST], context: type[ast.expr_context]) -> list[str]:
    """Returns the dotted names that the nodes read (ast.Load) or write (ast.Store)."""
    named = (node for node in nodes if isinstance(node, ast.Name | ast.Attribute | ast.Subscript))
    return [name for name in dict.fromkeys(dotted(node) for node in named if isinstance(node.ctx, context)) if name]


def variables(tree: ast.AST) -> set[str]:
    """Returns every name that is assigned, or is a parameter."""
    assigned = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    return assigned | {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}


def mentions(tree: ast.AST) -> set[str]:
    """Returns every name and attribute in the tree."""
    plain = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    return plain | {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}


def column(line: str, offset: int) -> int:
    """Turns an offset in UTF-8, as the tree has them, into one in UTF-16, as the editor has."""
    return len(line.encode()[:offset].decode(errors="ignore").encode("utf-16-le")) // 2
