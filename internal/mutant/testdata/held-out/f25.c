#include <stdio.h>
#include <stdlib.h>
#include <stdbool.h>

bool threatened(const int *q, int level) {
	for (int i = 0; i < level; i++) {
		int diff = abs(q[i] - q[level]);
		if (diff == 0 || diff == level - i) return true;
	}
	return false;
}

int main(int argc, char *argv[]) {
	int n = atoi(argv[1]);
	int q[n];
	int level = 0;
	q[0] = -1;
	while (level >= 0) {
		do {
			q[level]++;
		} while (q[level] < n && threatened(q, level));
		if (q[level] == n) {
			level--;
			continue;
		}
		if (level == n - 1) break;
		level++;
		q[level] = -1;
	}
	if (level < 0) {
		puts("No solution.");
		return 0;
	}
	for (int r = 0; r < n; r++) {
		for (int c = 0; c < n; c++)
			putchar(q[r] == c ? 'Q' : '.');
		putchar('\n');
	}
	return 0;
}
