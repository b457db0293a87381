#include <cstdio>
#include <set>
#define N 8
using namespace std;

struct Board {
  int queen[N];
  set<int> files, diagonals, antidiagonals;

  bool isOpen(int r, int c) {
    return !files.count(c) && !diagonals.count(r - c) && !antidiagonals.count(r + c);
  }

  void put(int r, int c) {
    queen[r] = c;
    files.insert(c);
    diagonals.insert(r - c);
    antidiagonals.insert(r + c);
  }

  void lift(int r, int c) {
    files.erase(c);
    diagonals.erase(r - c);
    antidiagonals.erase(r + c);
  }
};

bool solve(Board& b, int r) {
  if (r == N) return true;
  for (int c = 0; c < N; c++) {
    if (!b.isOpen(r, c)) continue;
    b.put(r, c);
    if (solve(b, r + 1)) return true;
    b.lift(r, c);
  }
  return false;
}

int main() {
  Board b;
  if (solve(b, 0)) {
    for (int r = 0; r < N; r++) {
      for (int c = 0; c < N; c++) printf("%s", b.queen[r] == c ? "Q " : "_ ");
      printf("\n");
    }
  } else {
    printf("No solution found\n");
  }
}
