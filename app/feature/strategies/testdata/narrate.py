"""Runs a listing, and prints the role of each tagged line as it is reached.

Reads JSON: the source, the role of each line, and for each run its n and the
choices that `random.choice` is to make, if they are given. A choice that the
listing does not offer is an error.
"""

import json
import random
import sys

given = json.load(sys.stdin)
program = {}
exec(compile(given["source"], "listing", "exec"), program)
free_choice = random.choice


def narrate(run):
    choices = iter(run["choices"] or [])
    tested = 0

    def choose(options):
        choice = next(choices)
        assert choice in options, f"{choice} is not among {options}"
        return choice

    def trace(frame, event, _):
        nonlocal tested
        if frame.f_code.co_filename != "listing" or frame.f_code.co_name.startswith("<"):
            return None
        if event == "call" and frame.f_code.co_name == "attackers":
            tested += 1
        if event == "line" and (role := given["roles"][frame.f_lineno - 1]):
            print(role, end=" ")
        return trace

    random.choice = choose if run["choices"] else free_choice
    sys.settrace(trace)
    result = program["solve"](run["n"])
    sys.settrace(None)
    print("|", result, tested)


for run in given["runs"]:
    narrate(run)
