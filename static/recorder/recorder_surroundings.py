"""What a program finds around it: its input and output, a clock and random numbers."""

import atexit
import builtins
import codecs
import io
import os
import random
import sys
import time
from collections.abc import Buffer, Callable
from contextlib import suppress
from types import ModuleType
from typing import Any

from recorder_instrument import FILE
from recorder_limits import Limits
from recorder_modules import LEETCODE_NAMES, guarded_import

# A chunk is the text that one line prints in a row. Many short ones make a response too large.
MOST_CHUNKS = 100_000
STREAMS = {0: "stdin", "/dev/stdin": "stdin", 1: "stdout", "/dev/stdout": "stdout", 2: "stderr", "/dev/stderr": "stderr"}


class Input(io.BytesIO):
    def fileno(self) -> int:
        return 0

    def close(self) -> None:
        """It stays open, so that it can still tell whether it was read."""


class Output(io.BufferedIOBase):
    def __init__(self, number: int, write: Callable[[str], None]) -> None:
        self._number = number
        self._write = write
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def fileno(self) -> int:
        return self._number

    def writable(self) -> bool:
        return True

    def write(self, data: Buffer, /) -> int:
        self._write(self._decoder.decode(data))
        return len(bytes(data))

    def close(self) -> None:
        """It stays open, since a program may have several wrappers around it, and each closes it in the end."""


def as_text(stream: Any) -> io.TextIOWrapper:
    return io.TextIOWrapper(stream, "utf-8", write_through=True)


class Surroundings:
    def __init__(self, asked: dict[str, Any], limits: Limits, on_print: Callable[[str], None]) -> None:
        self._asked = asked
        self._limits = limits
        self._on_print = on_print
        self._input = Input(asked["stdin"].encode())
        self._streams = {
            "stdin": self._input,
            "stdout": Output(1, self._print),
            "stderr": Output(2, lambda text: self._write(0, text)),
        }
        self._chunks: list[tuple[int, list[str]]] = []
        self._printed = 0
        self._waited = 0.0
        self._seeded: dict[random.Random, object] = {}
        self._drew = False

    def summary(self) -> dict[str, object]:
        """Returns the response's fields about input, output and chance."""
        output = [{"line": line, "text": "".join(texts)} for line, texts in self._chunks]
        drew = self._drew or any(source.getstate() != state for source, state in self._seeded.items())
        return {"output": output, "readInput": self._input.tell() > 0, "drew": drew}

    def forget_output(self) -> None:
        self._chunks.clear()

    def install(self, hooks: dict[str, object]) -> dict[str, Any]:
        """Returns the namespace in which the program is to run."""
        name = "solution" if "entry" in self._asked else "__main__"
        main = sys.modules[name] = ModuleType(name)
        own = {"input": self._ask, "open": self._open, "__import__": guarded_import, "exit": sys.exit, "quit": sys.exit}
        supplied = LEETCODE_NAMES if self._asked["supplied"] else {}
        main.__dict__.update(__builtins__=supplied | vars(builtins) | own | hooks, __file__="program.py")
        sys.argv = ["program.py", *self._asked["arguments"]]
        for stream, binary in self._streams.items():
            sys.__dict__[stream] = sys.__dict__[f"__{stream}__"] = as_text(binary)
        # Programs run a command only to clear the screen, or to pause.
        os.__dict__.update(system=lambda _: 0, read=lambda _, size: self._input.read(size or -1))
        os.__dict__.update(write=lambda number, data: self._streams[STREAMS[number]].write(data))
        atexit._clear()
        self._install_clock()
        self._install_chance()
        return main.__dict__

    def finish(self) -> None:
        """Does what Python does as it exits."""
        atexit._run_exitfuncs()
        with suppress(AttributeError, ValueError):  # The program may have closed or replaced it.
            sys.stdout.flush()

    def _install_clock(self) -> None:
        """The clock follows the program's own work, so that a run is the same on any device, and a sleep takes no time."""

        def sleep(seconds: float) -> None:
            self._waited += seconds

        def now() -> float:
            sleep(1e-4)  # So a loop that waits by watching the clock soon ends.
            return 1_800_000_000 + self._asked["seed"] + self._waited + self._limits.ticks * 1e-6

        time.__dict__["sleep"] = sleep
        for name in "time", "perf_counter", "monotonic", "process_time":
            time.__dict__.update({name: now, f"{name}_ns": lambda: int(now() * 1e9)})

    def _install_chance(self) -> None:
        """Every generator takes our seed unless the program gives its own, so that a run can be repeated."""
        real_seed = random.Random.seed

        def seed(source: random.Random, a: Any = None, version: int = 2) -> None:
            self._drew = self._drew or (source in self._seeded and source.getstate() != self._seeded[source])
            self._waited += 1e-6
            real_seed(source, self._asked["seed"] + self._waited if a is None else a, version)
            self._seeded[source] = source.getstate()

        random.Random.seed = seed  # type: ignore[method-assign]
        random.__dict__.update(seed=random.__dict__["_inst"].seed, SystemRandom=random.Random)
        random.seed()

    def _ask(self, prompt: object = "") -> str:
        line = sys.stdin.readline()
        self._write(0, f"{prompt}{line}" if prompt else "")
        if not line:
            raise EOFError("EOF when reading a line")
        return line.removesuffix("\n")

    def _open(self, file: Any, mode: str = "r", *rest: Any, **options: Any) -> object:
        if file not in STREAMS:
            return open(file, mode, *rest, **options)
        binary = self._streams[STREAMS[file]]
        return binary if "b" in mode else as_text(binary)

    def _print(self, text: str) -> None:
        frame = sys._getframe(1)
        while frame.f_back and frame.f_code.co_filename != FILE:
            frame = frame.f_back
        self._write(frame.f_lineno, text)

    def _write(self, line: int, text: str) -> None:
        """Keeps a text with the line that printed it. Prompts and errors have line 0."""
        self._printed += len(text)
        if self._printed > self._limits.output or len(self._chunks) > MOST_CHUNKS:
            self._limits.stop("output")
        if not self._chunks or self._chunks[-1][0] != line:
            self._chunks.append((line, []))
        self._chunks[-1][1].append(text)
        self._on_print(text)
