"""What a program finds around it: its input and output, and the names that LeetCode supplies."""

import builtins
import importlib
import io
import os
import random
import sys
import time
from collections.abc import Callable, Generator
from contextlib import contextmanager
from functools import cache, partial
from types import ModuleType
from typing import Any, NoReturn

from recorder_instrument import FILE
from recorder_limits import Limits

SUPPLIED = ("string", "math", "copy", "bisect", "heapq", "functools", "itertools", "collections", "typing")
# These lead out of Python, or into the recorder.
HIDDEN = ("js", "pyodide", "pyodide_js", "_pyodide", "recorder")


@cache
def supplied_names() -> dict[str, object]:
    names: dict[str, object] = {}
    for name in reversed(SUPPLIED):
        module = importlib.import_module(name)
        public: list[str] = getattr(module, "__all__", [member for member in dir(module) if not member.startswith("_")])
        names |= {member: getattr(module, member) for member in public} | {name: module}
    return names | {"sys": sys}


def seed_if_given(seed: Callable[[Any, int], None], a: object = None, version: int = 2) -> None:
    if a is not None:
        seed(a, version)


class Output(io.TextIOBase):
    def __init__(self, write: Callable[[str], None]) -> None:
        self._write = write

    def write(self, text: str, /) -> int:
        self._write(str.__str__(text))
        return len(text)

    def reconfigure(self, **_: object) -> None:
        """Programs call this to choose UTF-8, which is what they get anyway."""


class Surroundings:
    def __init__(self, n: int, arguments: list[str], stdin: str, limits: Limits, on_print: Callable[[str], None]) -> None:
        self._n = n
        self._arguments = arguments
        self._input = io.BytesIO(stdin.encode())
        self._stdin = io.TextIOWrapper(self._input)
        self._opened = False
        self._limits = limits
        self._on_print = on_print
        self._chunks: list[tuple[int, list[str]]] = []
        self._printed = 0
        self._saved: dict[ModuleType, dict[str, Any]] = {}

    @property
    def read_input(self) -> bool:
        return self._opened or self._input.closed or self._input.tell() > 0

    def output(self) -> list[dict[str, object]]:
        """Returns what was printed, with the line that printed it. Prompts and errors have line 0."""
        return [{"line": line, "text": "".join(texts)} for line, texts in self._chunks]

    @contextmanager
    def installed(self, hooks: dict[str, object]) -> Generator[dict[str, Any]]:
        """Yields a fresh namespace. Afterwards, every module that the program could name is as it was before."""
        main = ModuleType("__main__")
        own = {"input": self._ask, "open": self._open, "__import__": self._import, "exit": leave, "quit": leave}
        vars(main)["__builtins__"] = supplied_names() | vars(builtins) | own | hooks
        vars(main)["__file__"] = "program.py"
        for name in ("sys", "os", "time", "random", "builtins", *SUPPLIED):
            self._save(sys.modules[name])
        real_main = sys.modules["__main__"]
        sys.modules["__main__"] = sys.modules["solution"] = main
        sys.argv = ["program.py", *self._arguments]
        sys.stdin, sys.stdout, sys.stderr = self._stdin, Output(self._print), Output(lambda text: self._write(0, text))
        # These do nothing: programs sleep and clear the screen only to animate, and deeper recursion would crash Python.
        for module, name in (time, "sleep"), (os, "system"), (sys, "setrecursionlimit"):
            setattr(module, name, lambda _: None)
        # The recorded run must repeat the judged one, so the seed is fixed, and random.seed() with no argument keeps it.
        random.seed(self._n)
        random.seed = partial(seed_if_given, random.seed)
        try:
            yield vars(main)
        finally:
            for module, members in self._saved.items():
                for name in vars(module).keys() - members.keys():
                    if not isinstance(vars(module)[name], ModuleType):
                        del vars(module)[name]
                vars(module).update(members)
            sys.modules["__main__"] = real_main
            del sys.modules["solution"]

    def _save(self, module: ModuleType) -> None:
        if module not in self._saved:
            self._saved[module] = dict(vars(module))

    def _import(self, name: str, *rest: Any, **options: Any) -> ModuleType:
        if name.split(".")[0] in HIDDEN or name.startswith("recorder_") or not name:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        module = builtins.__import__(name, *rest, **options)
        self._save(module)
        return module

    def _ask(self, prompt: object = "") -> str:
        line = sys.stdin.readline()
        self._write(0, f"{prompt}{line}" if prompt else "")
        if not line:
            raise EOFError("EOF when reading a line")
        return line.removesuffix("\n")

    def _open(self, _: object, mode: str = "r", *_rest: object, **_options: object) -> io.IOBase:
        """Every file reads as the standard input does, and what is written to one counts as printed."""
        if "r" not in mode:
            return Output(self._print)
        self._opened = True
        return io.StringIO(self._input.getvalue().decode())

    def _print(self, text: str) -> None:
        frame = sys._getframe(1)
        while frame.f_back and frame.f_code.co_filename != FILE:
            frame = frame.f_back
        self._write(frame.f_lineno, text)

    def _write(self, line: int, text: str) -> None:
        self._printed += len(text)
        if self._printed > self._limits.output:
            self._limits.stop("output")
        if not self._chunks or self._chunks[-1][0] != line:
            self._chunks.append((line, []))
        self._chunks[-1][1].append(text)
        self._on_print(text)


def leave(code: object = None) -> NoReturn:
    raise SystemExit(code)
