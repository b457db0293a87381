def get_candidates(state, n):
    candidates = list(range(1, n + 1))
    position = len(state)
    for index in range(position):
        dist = position - index
        for bad in (state[index], state[index] + dist, state[index] - dist):
            if bad in candidates:
                candidates.remove(bad)
    return candidates


def arrangements(state, n):
    if len(state) == n:
        return [state]
    collected = []
    for candidate in get_candidates(state, n):
        collected.extend(arrangements(state + [candidate], n))
    return collected


n = int(input("Number of queens: "))
everything = arrangements([], n)
if not everything:
    print("No solution possible")
else:
    for i in range(len(everything)):
        print("Solution {}: {}".format(i + 1, everything[i]))
    print("{} arrangements found".format(len(everything)))
