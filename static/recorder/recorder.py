"""Outlines, runs and records a learner's Python program. It judges nothing.

The Go package app/judge/program/runlog defines the request and the response.
"""

import ast
import json
import struct
import traceback
import warnings
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from recorder_instrument import FILE, instrument
from recorder_limits import Limits, Stop
from recorder_outline import Json, outline
from recorder_surroundings import Surroundings
from recorder_tracker import Tracker
from recorder_values import ANSWER_ITEMS, Values


def run(request: str) -> bytes:
    asked: Json = json.loads(request)
    with warnings.catch_warnings(action="ignore"):
        response, events = answer(asked)
    header = json.dumps(response).encode()
    return struct.pack("<I", len(header)) + header + events


def answer(asked: Json) -> tuple[Json, bytes]:
    if not asked.get("outline"):
        return execute(asked)
    source: str = asked["source"]
    try:
        compile(source, FILE, "exec", dont_inherit=True)
        return {"outline": outline(ast.parse(source), source)}, b""
    except (SyntaxError, RecursionError, MemoryError) as error:
        return {"end": describe_syntax(error)}, b""


def describe_syntax(error: Exception) -> Json:
    end = {"kind": "syntax", "name": type(error).__name__, "message": "the text is nested too deeply"}
    if isinstance(error, SyntaxError):
        return end | {"message": error.msg, "line": error.lineno or 1, "from": max((error.offset or 1) - 1, 0)}
    return end


def execute(asked: Json) -> tuple[Json, bytes]:
    entry: Json | None = asked.get("entry")
    limits = Limits(asked["limits"])
    try:
        program = instrument(asked["source"], limits.events > 0)
    except (SyntaxError, RecursionError) as error:
        return {"end": describe_syntax(error)}, b""
    values = Values()
    tracker = Tracker(program, values, limits)
    surroundings = Surroundings(asked["n"], asked["arguments"], asked["stdin"], limits, tracker.printed)
    response: Json = {}
    try:
        with limits.counting(program.code), surroundings.installed(tracker.hooks()) as namespace:
            if entry:
                namespace["__name__"] = "solution"
            exec(program.code, namespace)
            if entry:
                tracker.loaded()
            returned = call(entry, namespace, asked["n"]) if entry else None
        if entry:
            response["returned"] = values.add(returned, ANSWER_ITEMS)
        tracker.finish()
    except BaseException as error:
        response["end"] = describe(error)
        with suppress(MemoryError):  # The program may have used up the memory.
            tracker.finish()
    response.update(ticks=limits.ticks, output=surroundings.output(), readInput=surroundings.read_input)
    response.update(values=values.table, sites=program.sites, wraps=True)
    return response, tracker.events.tobytes()


def call(entry: Json, namespace: Json, n: int) -> object:
    if not entry["class"]:
        result = namespace[entry["name"]](n)
    elif entry["sizeToClass"]:
        result = getattr(namespace[entry["class"]](n), entry["name"])()
    else:
        result = getattr(namespace[entry["class"]](), entry["name"])(n)
    return list(islice(result, ANSWER_ITEMS)) if isinstance(result, Iterator) else result


def describe(error: BaseException) -> Json:
    """Says how the program ended, and on which of its own lines."""
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE and line]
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
            end["kind"] = "recursion"
        case MemoryError():
            end["kind"] = "memory"
        case EOFError():
            end["kind"] = "input"
        case ModuleNotFoundError():
            end.update(kind="missing", name=error.name or "")
        case RuntimeError(args=["can't start new thread"]):
            end.update(kind="missing", name="threading")
    return end
