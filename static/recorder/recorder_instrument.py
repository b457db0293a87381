"""Puts calls to the tracker's hooks into a program. Their names, such as <at>, cannot clash with the program's."""

import ast
from dataclasses import dataclass
from types import CodeType
from typing import Any

from recorder_sites import Sites
from recorder_syntax import Function, dotted, variables

FILE = "<program>"
FRAME = "<frame>"


@dataclass(frozen=True)
class Program:
    code: CodeType
    sites: list[dict[str, Any]]
    assigned: list[list[str] | None]
    variables: set[str]


def instrument(source: str, record: bool) -> Program:
    """Compiles a program, as it is unless it is to be recorded."""
    if not record:
        return Program(compile(source, FILE, "exec", dont_inherit=True), [], [], set())
    tree = ast.parse(source)
    sites, own = Sites(tree, source), variables(tree)
    tree = ast.fix_missing_locations(Events(sites).visit(tree))
    return Program(compile(tree, FILE, "exec", dont_inherit=True), sites.table, sites.assigned, own)


def hook(name: str, *arguments: ast.expr | int) -> ast.expr:
    return ast.Call(ast.Name(f"<{name}>"), [ast.Constant(a) if isinstance(a, int) else a for a in arguments])


def frame_hook(name: str, *arguments: ast.expr | int) -> ast.expr:
    return hook(name, ast.Name(FRAME), *arguments)


def is_preamble(node: ast.stmt) -> bool:
    """Reports whether a statement does nothing when it is run, and may have to stay first."""
    is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_text or (isinstance(node, ast.ImportFrom) and node.module == "__future__")


def insert_first(body: list[ast.stmt], statement: ast.stmt) -> None:
    body.insert(next((i for i, node in enumerate(body) if not is_preamble(node)), len(body)), statement)


class Events(ast.NodeTransformer):
    """Reports every call, statement and test, and the values that the tests look at."""

    def __init__(self, sites: Sites) -> None:
        self._sites = sites
        self._parent = 0
        self._in_test = False

    def visit(self, node: ast.AST) -> Any:
        outer = self._parent
        if isinstance(node, Function):
            result = self._function(node)
        elif isinstance(node, ast.ClassDef):
            node.body = [self.visit(part) if isinstance(part, Function | ast.ClassDef) else part for part in node.body]
            result = node
        elif isinstance(node, ast.stmt):
            result = node if is_preamble(node) or isinstance(node, ast.Global | ast.Nonlocal) else self._statement(node)
        elif isinstance(node, ast.BoolOp | ast.Compare) or (isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)):
            result = self._condition(node)
        else:
            result = super().visit(node)
        self._parent = outer
        return result

    def visit_Module(self, node: ast.Module) -> ast.AST:
        self.generic_visit(node)
        insert_first(node.body, self._enter(0))
        return node

    def _enter(self, site: int) -> ast.stmt:
        return ast.Assign([ast.Name(FRAME, ast.Store())], hook("enter", site))

    def _function(self, node: Function) -> ast.AST:
        site = self._parent = self._sites.add_function(node, self._parent)
        body = ast.Module([part for part in node.body if not is_preamble(part)] or [ast.copy_location(ast.Pass(), node)])
        self.generic_visit(body)
        node.body = [part for part in node.body if is_preamble(part)]
        failure = ast.ExceptHandler(body=[ast.Expr(frame_hook("fail")), ast.Raise()])
        node.body += [self._enter(site), ast.Try(body.body, [failure], finalbody=[ast.Expr(frame_hook("leave"))])]
        return node

    def _statement(self, node: ast.stmt) -> list[ast.stmt]:
        site = self._parent = self._sites.add_statement(node, self._parent)
        start = frame_hook("at", site)
        if isinstance(node, ast.If | ast.While):
            test, node.test = self._condition(node.test), ast.Constant(True)
            self.generic_visit(node)
            node.test = test
        else:
            self.generic_visit(node)
        if isinstance(node, ast.For | ast.While):
            node.body.insert(0, ast.Expr(frame_hook("turn", site)))
        match node:
            case ast.While():
                node.test = ast.BoolOp(ast.Or(), [start, node.test])
                return [node]
            case ast.For():
                node.iter = frame_hook("each", site, node.iter)
            case ast.Return(value=ast.expr() as value):
                node.value = frame_hook("result", value)
        return [ast.copy_location(ast.Expr(start), node), node]

    def _condition(self, node: ast.expr) -> ast.expr:
        """Reports each test that and, or and not put together."""
        if isinstance(node, ast.BoolOp):
            node.values = [self._condition(value) for value in node.values]
            return node
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            node.operand = self._condition(node.operand)
            return node
        outer = self._parent, self._in_test
        site = self._sites.add_expression("test", node, self._parent)
        self._parent, self._in_test = site, True
        inner = self._comparison(node) if isinstance(node, ast.Compare) else self.visit(node)
        self._parent, self._in_test = outer
        return hook("test", site, inner)

    def _comparison(self, node: ast.Compare) -> ast.expr:
        if isinstance(node.ops[0], ast.In | ast.NotIn):
            node.left = self._operand(node.left, dotted(node.comparators[0]), member=True)
            node.comparators = [self.visit(side) for side in node.comparators]
        else:
            node.left = self._operand(node.left, "")
            node.comparators = [self._operand(side, "") for side in node.comparators]
        return node

    def _operand(self, node: ast.expr, key_of: str, member: bool = False) -> ast.expr:
        if isinstance(node, ast.Slice | ast.Starred) or (isinstance(node, ast.Constant) and not key_of):
            return node
        site = self._sites.add_expression("operand", node, self._parent, keyOf=key_of, member=member)
        return hook("operand", site, self.visit(node))

    def visit_IfExp(self, node: ast.IfExp) -> ast.AST:
        node.test, node.body, node.orelse = self._condition(node.test), self.visit(node.body), self.visit(node.orelse)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        if not self._in_test or isinstance(node.slice, ast.Tuple):
            return self.generic_visit(node)
        container = dotted(node)
        node.value, node.slice = self.visit(node.value), self._operand(node.slice, container)
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        bound = sorted(variables(node.target))
        site = self._sites.add_expression("loop", node.iter, self._parent, writes=bound, each=True)
        values = ast.Dict([ast.Constant(name) for name in bound], [ast.Name(name) for name in bound])
        node.iter = self.visit(node.iter)
        node.ifs = [frame_hook("bind", site, values), *[self._condition(test) for test in node.ifs]]
        return node
