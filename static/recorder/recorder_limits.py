"""Ends a program that goes on for too long."""

import sys
from collections.abc import Generator
from contextlib import contextmanager
from inspect import CO_GENERATOR
from time import monotonic
from types import CodeType

TOOL = 4  # A sys.monitoring id that Python does not reserve.
MOST_INDIRECT_DEPTH = 90
TICKS = (sys.monitoring.events.PY_START, sys.monitoring.events.JUMP)


class Stop(BaseException):
    """Raised inside the program at a limit, and again at every later tick if the program catches it."""

    def __init__(self, limit: str) -> None:
        super().__init__()
        self.limit = limit


class Limits:
    def __init__(self, asked: dict[str, int]) -> None:
        self.events = asked["events"]
        self.output = asked["output"]
        self.ticks = 0
        self.reached = ""
        self._most_ticks = asked["ticks"]
        self._deadline = monotonic() + asked["millis"] / 1000

    @contextmanager
    def counting(self, program: CodeType) -> Generator[None]:
        """Counts the program's calls and jumps, of which every turn of a loop has one."""
        sys.monitoring.use_tool_id(TOOL, "limits")
        for event in TICKS:
            sys.monitoring.register_callback(TOOL, event, self._tick)
        codes = [program]
        for code in codes:
            sys.monitoring.set_local_events(TOOL, code, sum(TICKS))
            codes += [inner for inner in code.co_consts if isinstance(inner, CodeType)]
        usual_depth = sys.getrecursionlimit()
        sys.setrecursionlimit(MOST_INDIRECT_DEPTH if any(map(recurses_through_c, codes)) else usual_depth)
        try:
            yield
        finally:
            sys.setrecursionlimit(usual_depth)
            for code in codes:
                sys.monitoring.set_local_events(TOOL, code, 0)
            sys.monitoring.free_tool_id(TOOL)

    def _tick(self, _code: CodeType, _offset: int, _target: int = 0) -> None:
        self.ticks += 1
        if self.reached:
            self.stop(self.reached)
        # While recording, every tick checks the limits, since taking snapshots can make one tick slow.
        if (self.events or self.ticks % 32 == 0) and (self.ticks > self._most_ticks or monotonic() > self._deadline):
            self.stop("time")

    def stop(self, limit: str) -> None:
        self.reached = self.reached or limit
        raise Stop(self.reached)


def recurses_through_c(code: CodeType) -> bool:
    """Reports whether a function may call itself by way of a cache, a generator or a lambda.

    Such calls take the browser's own stack, which is short, and overflowing it kills Python.
    """
    names = {*code.co_names, *code.co_freevars}
    is_indirect = code.co_flags & CO_GENERATOR or code.co_name == "<lambda>"
    return bool(names & {"cache", "lru_cache"} or (is_indirect and names & set(code.co_qualname.split("."))))
