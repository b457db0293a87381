def search(n, queens):
    print("trying", queens)
    if len(queens) == n:
        for q in queens:
            print("." * q + "Q" + "." * (n - q - 1))
        print()
        return
    for c in range(n):
        if all(q != c and abs(q - c) != len(queens) - r for r, q in enumerate(queens)):
            search(n, queens + [c])


search(6, [])
