#include <iostream>
using namespace std;

const int N = 8;
int pos[N];
bool usedCol[N], usedSum[2 * N], usedDiff[2 * N];
int solutions = 0;

void print() {
    cout << "Solution " << solutions << ":" << endl;
    for (int r = 0; r < N; r++) {
        for (int c = 0; c < N; c++)
            cout << (pos[r] == c ? "Q " : ". ");
        cout << endl;
    }
}

void mark(int r, int c, bool taken) {
    usedCol[c] = taken;
    usedSum[r + c] = taken;
    usedDiff[r - c + N] = taken;
}

void tryRow(int r) {
    for (int c = 0; c < N; c++) {
        if (usedCol[c] || usedSum[r + c] || usedDiff[r - c + N])
            continue;
        pos[r] = c;
        mark(r, c, true);
        if (r == N - 1) {
            solutions++;
            print();
        }
        else {
            tryRow(r + 1);
        }
        mark(r, c, false);
    }
}

int main() {
    tryRow(0);
    cout << "Number of solutions: " << solutions << endl;
    return 0;
}
