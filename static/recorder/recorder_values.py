"""Takes snapshots of values. Equal snapshots share one number, so comparing numbers finds a change."""

import marshal
import types
from collections import deque
from collections.abc import Iterator, Mapping, Set
from itertools import chain, islice
from typing import Any

VARIABLE_ITEMS = 150
ANSWER_ITEMS = 20_000
MOST_DEPTH = 6
MOST_VISITS = 100_000
# The snapshots must fit in a response, whose header may have 16 MB.
MOST_BYTES = 8_000_000
NOT_DATA = (types.FunctionType, types.BuiltinFunctionType, types.MethodType, types.ModuleType, type)


class Values:
    """A table of snapshots. Number 0 stands for no value."""

    def __init__(self) -> None:
        self.table: list[dict[str, Any]] = [{}]
        self._numbers: dict[object, int] = {}
        self._heights = [0]
        self._visits = 0
        self._bytes = 0

    def is_full(self) -> bool:
        return self._bytes > MOST_BYTES

    def add(self, value: object, most_items: int = VARIABLE_ITEMS) -> int:
        self._visits = 0
        return self._add(value, most_items, 0)

    def _add(self, value: Any, most_items: int, depth: int) -> int:
        kind = type(value)
        if kind is int or kind is str:
            return self._numbers.get(value) or self._remember(value, value, most_items, depth)
        # Marshalling is many times faster than a walk in Python, and most lists have been seen before.
        # It also copes with a list that contains itself.
        if kind is list or kind is set or kind is tuple:
            try:
                plain = marshal.dumps(value if len(value) <= most_items else list(islice(value, most_items)))
            except ValueError:
                return self._describe(value, most_items, depth)
            key = (plain, len(value), most_items, shares_items(value))
            return self._numbers.get(key) or self._remember(key, value, most_items, depth)
        return self._describe(value, most_items, depth)

    def _remember(self, key: object, value: object, most_items: int, depth: int) -> int:
        number = self._numbers[key] = self._describe(value, most_items, depth)
        return number

    def _describe(self, value: Any, most_items: int, depth: int) -> int:
        self._visits += 1
        if value is None or isinstance(value, bool):
            return self._number("none" if value is None else "bool", repr(value))
        if isinstance(value, int) and value.bit_length() < 200:
            return self._number("int", int.__repr__(value))
        if isinstance(value, float | range):
            return self._number("other", repr(value))
        if isinstance(value, str):
            return self._number("string", value[: most_items * 10])
        if isinstance(value, NOT_DATA):
            return 0
        kind, length, items = contents(value)
        if kind == "other" or depth > MOST_DEPTH or self._visits > MOST_VISITS:
            return self._number("other", f"<{type(value).__name__}>")
        numbers = tuple([self._add(item, most_items, depth + 1) for item in islice(items, most_items)])
        # An item that was seen before is not walked again, so it may be nested more deeply than this walk has gone.
        if any(self._heights[number] > MOST_DEPTH for number in numbers):
            return self._number("other", f"<{type(value).__name__}>")
        name = type(value).__name__ if kind == "object" else ""
        return self._number(kind, name, numbers, length > len(numbers), shares_items(value))

    def _number(self, kind: str, text: str, items: tuple[int, ...] = (), cut: bool = False, shared: bool = False) -> int:
        key = (kind, text, items, cut, shared)
        if key not in self._numbers:
            self._numbers[key] = len(self.table)
            self._heights.append(1 + max((self._heights[item] for item in items), default=-1))
            self._bytes += 80 + 8 * len(items) + len(text)
            self.table.append({"kind": kind, "text": text, "items": items, "cut": cut, "shared": shared})
        return self._numbers[key]


def contents(value: Any) -> tuple[str, int, Iterator[object]]:
    """Returns a container's kind, and its items with their count. Keys and values alternate."""
    if isinstance(value, list | deque | bytearray | tuple):
        return "tuple" if isinstance(value, tuple) else "list", len(value), iter(value)
    if isinstance(value, set | frozenset):
        members: Set[Any] = value
        in_order = sorted(members) if all(type(member) is int for member in members) else members
        return "set", len(members), iter(in_order)
    fields: Mapping[Any, object] | None = value if isinstance(value, dict) else None
    if fields is None and type(value).__module__ in ("__main__", "solution"):
        # An object also shows its class's data, which outlasts it.
        shared = {name: field for name, field in vars(type(value)).items() if name[0] != "_" and not hasattr(field, "__get__")}
        fields = shared | getattr(value, "__dict__", {})
    if fields is None:
        return "other", 0, iter(())
    return "map" if fields is value else "object", 2 * len(fields), chain.from_iterable(fields.items())


def shares_items(value: object) -> bool:
    """Reports whether a list starts with the very same list twice, as [row] * n does."""
    return type(value) is list and len(value) > 1 and value[0] is value[1] and type(value[0]) is list
