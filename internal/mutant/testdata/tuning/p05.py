N = 8
taken_files = set()
taken_sums = set()
taken_diffs = set()
layout = []


def layouts(rank):
    if rank == N:
        yield tuple(layout)
        return
    for file in range(N):
        if file in taken_files:
            continue
        if rank + file in taken_sums or rank - file in taken_diffs:
            continue
        layout.append(file)
        taken_files.add(file)
        taken_sums.add(rank + file)
        taken_diffs.add(rank - file)
        yield from layouts(rank + 1)
        taken_diffs.discard(rank - file)
        taken_sums.discard(rank + file)
        taken_files.discard(file)
        layout.pop()


answers = list(layouts(0))
for number, answer in enumerate(answers, 1):
    print("Board", number)
    for file in answer:
        print(" ".join("Q" if f == file else "." for f in range(N)))
print(len(answers), "solutions in total")
