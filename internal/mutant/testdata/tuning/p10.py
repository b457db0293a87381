from collections import deque


def open_columns(prefix, n):
    options = set(range(n))
    distance = len(prefix)
    for used in prefix:
        options.discard(used)
        options.discard(used - distance)
        options.discard(used + distance)
        distance -= 1
    return sorted(options)


def solve(n):
    complete = []
    frontier = deque([[]])
    while frontier:
        prefix = frontier.popleft()
        if len(prefix) < n:
            for choice in open_columns(prefix, n):
                frontier.append(prefix + [choice])
        else:
            complete.append(prefix)
    return complete
