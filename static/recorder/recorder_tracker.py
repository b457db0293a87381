"""The hooks that an instrumented program calls, and the events that they write."""

import sys
from array import array
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from types import FrameType

from recorder_instrument import Program
from recorder_limits import Limits
from recorder_values import Values

LINE, TURN, CALL, RETURN, SET, TEST, OPERAND, PRINT = range(1, 9)
MOST_DEPTH = 100


@dataclass(slots=True)
class Frame:
    """One call of a function, or the program's top level."""

    number: int
    caller: "Frame | None"
    python: FrameType
    depth: int
    site: int
    returned: int = 0
    failed: bool = False
    # The variables of a running comprehension, which Python keeps apart from the function's.
    bound: dict[str, object] = field(default_factory=dict)
    recorded: dict[str, int] = field(default_factory=dict)


class Tracker:
    def __init__(self, program: Program, values: Values, limits: Limits) -> None:
        self.events = array("i")
        self._program = program
        self._values = values
        self._limits = limits
        self._current: Frame | None = None
        self._frames = 0

    def hooks(self) -> dict[str, object]:
        """Returns the hooks by the names that the instrumented program knows them by."""
        names = ("enter", "fail", "leave", "at", "turn", "each", "bind", "test", "operand", "result")
        return {f"<{name}>": getattr(self, name) for name in names}

    def enter(self, site: int) -> Frame:
        caller = self._current
        if caller:
            self._note_changes(caller)
            if caller.depth >= MOST_DEPTH:
                self._limits.stop("events")
        frame = Frame(self._frames, caller, sys._getframe(1), caller.depth + 1 if caller else 0, site)
        self._frames += 1
        self._current = frame
        self.events.extend((CALL, caller.number if caller else 0, site, 0))
        self._note_frame(frame, {})
        return frame

    def fail(self, frame: Frame) -> None:
        frame.failed = True

    def leave(self, frame: Frame) -> None:
        # A call that an exception ends has not returned, and the recording ends where that was raised.
        if not frame.failed and self._current:
            self._note_changes(self._current)
            self.events.extend((RETURN, frame.number, frame.site, frame.returned))
            self._current = frame.caller

    def at(self, frame: Frame, site: int) -> None:
        """Starts a statement."""
        if len(self.events) > 4 * self._limits.events or self._values.is_full():
            self._limits.stop("events")
        if self._current:
            self._note_changes(self._current)
        if frame.bound and site != frame.site:
            frame.bound.clear()
            self._note_frame(frame, {})
        self._current = frame
        frame.site = site
        self.events.extend((LINE, frame.number, site, 0))

    def each(self, frame: Frame, site: int, items: Iterable[object]) -> Iterator[object]:
        """Comes back to a for loop's first line before each item but the first, and after the last."""
        for item in items:
            yield item
            self.at(frame, site)

    def turn(self, frame: Frame, site: int) -> None:
        """Starts the body of a loop."""
        self._note_changes(frame)
        self.events.extend((TURN, frame.number, site, 0))

    def bind(self, frame: Frame, site: int, bound: dict[str, object]) -> bool:
        """Starts a turn of a comprehension's loop."""
        self.at(frame, frame.site)
        frame.bound.update(bound)
        for name, value in bound.items():
            self._note(frame, name, self._values.add(value))
        self.events.extend((TURN, frame.number, site, 0))
        return True

    def test(self, site: int, outcome: object) -> object:
        self._write(TEST, site, int(bool(outcome)))
        return outcome

    def operand(self, site: int, value: object) -> object:
        self._write(OPERAND, site, self._values.add(value))
        return value

    def result(self, frame: Frame, value: object) -> object:
        frame.returned = self._values.add(value)
        return value

    def printed(self, text: str) -> None:
        if self._current:
            self._write(PRINT, 0, self._values.add(text, len(text)))

    def loaded(self) -> None:
        """Ends the top level's last statement, so that the call of the entry comes from no line."""
        if self._current:
            self.at(self._current, 0)

    def finish(self) -> None:
        if self._current:
            self._note_changes(self._current)
            self._current = None

    def _write(self, kind: int, site: int, value: int) -> None:
        if self._current:
            self.events.extend((kind, self._current.number, site, value))

    def _note_changes(self, frame: Frame) -> None:
        """Records what the frame's statement has changed so far, checking only the variables that it can reach."""
        names = self._program.assigned[frame.site]
        if names is None:
            seen: dict[int, int] = {}
            caller: Frame | None = frame
            while caller:
                self._note_frame(caller, seen)
                caller = caller.caller
        elif names:
            variables = frame.python.f_locals
            for name in names:
                self._note(frame, name, self._values.add(variables[name]) if name in variables else 0)

    def _note_frame(self, frame: Frame, seen: dict[int, int]) -> None:
        borrowed = frame.python.f_code.co_freevars
        variables = dict(frame.python.f_locals) | frame.bound
        for name, value in variables.items():
            if name in self._program.variables and name not in borrowed:
                number = seen.get(id(value))
                if number is None:
                    number = seen[id(value)] = self._values.add(value)
                self._note(frame, name, number)
        for name in frame.recorded.keys() - variables.keys():
            self._note(frame, name, 0)

    def _note(self, frame: Frame, name: str, number: int) -> None:
        if frame.recorded.get(name, 0) != number:
            frame.recorded[name] = number
            self.events.extend((SET, frame.number, self._values.add(name), number))
