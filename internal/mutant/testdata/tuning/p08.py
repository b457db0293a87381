def compatible(first, second):
    r1, c1 = first
    r2, c2 = second
    if c1 == c2:
        return False
    return abs(r1 - r2) != abs(c1 - c2)


def explore(chosen, n, results):
    if len(chosen) == n:
        results.append(chosen.copy())
        return
    for c in range(1, n + 1):
        spot = (len(chosen) + 1, c)
        good = True
        for other in chosen:
            if not compatible(other, spot):
                good = False
        if good:
            chosen.append(spot)
            explore(chosen, n, results)
            del chosen[-1]


def main():
    n = int(input().strip())
    results = []
    explore([], n, results)
    if len(results) == 0:
        print("No solutions")
    for item in results:
        print(item)


if __name__ == "__main__":
    main()
