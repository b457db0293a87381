import sys


def how_many(width):
    result = 0
    todo = [(0, 0, 0, 0)]
    while len(todo) > 0:
        depth, down, rising, falling = todo.pop()
        if depth == width:
            result += 1
            continue
        for k in range(width):
            a = 1 << k
            b = 1 << (depth + k)
            c = 1 << (depth - k + width)
            if down & a or rising & b or falling & c:
                continue
            todo.append((depth + 1, down | a, rising | b, falling | c))
    return result


width = int(sys.argv[1])
print("Solutions:", how_many(width))
