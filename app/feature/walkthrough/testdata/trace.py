# Runs queens.py under sys.settrace for each n in the arguments. For each line that runs,
# and each return into a line, it prints the line and the program's state just after it.
import builtins
import json
import sys

from queens import solve_n_queens

OURS = ("solve_n_queens", "search", "attacked")


class Log:
    """The listing calls this with the outcome of each clause of its test."""

    @staticmethod
    def test(along, hit):
        visits[-1]["Tests"].append(f"{along} {str(hit).lower()}")
        return hit


def calls(frame):
    if frame.f_code.co_name == "solve_n_queens":
        return []
    numbers = {name: value for name, value in frame.f_locals.items() if isinstance(value, int)}
    return [*calls(frame.f_back), {"Name": frame.f_code.co_name, "Values": numbers}]


def state(frame):
    stack = calls(frame)
    while frame.f_code.co_name != "solve_n_queens":
        frame = frame.f_back
    variables = frame.f_locals
    sets = [sorted(variables.get(name, [])) for name in ("cols", "diag", "anti")]
    found = [list(board) for board in variables["found"]]
    return {"Calls": stack, "Queens": list(variables["queens"]), "Sets": sets, "Found": found}


def record(frame, returned):
    visits.append({"Line": frame.f_lineno, "Depth": len(calls(frame)), "Returned": returned, "Tests": []})


def tracer(frame, event, _):
    name = frame.f_code.co_name
    if name not in OURS:
        return None
    if event == "call" and not visits and name == "search":
        record(frame.f_back, False)
    if visits:
        visits[-1].update(state(frame))
    if event == "line" and visits and (name != "solve_n_queens" or visits[-1]["Line"] != frame.f_lineno):
        record(frame, False)
    elif event == "return" and name != "solve_n_queens":
        record(frame.f_back, True)
    return tracer


builtins.Log = Log
for n in sys.argv[1:]:
    visits = []
    sys.settrace(tracer)
    solve_n_queens(int(n))
    sys.settrace(None)
    print(json.dumps(visits))
