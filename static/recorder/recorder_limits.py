"""Ends a program that goes on for too long."""

import ast
import sys
from sys import setrecursionlimit
from time import monotonic
from traceback import walk_stack
from types import CodeType

from recorder_syntax import Function, mentions

TOOL = 4  # A sys.monitoring id that Python does not reserve.
TICKS = (sys.monitoring.events.PY_START, sys.monitoring.events.JUMP)
# The first is Python's own default. A deeper recursion overflows the browser's stack, which kills Python.
MOST_DEPTH = 1000
MOST_INDIRECT_DEPTH = 90


class Stop(BaseException):
    """Raised inside the program at a limit, and again at every later tick if the program catches it."""

    def __init__(self, limit: str) -> None:
        super().__init__()
        self.limit = limit


class Limits:
    def __init__(self, asked: dict[str, int], is_indirect: bool) -> None:
        self.events = asked["events"]
        self.output = asked["output"]
        self.ticks = 0
        self.reached = ""
        self.depth = MOST_INDIRECT_DEPTH if is_indirect else MOST_DEPTH
        self._own_depth = MOST_DEPTH
        self._most_ticks = asked["ticks"]
        self._deadline = monotonic() + asked["millis"] / 1000

    @property
    def is_depth_its_own(self) -> bool:
        """Reports whether the program could go no deeper on its own machine than it can here."""
        return self._own_depth <= self.depth

    def start(self, program: CodeType) -> None:
        """Counts the program's calls and jumps, of which every turn of a loop has one."""
        sys.monitoring.use_tool_id(TOOL, "limits")
        for event in TICKS:
            sys.monitoring.register_callback(TOOL, event, self._tick)
        codes = [program]
        for code in codes:
            sys.monitoring.set_local_events(TOOL, code, sum(TICKS))
            codes += [inner for inner in code.co_consts if isinstance(inner, CodeType)]
        setrecursionlimit(self.depth + len(list(walk_stack(sys._getframe()))))
        sys.__dict__["setrecursionlimit"] = lambda depth: setattr(self, "_own_depth", depth)

    def finish(self) -> None:
        """Ends a program that caught its Stop, and then came to its end."""
        for event in TICKS:
            sys.monitoring.register_callback(TOOL, event, None)
        if self.reached and not isinstance(sys.exception(), Stop):
            self.stop(self.reached)

    def _tick(self, _code: CodeType, _offset: int, _target: int = 0) -> None:
        self.ticks += 1
        if self.reached or self.ticks > self._most_ticks:
            self.stop("ticks")
        # While recording, every tick reads the clock, since taking snapshots can make one tick slow.
        if (self.events or self.ticks % 32 == 0) and monotonic() > self._deadline:
            self.stop("time")

    def stop(self, limit: str) -> None:
        self.reached = self.reached or limit
        raise Stop(self.reached)


def recurses_through_c(tree: ast.Module) -> bool:
    """Reports whether a function may call itself by way of a decorator, a generator or a lambda.

    Such calls take the browser's own stack, which is short.
    """
    for function in ast.walk(tree):
        if isinstance(function, Function) and function.name in mentions(function):
            parts = list(ast.walk(function))
            is_wrapped = any(mentions(decorator) - {"staticmethod", "classmethod"} for decorator in function.decorator_list)
            if is_wrapped or any(isinstance(part, ast.Yield | ast.YieldFrom) for part in parts):
                return True
            if any(isinstance(part, ast.GeneratorExp | ast.Lambda) and function.name in mentions(part) for part in parts):
                return True
    return False
