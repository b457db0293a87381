"""Outlines, runs and records a learner's Python program. It judges nothing.

The Go package app/judge/program/runlog defines the request and the response. Nothing here tidies up after
a run, because python.js puts the whole interpreter back as it was when the program had been prepared.
"""

import ast
import builtins
import struct
import warnings
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from json import dumps, loads
from traceback import walk_tb
from types import ModuleType

from recorder_instrument import FILE, instrument
from recorder_limits import Limits, Stop, recurses_through_c
from recorder_modules import import_ahead
from recorder_outline import Json, outline
from recorder_surroundings import Surroundings
from recorder_tracker import Tracker
from recorder_values import ANSWER_ITEMS, Values

warnings.simplefilter("ignore")
prepared: Json = {}


def run(request: str) -> bytes:
    response, events = answer(loads(request))
    header = dumps(response).encode()
    return struct.pack("<I", len(header)) + header + events


def answer(asked: Json) -> tuple[Json, bytes]:
    try:
        if "run" in asked:
            return execute(asked["run"])
        if "prepare" in asked:
            tree = ast.parse(asked["prepare"]["source"])
            prepared.update(asked["prepare"], is_indirect=recurses_through_c(tree))
            import_ahead(tree)
            return {}, b""
        compile(asked["outline"], FILE, "exec", dont_inherit=True)
        return {"outline": outline(ast.parse(asked["outline"]), asked["outline"])}, b""
    except (SyntaxError, RecursionError, MemoryError) as error:
        return {"end": describe_syntax(error)}, b""


def describe_syntax(error: Exception) -> Json:
    end = {"kind": "syntax", "name": type(error).__name__, "message": "the text is nested too deeply"}
    if isinstance(error, SyntaxError):
        return end | {"message": error.msg, "line": error.lineno or 1, "from": max((error.offset or 1) - 1, 0)}
    return end


def variant(number: int) -> str:
    lines: list[str] = prepared["source"].split("\n")
    for edit in prepared["variants"][number]:
        lines[edit["line"] - 1] = edit["text"]
    return "\n".join(lines)


def execute(asked: Json) -> tuple[Json, bytes]:
    entry: Json | None = asked.get("entry")
    limits = Limits(asked["limits"], prepared["is_indirect"])
    program = instrument(variant(asked["variant"]), limits.events > 0)
    values = Values()
    tracker = Tracker(program, values, limits)
    surroundings = Surroundings(asked, limits, tracker.printed)
    namespace = surroundings.install(tracker.hooks())
    # The recorder still needs the built-in functions after the run, and the program may replace them.
    built_in, untouched = builtins.__dict__, dict(vars(builtins))
    response: Json = {}
    returned = None
    try:
        try:
            limits.start(program.code)
            exec(program.code, namespace)
            for n in [*asked["earlier"], asked["n"]] if entry else []:
                tracker.loaded()
                surroundings.forget_output()
                returned = call(entry or {}, namespace, n)
        finally:
            built_in.update(untouched)
            surroundings.finish()
            limits.finish()
        if entry:
            response["returned"] = values.add(returned, ANSWER_ITEMS)
    except BaseException as error:
        response["end"] = describe(error, limits)
    with suppress(MemoryError):  # The program may have used up the memory.
        tracker.finish()
    response.update(surroundings.summary(), ticks=limits.ticks, values=values.table, sites=program.sites)
    return response, tracker.events.tobytes()


def call(entry: Json, namespace: Json, n: int) -> object:
    if not entry["class"]:
        result = namespace[entry["name"]](n)
    elif entry["sizeToClass"]:
        result = getattr(namespace[entry["class"]](n), entry["name"])()
    else:
        result = getattr(namespace[entry["class"]](), entry["name"])(n)
    return list(islice(result, ANSWER_ITEMS)) if isinstance(result, Iterator) else result


def describe(error: BaseException, limits: Limits) -> Json:
    """Says how the program ended, and on which of its own lines."""
    lines = [line for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE and line]
    end: Json = {"kind": "error", "name": type(error).__name__, "line": lines[-1] if lines else 0}
    try:
        end["message"] = str(error)[:300]
    except BaseException:  # The program's own exception may have any __str__.
        end["message"] = ""
    match error:
        case Stop():
            end["kind"] = error.limit
        case SystemExit():
            end["kind"] = "exit"
        case RecursionError():
            end.update(kind="recursion" if limits.is_depth_its_own else "depth", depth=limits.depth)
        case MemoryError():
            end["kind"] = "memory"
        case EOFError():
            end["kind"] = "input"
        # The remaining cases are errors that the program might not meet on its own machine.
        case ModuleNotFoundError():
            end.update(kind="missing", name=f"the module {error.name}")
        case RuntimeError(args=["can't start new thread"]):
            end.update(kind="missing", name="a thread")
        case OSError():
            end.update(kind="missing", name=f"the file {error.filename}" if error.filename else "the operating system")
        case AttributeError(obj=ModuleType(__name__="os" | "signal" as module)):
            end.update(kind="missing", name=f"{module}.{error.name}")
    return end
