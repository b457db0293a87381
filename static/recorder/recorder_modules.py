"""The modules that a program can import, and the names that LeetCode imports for it."""

import ast
from builtins import __import__
from contextlib import suppress
from importlib import import_module
from types import ModuleType
from typing import Any

SUPPLIED = (
    "string",
    "re",
    "operator",
    "random",
    "math",
    "copy",
    "bisect",
    "heapq",
    "functools",
    "itertools",
    "collections",
    "typing",
)
# The first three are there, but do not work as they do natively. The others lead out of Python, or into the recorder.
LACKING = ("asyncio", "multiprocessing", "subprocess", "js", "pyodide", "pyodide_js", "_pyodide", "recorder")


def supplied_names() -> dict[str, object]:
    names: dict[str, object] = {"sys": import_module("sys")}
    for name in SUPPLIED:
        module = import_module(name)
        public: list[str] = getattr(module, "__all__", [member for member in dir(module) if not member.startswith("_")])
        names |= {member: getattr(module, member) for member in public} | {name: module}
    return names


LEETCODE_NAMES = supplied_names()


def guarded_import(name: str, *rest: Any, **options: Any) -> ModuleType:
    if name.split(".")[0] in LACKING or name.startswith("recorder_") or not name:
        raise ModuleNotFoundError(f"No module named {name!r}", name=name)
    return __import__(name, *rest, **options)


def import_ahead(tree: ast.Module) -> None:
    """Imports a program's modules once for all its runs, since some take far longer to load than a run takes."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                with suppress(BaseException):  # The run meets the same error, on the program's own line.
                    guarded_import(alias.name if isinstance(node, ast.Import) else node.module or "")
